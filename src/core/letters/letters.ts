// Letters as the numbers that the word graph and the searches work with.
import { entryOf } from '../collections.ts';
import type { Alphabet } from './alphabet.ts';

export const MAX_WORD_LENGTH = 255;

/**
 * How many letters fit in one 32-bit mask. Of the other two bits, one marks the end of a word, and one is the `ESCAPE`
 * of dictionary/graph.ts.
 */
export const NARROW_LETTERS = 30;

/**
 * A letter's code is its index in the alphabet, from 0. Letters after the first 30 are called high letters, and their
 * codes start at this number. That leaves the code 30 free to stand for a blocked cell.
 */
export const FIRST_HIGH_CODE = 32;

/** An alphabet is wide if it has high letters. The tuned search in solver/ can't be used with a wide alphabet. */
export function isWide({ letters }: Alphabet): boolean {
  return letters.length > NARROW_LETTERS;
}

export function letterOf({ letters }: Alphabet, code: number): string {
  return letters[code < FIRST_HIGH_CODE ? code : code - FIRST_HIGH_CODE + NARROW_LETTERS]!;
}

const tables = new WeakMap<Alphabet, Int8Array>();

/** A table from a UTF-16 code unit to its letter's code, or to -1. A code unit past the table's end is no letter. */
export function codesOf(alphabet: Alphabet): Int8Array {
  return tables.get(alphabet) ?? entryOf(tables, alphabet, () => tableOf(alphabet));
}

function tableOf({ letters }: Alphabet): Int8Array {
  const units = Array.from(letters, (letter) => letter.charCodeAt(0));
  const codes = new Int8Array(Math.max(255, ...units) + 1).fill(-1);
  for (const [index, unit] of units.entries()) {
    codes[unit] = index < NARROW_LETTERS ? index : index - NARROW_LETTERS + FIRST_HIGH_CODE;
  }
  return codes;
}

/** The code of the lower-case letter at `index`, or -1 if the alphabet has no such letter. */
export function letterCode(text: string, index: number, alphabet: Alphabet): number {
  return codesOf(alphabet)[text.charCodeAt(index)] ?? -1;
}

/** Whether some alphabet could have this letter: it is in lower case, in its plain form, and one UTF-16 code unit. */
export function isAnyLetter(letter: string): boolean {
  if (letter.length !== 1) return false;
  if (letter >= 'a' && letter <= 'z') return true;
  return /\p{L}/u.test(letter) && letter !== 'ς' && letter.normalize('NFKC').toLowerCase() === letter;
}

/** Whether the text is one or more of the alphabet's letters. */
export function isSpelled(text: string, alphabet: Alphabet): boolean {
  const codes = codesOf(alphabet);
  for (let index = 0; index < text.length; index++) if ((codes[text.charCodeAt(index)] ?? -1) < 0) return false;
  return text.length > 0;
}

/** The alphabet's own order, in which ñ follows n in Spanish. */
export function compareWords(a: string, b: string, alphabet: Alphabet): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a.charCodeAt(index) === b.charCodeAt(index)) continue;
    const codes = codesOf(alphabet);
    return (codes[a.charCodeAt(index)] ?? -1) - (codes[b.charCodeAt(index)] ?? -1);
  }
  return a.length - b.length;
}
