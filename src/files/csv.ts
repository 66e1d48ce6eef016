import { stringify } from 'csv-stringify/sync';
import { printable } from '../core/wording.ts';
import { BYTE_ORDER_MARK } from './byte-order-mark.ts';

export type CsvLine = readonly (string | number | null)[];

/** CSV in which users' text is harmless: a spreadsheet finds no formula in it, and a terminal no escape sequence. */
export function toCsv(rows: readonly CsvLine[]): string {
  // The library's own escape_formulas would also turn a negative number into text.
  const asText = (text: string): string =>
    printable(/^\s*[=+\-@＝＋－＠]/.test(text) && text !== '-' ? `'${text}` : text);
  return stringify(rows as unknown[][], { cast: { string: asText } });
}

/** CSV to open in a spreadsheet. It has a byte-order mark if its letters need one, or if `marked` says so. */
export function toSpreadsheetCsv(rows: readonly CsvLine[], marked?: boolean): string {
  const text = toCsv(rows);
  return (marked ?? /[^\n -~]/.test(text)) ? BYTE_ORDER_MARK + text : text;
}
