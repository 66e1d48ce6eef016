import { quote } from '../core/wording.ts';
import { LINE_END } from './decode.ts';
import { MEGABYTE } from './io.ts';

export const MAX_LIST_BYTES = 100 * MEGABYTE;

export type Warn = (message: string) => void;

/** The entries of a word list, without its title, comments, numbering, definitions or affix flags. */
export function entriesOf(text: string, warn: Warn): string[] {
  const all = text.split(LINE_END).map((line) => line.trim());
  const lines = withoutTitle(all, warn).filter((line) => line !== '' && !/^(#|sep=.$)/.test(line));
  if (/^\d+$/.test(lines[0] ?? '') && lines.some((line) => /^[^\s/]+\/\S/.test(line))) {
    warn('This is a Hunspell list, so the inflections (plurals, tenses) are missing. Expand it first with unmunch.');
    return lines.slice(1).map((line) => line.split(/[/\t]/, 1)[0]!);
  }
  if (!lines.some((line) => /[^\p{L}'’]/u.test(line))) return lines;

  const rows = lines.map(cellsOf).filter((row) => row.length > 0);
  if (rows.length === 1 && !lines[0]!.includes('\t')) return rows[0]!.flatMap((cell) => cell.split(/\s+/));
  if (!isTable(rows, lines)) return rows.flat();
  const headed = rows.findIndex((row, index) => index < 3 && row.length > 1 && /^words?$/i.test(row[0]!));
  const isHeader = headed >= 0 && rows.slice(0, headed).every((row) => row.length === 1 && row[0]!.includes(' '));
  const example = rows.findLast((row) => row.length > 1)![1]!;
  warn(`Only the first column is read as words, and not text such as ${quote(example)}.`);
  return rows.slice(isHeader ? headed + 1 : 0).map((row) => row[0]!);
}

/** A title is a first line that a blank line sets apart, and that is no word like the ones below it. */
function withoutTitle(lines: string[], warn: Warn): string[] {
  const first = lines.findIndex(Boolean);
  const [title = '', gap, next = ''] = lines.slice(first, first + 3);
  const described = (line: string): boolean => /[\t,;]/.test(line);
  const unlike = described(next) ? !described(title) : / /.test(title) && !/ /.test(next) && !described(title);
  if (gap !== '' || next === '' || !unlike || title.startsWith('#')) return lines;
  warn(`The first line, ${quote(title)}, is taken as a title.`);
  return lines.slice(first + 1);
}

/** A line's cells, less any that are only a count or a row number. */
function cellsOf(line: string): string[] {
  const unnumbered = line.replace(/^(?:\d+[.)]?\s+|\d+[.)]|[-*•]\s+)/, '');
  // "CAT a small animal" and "cat 1520" need no separator to show where the word ends.
  const separated = unnumbered.replace(
    /^(\p{Lu}{2,}) +(?=.*\p{Ll})|^(\p{L}+) +(?=[\d.]+$|[-–—=] )|^(\p{L}+): /u,
    '$1$2$3\t',
  );
  return separated
    .split(separated.includes('\t') ? '\t' : /[,;|]/)
    .map((cell) => cell.trim().replace(/^"|"$/g, '').trim())
    .filter((cell) => !/^[\d.]*$/.test(cell));
}

/** Whether the cells after the first describe the word, rather than being more words. */
function isTable(rows: string[][], lines: string[]): boolean {
  const wide = rows.filter((row) => row.length > 1);
  if (wide.length === 0) return false;
  const inPairs = wide.every((row) => row.length === 2) && wide.length * 2 > rows.length;
  const described = wide.some((row) => row.some((cell, index) => index > 0 && cell.includes(' ')));
  return inPairs || described || /^words?$/i.test(wide[0]![0]!) || lines.some((line) => line.includes('\t'));
}
