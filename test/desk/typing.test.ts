import { expect, test } from 'vitest';
import { caller, KEYS } from '../support/desk.ts';
import { ANA, BEN, CY, deskOn, eventFolder, TABLE_1 } from '../support/desk-event.ts';
import { BOARD, joggleJson } from '../support/joggle.ts';

const addressOf = ({ player, ...address }) => new URLSearchParams(address);
const verdicts = ({ body }) => body.words.map(({ verdict }) => verdict).join(' ');

test('a board and a sheet are saved by revision, and a retry is no conflict', async () => {
  const desk = await deskOn(eventFolder({ 'boards.csv': 'round,leg,table,board\n1,1,1,\n' }));
  const [kim, lou] = [desk.typist('Kim'), desk.typist('Lou')];
  const board = { ...TABLE_1, board: BOARD, revision: 0 };
  expect(await kim('PUT', 'board', board)).toEqual({ status: 200, body: { revision: 1 } });
  expect(await lou('PUT', 'board', { ...board, board: 'tear soil qidn spem' })).toEqual({
    status: 200,
    body: { revision: 1 },
  });
  expect((await lou('PUT', 'board', { ...board, board: 'TEAR/SOIL/QuIDN/SPEW' })).status).toBe(409);

  await lou('PUT', 'sheet', { ...BEN, words: ['tear'], revision: 0 });
  const sheet = { ...ANA, words: ['Tear', 'denail', 'tear', 'to', 't?ar'], revision: 0 };
  const saved = await kim('PUT', 'sheet', sheet);
  expect([saved.body.revision, verdicts(saved)]).toEqual([1, 'scored not-on-board repeat too-short unreadable']);
  expect(await kim('PUT', 'sheet', sheet)).toEqual(saved);
  const stale = await lou('PUT', 'sheet', { ...sheet, words: ['soil'] });
  expect([stale.status, stale.body.code, JSON.stringify(stale.body).includes('denail')]).toEqual([
    409,
    'conflict',
    false,
  ]);
  expect((await kim('PUT', 'sheet', { ...sheet, words: ['denial'], revision: 1 })).body.revision).toBe(2);

  expect(await desk.points()).toMatchObject({ 'Ana Li': 3, 'Ben Cole': 1 });
  expect(await desk.ok('GET', 'history')).toHaveLength(4);
  await desk.expectSameAsCommand();
});

test('of many who save one sheet at once, exactly one is told that it is saved', async () => {
  const desk = await deskOn(eventFolder());
  const words = ['tear', 'soil', 'rail', 'pen', 'denial', 'squid'];
  const answers = await Promise.all(
    words.map((word) => desk.typist(word)('PUT', 'sheet', { ...ANA, words: [word], revision: 0 })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  const winner = words[answers.findIndex(({ status }) => status === 200)];
  expect((await desk.ok('GET', `sheet?${addressOf(ANA)}`)).content.words).toEqual([winner]);
});

test('a typist sees and changes only what they typed, whatever name they give', async () => {
  const desk = await deskOn(eventFolder({ 'sheets/a.csv': 'round,leg,player,words\n1,1,Cy Doe,squid' }));
  const [kim, namesake] = [desk.typist('Kim'), caller(desk.url, KEYS.typist, 'Kim', 'another phone')];
  await kim('PUT', 'sheet', { ...ANA, words: ['denial'], revision: 0 });
  expect((await kim('GET', `sheet?${addressOf(ANA)}`)).body).toMatchObject({
    mayChange: true,
    content: { words: ['denial'] },
  });
  for (const seat of [ANA, CY]) {
    expect((await namesake('GET', `sheet?${addressOf(seat)}`)).body).toMatchObject({
      revision: 1,
      mayChange: false,
      content: null,
    });
    expect((await namesake('PUT', 'sheet', { ...seat, words: [], revision: 1 })).status).toBe(403);
  }
  expect((await kim('PUT', 'board', { ...TABLE_1, board: 'TEAR/SOIL/QuIDN/SPEW', revision: 1 })).status).toBe(403);
  await namesake('PUT', 'typing', { ...TABLE_1, team: 'Blue', typing: true });
  expect([(await kim('GET', 'progress')).body.states, (await namesake('GET', 'progress')).body.states]).toEqual([
    '*~+.....',
    '+.+.....',
  ]);

  await desk.type(ANA, 'denial tear');
  expect((await kim('PUT', 'sheet', { ...ANA, words: [], revision: 2 })).status).toBe(403);
});

test("a rolled board is secret until its leg's clock starts, even from a typist who saves a sheet", async () => {
  const desk = await deskOn(eventFolder({}, { rolled: true }));
  const kim = desk.typist('Kim');
  const seen = async (leg) => (await kim('GET', `sheet?${addressOf({ ...BEN, leg })}`)).body.board.board;
  const checked = () => kim('POST', 'check', { ...ANA, words: ['zebra', 'denail'] });
  await kim('PUT', 'sheet', { ...ANA, words: ['tear'], revision: 0 });
  expect([await seen('1'), verdicts(await checked())]).toEqual([null, 'scored not-a-word']);
  await desk.ok('POST', 'display', { do: 'show-leg', round: '1', leg: '1' });
  await desk.ok('POST', 'display', { do: 'start-clock', seconds: 180 });
  expect([await seen('1'), await seen('2'), verdicts(await checked())]).toEqual([
    BOARD,
    null,
    'not-on-board not-on-board',
  ]);
});

test('several failures that point at the board ask for it to be checked', async () => {
  const desk = await deskOn(eventFolder({ 'boards.csv': 'board\nTEAR/SOIL/QuIDZ/SPEM' }));
  const doubt = async (words) =>
    (await desk.typist()('POST', 'check', { ...ANA, words: words.split(' ') })).body.doubtfulCells;
  expect([await doubt('tear soil zebra'), await doubt('tear soil pen denial spend')]).toEqual([undefined, [11]]);
});

test('a word that its typist confirms is never queried, and a count that differs is', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denail tear', { confirmed: ['denail'], written: 3 });
  await desk.type(CY, 'denail');
  expect((await desk.queries()).map(({ code, player }) => `${code} ${player}`)).toEqual([
    'count-mismatch Ana Li',
    'word-mistyped Cy Doe',
  ]);
});

test('a substitute takes a seat in place of its player, and nobody takes two', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denial');
  await desk.type({ ...ANA, player: 'sam roe' }, 'denial');
  expect(await desk.points()).toMatchObject({ 'Ana Li': 0, 'Sam Roe': 3 });
  const refusal = async (seat) =>
    (await desk.organiser('PUT', 'sheet', { ...seat, words: [], revision: 0 })).body.detail;
  expect(await refusal({ ...CY, player: 'Sam Roe' })).toMatch(/already has a sheet for round 1, leg 1, table 1/);
  expect(await refusal({ ...CY, player: 'Di Fox' })).toMatch(/Red has no player "Di Fox"/);
  expect(await refusal({ ...CY, round: 9 })).toMatch(/The schedule has no round 9/);
  expect(await refusal({ team: CY.team, player: CY.player })).toMatch(/Give its round, leg and table/);
});

test('a second typing is blind, and its differences are a query until the organiser chooses', async () => {
  const desk = await deskOn(eventFolder());
  const [kim, lou] = [desk.typist('Kim'), desk.typist('Lou')];
  await kim('PUT', 'sheet', { ...ANA, words: ['tear', 'spied'], revision: 0 });
  expect((await lou('PUT', 'second-typing', { ...ANA, words: ['tear'] })).status).toBe(409);
  await desk.ok('POST', 'second-typing', { ...TABLE_1, team: 'Red' });
  for (const typist of [kim, lou]) {
    expect((await typist('GET', `sheet?${addressOf(ANA)}`)).body).toMatchObject({ wantedAgain: true, content: null });
  }
  const second = { ...ANA, words: ['Tear', 'pied'] };
  expect([
    (await lou('PUT', 'second-typing', second)).status,
    (await lou('PUT', 'second-typing', second)).status,
  ]).toEqual([200, 200]);

  const [query] = await desk.queries();
  expect([query.message, query.pile]).toEqual([expect.stringMatching(/first has "spied".*second has "pied"/), 'Kim']);
  await desk.expectSameAsCommand();
  const { number } = await desk.ok('POST', 'answer', { id: query.id, choice: 'keep-first' });
  expect([await desk.queries(), (await desk.points())['Ana Li']]).toEqual([[], 3]);
  await desk.ok('POST', 'undo', { number });
  await desk.ok('POST', 'answer', { id: query.id, choice: 'use-second' });
  expect([await desk.queries(), (await desk.points())['Ana Li']]).toEqual([[], 2]);
});

test.each([
  ['too many words', { words: Array(501).fill('tear') }, 413],
  ['a word that is too long', { words: ['a'.repeat(256)] }, 413],
  ['a body that is too large', { words: Array(20_000).fill('a'.repeat(20)) }, 413],
  ['words that are no text', { words: [1] }, 400],
  ['no revision', { revision: undefined }, 400],
])('a sheet with %s is refused', async (_, fields, status) => {
  const desk = await deskOn(eventFolder());
  expect((await desk.typist()('PUT', 'sheet', { ...ANA, words: [], revision: 0, ...fields })).status).toBe(status);
  expect(await desk.ok('GET', 'history')).toEqual([]);
});

test('the clock begins the leg that the room sees, which after a false start is the same one', async () => {
  const desk = await deskOn(eventFolder({}, { rolled: true }));
  const display = (command) => desk.ok('POST', 'display', command);
  const startAndClear = async () => {
    const { leg } = await display({ do: 'start-clock', seconds: 180 });
    await display({ do: 'clear-clock' });
    return leg.leg;
  };
  const secondBoard = async () =>
    (await desk.typist('Kim')('GET', `sheet?${addressOf({ ...BEN, leg: '2' })}`)).body.board.board;
  expect([await startAndClear(), await startAndClear(), await secondBoard()]).toEqual(['1', '1', null]);
  await desk.type(ANA, 'tear');
  expect([await startAndClear(), await secondBoard()]).toEqual(['2', BOARD]);
  expect((await display({ do: 'show-leg', round: null, leg: null })).leg).toBeNull();
  expect((await desk.organiser('POST', 'display', { do: 'show-leg', round: '1', leg: null })).status).toBe(400);
});

test('a schedule that has both a Round 1 and a Heat 1 keeps them apart, in files, at the desk and in check', async () => {
  const seats = ['Heat 1', 'Round 1'].flatMap((round) => [
    `${round},1,1,Red,P1,Ana Li`,
    `${round},1,1,Blue,P1,Ben Cole`,
  ]);
  const folder = eventFolder({
    'schedule.csv': ['round,leg,table,team,seat,player', ...seats].join('\n'),
    'boards.csv': `round,board\nheat 1,${BOARD}\n`,
    'sheets/a.csv': 'round,leg,table,team,player,words\nHeat 1,1,1,Red,Ana Li,tear soil',
  });
  const desk = await deskOn(folder);
  await desk.type({ ...BEN, round: 'Heat 1' }, 'tear');
  await desk.type(BEN, 'soil');
  const { games } = await desk.scores();
  const found = games.map(({ round, board, sheets }) => [round, [board, ...sheets.map(({ points }) => points)]]);
  expect(Object.fromEntries(found)).toEqual({ 'Heat 1': [BOARD, 1, 0], 1: [null, 1] });
  const checked = joggleJson(['check', 'tear', '--event', folder, '--round', 'Heat 1']);
  expect(JSON.stringify(checked)).toContain('"path":[0,1,2,3]');
  await desk.expectSameAsCommand();
});
