// Which cells of a list's rows are its words.
import { quote } from '../../core/wording.ts';

export type Warn = (message: string) => void;

/** What a header or a JSON field calls the words. */
export const WORD_HEADER = /^(?:words?|lemma|headword)$/;

/**
 * The words in the rows: every cell, or only each row's first cell if the others seem to describe it. `tabbed` says
 * that tabs separate the cells.
 */
export function wordsOfRows(rows: readonly string[][], tabbed: boolean, warn: Warn): string[] {
  const wide = rows.filter((row) => row.length > 1);
  const example = wide.at(-1)?.[1];
  if (example === undefined) return rows.flat();

  const mostlyPairs = wide.every((row) => row.length === 2) && wide.length * 2 > rows.length;
  const hasDefinitions = wide.some((row) => row.some((cell, index) => index > 0 && cell.includes(' ')));
  if (tabbed || mostlyPairs || hasDefinitions) {
    warn(`Only the first column is read as words, and not text such as ${quote(example)}.`);
    return rows.map((row) => row[0]!);
  }
  warn(`Every column is read as words, such as ${quote(example)}. To read only one, head it "word".`);
  return rows.flat();
}
