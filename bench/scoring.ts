// How fast `joggle score` is, for one event and for a hundred, timed as a whole process. The events are made up.
// Each game has four sheets, typed with one word on each row, and one word in twenty is a player's mistake.
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { seededRandom } from '../src/core/random.ts';
import { boardsCsv, madeUpGames, sheetsCsv } from '../test/support/made-up.ts';
import { atMost, type Figures, whole } from './table.ts';
import { bareStart, bestTimes, joggle, node, peakMemory, scratch } from './timing.ts';

const GAMES_AN_EVENT = 48;
const WORDS_A_SHEET = 21;

/** A whole process that only reads a CSV file, with csv-parse's default options. */
function readWithCsvParse(file: string): void {
  const parser = createRequire(import.meta.url).resolve('csv-parse/sync');
  node('-e', 'require(process.argv[1]).parse(require("node:fs").readFileSync(process.argv[2]))', parser, file);
}

export function scoring(figures: Figures): void {
  const games = madeUpGames(100 * GAMES_AN_EVENT, WORDS_A_SHEET, seededRandom('bench'));
  if (new Set(games.map(({ board }) => board)).size < games.length) throw new Error('A board came twice.');
  const [one, hundred] = [1, 100].map((events) => {
    const some = games.slice(0, events * GAMES_AN_EVENT);
    const [sheets, boards] = [
      scratch(`sheets${events}.csv`, sheetsCsv(some)),
      scratch(`boards${events}.csv`, boardsCsv(some)),
    ];
    return ['score', sheets, '--boards', boards];
  }) as [string[], string[]];

  const [bare, event] = bestTimes(10, bareStart, () => joggle(...one));
  const times = `${whole(1000 * event)} ms for ${whole(4 * GAMES_AN_EVENT * WORDS_A_SHEET)} words, against ${whole(1000 * bare)}`;
  figures.add('Scoring a 48-game event', `${(event / bare).toFixed(1)}× \`node -e 0\``, times);

  const asJson = ['--format', 'json', '-o', scratch('scores.json')];
  const [long, reading] = bestTimes(
    3,
    () => joggle(...hundred, ...asJson),
    () => readWithCsvParse(hundred[1]!),
  );
  const size = `${(statSync(hundred[1]!).size / 1e6).toFixed(1)} MB and ${whole(4 * games.length * WORDS_A_SHEET)} rows`;
  figures.add(
    'Scoring 100 such events from one CSV file to JSON',
    `${(long / reading).toFixed(1)}× csv-parse reading the file`,
    `${long.toFixed(2)} s, against ${reading.toFixed(2)}, for ${size}`,
    atMost(long / reading, 7),
  );
  const memory = peakMemory(...hundred, ...asJson);
  figures.add('Memory for scoring those 100 events', `${whole(memory)} MB`, '', atMost(memory, 500, ' MB'));
}
