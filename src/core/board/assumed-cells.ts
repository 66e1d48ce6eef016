// Says how the cells were read that a board's text left open, and how to type each reading plainly.
import { listedBriefly } from '../wording.ts';
import { BLOCKED, type Board, formatBoard } from './board.ts';

const MOST_PLACES = 4;
/** A larger board is too long to spell out in a sentence. */
const MOST_CELLS_SHOWN = 100;

/** The board, marked with the cells whose faces were assumed. It is the same object if there are none. */
export function withAssumed(board: Board, cells: readonly number[]): Board {
  return cells.length > 0 ? { ...board, assumed: [...(board.assumed ?? []), ...cells] } : board;
}

/** Gives `undefined` for a board that was typed plainly. */
export function describeAssumed(board: Board): string | undefined {
  const { columns, faces, assumed } = board;
  if (!assumed) return undefined;
  const rowOf = (cell: number): string => `row ${Math.floor(cell / columns) + 1}`;
  const empty = assumed.filter((cell) => faces[cell] === BLOCKED);
  const split = assumed.filter((cell) => faces[cell] !== BLOCKED);
  const places = empty.map((cell) => `column ${(cell % columns) + 1} of ${rowOf(cell)}`);
  const readings = [
    empty.length > 0 &&
      `The board has an empty cell in ${listedBriefly(places, MOST_PLACES)}. It was read as blocked, but a letter may be missing.`,
    split.length > 0 &&
      `The "qu" in ${listedBriefly([...new Set(split.map(rowOf))], MOST_PLACES)} of the board was read as two cubes, Qu and U, ` +
        'but it may be the one cube Qu, with another letter missing.',
  ];
  const signs = [empty.length > 0 && '# for a blocked cell', split.length > 0 && 'QuU for the two cubes'];
  const example = faces.length <= MOST_CELLS_SHOWN ? `, as in ${formatBoard(board)}` : '';
  return `${readings.filter(Boolean).join(' ')} Add the missing letter, or type ${signs.filter(Boolean).join(' and ')}${example}.`;
}
