// A board typed as a grid may leave its blocked cells empty. This module marks them, so that the parser sees every cell.
import { refuseBoard } from './board.ts';
import { areCells } from './faces.ts';

/** Stands in an empty cell. It can't be taken for a typed underscore, since those have become `#` by then. */
export const EMPTY = '_';

/** Two of these in a row have an empty cell between them. Two spaces in a row do not. */
const CELL_SEPARATORS = [',', ';', '\t'];
const CELL = /^(?:.?|\p{L}{2}|\[.{1,2}\])$/u;
/**
 * A few doubled separators are empty cells. More than this many, evenly spaced, are just how the typist lays out text.
 */
const GAPS_THAT_SHOW_A_HABIT = 2;

/** A row's cells, with the index of its first filled cell and the index after its last. */
interface FilledSpan {
  cells: string[];
  start: number;
  end: number;
}

/**
 * Puts `EMPTY` in each empty cell. Rows and columns that are empty all along an edge are left out, as they are no part of
 * the board. Text that is not a grid of cells, or has no empty cell, is returned unchanged.
 */
export function markEmptyCells(text: string): string {
  if (!/[,;\s]/.test(text)) return text;
  const [separator, secondSeparator] = separatorsIn(text);
  if (!separator) {
    refuseGapsOfSpaces(text);
    return text;
  }
  const lines = text.split(/[/\r\n]/).filter((line) => line.includes(separator) || line.trim() !== '');
  const hasFaces = (line: string): boolean => /[^\s,;]/.test(line);
  const boardLines = lines.slice(lines.findIndex(hasFaces), lines.findLastIndex(hasFaces) + 1);
  if (boardLines.length !== 1) return markRows(boardLines, separator) ?? text;

  const line = boardLines[0]!;
  if (text.includes('/')) return `${markRows([line], separator) ?? line}/`;
  if (hasDoubledSeparators(line, separator)) return text;
  // The rows of one line may end with a second separator, or with spaces.
  const rows = line.split(secondSeparator ?? / +/).filter(hasFaces);
  const widths = new Set(rows.map((row) => row.split(separator).length));
  const isEven = rows.length > 1 && widths.size === 1;
  return markSquare(line, separator) ?? (isEven ? markRows(rows, separator) : undefined) ?? text;
}

/** The separators that the text uses, most frequent first. A tab next to a comma or semicolon is only spacing. */
function separatorsIn(text: string): string[] {
  const tabsSeparateCells = /[^\s,;] *\t[\t ]*[^\s,;]/.test(text) || !/[,;]/.test(text);
  const counted = CELL_SEPARATORS.filter((separator) => separator !== '\t' || tabsSeparateCells)
    .map((separator) => ({ separator, count: text.split(separator).length - 1 }))
    .filter(({ count }) => count > 0);
  return counted.sort((a, b) => b.count - a.count).map(({ separator }) => separator);
}

/**
 * Whether a board on one line has doubled separators at regular steps. Then they are the typist's habit, and mark no
 * empty cells. They may end each row, as in `a,b,c,,d,e,f,,g,h,i`, or stand between all the cells, as in `a,,b,,c
 * d,,e,,f`.
 */
function hasDoubledSeparators(line: string, separator: string): boolean {
  const [before, ...rest] = line.split(/[^\s,;]+/).map((gap) => gap.replaceAll(' ', ''));
  const gaps = rest.slice(0, -1);
  const width = gaps.findIndex((gap) => gap !== gaps[0]) + 1;
  const [betweenCells, betweenRows] = [gaps[0], gaps[width - 1]];
  const rows = (gaps.length + 1) / width;
  const isEven = gaps.every((gap, index) => gap === ((index + 1) % width === 0 ? betweenRows : betweenCells));
  if (!Number.isInteger(rows) || !isEven) return false;
  const isDoubled = (gap = ''): boolean => gap.split(separator).length > 2;
  if (isDoubled(betweenCells)) return width > GAPS_THAT_SHOW_A_HABIT;
  // If the very first cell is empty too, then evenly spaced empty cells are a blocked diagonal, and not row ends.
  return isDoubled(betweenRows) && rows > GAPS_THAT_SHOW_A_HABIT && !before!.includes(separator);
}

function toRow(line: string, separator: string): FilledSpan {
  const cells = line.split(separator).map((cell) => cell.trim());
  return { cells, start: cells.findIndex(Boolean), end: cells.findLastIndex(Boolean) + 1 };
}

function isGrid(rows: FilledSpan[]): boolean {
  const cells = rows.flatMap((row) => row.cells);
  return cells.every((cell) => CELL.test(cell)) && areCells(cells.filter(Boolean));
}

function hasInnerGap({ cells, start, end }: FilledSpan): boolean {
  return cells.slice(start, end).includes('');
}

function withMarks(cells: string[]): string {
  return cells.map((cell) => cell || EMPTY).join(' ');
}

/** Marks the empty cells of a square board that is typed on one line, or gives `undefined` if it is no such board. */
function markSquare(line: string, separator: string): string | undefined {
  const row = toRow(line, separator);
  if (!isGrid([row])) return undefined;
  const isSquare = (cells: string[]): boolean => Number.isInteger(Math.sqrt(cells.length));
  const trimmed = row.cells.slice(row.start, row.end);
  // If the only empty cells are at the end, they may be padding after a forgotten letter, so they are not blocked.
  const keepsEdges = hasInnerGap(row) || (row.start > 0 && !isSquare(trimmed));
  if (keepsEdges && isSquare(row.cells)) return withMarks(row.cells);
  return hasInnerGap(row) && isSquare(trimmed) ? withMarks(trimmed) : undefined;
}

/** Marks the empty cells of a board that is given as rows. It gives `undefined` if there is nothing to mark. */
function markRows(lines: string[], separator: string): string | undefined {
  const everyRow = lines.map((line) => toRow(line, separator));
  if (!isGrid(everyRow)) return undefined;
  const rows = everyRow.filter(({ end }) => end > 0);
  const { cells: firstCells } = rows[0]!;
  const emptyRow = everyRow.findIndex(({ cells, end }) => end === 0 && cells.length === firstCells.length);
  if (emptyRow >= 0)
    refuseBoard(`Row ${emptyRow + 1} is empty. Remove it, or type # in its cells if they are blocked.`);

  const unequal = rows.findIndex(({ cells }) => cells.length !== firstCells.length);
  if (unequal < 0) {
    const start = rows.reduce((least, row) => Math.min(least, row.start), Infinity);
    const end = rows.reduce((most, row) => Math.max(most, row.end), 0);
    const kept = rows.map(({ cells }) => cells.slice(start, end));
    refuseSpacerColumns(kept);
    return kept.some((cells) => cells.includes('')) ? kept.map(withMarks).join('\n') : undefined;
  }
  // Pasting often drops the indent of the first line, so that line may start earlier than the others. This is allowed
  // only with three rows or more, since with two it looks the same as an empty cell.
  const indented = rows.length > 2 && rows[0]!.start === 0 ? rows.slice(1) : rows;
  if (!rows.some(hasInnerGap) && indented.every(({ start }) => start === indented[0]!.start)) return undefined;
  refuseBoard(
    `Row ${unequal + 1} has ${rows[unequal]!.cells.length} cells with its empty ones, and row 1 has ` +
      `${firstCells.length}. Add what is missing, and type # for a blocked cell.`,
  );
}

/**
 * If every second column is empty, they are probably spacing. Read as blocked cells, they would leave hardly a word.
 */
function refuseSpacerColumns(rows: string[][]): void {
  const isSpacedOut = rows.every((cells) => cells.every((cell, column) => column % 2 === 0 || cell === ''));
  if (isSpacedOut && rows[0]!.length > 2 * GAPS_THAT_SHOW_A_HABIT) {
    refuseBoard('Every second column is empty. Remove those columns, or type # in their cells if they are blocked.');
  }
}

/**
 * Refuses a board that is drawn with a space in place of some cells. Skipping those spaces would move the letters after
 * them into the wrong columns.
 */
function refuseGapsOfSpaces(text: string): void {
  const lines = text.split(/[\r\n]/).filter((line) => line.trim() !== '');
  const shapes = lines.map((line) => line.replace(/Qu|\S/g, 'x'));
  const isPicture = shapes.every((shape) => shape.length === shapes[0]!.length && /^.(?: .)+$/.test(shape));
  if (isPicture && new Set(shapes).size > 1) {
    const row = shapes.findIndex((shape) => /^ | {2}/.test(shape)) + 1;
    refuseBoard(`Row ${row} has a space in place of a cell. Type its face, or # if it is blocked.`);
  }
}
