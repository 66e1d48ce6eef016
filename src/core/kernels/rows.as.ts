// AssemblyScript, compiled with search.as.ts and listing.as.ts. It reads boards from lines of text, searches several at
// a time, and writes a row of totals for each. solver/line-totals.ts drives it. In JavaScript, the reading and writing
// take a fifth of a batch's time.
import { LISTING_END, TEXT, TEXT_SIZE } from './listing.as';
import { COUNTS, cells, FACES, FACES_SIZE, MAX_BOARDS, rowLength, SECONDS, search, TOTALS } from './search.as';

export * from './listing.as';

/**
 * Input: a record of 8 bytes for each character that takes one or two bytes in UTF-8. It describes the face that the
 * character stands for.
 */
export const CHARACTERS: u32 = LISTING_END;
export const CHARACTER_COUNT: u32 = 0x800;
/**
 * The fields of that record. FIRST and SECOND are the face's letter codes, as at FACES. NOTATION is how the face is
 * written in the output, and NOTATION_SIZE is its number of bytes, or 0 if the character stands for no face. CASE
 * is 1 for a to z, 2 for A to Z, and otherwise 0.
 */
const FIRST: u32 = CHARACTERS;
const SECOND: u32 = CHARACTERS + 1;
const NOTATION_SIZE: u32 = CHARACTERS + 2;
const CASE: u32 = CHARACTERS + 3;
const NOTATION: u32 = CHARACTERS + 4;

/**
 * Input: four records of 16 bytes, with the length in the last byte. They hold what stands before a row's board, before
 * its count and before its points, and what ends the row.
 */
export const ROW_TEXTS: u32 = CHARACTERS + 8 * CHARACTER_COUNT;
/** For each board of a search, 256 bytes: its notation. */
const BOARD_TEXTS: u32 = ROW_TEXTS + 64;
/** For each board of a search, 4 bytes: the size of its notation. */
const BOARD_TEXT_SIZES: u32 = BOARD_TEXTS + 256 * MAX_BOARDS;
/** Input: the lines, followed by a zero byte. */
export const LINES: u32 = BOARD_TEXT_SIZES + 4 * MAX_BOARDS;
export const LINES_SIZE: u32 = 1 << 17;

const LINE_FEED: u32 = 10;
const RETURN: u32 = 13;
const SLASH: u32 = 47;
const ZERO: u32 = 48;

/** How many lines the last call of `totalLines` read, and how many bytes it wrote at TEXT. */
let linesTaken: u32 = 0;
let rowsSize: u32 = 0;

/**
 * Reads the line at `start` into FACES, as board number `board`. The line must have the shape that `setShape` was
 * given, as rows joined by slashes or, for a square board, with no slashes. Returns the start of the next line, or 0 if
 * this line is anything else.
 */
function readBoard(start: u32, board: u32): u32 {
  const faces = FACES + board * FACES_SIZE;
  const text = BOARD_TEXTS + (board << 8);
  const columns = rowLength;
  const cellCount = cells;
  let cursor = start;
  let written = text;
  let slashes: u32 = 0;
  let cases: u32 = 0;
  for (let cell: u32 = 0, rowEnd = columns; cell < cellCount; cell++) {
    if (cell === rowEnd) {
      const slash = u32(u32(load<u8>(cursor, LINES)) === SLASH);
      slashes += slash;
      cursor += slash;
      store<u8>(written++, SLASH);
      rowEnd += columns;
    }
    let codePoint = u32(load<u8>(cursor++, LINES));
    if (codePoint >= 0x80) {
      const next = u32(load<u8>(cursor++, LINES));
      if (codePoint < 0xc2 || codePoint > 0xdf || (next & 0xc0) !== 0x80) return 0;
      codePoint = ((codePoint & 0x1f) << 6) | (next & 0x3f);
    }
    const face = codePoint << 3;
    const size = u32(load<u8>(face, NOTATION_SIZE));
    if (size === 0) return 0;
    cases |= u32(load<u8>(face, CASE));
    const second = u32(load<u8>(face, SECOND));
    if (second) {
      // Q alone stands for the face Qu, and so does the exact spelling "Qu". Any other Q before a U could be one face
      // or two, so that line is left to the general reader.
      const next = u32(load<u8>(cursor, LINES));
      if (load<u16>(cursor - 1, LINES) === load<u16>(face, NOTATION)) cursor++;
      else if (next >= 0x80) return 0;
      else if (load<u8>(next << 3, NOTATION_SIZE) && u32(load<u8>(next << 3, FIRST)) === second - 1) return 0;
    }
    store<u8>(faces + cell, load<u8>(face, FIRST));
    store<u8>(faces + cell, second, SECONDS);
    store<u32>(written, load<u32>(face, NOTATION));
    written += size;
  }
  // Among capitals, a small letter may be the second of a face such as Th.
  if (cases === 3) return 0;
  if (slashes === 0 ? columns * columns !== cellCount : (slashes + 1) * columns !== cellCount) return 0;
  store<u32>(board << 2, written - text, BOARD_TEXT_SIZES);

  const ending = u32(load<u8>(cursor++, LINES));
  if (ending === RETURN) return cursor + u32(u32(load<u8>(cursor, LINES)) === LINE_FEED);
  return ending === LINE_FEED ? cursor : 0;
}

function writeRowText(cursor: u32, index: u32): u32 {
  v128.store(cursor, v128.load(index << 4, ROW_TEXTS));
  return cursor + load<u8>(index << 4, ROW_TEXTS + 15);
}

function writeNumber(cursor: u32, value: u64): u32 {
  let end = cursor + 1;
  for (let limit: u64 = 10; limit <= value; limit *= 10) end++;
  for (let digit = end, rest = value; digit > cursor; ) {
    // Dividing a 64-bit number is slow, but dividing a 32-bit number by a constant is quick.
    const tens = rest >> 32 ? rest / 10 : u64(u32(rest) / 10);
    store<u8>(--digit, ZERO + u32(rest - tens * 10));
    rest = tens;
  }
  return end;
}

function writeRow(start: u32, board: u32): u32 {
  let cursor = writeRowText(start, 0);
  const size = load<u32>(board << 2, BOARD_TEXT_SIZES);
  for (let part: u32 = 0; part < size; part += 16)
    v128.store(cursor + part, v128.load((board << 8) + part, BOARD_TEXTS));
  cursor = writeNumber(writeRowText(cursor + size, 1), load<u32>(board << 3, COUNTS));
  cursor = writeNumber(writeRowText(cursor, 2), u64(i64(load<f64>(board << 3, TOTALS) / 1000)));
  return writeRowText(cursor, 3);
}

/** How many boards to search at once. It is halved whenever the boards together need too many states. */
let groupSize: u32 = MAX_BOARDS;

/** Must be called whenever LINES is filled with new lines. */
export function startLines(): void {
  groupSize = MAX_BOARDS;
}

/**
 * Writes a row for each line from the offset `start` on, until TEXT is full or a line can't be read or searched.
 * Returns the start of the first line that it did not take. Every word must be worth a whole number of points.
 */
export function totalLines(start: u32, minLength: u32): u32 {
  let line = start;
  let cursor = TEXT;
  linesTaken = 0;
  while (cursor < TEXT + TEXT_SIZE) {
    let boards: u32 = 0;
    let end = line;
    for (; boards < groupSize; boards++) {
      const next = readBoard(end, boards);
      if (next === 0) break;
      end = next;
    }
    if (boards === 0) break;
    if (search(boards, minLength) < 0) {
      if (boards === 1) break;
      groupSize = boards >> 1;
      continue;
    }
    for (let board: u32 = 0; board < boards; board++) cursor = writeRow(cursor, board);
    linesTaken += boards;
    line = end;
  }
  rowsSize = cursor - TEXT;
  return line;
}

export function rowCount(): u32 {
  return linesTaken;
}

export function rowsLength(): u32 {
  return rowsSize;
}
