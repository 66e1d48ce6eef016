// What all the searches share: the form in which they take a board, and the form in which they give their results.

import { BLOCKED, type Board } from '../board/board.ts';
import { casedBoard, fitBoard } from '../board/fit-board.ts';
import { JoggleError } from '../errors.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { letterCode, letterOf } from '../letters/letters.ts';
import { thousands } from '../wording.ts';

/** A code that no letter has, so no word goes through such a cell. */
export const BLOCKED_CODE = 30;

/**
 * A board as the searches read it, with a letter's code in place of each letter. The arrays may be longer than the
 * board.
 */
export interface CodedBoard {
  /** The alphabet that the codes refer to. */
  alphabet: Alphabet;
  rows: number;
  columns: number;
  /** For each cell, the code of its first letter. */
  firsts: Uint8Array;
  /** For each cell, the code of its second letter plus one, or 0 if its face has only one letter. */
  seconds: Uint8Array;
}

export function setFace(board: CodedBoard, cell: number, face: string): void {
  const { alphabet } = board;
  board.firsts[cell] = face === BLOCKED ? BLOCKED_CODE : letterCode(face, 0, alphabet);
  board.seconds[cell] = face.length > 1 ? letterCode(face, 1, alphabet) + 1 : 0;
}

export function encodeBoard(unfitted: Board, alphabet: Alphabet): CodedBoard {
  const { rows, columns, faces } = fitBoard(unfitted, alphabet);
  const board = {
    alphabet,
    rows,
    columns,
    firsts: new Uint8Array(faces.length),
    seconds: new Uint8Array(faces.length),
  };
  for (let cell = 0; cell < faces.length; cell++) setFace(board, cell, faces[cell]!);
  return board;
}

export function faceOf(first: number, second: number, alphabet: Alphabet): string {
  return first === BLOCKED_CODE
    ? BLOCKED
    : letterOf(alphabet, first) + (second === 0 ? '' : letterOf(alphabet, second - 1));
}

export function decodeBoard({ alphabet, rows, columns, firsts, seconds }: CodedBoard): Board {
  const faces = Array.from({ length: rows * columns }, (_, cell) => faceOf(firsts[cell]!, seconds[cell]!, alphabet));
  return casedBoard({ rows, columns, faces }, alphabet);
}

/**
 * Is called for one word of `length` letters. Its path is the first `pathLength` numbers of `cells`. That array is used
 * again for the next word, so a visitor that keeps the path must copy it.
 */
export type WordVisitor = (cells: Uint16Array, pathLength: number, length: number) => void;

/**
 * How to write a word as text: `opening`, its spelling, `middle`, its cell numbers with commas between, and `closing`.
 */
export interface WordForm {
  opening: string;
  middle(length: number): string;
  closing: string;
}

/** What a search found. The next search with the same dictionary may overwrite it, so read it at once. */
export interface Finds {
  readonly count: number;
  readonly points: number;
  /**
   * Visits the words, longest first and then alphabetically. A word with several paths gets the one whose cell numbers
   * are lowest, compared from the first cell on.
   */
  eachWord(visit: WordVisitor): void;
  /**
   * Writes the same words as UTF-8, and passes them to `take` in pieces. Each piece overwrites the one before. Only the
   * tuned search has this method, since only it can do so faster than `eachWord`.
   */
  writeWords?(form: WordForm, take: (bytes: Uint8Array) => void): void;
}

/**
 * How many steps a general search may take before it gives up. A step extends a path by one cell. Ordinary boards take
 * a few hundred steps for each of their cells.
 */
export function defaultMaxSteps(cells: number): number {
  return 50_000_000 + 5_000 * cells;
}

export function tooMuchWork(maxSteps: number): JoggleError {
  const remedy = 'Use a smaller board, or one with fewer cells alike.';
  return new JoggleError('too-much-work', `The search is past its limit of ${thousands(maxSteps)} steps. ${remedy}`);
}
