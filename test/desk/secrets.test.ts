import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DESK_ROUTES } from '../../src/desk/server/app.ts';
import { caller } from '../support/desk.ts';
import { ANA, BEN, CY, DI, deskOn, eventFolder, TABLE_1 } from '../support/desk-event.ts';
import { BOARD } from '../support/joggle.ts';

const [SECRET, OTHER_SECRET] = ['CATS/ONED/RIGH/WULM', 'ZEBR/PLUA/MKOY/FVIJ'];
const LEG_1 = { round: '1', leg: '1' };
const LEG_2 = { round: '1', leg: '2' };
const SEATS = [ANA, BEN, CY, DI];

function folderWithBoard(second: string, settings: object = { rolled: true }) {
  return eventFolder({ 'boards.csv': `round,leg,board\n1,1,${BOARD}\n1,2,${second}\n` }, settings);
}

/** Each seat gets another word of its leg's board, so that each sheet would score. */
async function typeLeg(typist, leg: typeof LEG_1, seats = SEATS) {
  const words = leg === LEG_1 ? ['tear', 'soil', 'pen', 'spend'] : ['cats', 'coat', 'ring', 'cone'];
  for (const [index, seat] of seats.entries()) {
    expect((await typist('PUT', 'sheet', { ...seat, ...leg, words: [words[index]], revision: 0 })).status).toBe(200);
  }
}

async function roomSees(desk) {
  const { seating, games, players } = await desk.ok('GET', 'projector');
  const points = players.reduce((sum, row) => sum + row.points, 0);
  return { next: seating?.leg, boards: [...new Set(games.map(({ board }) => board))], points };
}

const boardSeen = async (desk, leg) =>
  (await desk.typist('Kim')('GET', `sheet?${new URLSearchParams({ ...ANA, ...leg })}`)).body.board.board;

/** What is sent to each route that a typist or the projector may use. Each guess is right in one of the two events. */
const PROBES: Record<string, object[]> = {
  'GET /event': [{}],
  'GET /progress': [{}],
  'GET /projector': [{}],
  'GET /sheet': SEATS.flatMap((seat) => [seat, { ...seat, ...LEG_2 }]),
  'POST /check': [{ ...ANA, ...LEG_2, words: ['cats', 'coat', 'ring', 'zebra', 'plum', 'polka'] }],
  'PUT /typing': [{ ...ANA, ...LEG_2, typing: true }],
  'PUT /board': [0, 1, 2].map((revision) => ({ ...TABLE_1, ...LEG_2, board: SECRET, revision })),
  'PUT /second-typing': [{ ...CY, words: ['tear'] }],
  'POST /move-sheet': [ANA, { ...ANA, ...LEG_2 }].map((from) => ({ from, to: BEN, revision: 1, withBoard: false })),
  'PUT /sheet': [
    ...[0, 1, 2].flatMap((revision) => [ANA, CY].map((seat) => ({ ...seat, words: ['tear'], revision }))),
    ...SEATS.map((seat, index) => ({
      ...seat,
      ...LEG_2,
      words: [['cats', 'zebra', 'ring'][index] ?? 'coat'],
      revision: 0,
    })),
  ],
};

test('two events that differ only in what is secret give a typist and the projector the same responses', async () => {
  const routes = DESK_ROUTES.map((route) => ({ ...route, method: route.method.toUpperCase() }));
  const open = routes.filter(({ roles }) => roles.some((role) => role !== 'organiser'));
  expect(open.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(PROBES).sort());

  async function responsesAt(board: string, word: string) {
    const desk = await deskOn(folderWithBoard(board));
    await desk.ok('POST', 'display', { do: 'begin-leg', ...LEG_1 });
    // Both words score 1 point, so that the standings, which are no secret, are the same.
    for (const seat of [ANA, CY]) await desk.typist('Lee')('PUT', 'sheet', { ...seat, words: [word], revision: 0 });
    await desk.ok('POST', 'second-typing', CY);
    expect((await desk.typist('Max')('PUT', 'second-typing', { ...CY, words: [word] })).status).toBe(200);
    const { fingerprint } = await desk.ok('GET', `sheet?${new URLSearchParams(ANA)}`);
    firstFingerprint ??= fingerprint;
    const guesses = { ...PROBES };
    guesses['PUT /sheet'] = [
      ...PROBES['PUT /sheet'],
      { ...ANA, words: [], revision: 1, fingerprint: firstFingerprint },
    ];

    const projector = caller(desk.url, (await desk.ok('GET', 'overview')).links.projector.split('key=')[1]);
    const responses: unknown[] = [];
    // The second pass sees what the saves of the first have done, and repeats them.
    for (const ask of [projector, desk.typist('Kim'), desk.typist('Kim'), projector]) {
      for (const { method, path } of routes) {
        for (const sent of guesses[`${method} ${path}`] ?? [{}]) {
          const query = method === 'GET' ? `?${new URLSearchParams({ ...sent })}` : '';
          const { status, body } = await ask(method, path.slice(1) + query, query ? undefined : sent);
          responses.push({ method, path, sent, status, body: { ...body, version: null, now: null } });
        }
      }
    }
    return { responses, points: await desk.points() };
  }
  let firstFingerprint: string | undefined;
  const one = await responsesAt(SECRET, 'tear');
  const other = await responsesAt(OTHER_SECRET, 'soil');
  expect(one.points).not.toEqual(other.points);
  expect(one.responses).toEqual(other.responses);
});

test('sheets saved in the wrong leg show the room nothing, and the clock still begins that leg', async () => {
  const desk = await deskOn(folderWithBoard(SECRET));
  await desk.ok('POST', 'display', { do: 'begin-leg', ...LEG_1 });
  await typeLeg(desk.typist('Kim'), LEG_1);
  const before = await roomSees(desk);
  await typeLeg(desk.typist('Kim'), LEG_2);
  await desk.type({ ...ANA, ...LEG_2 }, 'cat');
  expect([before, await roomSees(desk)]).toEqual(Array(2).fill({ next: '2', boards: [BOARD], points: 5 }));
  expect((await desk.ok('GET', 'projector')).status).toBe('live');
  const reveal = await desk.organiser('POST', 'display', { do: 'reveal-next', standings: 'teams' });
  expect(reveal.body.detail).toMatch(/leave out the sheets of round 1, leg 2, which has not begun/);

  expect((await desk.ok('POST', 'display', { do: 'start-clock', seconds: 60 })).leg).toEqual(LEG_2);
  expect(await roomSees(desk)).toEqual({ next: undefined, boards: [BOARD, SECRET], points: 9 });
});

test('the organiser can begin a leg without the clock, and take that back', async () => {
  const desk = await deskOn(folderWithBoard(SECRET));
  const seenAfter = async (command) => {
    await desk.ok('POST', 'display', { do: command, ...LEG_2 });
    return [await boardSeen(desk, LEG_2), (await desk.typist()('GET', 'progress')).body.toCome.length];
  };
  expect([await seenAfter('begin-leg'), await seenAfter('take-back-leg')]).toEqual([
    [SECRET, 1],
    [null, 2],
  ]);
  expect((await desk.organiser('POST', 'display', { do: 'begin-leg', round: null, leg: null })).status).toBe(400);
});

test("the organiser's own sheets begin their leg, unless they may be those that an earlier leg lacks", async () => {
  const desk = await deskOn(folderWithBoard(SECRET));
  await typeLeg(desk.organiser, LEG_2, [ANA, BEN]);
  expect(await roomSees(desk)).toEqual({ next: '1', boards: [], points: 0 });
  await typeLeg(desk.organiser, LEG_1, [ANA, BEN, CY]);
  expect([await boardSeen(desk, LEG_1), await boardSeen(desk, LEG_2)]).toEqual([BOARD, SECRET]);
});

test('an event with real dice and no clock follows its sheets, but not into the wrong leg', async () => {
  const desk = await deskOn(folderWithBoard(SECRET, {}));
  const toCome = async () => (await desk.typist()('GET', 'progress')).body.toCome;
  await typeLeg(desk.typist('Kim'), LEG_2, [ANA, BEN]);
  expect([await roomSees(desk), await toCome()]).toMatchObject([{ next: '1', boards: [] }, ['1 2 ']]);
  await typeLeg(desk.typist('Kim'), LEG_1);
  expect([await roomSees(desk), await toCome()]).toMatchObject([{ next: undefined, boards: [BOARD] }, []]);
});

test.each([
  ['of version 2', undefined, null],
  ['of version 1', 'fixtures/formats/desk-v1/display.json', SECRET],
  ['that is missing', '', SECRET],
])('a display %s says whether a leg that only typists have typed was played', async (_, stored, board) => {
  const first = await deskOn(folderWithBoard(SECRET));
  await typeLeg(first.typist('Kim'), LEG_1);
  await typeLeg(first.typist('Kim'), LEG_2, [ANA]);
  await first.stop();
  const path = join(first.folder, '.desk/display.json');
  if (stored !== undefined) rmSync(path);
  if (stored) cpSync(stored, path);
  expect(await boardSeen(await deskOn(first.folder), LEG_2)).toBe(board);
});

test('a display of version 2 keeps the legs that have begun', async () => {
  const folder = folderWithBoard(SECRET);
  cpSync('fixtures/formats/desk-v2', join(folder, '.desk'), { recursive: true });
  const desk = await deskOn(folder);
  expect([await boardSeen(desk, LEG_1), await boardSeen(desk, LEG_2)]).toEqual([BOARD, null]);
});
