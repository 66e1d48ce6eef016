import { stringify } from 'csv-stringify/sync';
import { printable } from '../core/wording.ts';
import { BYTE_ORDER_MARK } from './byte-order-mark.ts';
import { guarded } from './formulas.ts';

export type CsvLine = readonly (string | number | null)[];

/**
 * CSV in which users' text is harmless: a spreadsheet finds no formula in it, nor a tab to split at, and a terminal no
 * escape sequence.
 */
export function toCsv(rows: readonly CsvLine[]): string {
  return stringify(rows as unknown[][], {
    // The library's own escape_formulas looks only at the start of a cell, and turns a negative number into text.
    cast: { string: (text) => guarded(printable(text)) },
    // In a file of one column, these would be taken for its separator.
    quoted_match: /[;|]/,
  });
}

/** CSV to open in a spreadsheet. It has a byte-order mark if its letters need one, or if `marked` says so. */
export function toSpreadsheetCsv(rows: readonly CsvLine[], marked?: boolean): string {
  const text = toCsv(rows);
  return (marked ?? /[^\n -~]/.test(text)) ? BYTE_ORDER_MARK + text : text;
}
