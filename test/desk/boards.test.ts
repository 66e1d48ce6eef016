import { expect, test } from 'vitest';
import { ANA, BEN, deskOn, eventFolder, formWith, TABLE_1 } from '../support/desk-event.ts';
import { BOARD } from '../support/joggle.ts';

const warningsOf = async (desk, code) => (await desk.scores()).warnings.filter((warning) => warning.code === code);

test.each([
  ["can't be read", `1,1,1,TEAR/SOIL/QuIDN/SPE`],
  ['is given in two ways', `1,1,1,PERS/LATG/SINE/TERS\n1,1,1,${BOARD}`],
])('the desk opens on a board that %s, and typing it there mends it', async (_, rows) => {
  const desk = await deskOn(eventFolder({ 'boards.csv': `round,leg,table,board\n,,,${BOARD}\n${rows}\n` }));
  await desk.type(ANA, 'squid');
  await desk.type(BEN, 'tear');
  expect(await warningsOf(desk, 'sheet-set-aside')).toMatchObject([{ source: 'boards.csv:3' }]);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 0 });

  await desk.ok('PUT', 'board', { ...TABLE_1, board: 'TEAR-SOIL-QuIDN-SPEM', revision: 0 });
  expect(await desk.points()).toMatchObject({ 'Ana Li': 2, 'Ben Cole': 1 });
  expect((await desk.scores()).warnings.filter(({ code }) => code !== 'sheet-missing')).toEqual([]);
  await desk.expectSameAsCommand();
});

test('a doubtful board that the desk was sent stays a question in its journal, until one press confirms it', async () => {
  const desk = await deskOn(eventFolder());
  await desk.ok('PUT', 'board', { ...TABLE_1, board: 'tear soil quid spem', revision: 1 });
  await desk.type(ANA, 'tear');
  await desk.expectSameAsCommand();
  const [query] = await desk.queries();
  expect(query).toMatchObject({ typed: 'TEAR/SOIL/QuUID/SPEM', choices: [{ label: 'It is right as typed' }] });
  await desk.ok('POST', 'answer', { id: query.id, choice: query.choices[0].choice });
  expect(await desk.queries()).toEqual([]);
  await desk.expectSameAsCommand();
});

test('a dropped file of boards is refused with all that are unreadable', async () => {
  const desk = await deskOn(eventFolder({ 'boards.csv': 'board\n' }));
  const boards = `round,leg,table,board\n,,,${BOARD}\n1,1,1,TEAR/SOI\n1,2,1,TEAR/S0IL\n`;
  const { status, body } = await desk.organiser('POST', 'files', formWith({}, [['files', 'boards.csv', boards]]));
  expect(status).toBe(400);
  expect(body.detail).toMatch(/boards.csv:3: Row.*boards.csv:4: Row/);
});
