// Makes a half-typed copy of the sample event, for trying the desk. It also makes a page of made-up papers to type
// from.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { parseBoard } from '../src/core/board/parse-board.ts';
import { describeGame, gameKey } from '../src/core/scorer/labels.ts';
import { describePlayer } from '../src/core/scorer/names.ts';
import { capitalised } from '../src/core/wording.ts';
import { toScores } from '../src/report/findings/warnings.ts';
import { boardHtml } from '../src/report/html/board.ts';
import { html, page } from '../src/report/html/html.ts';
import { loadEvent } from '../src/tournament/disk/load.ts';
import { isEvent } from '../src/tournament/disk/settings.ts';
import { scoreEvent } from '../src/tournament/score-event.ts';
import { sheetCodes } from '../src/tournament/sheet-codes.ts';

const SAMPLE = fileURLToPath(new URL('../fixtures/event', import.meta.url));
const BASE_CSS = new URL('../src/report/html/base.css', import.meta.url);
const ROUNDS_TO_COME = ['3', '4'];

const PAPER_CSS = `
body { max-width: 44em; margin: auto; padding: 1em; background: #f1efe9; }
section { margin: 1.5em 0; padding: 0 1.5em 1em; background: #fff; box-shadow: 0 1px 4px #0003; }
header { display: flex; flex-wrap: wrap; gap: 1em; justify-content: space-between; padding-top: 1.5em; }
h2 { margin: 0; }
b { padding: 0.1em 0.5em; border: 1px solid; font: 1.2em monospace; }
ul { columns: 7em; padding: 0; list-style: none; font: italic 1.25em / 1.5 serif; color: #1d3c8f; }`;

/** Whether `joggle desk` with these arguments would have no event to open. */
export function wantsSample(args: string[]): boolean {
  const options = {
    host: { type: 'string' },
    port: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
  } as const;
  const { positionals, values } = parseArgs({ args, options, strict: false });
  return positionals.length === 0 && !values.help && !values.version && !isEvent('.');
}

/** The sheets of the rounds to come, as their players would have handed them in. */
async function paperHtml(): Promise<string> {
  const { event, dictionaries, settings } = await loadEvent({ folder: SAMPLE }, console.error);
  const { games } = toScores(scoreEvent(event, dictionaries), 'command');
  const { schedule } = event.tournament!;
  const codes = sheetCodes(schedule, settings!.seed);
  const papers = schedule.map((seat, index) => {
    if (!ROUNDS_TO_COME.includes(seat.round!)) return undefined;
    const game = games.find((game) => gameKey(game) === gameKey(seat))!;
    const sheet = game.sheets.find(({ team }) => team === seat.team)!;
    // A player who forfeited handed nothing in.
    if (sheet.words.length === 0) return undefined;
    return html`<section>
      <header>
        <div>
          <h2>${describePlayer(sheet)}</h2>
          <p>${capitalised(describeGame(game))}</p>
          ${sheet.player !== seat.player && html`<p>A substitute for ${seat.player}: choose the name under Played by.</p>`}
          <p>Sheet code <b>${codes[index]}</b></p>
        </div>
        ${boardHtml(parseBoard(game.board!))}
      </header>
      <ul>${sheet.words.map(({ typed }) => html`<li>${typed}</li>`)}</ul>
      <p>Number of words <b>${sheet.words.length}</b></p>
    </section>`;
  });
  const title = 'Made-up sheets to type';
  const body = html`<main>
    <h1>${title}</h1>
    <p>On the organiser's page, choose Typists, and then Type on this computer. Put that page beside this one, give any
    name, and enter the code of a sheet below. Some of the words are wrong, as on real sheets.</p>
    ${papers}
  </main>`;
  return page(title, readFileSync(BASE_CSS, 'utf8') + PAPER_CSS, body);
}

/** Moves the sheets and boards of the rounds to come out of the event, into the folder `rest`. */
function setAside(event: string, rest: string): void {
  mkdirSync(rest);
  for (const round of ROUNDS_TO_COME) {
    renameSync(join(event, 'sheets', `round${round}.csv`), join(rest, `round${round}.csv`));
  }
  const [header, ...rows] = readFileSync(join(event, 'boards.csv'), 'utf8').trim().split('\n');
  const isToCome = (row: string): boolean => ROUNDS_TO_COME.includes(row.split(',')[0]!);
  writeFileSync(join(rest, 'boards.csv'), [header, ...rows.filter(isToCome), ''].join('\n'));
  writeFileSync(join(event, 'boards.csv'), [header, ...rows.filter((row) => !isToCome(row)), ''].join('\n'));
}

/** Makes a new copy, says what there is to try, and gives the event's folder. */
export async function makeSample(): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), 'joggle-sample-'));
  const [event, paper, rest] = [join(home, 'event'), join(home, 'paper.html'), join(home, 'rounds-3-and-4')];
  cpSync(SAMPLE, event, { recursive: true, filter: (path) => !path.endsWith('README.md') });
  setAside(event, rest);
  writeFileSync(paper, await paperHtml());
  console.error(`This is a made-up sample event, copied to ${event}
Rounds 1 and 2 are typed, with some queries to answer. Rounds 3 and 4 are still to come.
  To type a few sheets, open their paper: ${pathToFileURL(paper)}
  To finish the day, choose Judge, then Typed files, and drop in the files from ${rest}
To come back to this copy, or to run an event of your own, name a folder: npm start -- desk FOLDER
`);
  return event;
}
