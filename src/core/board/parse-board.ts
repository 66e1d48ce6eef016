// Reads a board from text. Because `qu` may be one face or two, a text can have several readings. It is accepted only
// if exactly one of them fills a rectangle.
import { JoggleError, withPlace } from '../errors.ts';
import { plural, quote } from '../wording.ts';
import { withAssumed } from './assumed-cells.ts';
import { BLOCKED, type Board, formatBoard, MAX_SIDE, OTHER_BLOCKED_SIGNS, refuseBoard, withTyped } from './board.ts';
import { EMPTY, markEmptyCells } from './empty-cells.ts';
import { areCells, canHave, capitalsIn, type Run, readingsOf, readRun } from './faces.ts';
import { DASHES, withPlainSeparators } from './row-signs.ts';

/** Room for the largest board with every face in brackets and quotes, and separators to spare. */
export const MAX_BOARD_TEXT = 1 << 20;

/** The numbers of rows and columns that some board files start with, as in `4 4` or `4x4`. */
const OPENING_SIZE = /^\s*(\d+)[ \t,;x×]+(\d+)(?=[\s,;]|$)/i;
const AFTER_OPENING_SIZE = /^(?:[ \t,;]*[\r\n]| *[,;\t])/;
const SEPARATORS = /[\s,;]+/;
const WORD_AFTER_CELL = /[,;\t] ?\p{L}{3}/u;
const SEVERAL_ROWS = /\p{L}{3}[\s,;]+\p{L}{3}/u;
const DASH_RUNS = new RegExp(`${DASHES.source}+`, 'gu');
const EMPTY_CELL = /[,;\t] *[,;]|\t\t/;
const OTHER_BLOCKED_SIGN = new RegExp(`[${OTHER_BLOCKED_SIGNS.join('')}]`, 'g');
const QUOTES_AND_UNSEEN = /["“”„'‘’\u200b\u200e\u200f\ufeff]/g;
/** The faces of two letters, besides Qu, that sets of dice have, as their cubes show them. */
const TWO_LETTER_FACES = /Th|In|Er|He|An/g;

/** Reads a board in any notation of docs/rules.md. */
export function parseBoard(typed: string): Board {
  if (typed.length > MAX_BOARD_TEXT) boardTooLarge();
  const text = typed.normalize('NFC').replace(QUOTES_AND_UNSEEN, '');
  const counts = OPENING_SIZE.exec(text);
  const cells = counts ? text.slice(counts[0].length).replace(AFTER_OPENING_SIZE, '') : text;
  refuseDottedCells(cells);
  const marked = cells.replace(OTHER_BLOCKED_SIGN, BLOCKED);
  refuseDashesAsCells(marked, counts);
  return withTyped(Object.assign(readCells(withPlainSeparators(marked), counts), capitalsIn(text)), text);
}

/** Read as blocked cells, the dots of `T.E.A.R` would leave hardly a word. */
function refuseDottedCells(text: string): void {
  const [dot] = text.match(OTHER_BLOCKED_SIGN) ?? [];
  const isDotted = (row: string): boolean => /^(?:(?:\p{L}|qu)[._]){2,}(?:\p{L}|qu)\.?$/iu.test(row);
  if (dot && text.split(/[\s,;/|]+/).every((row) => !row || isDotted(row)))
    refuseBoard(`${quote(dot)} is a blocked cell, and stands between all the letters. Remove it, or type # for it.`);
}

/** Refuses a board such as `ABCD-FGHI`, whose dashes would fill a square if they were blocked cells. */
function refuseDashesAsCells(text: string, counts: RegExpExecArray | null): void {
  const dash = text.match(DASH_RUNS)?.[0];
  if (!dash) return;
  let board: Board;
  try {
    board = readCells(text.replace(DASH_RUNS, BLOCKED), counts);
  } catch (error) {
    if (error instanceof JoggleError) return;
    throw error;
  }
  if (board.rows === board.columns)
    refuseBoard(`${quote(dash)} is not a face. Type # for a blocked cell, and / at the end of a row.`);
}

function readCells(cells: string, counts: RegExpExecArray | null): Board {
  refuseFarTooLarge(cells);
  const body = markEmptyCells(cells).trim();
  try {
    return readBoard(body, counts, true);
  } catch (error) {
    if (!quMayBeCapitalised(body)) throw error;
    return readBoard(body, counts, false);
  }
}

/** Refuses at once a text with more cells or rows than any board can have, before time is spent on parsing it. */
function refuseFarTooLarge(text: string): void {
  if (text.length <= MAX_SIDE) return;
  const isPast = (pattern: RegExp, limit: number): boolean => text.split(pattern, limit + 2).length > limit + 1;
  if (isPast(/[^\s,;/]+/, MAX_SIDE * MAX_SIDE) || isPast(/[^\s,;/][^/\r\n]*/, MAX_SIDE)) boardTooLarge();
}

/**
 * Whether the Q of a `Qu` may be a capital only because it opens a row, as in "Quit". Anywhere else `Qu` is one face,
 * and to read it as two would hide a missing letter.
 */
function quMayBeCapitalised(text: string): boolean {
  const letters = text.replace(/\[[^[\]]*\]/g, BLOCKED);
  if (!letters.includes('Qu') || letters.includes('/') || /Qu\p{Lu}|\p{Lu}{2}/u.test(letters)) return false;
  const everyRowIsCapitalised = !/(?:^|[\s,;])\p{Ll}/u.test(letters);
  return everyRowIsCapitalised || letters.lastIndexOf('Qu') === 0;
}

function readBoard(text: string, counts: RegExpExecArray | null, exactQu: boolean): Board {
  const rows = splitRows(text);
  if (rows.length === 0) refuseBoard('The board is empty. Type its rows, as in TEAR/SOIL/QuIDN/SPEM.');
  const tokens = rows.flatMap((row) => row.split(SEPARATORS).filter(Boolean));
  const isTypedByCell = tokens.length > rows.length && areCells(tokens);
  if (isTypedByCell && rows.length > 1 && rows.every((row) => WORD_AFTER_CELL.test(row))) {
    refuseBoard(
      `${quote(rows[0]!)} has a word among its cells, as every row does. Remove that column, or split it into cells.`,
    );
  }
  const runs = rows.map((row, index) => {
    const read = (): Run => readRow(row, isTypedByCell, exactQu);
    return rows.length > 1 ? withPlace(`row ${index + 1}`, read) : read();
  });
  if (counts) return onlyReading(readingsOfSize(runs, Number(counts[1]), Number(counts[2])));
  const board = onlyReading(runs.length === 1 && !text.includes('/') ? squareReadings(runs[0]!) : rowReadings(runs));
  if (board.rows !== board.columns && rows.every((row) => SEVERAL_ROWS.test(row))) {
    refuseBoard(`${quote(runs[0]!.text)} looks like more than one row. End every row with /, or remove its gaps.`);
  }
  return board;
}

function splitRows(text: string): string[] {
  const lines = text.split(/[/\r\n]/).filter((line) => /[^\s,;]/.test(line));
  if (text.includes('/')) refuseMissingRow(text.split(/[^\s,;/]+/).slice(1, -1), /\//g);
  if (lines.length !== 1 || text.includes('/')) return lines;

  const pieces = trimSeparators(lines[0]!).split(/([\s,;]+)/);
  const tokens = pieces.filter((_, index) => index % 2 === 0);
  const gaps = pieces.filter((_, index) => index % 2 === 1);
  if (!areCells(tokens)) {
    refuseMissingRow(gaps, /[,;]/g);
    return tokens;
  }

  // Cells on one line. If a second kind of separator comes at even steps, as in "T E, A R", it ends the rows.
  const kinds = gaps.map((gap) => gap.trim() || ' ');
  const width = kinds.findIndex((kind) => kind !== kinds[0]) + 1;
  if (width === 0) return lines;
  const isStray = (kind: string): boolean => kind !== kinds[0] && kind !== kinds[width - 1];
  if (kinds.some((kind) => isStray(kind) && EMPTY_CELL.test(kind))) return lines;
  const rows: string[][] = [[]];
  tokens.forEach((token, index) => {
    rows.at(-1)!.push(token);
    if (kinds[index] === kinds[width - 1]) rows.push([]);
  });
  return rows.map((row) => row.join(' '));
}

/**
 * Refuses a board with a row left out, as in `TEAR//SPEM/QuIDN`. `gaps` are the pieces of text between the runs of
 * faces, and a gap with more separators than the others is where the row is missing.
 */
function refuseMissingRow(gaps: string[], separator: RegExp): void {
  const counts = gaps.map((gap) => gap.match(separator)?.length ?? 0).filter((count) => count > 0);
  if (new Set(counts).size === 1 || counts.length === 0) return;
  const least = counts.reduce((a, b) => Math.min(a, b));
  refuseBoard(
    `Row ${counts.findIndex((count) => count > least) + 2} is empty. Type it, or remove the extra separator.`,
  );
}

/** This uses a loop, because a pattern anchored at the end takes quadratic time on a long run of separators. */
function trimSeparators(row: string): string {
  let end = row.length;
  while (end > 0 && SEPARATORS.test(row[end - 1]!)) end--;
  return row.slice(0, end).replace(/^[\s,;]+/, '');
}

/** In a row that is otherwise in capitals, such as `SOThL`, a small letter shares a cube with the letter before it. */
function withTwoLetterFaces(row: string): string {
  const others = row.replace(/\[[^[\]]*\]|Qu/g, BLOCKED).replace(TWO_LETTER_FACES, BLOCKED);
  if (others.length < 2 || /[a-z]/.test(others)) return row;
  return row.replace(/\[[^[\]]*\]|[A-Z][a-z]/g, (face) => (face.length > 2 || face === 'Qu' ? face : `[${face}]`));
}

function readRow(row: string, isTypedByCell: boolean, exactQu: boolean): Run {
  const text = trimSeparators(row);
  if (EMPTY_CELL.test(text)) refuseBoard(`A cell of ${quote(text)} is empty. Type its face, or # if it is blocked.`);
  const tokens = withTwoLetterFaces(text)
    .split(SEPARATORS)
    .map((token) => (isTypedByCell && /^\p{L}{2}$/u.test(token) ? `[${token}]` : token));
  const run: Run = { text, faces: [], doubtful: [] };
  for (const token of tokens) {
    const { faces, doubtful } = token === EMPTY ? { faces: [EMPTY], doubtful: [] } : readRun(token, exactQu);
    for (const index of doubtful) run.doubtful.push(run.faces.length + index);
    for (const face of faces) run.faces.push(face);
    if (run.faces.length > MAX_SIDE * MAX_SIDE) boardTooLarge();
  }
  return run;
}

function rowReadings(runs: Run[]): Board[] {
  if (runs.length > MAX_SIDE || runs.some((run) => run.faces.length > MAX_SIDE)) boardTooLarge();
  const boards: Board[] = [];
  for (let columns = runs[0]!.faces.length; canHave(runs[0]!, columns) && boards.length < 2; columns++) {
    if (runs.every((run) => canHave(run, columns))) boards.push(...boardsOf(runs, runs.length, columns));
  }
  return boards.length > 0 ? boards : refuseUnevenRows(runs);
}

/** Throws an error that names the first row whose width differs from `width`, or else from that of most rows. */
function refuseUnevenRows(runs: Run[], width?: number): never {
  const fitting = (count: number): number => runs.filter((run) => canHave(run, count)).length;
  const widths = [runs.length, ...runs.map((run) => run.faces.length)];
  const usual = width ?? widths.reduce((best, count) => (fitting(count) > fitting(best) ? count : best));
  const index = runs.findIndex((run) => !canHave(run, usual));
  const { text, faces } = runs[index]!;
  const twoLetters = text.match(TWO_LETTER_FACES)?.find((face) => faces.includes(face.toLowerCase()));
  const hint = /qu/i.test(text) || twoLetters ? ` ${twoLetters ?? 'Qu'} is one cell.` : '';
  refuseBoard(
    `Row ${index + 1}, ${quote(text)}, has ${plural(faces.length, 'cell')} where the board needs ${usual}. ` +
      `${faces.length < usual ? 'Add what is missing.' : 'Remove what is extra.'}${hint}`,
  );
}

function squareReadings(run: Run): Board[] {
  const boards: Board[] = [];
  for (let side = Math.ceil(Math.sqrt(run.faces.length)); canHave(run, side * side) && boards.length < 2; side++) {
    boards.push(...boardsOf([run], side, side));
  }
  if (boards.length > 0) return boards;
  const side = Math.max(2, Math.round(Math.sqrt(run.faces.length)));
  refuseBoard(
    `${quote(run.text)} has ${plural(run.faces.length, 'cell')}, which is no square: ${side} by ${side} takes ` +
      `${side * side}. Check for a missing or extra cell, or end each row with /.` +
      (run.faces.includes(BLOCKED) ? ' A dot or an underscore is a blocked cell.' : ''),
  );
}

function readingsOfSize(runs: Run[], rows: number, columns: number): Board[] {
  if (rows > MAX_SIDE || columns > MAX_SIDE) boardTooLarge();
  if (runs.length === rows) {
    if (!runs.every((run) => canHave(run, columns))) refuseUnevenRows(runs, columns);
  } else if (runs.length > 1 || !canHave(runs[0]!, rows * columns)) {
    const cells = runs.reduce((sum, run) => sum + run.faces.length, 0);
    refuseBoard(
      `The board opens with the size ${rows} by ${columns}, but has ${plural(cells, 'cell')} in ` +
        `${plural(runs.length, 'row')}. Correct the size or the rows.`,
    );
  }
  return boardsOf(runs, rows, columns);
}

/** The board of this size, with an equal share of its faces from each run. If the runs are ambiguous, it gives two. */
function boardsOf(runs: Run[], rows: number, columns: number): Board[] {
  const share = (rows * columns) / runs.length;
  const readings = runs.map((run) => readingsOf(run, share));
  // A run has only one reading if none of its doubtful `qu`s is split, or all are. Each split moves the later cells on.
  const splitUs = runs.flatMap(({ faces, doubtful }, index) =>
    faces.length < share ? doubtful.map((at, earlier) => index * share + at + earlier + 1) : [],
  );
  const picks = readings.some((reading) => reading.length > 1) ? [0, -1] : [0];
  return picks.map((pick) => {
    const faces = readings.flatMap((reading) => reading.at(pick)!);
    const empty = faces.includes(EMPTY) ? faces.flatMap((face, cell) => (face === EMPTY ? cell : [])) : [];
    for (const cell of empty) faces[cell] = BLOCKED;
    return withAssumed({ rows, columns, faces }, empty.concat(splitUs));
  });
}

function onlyReading([board, other]: Board[]): Board {
  if (board!.columns > MAX_SIDE) boardTooLarge();
  if (!other) return board!;
  const [one, two] = [board!, other].map((reading) => quote(formatBoard(reading)));
  refuseBoard(
    `The U after a Q may be a cube of its own, so this reads as ${one} or as ${two}. Type the one that you mean.`,
  );
}

export function boardTooLarge(): never {
  throw new JoggleError('too-large', `The board is past the limit of ${MAX_SIDE} by ${MAX_SIDE}. Use a smaller one.`);
}
