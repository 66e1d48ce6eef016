// Reads CSV and similar text, with tabs, semicolons, bars or commas between the cells.
import { CsvError, parse } from 'csv-parse/sync';
import { best, sum } from '../../core/collections.ts';
import { errorAt, JoggleError } from '../../core/errors.ts';
import { LINE_END, lineEndsIn } from '../text.ts';
import { fieldOf } from './columns.ts';
import { MAX_CELLS, MAX_ROWS, pastLimit, type Row, TITLE_ROWS, toRow } from './grid.ts';

/** If the evidence is equal, the earlier wins. The comma is last because it is the most likely to be part of a cell. */
export const SEPARATORS = ['\t', ';', '|', ','];

/** A list of words may be typed on one line, so a row of text may be as long as a column. */
const MAX_ROW_CELLS = MAX_ROWS;

/** A long text is parsed in pieces of about this length, so that a limit is seen early and takes little memory. */
const PIECE_LENGTH = 8192;

/** A row as csv-parse gives it. `raw` is its text, with its line end and any empty lines above it. */
interface Parsed {
  record: string[];
  raw?: string;
}

/** In a text with no quotation mark and no empty line, each line is one row. It needs no `raw`, which is slow to keep. */
const MARK_OR_EMPTY_LINE = /"|(?:^|\n)[^\S\n]*\n/;

function strayQuote(line: number, name?: string): JoggleError {
  const message =
    'A quotation mark opens a cell and is not closed there. Close it, or remove it: a blank cell serves for a ditto mark.';
  return name ? errorAt(`${name}:${line}`, 'bad-file', message) : new JoggleError('bad-file', message);
}

/**
 * Whether two stray quotation marks have made one cell of the rows between them. Each line of such a cell has as many
 * separators as a row would have.
 */
function hasSwallowedRows(cell: string, column: number, width: number, separator: string): boolean {
  if (!cell.includes('\n') || (column === 0 && !cell.startsWith(separator))) return false;
  const lines = cell.split('\n');
  return lines.every((line, index) => {
    const expected = index === 0 ? width - column : index === lines.length - 1 ? column + 1 : width;
    const isBlankRow = line === '' && index > 0 && index < lines.length - 1;
    return isBlankRow || line.split(separator, expected + 1).length === expected;
  });
}

/**
 * csv-parse leaves a cell's quotation marks on it if anything follows the closing one. That is right for "Big" Al, but
 * not if only spaces follow. Gives `undefined` if such marks enclose a line end, as the first was then never closed.
 */
function cellsOf({ record, raw = '' }: Parsed, separator: string): string[] | undefined {
  const hasMarks = (cell: string): boolean => cell.startsWith('"');
  // A cell may also start with a mark of its own, which is typed as three.
  const opensWithThree = (part: string): boolean => part.trimStart().startsWith('"""');
  if (!record.some(hasMarks) || raw.split(separator).some(opensWithThree)) return record;
  const cells = record.map((cell) => cell.replace(/^"(.*)"\s+$/s, '$1'));
  return cells.some((cell) => hasMarks(cell) && cell.includes('\n')) ? undefined : cells;
}

/** Each row that is not empty, with its last line. All the text's line ends must be line feeds. */
function* parsedRows(text: string, separator: string, name?: string): Generator<[Parsed, number]> {
  const options = {
    delimiter: separator,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    // All that is past the limit stays in one cell.
    ignore_last_delimiters: MAX_ROW_CELLS + 1,
  };
  for (let start = 0, length = PIECE_LENGTH, linesAbove = 0; start < text.length; ) {
    const end = text.indexOf('\n', start + length) + 1 || text.length;
    const piece = text.slice(start, end);
    let rows: Parsed[];
    try {
      rows = MARK_OR_EMPTY_LINE.test(piece)
        ? (parse(piece, { raw: true, ...options }) as unknown as Parsed[])
        : parse(piece, options).map((record) => ({ record }));
    } catch (error) {
      if (!(error instanceof CsvError) || error.code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
      // In `raw`, a no-break space that was trimmed shows as U+FFFD.
      const lastRow = String(error.raw).replace(/^[\s\ufffd]+/, '');
      if (end === text.length) throw strayQuote(1 + lineEndsIn(text) - lineEndsIn(lastRow), name);
      length = 2 * piece.length;
      continue;
    }
    let line = linesAbove;
    for (const row of rows) {
      line += row.raw ? lineEndsIn(row.raw) : 1;
      yield [row, line];
    }
    [start, length, linesAbove] = [end, PIECE_LENGTH, linesAbove + lineEndsIn(piece)];
  }
}

function rowsOf(typed: string, separator: string, name?: string): Row[] {
  const tooLarge = (limit: number, things: string): JoggleError => {
    const error = pastLimit(limit, things);
    return name ? errorAt(name, error.code, error.message) : error;
  };
  const text = (typed.endsWith('\n') ? typed : `${typed}\n`).replace(/\r\n?/g, '\n');
  const lineCount = lineEndsIn(text);
  if (lineCount > MAX_ROWS) throw tooLarge(MAX_ROWS, 'rows, blank ones included');
  const rows: Row[] = [];
  let cellCount = 0;
  let nextLine = 1;
  for (const [parsed, lastLine] of parsedRows(text, separator, name)) {
    if (parsed.record.length > MAX_ROW_CELLS) throw tooLarge(MAX_ROW_CELLS, 'cells in a row');
    // Only a cell in quotation marks can hold a line end.
    const hasMarks = parsed.raw?.includes('"');
    const line = hasMarks ? lastLine - sum(parsed.record.map(lineEndsIn)) : lastLine;
    const cells = hasMarks ? cellsOf(parsed, separator) : parsed.record;
    if (!cells) throw strayQuote(line, name);
    const row = toRow(line, cells, rows.at(-1));
    if (row.cells.length === 0) continue;
    cellCount += row.cells.length;
    if (cellCount > MAX_CELLS) throw tooLarge(MAX_CELLS, 'cells');
    const column =
      line < lastLine ? cells.findIndex((cell, at) => hasSwallowedRows(cell, at, cells.length, separator)) : -1;
    if (column >= 0) row.doubts = [{ column, kind: 'swallowed', text: row.cells[column] }];
    // One blank row stands for a run of them.
    if (line > nextLine) rows.push({ line: nextLine, cells: [] });
    rows.push(row);
    nextLine = lastLine + 1;
  }
  if (lineCount >= nextLine) rows.push({ line: nextLine, cells: [] });
  return rows;
}

/**
 * Reads rows for a caller that can't report doubts, so a cell that swallows rows is an error. `name` is the file's
 * name.
 */
export function parseRows(text: string, separator: string, name?: string): Row[] {
  const rows = rowsOf(text, separator, name);
  const doubtful = rows.find(({ doubts }) => doubts);
  if (doubtful) throw strayQuote(doubtful.line, name);
  return rows;
}

/**
 * Chooses the separator that splits a line into the most known headers. With no header, it chooses the one that is on
 * the most lines. Counting commas would not do, since one cell may hold many.
 */
function chooseSeparator(text: string): string {
  const lines = text
    .slice(0, 20_000)
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/["\t;|,\r\n]/g, ' '))
    .split(LINE_END)
    .filter((line) => line.trim())
    .slice(0, TITLE_ROWS);
  for (const line of lines) {
    const known = (mark: string): number => new Set(line.split(mark).map(fieldOf).filter(Boolean)).size;
    const separator = best(SEPARATORS, known)!;
    if (known(separator) >= 2) return separator;
  }
  // A column of boards typed with commas between their rows is still one column.
  if (fieldOf(lines[0] ?? '') === 'board' && !/[\t;|,:]/.test(lines[0]!)) return '\t';
  return best(SEPARATORS, (mark) => lines.filter((line) => line.includes(mark)).length)!;
}

/** The rows of a text. Its separator is guessed, unless a first line such as `sep=;` declares it. */
export function readDelimited(text: string, name: string): Row[] {
  const declared = /^"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])/i.exec(text);
  return rowsOf(text.slice(declared?.[0].length ?? 0), declared?.[1] ?? chooseSeparator(text), name);
}
