import { JoggleError } from '../errors.ts';
import { lowerCased } from '../letters/alphabet.ts';

/** A board: a rectangle of cells, each of which shows one face of a cube. Cells are numbered from 0, row by row. */
export interface Board {
  /** How many rows it has, from 1 to 256. */
  readonly rows: number;
  /** How many columns it has, from 1 to 256. */
  readonly columns: number;
  /** Each cell's face, row by row: one or two lower-case letters, such as `t` or `qu`, or `#` for a blocked cell. */
  readonly faces: readonly string[];
  /**
   * The cells whose faces the text left open: an empty cell that was read as blocked, or the U of a `qu` that was read
   * as two cubes. Scoring asks about them. It is absent if the board was typed plainly.
   */
  readonly assumed?: readonly number[];
  /** Is `true` if its capitals are Turkish ones, so that i shows as İ, and ı as I. It is absent otherwise. */
  readonly hasDotlessI?: boolean;
  /** @internal See `withTyped`. */
  readonly typed?: string;
}

/**
 * Keeps the text that a board or dice were read from, because only a dictionary can say which letter its capital I is.
 * The field is not enumerable, so a copy with other faces does not have it.
 */
export function withTyped<T extends object>(read: T, typed: string | undefined): T {
  return Object.defineProperty(read, 'typed', { value: typed });
}

/** The cells that spell a word, in order. */
export type Path = number[];

export const BLOCKED = '#';

/** What people and other programs also type for a blocked cell. */
export const OTHER_BLOCKED_SIGNS = ['.', '_'];

export const MAX_SIDE = 256;

export const LONGEST_FACE = 2;

export function refuseBoard(message: string): never {
  throw new JoggleError('bad-board', message);
}

/** Upper case, except for letters whose capital would be read back as something else: ß is not SS. */
export function inCapitals(letters: string, hasDotlessI = false): string {
  const upper = (hasDotlessI ? letters.replaceAll('i', 'İ') : letters).toUpperCase();
  if (lowerCased(upper, hasDotlessI) === letters) return upper;
  return letters.length > 1
    ? letters
        .split('')
        .map((letter) => inCapitals(letter, hasDotlessI))
        .join('')
    : letters;
}

/** A face as its cube shows it: `A`, `Qu`, `Th`. */
export function showFace(face: string, hasDotlessI = false): string {
  return inCapitals(face.charAt(0), hasDotlessI) + face.slice(1);
}

/**
 * A face in board notation: `A`, `Qu`, `[TH]`, `[Q]`, `#`. Turkish has İ and ı there, and never I, so that its boards
 * read the same without their dictionary.
 */
export function formatFace(face: string, hasDotlessI = false): string {
  if (face === 'qu') return 'Qu';
  const capitals = hasDotlessI ? inCapitals(face, true).replaceAll('I', 'ı') : inCapitals(face);
  return face.length > 1 || face === 'q' ? `[${capitals}]` : capitals;
}

/** The board as `TEAR/SOIL/QuIDN/SPEM`, which `parseBoard` reads back. */
export function formatBoard({ rows, columns, faces, hasDotlessI }: Board): string {
  let text = '';
  for (let cell = 0; cell < faces.length; cell++) {
    text += (cell > 0 && cell % columns === 0 ? '/' : '') + formatFace(faces[cell]!, hasDotlessI);
  }
  return rows === 1 ? `${text}/` : text;
}

/** The cells that touch `cell` across, down or diagonally, in rising order. */
export function neighboursOf({ rows, columns }: Pick<Board, 'rows' | 'columns'>, cell: number): number[] {
  const row = Math.floor(cell / columns);
  const column = cell % columns;
  const cells: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, columns - 1); c++) {
      if (r !== row || c !== column) cells.push(r * columns + c);
    }
  }
  return cells;
}
