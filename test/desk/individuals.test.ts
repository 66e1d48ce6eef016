import { expect, test } from 'vitest';
import { deskOn, deskProcessOn, formWith, individualsFolder, TABLE_1, TEAMS } from '../support/desk-event.ts';
import { folderWith } from '../support/joggle.ts';

const [ANA, BEN] = ['Ana Li', 'Ben Cole'].map((player) => ({ ...TABLE_1, player }));

test("an individual's sheet takes a team that is left out, null or blank, and outlasts a restart", async () => {
  const desk = await deskProcessOn(individualsFolder());
  const sheets = [
    { ...ANA, words: ['tear', 'squid'] },
    { ...BEN, team: null, words: ['tear', 'soil'] },
    { ...TABLE_1, table: '2', team: '', player: 'cy doe', words: ['denial'] },
  ];
  for (const sheet of sheets)
    expect((await desk.typist('Maria')('PUT', 'sheet', { ...sheet, revision: 0 })).body.revision).toBe(1);
  const points = { 'Ana Li': 2, 'Ben Cole': 1, 'Cy Doe': 3, 'Di Fox': 0 };
  expect(await desk.points()).toEqual(points);
  expect((await desk.typist('Maria')('GET', 'progress')).body.states).toBe('***.');
  await desk.expectSameAsCommand();
  await desk.kill();
  expect(await (await deskOn(desk.folder)).points()).toEqual(points);
});

test('a sheet for someone who sits elsewhere, or who is not in the event, is refused', async () => {
  const desk = await deskOn(individualsFolder());
  for (const player of ['Cy Doe', 'Zed']) {
    const { status, body } = await desk.organiser('PUT', 'sheet', { ...TABLE_1, player, words: [], revision: 0 });
    expect([status, body.detail]).toEqual([
      400,
      `${player} has no seat at round 1, leg 1, table 1. Check the player and the table.`,
    ]);
  }
});

test('a wrong field is named, without sending anyone to the docs page that only the API has', async () => {
  const desk = await deskOn(individualsFolder());
  const { body } = await desk.organiser('PUT', 'sheet', { ...ANA, words: [] });
  expect(body.detail).toBe('"revision" is missing. Correct it, and send it again.');
});

test('queries, second typings, names, forfeits and undoing each keep to one seat', async () => {
  const desk = await deskOn(individualsFolder());
  await desk.type(ANA, 'denail tear');
  await desk.type(BEN, 'soil');
  const [{ id, choices }] = await desk.queries();
  const { number } = await desk.ok('POST', 'answer', { id, choice: choices[0].choice });
  await desk.ok('POST', 'rename', { player: 'Ana Li', to: 'Anna Lee' });
  expect(await desk.points()).toMatchObject({ 'Anna Lee': 4, 'Ben Cole': 1 });
  await desk.ok('POST', 'undo', { number });
  expect(await desk.points()).toMatchObject({ 'Anna Lee': 1, 'Ben Cole': 1 });

  await desk.ok('POST', 'second-typing', BEN);
  await desk.ok('POST', 'ruling', { ruling: 'forfeit', player: 'Di Fox' });
  expect((await desk.typist('Tom')('GET', 'progress')).body.states).toBe('+?.-');
  expect((await desk.ok('POST', 'display', { do: 'hold' })).revealing).toBe('players');
  await desk.expectSameAsCommand();
});

test("a file's sheet under an unknown name is given to the player who is meant", async () => {
  const pile = 'round,leg,table,player,words\n1,1,1,Ana Li,tear\n1,1,1,Benny,squid\n';
  const desk = await deskOn(individualsFolder({ 'sheets/pile.csv': pile }));
  const { scores, handling } = await desk.ok('GET', 'overview');
  const { id } = scores.warnings.find(({ player }) => player === 'Benny');
  expect(handling[id].choices.map(({ label }) => label)).toEqual(['It is Ben Cole']);
  await desk.ok('POST', 'answer', { id, choice: 'same-player Ben Cole' });
  expect(await desk.points()).toEqual({ 'Ana Li': 1, 'Ben Cole': 2, 'Cy Doe': 0, 'Di Fox': 0 });
});

test('the setup takes players, a table size and the house rules, and refuses a pairing for teams', async () => {
  const desk = await deskOn(folderWith());
  const players = 'Ana\nBen\nCy\nDi\nEd\n';
  const refused = await desk.organiser('POST', 'draw', formWith({ players, pairing: 'seats' }));
  expect(refused.body).toMatchObject({
    status: 400,
    field: 'players',
    detail: expect.stringContaining('is for teams'),
  });
  expect((await desk.organiser('POST', 'draw', formWith({ players, teams: TEAMS }))).status).toBe(400);

  const rules = { shared: 'keep', penalty: '1', freeMistakes: '2', letterPoints: 'q=10' };
  const format = { pairing: 'swiss', tableSize: '3', rounds: '2', legs: '1', boards: 'rolled', minWords: '80' };
  const { seats } = await desk.ok(
    'POST',
    'event',
    formWith({ ...rules, ...format }, [['players', 'names.txt', players]]),
  );
  expect(
    seats
      .map(({ table }) => table)
      .sort()
      .join(''),
  ).toMatch(/^111?222?$/);
  expect(seats).toHaveLength(5);
  expect(JSON.parse(desk.read('event.json'))).toMatchObject({
    individuals: true,
    tableSize: 3,
    rounds: 2,
    family: true,
    minWords: 80,
    rules: { shared: 'keep', freeMistakes: 2, letterPoints: { q: 10 } },
  });
});
