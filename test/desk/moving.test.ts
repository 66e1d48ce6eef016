import { expect, test } from 'vitest';
import { ANA, BEN, CY, deskOn, eventFolder, individualsFolder, TABLE_1 } from '../support/desk-event.ts';
import { BOARD } from '../support/joggle.ts';

const WORDS = ['tear', 'soil'];
const OTHER_BOARD = 'TEAR/SOIL/QuIDN/SPEW';

/** Kim has saved a board for table 1, and a sheet for Ana. */
async function afterASlip(sheet = {}) {
  const desk = await deskOn(eventFolder({ 'boards.csv': 'round,leg,table,board\n' }));
  const kim = desk.typist('Kim');
  await kim('PUT', 'board', { ...TABLE_1, board: BOARD, revision: 0 });
  await kim('PUT', 'sheet', { ...ANA, words: WORDS, written: 2, revision: 0, ...sheet });
  return {
    ...desk,
    kim,
    move: (fields = {}, by = kim) => by('POST', 'move-sheet', { from: ANA, revision: 1, withBoard: true, ...fields }),
    undo: (number: number) => desk.organiser('POST', 'undo', { number }),
    /** The player, the words and the board that a seat has. */
    async held(seat) {
      const { content, board } = await desk.ok('GET', `sheet?${new URLSearchParams(seat)}`);
      return [content?.player, content?.words, board.board];
    },
  };
}

const NOTHING = [undefined, undefined, null];

test('a sheet moves with its board, as one edit that a retry does not repeat', async () => {
  const desk = await afterASlip();
  expect([(await desk.move({ to: CY })).status, (await desk.move({ to: CY })).status]).toEqual([200, 200]);
  expect([await desk.held(ANA), await desk.held(CY)]).toEqual([NOTHING, [CY.player, WORDS, BOARD]]);
  const [latest] = await desk.ok('GET', 'history');
  expect(latest.number).toBe(3);
  expect(latest.what).toContain(
    'Moved the sheet of Ana Li (Red) in round 1, leg 1, table 1 to Cy Doe (Red) in round 1, leg 1, table 2.',
  );
  expect((await desk.kim('GET', 'progress')).body.states).toBe('..*.....');
  await desk.expectSameAsCommand();
});

test('a move is undone as a whole, and so is its undoing', async () => {
  const desk = await afterASlip({ player: 'Sam Roe' });
  await desk.move({ to: CY });
  await desk.undo(3);
  expect([await desk.held(ANA), await desk.held(CY)]).toEqual([['Sam Roe', WORDS, BOARD], NOTHING]);
  await desk.undo(4);
  expect([await desk.held(ANA), await desk.held(CY)]).toEqual([NOTHING, ['Sam Roe', WORDS, BOARD]]);
  await desk.expectSameAsCommand();
});

test('a withdrawn sheet is missing and not empty, until that is undone', async () => {
  const desk = await afterASlip();
  await desk.move();
  expect(await desk.held(ANA)).toEqual(NOTHING);
  expect((await desk.ok('GET', 'overview')).seats[0].state).toBe('missing');
  await desk.undo(3);
  expect(await desk.held(ANA)).toEqual([ANA.player, WORDS, BOARD]);
});

test('the board stays when the sheet moves within its table', async () => {
  const desk = await afterASlip();
  await desk.move({ to: BEN });
  expect(await desk.held(BEN)).toEqual([BEN.player, WORDS, BOARD]);
});

test("a moved board does not replace the other table's", async () => {
  const desk = await afterASlip();
  await desk.ok('PUT', 'board', { ...TABLE_1, table: '2', board: OTHER_BOARD, revision: 0 });
  await desk.move({ to: CY });
  expect([await desk.held(ANA), await desk.held(CY)]).toEqual([NOTHING, [CY.player, WORDS, OTHER_BOARD]]);
});

test("a typist can't move another's sheet or board, a changed sheet, or onto a sheet", async () => {
  const desk = await afterASlip();
  await desk.type(BEN, 'rail');
  await desk.ok('PUT', 'board', { ...TABLE_1, board: OTHER_BOARD, revision: 1 });
  const answers = [
    await desk.move({ withBoard: false }, desk.typist('Lou')),
    await desk.move({ withBoard: true }),
    await desk.move({ withBoard: false, revision: 2 }),
    await desk.move({ withBoard: false, to: BEN }),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(['forbidden', 'forbidden', 'conflict', 'bad-sheets']);
  expect(await desk.held(ANA)).toEqual([ANA.player, WORDS, OTHER_BOARD]);
});

test('undoing a move takes away no word that was typed since', async () => {
  const desk = await afterASlip();
  await desk.move({ to: CY });
  await desk.type(CY, 'tear soil rail');
  expect((await desk.undo(3)).body.detail).toContain('changed since it was moved');
});

test('undoing a move replaces no board that was typed since', async () => {
  const desk = await afterASlip();
  await desk.move({ to: CY });
  await desk.ok('PUT', 'board', { ...TABLE_1, board: OTHER_BOARD, revision: 0 });
  expect((await desk.undo(3)).body.detail).toContain('The board has been typed again since');
});

test('a sheet moves between players who have no teams, and back', async () => {
  const desk = await deskOn(individualsFolder());
  const [from, to] = [ANA, BEN].map((seat) => ({ ...seat, team: '' }));
  await desk.type(from, 'tear soil');
  await desk.ok('POST', 'move-sheet', { from, to, revision: 1, withBoard: false });
  expect(await desk.points()).toMatchObject({ 'Ana Li': 0, 'Ben Cole': 2 });
  await desk.ok('POST', 'undo', { number: 2 });
  expect(await desk.points()).toMatchObject({ 'Ana Li': 2, 'Ben Cole': 0 });
});
