import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ANA, deskOn, eventFolder, TEAMS } from '../support/desk-event.ts';

const SHEETS = ['1', '2'].flatMap((leg) =>
  ['Ana Li,denial squid', 'Ben Cole,soil tear', 'Cy Doe,spied rail', 'Di Fox,pen'].map((sheet) => `1,${leg},${sheet}`),
);
const typedEvent = (files = {}, settings = {}, rows = SHEETS) =>
  eventFolder({ 'sheets/a.csv': `round,leg,player,words\n${rows.join('\n')}\n`, ...files }, settings);
const isSettled = async (desk) => (await desk.scores()).players.every(({ settled }) => settled);

/** Presses a button of the only query, and checks that this settles every rank until it is undone. */
async function expectSettledBy(label, desk) {
  const queries = await desk.queries();
  expect([queries.length, await isSettled(desk)], JSON.stringify(queries)).toEqual([1, false]);
  const [{ id, choices, question }] = queries;
  expect(question).not.toMatch(/confirm,|--rulings|event\.json|sheets\//);
  const { choice } = choices.find((one) => one.label === label);
  const { number } = await desk.ok('POST', 'answer', { id, choice });
  expect([await desk.queries(), await isSettled(desk)]).toEqual([[], true]);
  await desk.expectSameAsCommand();
  await desk.ok('POST', 'undo', { number });
  expect((await desk.queries()).map((query) => query.id)).toEqual([id]);
}

test.each([
  ['The forfeit stands', { 'rulings.csv': 'ruling,round,team\nforfeit,1,Red\n' }],
  ['It is not needed', { 'rulings.csv': 'ruling,player,points\nadjust,Anna Lee,-5\n' }],
  ['It is not needed', { 'late.csv': 'player,words\nAna Li,tear\n' }],
  ['They are not needed', { 'judge.csv': 'ruling,word\nreject,squid\n' }],
  ['They are one person', { 'teams.csv': TEAMS.replace('Di Fox', 'Zoe Park') }],
  ['Use the changed dictionary', {}, { dictionary: 'english', dictionaryChecksum: '00000000' }],
])('"%s" settles an event with %j', async (label, files, settings) => {
  await expectSettledBy(label, await deskOn(typedEvent(files, settings)));
});

test('a missing rulings.csv is a query, and the history says what was confirmed', async () => {
  const folder = typedEvent();
  rmSync(join(folder, 'rulings.csv'));
  const desk = await deskOn(folder);
  await expectSettledBy('None is lost', desk);
  expect((await desk.ok('GET', 'history')).at(-1).what).toMatch(/^Confirmed.*lost its rulings\.csv/);
});

test('a second typing that is still to come can be done without', async () => {
  const desk = await deskOn(typedEvent());
  await desk.ok('POST', 'second-typing', ANA);
  await expectSettledBy('Do without it', desk);
  await desk.typist('Lou')('PUT', 'second-typing', { ...ANA, words: ['denial', 'squid'] });
  expect(await isSettled(desk)).toBe(true);
});

test("a forfeit of the desk's own can be taken back from its query", async () => {
  const desk = await deskOn(typedEvent());
  await desk.ok('POST', 'ruling', { ruling: 'forfeit', ...ANA });
  await expectSettledBy('Take the ruling back', desk);
});

test('an ordinary day ends settled', async () => {
  const desk = await deskOn(typedEvent({}, {}, SHEETS.slice(0, -1)));
  await desk.ok('POST', 'ruling', { ruling: 'accept', word: 'endo' });
  await desk.ok('POST', 'ruling', { ruling: 'forfeit', round: '1', leg: '2', player: 'Di Fox' });
  await desk.type(ANA, 'denial squid', { written: 3 });
  await desk.ok('POST', 'answer', { id: (await desk.queries())[0].id, choice: 'confirm' });
  await desk.type(ANA, 'denial squid pedlar', { written: 3 });
  expect([await desk.queries(), await isSettled(desk)]).toEqual([[], true]);
});
