// Reads the faces of cubes from text. The hard case is `qu`, which may be the Qu face alone, or that face and then a U.

import { lowerCased } from '../letters/alphabet.ts';
import { isAnyLetter } from '../letters/letters.ts';
import { quote } from '../wording.ts';
import { BLOCKED, LONGEST_FACE, OTHER_BLOCKED_SIGNS, refuseBoard } from './board.ts';

/** Faces typed with nothing between them, as in a board's row or on a cube. */
export interface Run {
  text: string;
  /** The faces, with every `qu` taken as one. */
  faces: string[];
  /** The index in `faces` of each `qu` that could also be read as two faces, Qu and U. */
  doubtful: number[];
}

const ONE_FACE = /^(?:.|qu|\[.*\])$/iu;

/** Whether these pieces of text are single cells, such as `T` and `Qu`, or else whole rows. The majority decides. */
export function areCells(tokens: string[]): boolean {
  return tokens.filter((token) => ONE_FACE.test(token)).length * 2 > tokens.length;
}

/** Whether this is a face as a `Board` holds it, in any alphabet. */
export function isFace(face: string): boolean {
  return face === BLOCKED || (face !== '' && face.length <= LONGEST_FACE && face.split('').every(isAnyLetter));
}

/** A face in lower case. The Greek final sigma ς becomes σ, since one cube serves for both. */
export function lowerFace(typed: string, hasDotlessI = false): string {
  return lowerCased(typed, hasDotlessI).replaceAll('ς', 'σ');
}

/** Marks a board or dice whose text is as Joggle writes Turkish, so that they are shown and written that way again. */
export function capitalsIn(text: string): { hasDotlessI?: true } {
  return /[İı]/.test(text) && !text.includes('I') ? { hasDotlessI: true } : {};
}

/** The face in a cell that stands by itself, where two letters need no brackets. */
export function readFace(typed: string): string {
  const lower = lowerFace(typed);
  if (lower === 'q') return 'qu';
  return checkedFace(OTHER_BLOCKED_SIGNS.includes(lower) ? BLOCKED : lower, typed);
}

/**
 * Splits text into faces. With `exactQu`, the spelling `Qu` is always one face, and only `qu` and `QU` are doubtful.
 */
export function readRun(text: string, exactQu: boolean): Run {
  const faces: string[] = [];
  const doubtful: number[] = [];
  for (const typed of text.match(/\[[^[\]]*\]|qu|./gisu) ?? []) {
    const lower = lowerFace(typed);
    if (lower === 'qu' && !(exactQu && typed === 'Qu')) doubtful.push(faces.length);
    faces.push(lower === 'q' ? 'qu' : checkedFace(lower, typed));
  }
  return { text, faces, doubtful };
}

function checkedFace(lower: string, typed: string): string {
  const bracketed = lower.length > 1 && lower.startsWith('[') && lower.endsWith(']');
  const face = bracketed ? lower.slice(1, -1) : lower;
  if (isFace(face)) return face;
  if (/^\p{L}+$/u.test(face) && /[^\0-\uffff]/u.test(face)) {
    refuseBoard(`${quote(typed)} is not a face. Joggle takes no letter beyond U+FFFF.`);
  }
  const meant = { 0: 'O', 1: 'I', 5: 'S' }[typed as '0'];
  const remedy = meant
    ? `Is it the letter ${meant}?`
    : 'Use a letter, Qu, two letters in brackets such as [TH], or # for a blocked face.';
  refuseBoard(`${quote(typed)} is not a face. ${remedy}`);
}

/** Whether the run can be read as exactly `count` faces, by splitting some of its doubtful `qu`s. */
export function canHave(run: Run, count: number): boolean {
  return count >= run.faces.length && count <= run.faces.length + run.doubtful.length;
}

/**
 * The ways to read the run as exactly `count` faces. If there are several, only two are given, which is enough to show
 * that the text is ambiguous.
 */
export function readingsOf(run: Run, count: number): string[][] {
  if (!canHave(run, count)) return [];
  const splits = count - run.faces.length;
  if (splits === 0) return [run.faces];
  const split = (indexes: number[]): string[] => {
    const apart = new Set(indexes);
    return run.faces.flatMap((face, index) => (apart.has(index) ? ['qu', 'u'] : face));
  };
  const first = split(run.doubtful.slice(0, splits));
  return splits === run.doubtful.length ? [first] : [first, split(run.doubtful.slice(-splits))];
}
