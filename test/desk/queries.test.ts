// Queries that come from an event's files, and what the organiser can do about them without leaving the desk.
import { expect, test } from 'vitest';
import { ANA, BEN, deskOn, eventFolder, formWith, TABLE_1 } from '../support/desk-event.ts';
import { BOARD } from '../support/joggle.ts';

const HEADER = 'round,leg,table,team,player,words\n';
const SHEETS = `${HEADER}1,1,1,Red,Ana Li,tear squid\n1,1,1,Blue,Ben Cole,soil\n`;

async function warningsAt(desk: Awaited<ReturnType<typeof deskOn>>, code: string) {
  const { scores, handling } = await desk.ok('GET', 'overview');
  return scores.warnings.filter((each) => each.code === code).map((each) => ({ ...each, ...handling[each.id] }));
}

test.each([
  ['1,1,1,TEAR/SOIL/Q', "The board (boards.csv:2) can't be read."],
  [`1,1,1,${BOARD}\n1,1,1,TEAR/SOIL/QuIDN/SPEN`, 'at boards.csv:2, but'],
])('sheets that wait for the board %j lead to where it is typed', async (rows, cause) => {
  const desk = await deskOn(eventFolder({ 'boards.csv': `round,leg,table,board\n${rows}\n`, 'sheets/a.csv': SHEETS }));
  const [{ message, seats, drop }] = await warningsAt(desk, 'sheet-set-aside');
  expect(message).toContain('2 sheets are set aside.');
  expect(message).toContain(cause);
  expect({ seats, drop }).toEqual({ seats: [0, 1], drop: undefined });
  const { board } = await desk.ok('GET', `sheet?${new URLSearchParams(ANA)}`);
  await desk.ok('PUT', 'board', { ...TABLE_1, board: BOARD, revision: board.revision });
  expect(await warningsAt(desk, 'sheet-set-aside')).toEqual([]);
});

test('a dropped file with a sheet that is set aside can be taken out', async () => {
  const desk = await deskOn(eventFolder());
  await desk.ok('POST', 'files', formWith({}, [['files', 'jo.csv', `${HEADER}7,1,1,Red,Ana Li,tear\n`]]));
  const [{ drop }] = await warningsAt(desk, 'sheet-set-aside');
  expect(drop.files).toEqual(['jo.csv']);
  await desk.ok('POST', 'undo', { number: drop.number });
  expect(await warningsAt(desk, 'sheet-set-aside')).toEqual([]);
});

test("a forfeit from the event's file can be taken back, even under a corrected name, and that can be undone", async () => {
  const desk = await deskOn(eventFolder({ 'rulings.csv': 'ruling,player\nforfeit,ana li\n', 'sheets/a.csv': SHEETS }));
  await desk.ok('POST', 'rename', { player: 'Ana Li', team: 'Red', to: 'Anna Li' });
  const [{ id }] = await warningsAt(desk, 'sheet-forfeited');
  const { number } = await desk.ok('POST', 'answer', { id, choice: 'take-back' });
  expect((await desk.points())['Anna Li']).toBe(3);
  await desk.expectSameAsCommand();
  await desk.ok('POST', 'undo', { number });
  expect((await desk.points())['Anna Li']).toBe(0);
});

test("the reader's doubt about a cell leads to its sheet", async () => {
  const desk = await deskOn(eventFolder({ 'sheets/a.csv': SHEETS.replace('soil', 'soil denial (crossed out)') }));
  const [{ seats, message }] = await warningsAt(desk, 'cell-doubtful');
  expect(seats).toEqual([1]);
  expect(message).toContain('correct the sheet');
});

test('the standings of the desk and of the projector show adjustments, withdrawals and tie-breaks', async () => {
  const desk = await deskOn(eventFolder({}, { withdrawn: ['Blue'] }));
  await desk.type(ANA, 'squid');
  await desk.type(BEN, 'soil tear sore');
  await desk.ok('POST', 'ruling', { ruling: 'adjust', player: 'Cy Doe', points: -3 });
  const { scores } = await desk.ok('GET', 'overview');
  for (const { players, teams } of [scores, await desk.ok('GET', 'projector')]) {
    expect(
      players.map(({ player, adjustment, withdrawn, tieBreak }) => [player, adjustment, withdrawn, tieBreak]),
    ).toEqual([
      ['Ana Li', undefined, undefined, expect.stringContaining('5 letters')],
      ['Ben Cole', undefined, true, undefined],
      ['Di Fox', undefined, true, undefined],
      ['Cy Doe', -3, undefined, undefined],
    ]);
    expect(teams).toMatchObject([
      { team: 'Blue', withdrawn: true },
      { team: 'Red', adjustment: -3 },
    ]);
  }
});
