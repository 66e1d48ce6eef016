// The benchmarks of solving, building and scoring. A whole run takes about six minutes.
// npm run bench -- [LIST] [--dense FILE] [--only PART]
//
// LIST is the word list to solve with, `english` by default. The targets were set with ENABLE2K, the public-domain list
// by Alan Beale and M. Leo Cooper, which is not in this repository. `--only` names one of PARTS, below, and leaves
// docs/performance.md as it is.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRandom, shuffled } from '../src/core/random.ts';
import { listed } from '../src/core/wording.ts';
import { loadDictionary } from '../src/disk/dictionary.ts';
import { loadBaseline } from './baseline.ts';
import { queries } from './queries.ts';
import { scoring } from './scoring.ts';
import { denseBoards, largeBoards, oneBoard, rolledBoards, threads } from './solving.ts';
import { atMost, Figures, type Target, whole } from './table.ts';
import { bestTimes, joggle, OUTPUT, scratch } from './timing.ts';

/**
 * Some targets hold only for the ENABLE2K list. It is recognised by its number of words, since its file may have any
 * name.
 */
const ENABLE2K_WORDS = 173_528;

process.chdir(process.env.INIT_CWD ?? '.');
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { dict: { type: 'string' }, dense: { type: 'string' }, only: { type: 'string', multiple: true } },
});
const list = positionals[0] ?? values.dict ?? 'english';
const dawg = scratch('words.dawg');
joggle('build-dict', list, '-o', dawg);
const dictionary = loadDictionary(dawg);
const words = [...dictionary.words()];
loadBaseline(words);

const figures = new Figures();
const forEnable2k = (target: Target): Target =>
  words.length === ENABLE2K_WORDS ? target : { text: `${target.text} under ENABLE2K` };

function building(): void {
  const text = scratch('shuffled.txt', shuffled(words, seededRandom('bench')).join('\n'));
  const built = scratch('built.dawg');
  const [time] = bestTimes(3, () => joggle('build-dict', text, '--language', dictionary.language, '-o', built));
  if (!readFileSync(built).equals(readFileSync(dawg))) throw new Error('Shuffled words gave other bytes.');
  const { size } = statSync(built);
  figures.add(
    `The size of the dictionary file for ${whole(words.length)} words`,
    `${whole(size)} bytes`,
    `${((8 * size) / words.length).toFixed(1)} bits a word`,
  );
  figures.add(
    'Building that file from a shuffled list',
    `${time.toFixed(2)} s`,
    '',
    forEnable2k(atMost(time, 2, ' s')),
  );
}

/** Each maximum is the score that has been proved to be the highest possible with ENABLE2K. */
function bestBoards(): void {
  for (const [size, seconds, maximum] of [
    ['3x3', 2, 545],
    ['3x4', 5, 1651],
    ['4x4', 20, 3625],
  ] as const) {
    const found = ['1', '2', '3'].map((seed): number => {
      joggle('best', '--size', size, '--seconds', String(seconds), '--seed', seed, '--dict', dawg, '--format', 'json');
      return JSON.parse(readFileSync(OUTPUT, 'utf8')).points;
    });
    const target = { text: `${maximum} for two seeds`, met: found.filter((points) => points === maximum).length >= 2 };
    figures.add(
      `The best board that \`best --size ${size}\` finds in ${seconds} s`,
      `${listed(found.map(String))} points`,
      'seeds 1, 2 and 3',
      forEnable2k(target),
    );
  }
}

const PARTS: Record<string, () => void> = {
  rolled: () => rolledBoards(figures, dawg, words),
  dense: () => denseBoards(figures, dawg, dictionary, values.dense),
  threads: () => threads(figures, dawg),
  large: () => largeBoards(figures, dictionary),
  start: () => oneBoard(figures),
  build: building,
  score: () => scoring(figures),
  queries: () => queries(figures),
  best: bestBoards,
};

for (const name of values.only ?? Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`--only takes ${listed(Object.keys(PARTS), 'or')}.`);
  PARTS[name]!();
}
if (!values.only) {
  figures.write(
    'bench',
    `npm run bench -- ${basename(list)}${values.dense ? ` --dense ${basename(values.dense)}` : ''}`,
  );
}
