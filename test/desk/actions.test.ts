// No action at the desk may join two entrants, stop the scoring, or do more than it says.
import { expect, test } from 'vitest';
import { ANA, BEN, CY, DI, deskOn, eventFolder, formWith, individualsFolder } from '../support/desk-event.ts';

type Desk = Awaited<ReturnType<typeof deskOn>>;

const undo = (desk: Desk, { number }) => desk.ok('POST', 'undo', { number });
const rename = (desk: Desk, player: string, to: string) => desk.ok('POST', 'rename', { player, to });
const rule = (desk: Desk, ruling: string, scope = {}) => desk.ok('POST', 'ruling', { ruling, word: 'teos', ...scope });
const refusal = async (desk: Desk, path: string, body: object) =>
  (await desk.organiser('POST', path, body)).body.detail;

async function draw(desk: Desk, asked: object) {
  const { change, fingerprint } = await desk.ok('POST', 'change-preview', { change: asked });
  return desk.organiser('POST', 'change', { change, fingerprint });
}

/** Ana has 3 points from a file. Cy has 2, Ben 1 and Di none, from the desk. */
async function afterRoundOne(files = {}) {
  const desk = await deskOn(individualsFolder({ 'sheets/1.csv': 'round,player,words\n1,Ana Li,denial', ...files }));
  await desk.type({ ...BEN, team: '' }, 'soil');
  await desk.type({ ...CY, team: '' }, 'squid');
  await desk.type({ ...DI, team: '' }, 'zzz');
  return desk;
}

async function enterLate(desk: Desk, players: string) {
  expect((await draw(desk, { do: 'redraw', entering: { players } })).body.notes).toBeDefined();
  expect((await draw(desk, { do: 'next' })).body.notes).toBeDefined();
}

async function typeInRoundTwo(desk: Desk, player: string, words: string) {
  const { leg, table } = (await desk.ok('GET', 'event')).seats.find((at) => at.round === '2' && at.player === player);
  await desk.type({ round: '2', leg, table, player }, words);
}

test.each([
  ['Cy Doe', 2],
  ['Ana Li', 3],
])('a late entrant with a name that %s once had stays another person', async (player, points) => {
  const desk = await afterRoundOne();
  await undo(desk, await undo(desk, await undo(desk, await rename(desk, player, 'Joan Park'))));
  await enterLate(desk, 'Joan Park');
  await typeInRoundTwo(desk, 'Joan Park', 'tear');
  expect(await desk.points()).toMatchObject({ [player]: points, 'Joan Park': 1 });
  await desk.expectSameAsCommand();
});

test('a name that was corrected is free for a late entrant, at the desk and in files', async () => {
  const desk = await afterRoundOne();
  const correction = await rename(desk, 'Ana Li', 'Anna Li');
  await desk.ok('POST', 'ruling', { ruling: 'adjust', player: 'Anna Li', points: 10 });
  await enterLate(desk, 'Ana Li');
  desk.write('sheets/2.csv', 'round,player,words\n2,Ana Li,tear\n2,Anna Li,squid');
  expect(await desk.points()).toEqual({ 'Anna Li': 15, 'Ana Li': 1, 'Cy Doe': 2, 'Ben Cole': 1, 'Di Fox': 0 });
  expect(await refusal(desk, 'undo', { number: correction.number })).toMatch(/already a player "Ana Li"/);

  await typeInRoundTwo(desk, 'Ana Li', 'denial');
  await rename(desk, 'Ana Li', 'Annie Li');
  await undo(desk, correction);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 15, 'Annie Li': 3 });
  await desk.expectSameAsCommand();
});

test("a file's ruling under a corrected name does not pass to a late entrant", async () => {
  const desk = await afterRoundOne({ 'rulings.csv': 'ruling,player,points\nadjust,Ana Li,10' });
  await rename(desk, 'Ana Li', 'Anna Li');
  const { body } = await draw(desk, { do: 'redraw', entering: { players: 'Ana Li' } });
  expect(body.detail).toMatch(/rulings.csv:2: This ruling would pass to the new Ana Li/);
});

test('a name that was only a slip on a sheet is free for a late entrant', async () => {
  const desk = await afterRoundOne({ 'sheets/1.csv': 'round,leg,table,player,words\n1,1,1,Zoe Wu,denial' });
  await rename(desk, 'Zoe Wu', 'Ana Li');
  await enterLate(desk, 'Zoe Wu');
  expect(await desk.points()).toMatchObject({ 'Ana Li': 3, 'Zoe Wu': 0 });
});

test.each(['Red', 'Rose'])('a late team may be called %s, as another once was', async (team) => {
  const desk = await deskOn(eventFolder({}, { rolled: true, pairing: 'swiss' }));
  await desk.type(ANA, 'denial');
  await desk.ok('POST', 'rename', { team: 'Red', to: 'Rose' });
  await desk.ok('POST', 'rename', { team: 'Rose', to: 'Crimson' });
  await draw(desk, { do: 'redraw', entering: { team, players: 'Eve Ng\nFay Orr' } });
  const { teams } = await desk.scores();
  expect(Object.fromEntries(teams.map((row) => [row.team, row.points]))).toEqual({ Crimson: 3, Blue: 0, [team]: 0 });
});

test('rulings that could clash are refused before the word is typed, and so is an undo that brings one back', async () => {
  const desk = await deskOn(eventFolder());
  const accepted = await rule(desk, 'accept', { round: '1' });
  expect(await refusal(desk, 'ruling', { ruling: 'reject', word: 'TEOS', leg: '1' })).toMatch(/could come under both/);
  const { number } = await undo(desk, accepted);
  await rule(desk, 'reject', { leg: '1' });
  expect(await refusal(desk, 'undo', { number })).toMatch(/could come under both/);
  await rule(desk, 'accept', { leg: '2' });
  await desk.type(ANA, 'teos tear');
  expect(await desk.points()).toMatchObject({ 'Ana Li': 1 });
});

test("the desk opens on an event that can't be scored, and each culprit can be undone", async () => {
  const first = await deskOn(eventFolder());
  await first.type(ANA, 'teos tear soil');
  const culprits = [await rule(first, 'accept', { round: '1' }), await rule(first, 'accept', { table: '1' })];
  await first.stop();
  first.write('rulings.csv', 'ruling,word,leg\nreject,teos,1\n');

  const desk = await deskOn(first.folder);
  expect(await desk.ok('GET', 'history')).toHaveLength(3);
  for (const culprit of culprits) {
    expect(await desk.ok('GET', 'overview')).toMatchObject({
      fault: expect.stringMatching(/Keep one/),
      scores: { provisional: true },
    });
    expect(await refusal(desk, 'announce', { anyway: true })).toMatch(/Keep one/);
    await undo(desk, culprit);
  }
  expect(await desk.points()).toMatchObject({ 'Ana Li': 2 });
  await desk.expectSameAsCommand();
});

test('a ruling and its undo say whose points and ranks they change', async () => {
  const desk = await afterRoundOne();
  const rejection = await rule(desk, 'reject', { word: 'squid' });
  expect(rejection.effects).toEqual([
    'Cy Doe goes from 2 to 0 points and from 2nd to 3rd. Ben Cole goes from 3rd to 2nd. Di Fox goes from 4th to 3rd.',
  ]);
  expect((await undo(desk, rejection)).effects[0]).toMatch(/^Cy Doe goes from 0 to 2 points and from 3rd to 2nd\./);
  expect((await rename(desk, 'Cy Doe', 'Cy Dow')).effects).toEqual([]);
});

test('a penalty after the final says in which stage it counts', async () => {
  const desk = await afterRoundOne();
  await draw(desk, { do: 'stage', name: 'Final', top: 2 });
  const { effects } = await desk.ok('POST', 'ruling', { ruling: 'adjust', player: 'Ana Li', points: -0.5 });
  expect(effects).toEqual(['Heats: Ana Li goes from 3 to 2.5 points.', 'Final: Nothing changes.']);
});

test('a ruling for the whole event names the narrower one that still holds', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'teos');
  await rule(desk, 'accept', { leg: '1' });
  expect((await rule(desk, 'reject')).effects).toEqual([
    'It gives way to a narrower ruling, which still holds: accept "teos" in leg 1.',
  ]);
});

test('the page is asked first only about what takes away typed work', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denial tear');
  await desk.ok('POST', 'files', formWith({}, [['files', 'pile.csv', 'round,leg,player,words\n1,1,Cy Doe,squid']]));
  const ask = (path: string, body: object) => desk.ok('POST', `${path}?ask=first`, body);
  const sheet = 'This takes away typed work: the sheet of Ana Li (Red) in round 1, leg 1, table 1 (2 words).';
  expect((await ask('undo', { number: 1 })).question).toBe(sheet);
  expect((await ask('ruling', { ruling: 'forfeit', player: 'Ana Li' })).question).toBe(sheet);
  expect((await ask('undo', { number: 2 })).question).toMatch(/pile\.csv/);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 4, 'Cy Doe': 2 });
  expect((await ask('ruling', { ruling: 'forfeit', ...BEN })).number).toBe(3);
  expect((await undo(desk, { number: 2 })).effects[0]).toMatch(/Cy Doe \(Red\) goes from 2 to 0 points/);
});

test('the entry of a substitute is not undone while they have a sheet', async () => {
  const desk = await deskOn(eventFolder());
  const entry = await desk.ok('POST', 'substitute', { player: 'Kit Lowe', team: ANA.team });
  await desk.type({ ...ANA, player: 'Kit Lowe' }, 'squid');
  expect(await refusal(desk, 'undo', { number: entry.number })).toMatch(/Kit Lowe has a sheet in round 1/);
  await undo(desk, { number: entry.number + 1 });
  await undo(desk, entry);
});
