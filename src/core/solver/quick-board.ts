import { BLOCKED, MAX_SIDE } from '../board/board.ts';
import { entryOf } from '../collections.ts';
import { type Alphabet, readsIAsDotless } from '../letters/alphabet.ts';
import { letterCode } from '../letters/letters.ts';
import { BLOCKED_CODE, type CodedBoard } from './search.ts';

/** In `ByteTable.codes`, marks a byte that is neither a letter nor the sign of a blocked cell. */
const NOT_A_FACE = 255;
const [SLASH, OPEN_BRACKET, CLOSE_BRACKET, CAPITAL_Q, SMALL_U] = [...'/[]Qu'].map((character) =>
  character.charCodeAt(0),
);

interface ByteTable {
  /** For each byte, the code of the letter or blocked cell that it stands for. */
  codes: Uint8Array;
  /** The codes of the letters q and u. */
  q: number;
  u: number;
}

const tables = new WeakMap<Alphabet, ByteTable>();

function tableOf(alphabet: Alphabet): ByteTable {
  const codes = new Uint8Array(256).fill(NOT_A_FACE);
  for (const letter of alphabet.letters.match(/[a-z]/g) ?? []) {
    // Q stands for the face Qu, which an alphabet without u can't spell.
    if (letter === 'q' && !alphabet.letters.includes('u')) continue;
    codes[letter.charCodeAt(0)] = codes[letter.toUpperCase().charCodeAt(0)] = letterCode(letter, 0, alphabet);
  }
  if (readsIAsDotless(alphabet)) codes['I'.charCodeAt(0)] = letterCode('ı', 0, alphabet);
  codes[BLOCKED.charCodeAt(0)] = BLOCKED_CODE;
  return { codes, q: letterCode('q', 0, alphabet), u: letterCode('u', 0, alphabet) };
}

/** 1 for a to z, 2 for A to Z, and 0 for any other character. */
export function asciiCase(code: number): number {
  if (code >= 0x61 && code <= 0x7a) return 1;
  return code >= 0x41 && code <= 0x5a ? 2 : 0;
}

/** An empty board for `readQuickBoard` to fill. One such board serves for any number of calls. */
export function blankBoard(alphabet: Alphabet): CodedBoard {
  return { alphabet, rows: 0, columns: 0, firsts: new Uint8Array(MAX_SIDE), seconds: new Uint8Array(MAX_SIDE) };
}

/**
 * A fast path that avoids `parseBoard` for the forms that programs write: rows joined by `/`, or a square board's
 * letters with no separator. It fills `board` and allocates nothing. It returns false for any other text, which the
 * caller must then give to `parseBoard`.
 */
export function readQuickBoard(bytes: Uint8Array, start: number, end: number, board: CodedBoard): boolean {
  const { alphabet, firsts, seconds } = board;
  const { codes, q, u } = tables.get(alphabet) ?? entryOf(tables, alphabet, () => tableOf(alphabet));
  if (end - start > firsts.length) return false;
  let cells = 0;
  let rows = 1;
  let columns = 0;
  let cases = 0;
  for (let index = start; index < end; index++) {
    const byte = bytes[index]!;
    let first = codes[byte]!;
    let second = 0;
    cases |= asciiCase(byte);
    if (first === NOT_A_FACE) {
      if (byte === SLASH) {
        if (rows === 1) columns = cells;
        if (cells !== columns * rows++) return false;
        continue;
      }
      // The only other form is a face of two letters in brackets, such as [TH].
      if (byte !== OPEN_BRACKET || index + 3 >= end || bytes[index + 3] !== CLOSE_BRACKET) return false;
      first = codes[bytes[index + 1]!]!;
      second = codes[bytes[index + 2]!]! + 1;
      if (first >= BLOCKED_CODE || second > BLOCKED_CODE) return false;
      index += 3;
    } else if (first === q) {
      second = u + 1;
      if (index + 1 < end && codes[bytes[index + 1]!] === u) {
        // "Qu" is one face. "QU" and "qu" could be one face or two, which `parseBoard` must decide.
        if (byte !== CAPITAL_Q || bytes[++index] !== SMALL_U) return false;
      }
    }
    firsts[cells] = first;
    seconds[cells++] = second;
  }
  // Among capitals, a small letter may be the second of a face such as Th.
  if (cases === 3) return false;
  if (rows === 1) rows = columns = Math.round(Math.sqrt(cells));
  board.rows = rows;
  board.columns = columns;
  return cells > 0 && cells === rows * columns;
}
