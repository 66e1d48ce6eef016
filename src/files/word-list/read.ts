// Reads the word lists that dictionaries are built from, in whatever form people publish them.
import { MAX_WORDS } from '../../core/dictionary/graph.ts';
import { JoggleError } from '../../core/errors.ts';
import { quote, thousands } from '../../core/wording.ts';
import { parseRows, SEPARATORS } from '../grids/delimited.ts';
import { TITLE_ROWS } from '../grids/grid.ts';
import { MEGABYTE } from '../limits.ts';
import { entriesOfJson, isJson } from './json.ts';
import { type Warn, WORD_HEADER, wordsOfRows } from './rows.ts';

export const MAX_LIST_BYTES = 100 * MEGABYTE;

/** The limit on words and numbers together. It allows the largest dictionary, with two numbers beside each word. */
const MAX_ITEMS = 3 * MAX_WORDS;

/** The most cells that a line is split into while the header is looked for. No real header is wider. */
const MOST_HEADER_CELLS = 1000;

/**
 * The headers of other columns. A header must have one of these, so that the line `word, ward, wood` is not taken for
 * one.
 */
const OTHER_HEADERS =
  /^(?:#|id|no\.?|rank|count|freq\w*|length|points|score|pos|part of speech|type|def\w*|meaning|description|notes?|level|category)$/;

// A line may be as long as the file. The patterns below bound their repeats, so that none backtracks over all of it.

/** A count, a share or a row number: `90`, `12.5`, `1,520`, `-3.1e-5`, `4%`, `(12)` or `7.` */
const COUNT = /^[([]?[-+]?[.,]?\d[\d.,'’]{0,40}(?:e[-+]?\d{1,3})?%?[)\]:]?$/i;

/** A bullet, or a row number with no space after it, as in `1.cat`. */
const LIST_MARK = /^(?:\d{1,9}[.)](?!\d)|[-*•]\s)/;

/** `CAT a small animal`, which needs no separator to show where the word ends. */
const CAPITALS_THEN_TEXT = /^(\p{Lu}{2,100}) /u;

/** `cat - a small animal`, `cat: a small animal` and `cat=12`. */
const WORD_THEN_SIGN = /^(\p{L}{1,100})(?: {1,100}[-–—=] |: |[:=](?=\d))/u;

/** The entries of a word list, without its title, comments, numbering, counts or definitions. */
export function entriesOf(text: string, warn: Warn): string[] {
  refuseTooMany(text);
  if (isJson(text)) return entriesOfJson(text, warn);
  const lines = linesOf(withoutTitle(text, warn)).filter((line) => !/^(#|sep=.$)/.test(line));
  if (!lines.some((line) => /[^\p{L}'’]/u.test(line))) return lines;

  const headed = wordColumn(lines, warn);
  if (headed) return headed;
  const rows = lines.map(cellsOf).filter((row) => row.length > 0);
  const tabbed = lines.some((line) => line.includes('\t'));
  if (rows.length === 1 && !tabbed) return rows[0]!.flatMap((cell) => cell.split(/\s+/));
  return wordsOfRows(rows, tabbed, warn);
}

/** Counts before anything is stored, since a small gzip file can unpack to more items than memory holds. */
function refuseTooMany(text: string): void {
  const item = /[^\s,;|[\]{}]+|[[{]/g;
  for (let count = 0; item.test(text); count++) {
    if (count < MAX_ITEMS) continue;
    const message = `The list is past the limit of ${thousands(MAX_ITEMS)} words and numbers. Use a shorter one.`;
    throw new JoggleError('too-large', message);
  }
}

/** The lines that are not blank, trimmed. */
export function linesOf(text: string): string[] {
  return (text.match(/\S[^\r\n]*/g) ?? []).map((line) => line.trimEnd());
}

/** Removes a title: a first line that is followed by a blank line, and that looks unlike the entries below it. */
function withoutTitle(text: string, warn: Warn): string {
  const body = text.trimStart();
  const [title = '', gap, next = ''] = body.split(/\r\n|\r|\n/, 3).map((line) => line.trim());
  // The comma of a number, as in the title `279,496 words`, separates nothing.
  const hasSeparator = (line: string): boolean => /[\t,;]/.test(line.replace(/\d,\d{3}(?!\d)/g, ''));
  const isUnlikeNext = hasSeparator(next)
    ? !hasSeparator(title)
    : / /.test(title) && !/ /.test(next) && !hasSeparator(title);
  if (gap !== '' || next === '' || !isUnlikeNext || title.startsWith('#')) return body;
  warn(`The first line, ${quote(title)}, is taken as a title.`);
  return body.slice(title.length);
}

/**
 * The column of words under a header such as `rank,word,count`. Titles may come before the header, if they have fewer
 * cells.
 */
function wordColumn(lines: readonly string[], warn: Warn): string[] | undefined {
  let widestAbove = 0;
  for (const [index, line] of lines.slice(0, TITLE_ROWS).entries()) {
    const separator = SEPARATORS.find((mark) => line.includes(mark)) ?? ',';
    const headers = line
      .split(separator, MOST_HEADER_CELLS)
      .map((cell) => cell.replaceAll('"', '').trim().toLowerCase());
    const width = headers.filter(Boolean).length;
    const column = headers.findIndex((header) => WORD_HEADER.test(header));
    if (column >= 0 && width > widestAbove && headers.some((header) => OTHER_HEADERS.test(header))) {
      if (index > 0) warn(`What stands above the header, such as ${quote(lines[0]!)}, is taken as a title.`);
      return parseRows(lines.slice(index + 1).join('\n'), separator).flatMap(({ cells }) => cells[column] || []);
    }
    widestAbove = Math.max(widestAbove, width);
  }
  return undefined;
}

/** A line's cells, less its counts and row numbers. */
function cellsOf(line: string): string[] {
  const separated = withTabAfterWord(withoutCounts(line.replace(LIST_MARK, '').trimStart()));
  const cells = separated.match(separated.includes('\t') ? /[^\t]+/g : /[^,;|]+/g) ?? [];
  return cells
    .map((cell) => withoutCounts(cell.trim().replace(/^"|"$/g, '').trim()))
    .filter((cell) => /[^.]/.test(cell));
}

function withTabAfterWord(line: string): string {
  const isDefined = CAPITALS_THEN_TEXT.test(line) && /\p{Ll}/u.test(line);
  return line.replace(isDefined ? CAPITALS_THEN_TEXT : WORD_THEN_SIGN, '$1\t');
}

/** The text less the numbers that stand before it and after it. */
function withoutCounts(text: string): string {
  if (!/\d/.test(text)) return text;
  // Words and the gaps between them alternate.
  const pieces = text.split(/(\s+)/);
  const isText = (piece: string, index: number): boolean => index % 2 === 0 && !COUNT.test(piece);
  const first = pieces.findIndex(isText);
  return first < 0 ? '' : pieces.slice(first, pieces.findLastIndex(isText) + 1).join('');
}
