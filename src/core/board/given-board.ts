// Reads a board that a program passes to the library or the HTTP API: as text, as a list of rows, or already parsed.
import { withPlace } from '../errors.ts';
import { quote } from '../wording.ts';
import { withAssumed } from './assumed-cells.ts';
import { BLOCKED, type Board, MAX_SIDE, refuseBoard, withTyped } from './board.ts';
import { areCells, isFace, readFace } from './faces.ts';
import { boardTooLarge, MAX_BOARD_TEXT, parseBoard } from './parse-board.ts';

/**
 * A board in any of these forms:
 * - text, such as `'TEAR/SOIL/QuIDN/SPEM'`
 * - a list of rows, each a string or a list of faces, such as `['QuI', 'TE']` or `[['Qu', 'I'], ['T', 'E']]`
 * - a `Board`, as `parseBoard` returns it
 */
export type BoardInput = string | readonly (string | readonly string[])[] | Board;

/** The caller may be plain JavaScript, so the input is checked as if it could be of any type. */
export function toBoard(input: BoardInput): Board {
  if (typeof input === 'string') return parseBoard(input);
  if (Array.isArray(input)) return boardOfRows(input);
  const board = input as Board;
  const { rows, columns, faces } = board ?? {};
  const hasSize = Number.isInteger(rows) && Number.isInteger(columns) && rows > 0 && columns > 0;
  if (hasSize && (rows > MAX_SIDE || columns > MAX_SIDE)) boardTooLarge();
  const isFilled = hasSize && Array.isArray(faces) && faces.length === rows * columns;
  if (!isFilled || faces.findIndex((face) => typeof face !== 'string' || !isFace(face)) >= 0) {
    refuseBoard('A board needs rows, columns and a lower-case face for each cell. Make one with parseBoard.');
  }
  const isCell = (cell: number): boolean => Number.isInteger(cell) && cell in faces;
  const { assumed } = board;
  if (assumed !== undefined && !(Array.isArray(assumed) && assumed.length > 0 && assumed.every(isCell))) {
    refuseBoard("A board's assumed must list some of its cells. Leave it out.");
  }
  // The library hides this field from copying.
  return assumed ? withTyped({ ...board, assumed }, board.typed) : board;
}

function boardOfRows(rows: readonly unknown[]): Board {
  if (rows.length > MAX_SIDE) boardTooLarge();
  const lines = Array.from(rows, (row, index) => withPlace(`row ${index + 1}`, () => rowText(row)));
  const mayBeSquare = rows.length > 1 && Number.isInteger(Math.sqrt(rows.length));
  if (mayBeSquare && rows.every((row) => typeof row === 'string' && row.length <= 4) && areCells(lines)) {
    refuseBoard(
      'These look like the cells of a square board, not its rows. Give each row as a string or as a list of faces.',
    );
  }
  const board = parseBoard(lines.length === 1 ? `${lines[0]}/` : lines.join('\n'));
  const emptyCells = rows.flatMap((row, index) =>
    Array.isArray(row) ? row.flatMap((face, column) => (face.trim() ? [] : index * board.columns + column)) : [],
  );
  return withTyped(withAssumed(board, emptyCells), board.typed);
}

function rowText(row: unknown): string {
  if (typeof row === 'string') {
    if (row.length > MAX_BOARD_TEXT) boardTooLarge();
    if (!/[^\s,;"]/.test(row)) refuseBoard('The row is empty. Give its faces, with # for a blocked cell.');
    if (/[/\r\n]/.test(row.trim())) refuseBoard(`${quote(row)} is more than one row. Give each row by itself.`);
    return row;
  }
  if (!Array.isArray(row) || row.length === 0) refuseBoard('A row is a string, or a list of faces. Give one of those.');
  if (row.length > MAX_SIDE) boardTooLarge();
  const faces = Array.from(row, (cell) => {
    if (typeof cell !== 'string') refuseBoard('A face is a string, such as "A", "Qu" or "#". Give one for each cell.');
    const typed = cell.normalize('NFC').trim() || BLOCKED;
    const face = readFace(typed);
    return /^\p{L}*[Iİ]\p{L}*$/u.test(typed) ? typed : face;
  });
  // In brackets, no face can be read together with its neighbour.
  return faces.map((face) => `[${face}]`).join('');
}
