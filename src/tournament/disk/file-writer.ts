// Works out the change to one file of an event's draw, such as schedule.csv. Someone may have typed in it, so a file is
// copied into the folder `earlier` before it is replaced.
import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { exists, onFile } from '../../disk/io.ts';
import { BYTE_ORDER_MARK } from '../../files/byte-order-mark.ts';
import { type CsvLine, toCsv, toSpreadsheetCsv } from '../../files/csv.ts';
import type { FileChanges } from './all-or-nothing.ts';

const EARLIER_FOLDER = 'earlier';

export class EventFileWriter {
  readonly #folder: string;
  /** What is to be written is added to these. */
  readonly #changes: FileChanges;
  /** The CSV file that Joggle writes. */
  readonly #name: string;
  /** The files that hold these rows now. A spreadsheet may have saved them as a workbook. */
  readonly #existingNames: readonly string[];
  readonly #columns: CsvLine;

  constructor(folder: string, changes: FileChanges, stem: string, existingNames: readonly string[], columns: CsvLine) {
    this.#folder = folder;
    this.#changes = changes;
    this.#existingNames = existingNames;
    this.#name = existingNames.find((name) => /\.csv$/i.test(name)) ?? `${stem}.csv`;
    this.#columns = columns;
  }

  #read(name: string): Buffer {
    const path = join(this.#folder, name);
    return onFile(path, () => readFileSync(path));
  }

  /** The CSV file's text, if it is UTF-8 and has exactly the header that Joggle writes. */
  #plainText(): string | undefined {
    if (!this.#existingNames.includes(this.#name)) return undefined;
    const text = this.#read(this.#name).toString();
    const [header] = text.replace(BYTE_ORDER_MARK, '').split(/\r?\n/, 1);
    return header === this.#columns.join() && !text.includes('\ufffd') ? text : undefined;
  }

  /**
   * Adds rows, and leaves the existing ones byte for byte. It does nothing and gives false if the file is not in
   * Joggle's own form.
   */
  append(rows: readonly CsvLine[]): boolean {
    const text = this.#plainText();
    if (text === undefined) return false;
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const added = toCsv(rows).replaceAll('\n', lineEnd);
    const mark =
      toSpreadsheetCsv(rows).startsWith(BYTE_ORDER_MARK) && !text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    this.#changes.set(this.#name, mark + text + (text.endsWith('\n') ? '' : lineEnd) + added);
    return true;
  }

  /** Writes the file anew, and gives a sentence for each earlier file that says where its copy is. */
  replace(rows: readonly CsvLine[]): string[] {
    const hadMark = this.#plainText()?.startsWith(BYTE_ORDER_MARK) || undefined;
    this.#changes.set(this.#name, toSpreadsheetCsv([this.#columns, ...rows], hadMark));
    const notes = this.#existingNames.map((name) => `A copy of the old ${name} is kept in ${this.#copyAside(name)}.`);
    for (const name of this.#existingNames) if (name !== this.#name) this.#changes.set(name, null);
    return notes;
  }

  #copyAside(file: string): string {
    const { name, ext } = parse(file);
    for (let number = 1; ; number++) {
      const copy = `${EARLIER_FOLDER}/${name}-${number}${ext}`;
      if (exists(join(this.#folder, copy))) continue;
      this.#changes.set(copy, this.#read(file));
      return copy;
    }
  }
}
