// How long the desk takes to save a sheet, and to show it on the projector, in a small event and in a large one.
// npm run bench:desk
//
// Both events are made up. While the typists save changed sheets, their pages, the organiser's and the projector's all
// wait for changes. The pages are simulated by requests from this machine, with no browser. A save is timed until the
// desk confirms it, which it does only when the sheet is on the disk. The projector's time includes the moment for which
// the desk collects saves before it tells the pages. p99 is the time within which 99% were finished.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../src/core/collections.ts';
import { seededRandom } from '../src/core/random.ts';
import { gameKey, labelsOf } from '../src/core/scorer/labels.ts';
import { type DeskSeat, HEADERS, PAUSES_MS } from '../src/desk/protocol.ts';
import { parseJournal } from '../src/tournament/folder/journal.ts';
import { KEYS, startDesk, type TestDesk } from '../test/support/desk.ts';
import { madeUpGames, TEAMS_CSV } from '../test/support/made-up.ts';
import { atMost, Figures, whole } from './table.ts';

const TYPISTS = 64;
const SHEETS_A_ROUND = 48;
const ROUNDS = { small: 4, large: 100 };
const WORDS_A_SHEET = 30;
const SAVES_A_TYPIST = 16;
/** A sheet this often is about ten times as fast as people type. */
const AVERAGE_PAUSE_MS = 4_000;

const agent = new Agent({ keepAlive: true });

type Call = ReturnType<typeof callerAt>;

/**
 * This uses node:http because `fetch` takes longer than the desk does to answer, and all the typists share this one
 * process.
 */
function callerAt({ url }: TestDesk, key: string, name = '') {
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': 'application/json',
    [HEADERS.name]: name,
    [HEADERS.device]: name,
  };
  return (method: string, path: string, body?: object): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      const sent = request(`${url}/v1/desk/${path}`, { method, headers, agent }, (response) => {
        const parts: Buffer[] = [];
        response.on('data', (part) => parts.push(part)).on('error', reject);
        response.on('end', () => {
          const answer = Buffer.concat(parts);
          if (response.statusCode === 200) resolve(answer);
          else reject(new Error(`${method} ${path}: ${answer}`));
        });
      });
      sent.on('error', reject).end(body && JSON.stringify(body));
    });
}

const revisionIn = (answer: Buffer): number => JSON.parse(answer.toString()).revision;

/**
 * Keeps asking the desk for changes, as an open page does, until the desk stops. It decodes only the start of each
 * answer, which holds the version, so that this process stays quick.
 */
async function keepOpen(
  call: Call,
  path: keyof typeof PAUSES_MS,
  onNews = (_start: string): void => {},
): Promise<void> {
  for (let version = ''; ; await sleep(PAUSES_MS[path])) {
    const start = (await call('GET', `${path}?after=${version}`).catch(() => undefined))?.toString('utf8', 0, 100);
    if (!start) return;
    version = /"version": ?"(.*?)"/.exec(start)![1]!;
    onNews(start);
  }
}

/**
 * Makes an event and types all its sheets, because a save costs the most in a full event. The typists share the sheets
 * equally.
 */
async function typeWholeEvent(desk: TestDesk, rounds: number) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ teams: TEAMS_CSV, seed: 'bench', rounds })) form.set(name, `${value}`);
  const seats: DeskSeat[] = (await desk.organiser('POST', 'event', form)).body.seats;
  const tables = [...groupBy(seats, gameKey).values()];
  const games = madeUpGames(tables.length, WORDS_A_SHEET, seededRandom('bench'));
  for (const [index, [seat]] of tables.entries()) {
    await callerAt(desk, KEYS.organiser)('PUT', 'board', {
      ...labelsOf(seat!),
      board: games[index]!.board,
      revision: 0,
    });
  }
  const sheets = tables.flatMap((table, index) =>
    table.map((seat, place) => ({ ...seat, words: games[index]!.sheets[place]!.words, revision: 0 })),
  );
  const typists = Array.from({ length: TYPISTS }, (_, number) => {
    const name = `Typist ${number}`;
    return {
      name,
      call: callerAt(desk, KEYS.typist, name),
      pile: sheets.filter((_, index) => index % TYPISTS === number),
    };
  });
  await Promise.all(
    typists.map(async ({ call, pile }) => {
      for (const sheet of pile) sheet.revision = revisionIn(await call('PUT', 'sheet', sheet));
    }),
  );
  return typists;
}

const p99 = (times: number[]): number => times.sort((a, b) => a - b)[Math.ceil(0.99 * times.length) - 1]!;

async function measure(rounds: number): Promise<{ save: number; projector: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'joggle-bench-'));
  const desk = await startDesk(folder);
  try {
    const typists = await typeWholeEvent(desk, rounds);
    const organiser = callerAt(desk, KEYS.organiser);
    await organiser('GET', 'overview');
    const shown: { edits: number; arrived: number }[] = [];
    void keepOpen(organiser, 'projector', (start) =>
      shown.push({ edits: Number(/"edits": ?(\d+)/.exec(start)![1]), arrived: Date.now() }),
    );
    void keepOpen(organiser, 'overview');
    for (const { call } of typists) void keepOpen(call, 'progress');
    await sleep(1_000);

    const saves = await Promise.all(
      typists.map(async ({ name, call, pile }) => {
        const random = seededRandom(name);
        const own: { sent: number; took: number }[] = [];
        for (let count = 0; count < SAVES_A_TYPIST; count++) {
          await sleep(random(2 * AVERAGE_PAUSE_MS));
          const sheet = pile[random(pile.length)]!;
          // A word is left out or put back, so that each save changes the scores.
          const words = sheet.words.slice(sheet.revision % 2);
          const [sent, start] = [Date.now(), performance.now()];
          sheet.revision = revisionIn(await call('PUT', 'sheet', { ...sheet, words }));
          own.push({ sent, took: performance.now() - start });
        }
        return own;
      }),
    );
    await sleep(2_000);

    // The journal gives each edit a number, and each answer to the projector says how many edits it includes. So a save
    // reached the projector with the first answer whose count is at least the save's number.
    const entries = groupBy(parseJournal(readFileSync(join(folder, 'journal.jsonl'))).entries, ({ by }) => by.name);
    const delays = typists.flatMap(({ name }, number) =>
      entries
        .get(name)!
        .slice(-SAVES_A_TYPIST)
        .map((entry, count) => {
          const first = shown.find(({ edits }) => edits >= entry.number);
          return (first?.arrived ?? Infinity) - saves[number]![count]!.sent;
        }),
    );
    return { save: p99(saves.flat().map(({ took }) => took)), projector: p99(delays) };
  } finally {
    await desk.stop();
    rmSync(folder, { recursive: true });
  }
}

const [small, large] = [await measure(ROUNDS.small), await measure(ROUNDS.large)];
const [few, many] = [ROUNDS.small, ROUNDS.large].map((rounds) => whole(rounds * SHEETS_A_ROUND));
const figures = new Figures();
for (const [name, work] of [
  ['save', `p99 time to save a sheet, with ${TYPISTS} typists on ${many} sheets`],
  ['projector', 'p99 time for a saved sheet to reach the projector'],
] as const) {
  const ratio = large[name] / small[name];
  const detail = `${whole(large[name])} ms, against ${whole(small[name])}`;
  figures.add(work, `${ratio.toFixed(1)}× that on ${few}`, detail, name === 'save' ? atMost(ratio, 3) : undefined);
}
figures.write('desk', 'npm run bench:desk');
