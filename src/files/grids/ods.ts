// OpenDocument workbooks, as LibreOffice saves them.

import { JoggleError } from '../../core/errors.ts';
import type { Language } from '../../core/letters/languages.ts';
import type { Archive } from './archive.ts';
import {
  type CellValue,
  errorValue,
  isoDateText,
  NO_VALUE,
  numberText,
  StruckText,
  textValue,
  truthOfFormula,
  truthText,
} from './cell-values.ts';
import { pastLimit } from './grid.ts';
import { type GridBuilder, MAX_CELL_CHARACTERS, MAX_COLUMNS } from './grid-builder.ts';
import { OdsStyles } from './ods-styles.ts';
import { type Attributes, attribute, damagedWorkbook, isTrue, readXml, type XmlListener } from './xml.ts';

/** A covered cell lies under a merged one. It takes up a column like any other. */
const CELLS = new Set(['table-cell', 'covered-table-cell']);
/** The elements that lead from a tab to its columns and rows. */
const GROUPS = /^table-(?:header-)?(?:rows|columns|row-group|column-group)$/;
/** Elements, such as comments, that may lie inside a paragraph and are not part of its text. */
const ASIDES = new Set(['annotation', 'note', 'ruby-text', 'frame', 'custom-shape']);
const SPACING = new Map([
  ['s', ' '],
  ['tab', '\t'],
  ['line-break', '\n'],
]);

/** Equal neighbouring rows, cells or spaces are stored once, with a count of repeats. */
function countOf(attributes: Attributes, name: string): number {
  const count = Number(attribute(attributes, name) ?? 1);
  if (!Number.isInteger(count) || count < 0) throw damagedWorkbook();
  return Math.max(count, 1);
}

/** Whether a row or column is hidden, by hand or by a filter. */
function isHidden(attributes: Attributes): boolean {
  return (attribute(attributes, 'visibility') ?? 'visible') !== 'visible';
}

/** Reads the XML inside one cell. */
class CellListener {
  readonly #attributes: Attributes;
  readonly #styles: OdsStyles;
  /** For each open element, whether it strikes its text. Undefined leaves that to the cell's style. */
  readonly #striking: (boolean | undefined)[] = [];
  /** The text if the cell's own style is plain, and if it is struck. The style is known only at the end. */
  readonly #inPlainCell = new StruckText();
  readonly #inStruckCell = new StruckText();
  #shown = '';
  #hasParagraph = false;

  constructor(attributes: Attributes, styles: OdsStyles) {
    this.#attributes = attributes;
    this.#styles = styles;
  }

  get isInParagraph(): boolean {
    return this.#striking.length > 0;
  }

  open(name: string, attributes: Attributes): 'skip' | undefined {
    const isParagraph = !this.isInParagraph;
    if (isParagraph ? name !== 'p' && name !== 'h' : ASIDES.has(name)) return 'skip';
    if (isParagraph && this.#hasParagraph) this.#add('\n');
    this.#hasParagraph = true;
    const spacing = SPACING.get(name);
    if (spacing) this.#add(spacing.repeat(Math.min(countOf(attributes, 'c'), MAX_CELL_CHARACTERS + 1)));
    const isStruck = this.#styles.isStruck(isParagraph ? 'paragraph' : 'text', attribute(attributes, 'style-name'));
    this.#striking.push(isStruck ?? this.#striking.at(-1));
  }

  text(text: string): void {
    if (this.isInParagraph) this.#add(text);
  }

  close(): void {
    this.#striking.pop();
  }

  #add(run: string): void {
    if (this.#shown.length + run.length > MAX_CELL_CHARACTERS)
      throw pastLimit(MAX_CELL_CHARACTERS, 'characters in a cell');
    this.#shown += run;
    this.#inPlainCell.add(run, this.#striking.at(-1) ?? false);
    this.#inStruckCell.add(run, this.#striking.at(-1) ?? true);
  }

  /** A value that is not text is read as it is stored, since how it is shown depends on a format and a country. */
  #storedText(language?: Language): string | undefined {
    const stored = (name: string): string | undefined => attribute(this.#attributes, name);
    const type = stored('value-type');
    if (type === undefined) return undefined;
    if (type === 'string') return this.#shown === '' ? stored('string-value') : undefined;
    const value = stored(['boolean', 'date', 'time'].includes(type) ? `${type}-value` : 'value');
    if (value === undefined) return undefined;
    if (type === 'boolean') return truthText(isTrue(value), language);
    return type === 'date' || type === 'time' ? isoDateText(value) : numberText(value);
  }

  value(isCellStruck: boolean, language?: Language): CellValue {
    const formula = attribute(this.#attributes, 'formula');
    // Only LibreOffice marks an error as one. In other writers' files it shows in the text.
    const isError =
      this.#attributes['calcext:value-type'] === 'error' ||
      (formula !== undefined && /^(?:#[A-Z/0]+[!?]|#N\/A|Err:\d+)$/.test(this.#shown));
    if (isError) return errorValue(this.#shown);
    const typed = (isCellStruck ? this.#inStruckCell : this.#inPlainCell).value;
    const stored = truthOfFormula(formula, language) ?? this.#storedText(language);
    if (stored !== undefined) return textValue(stored, isCellStruck || typed.doubt !== undefined);
    return formula !== undefined && !this.#hasParagraph ? NO_VALUE : typed;
  }
}

/** Reads styles.xml, and then content.xml, which holds every tab. */
class ContentListener implements XmlListener {
  hasSpreadsheet = false;
  readonly #builder: GridBuilder;
  readonly #styles: OdsStyles;
  readonly #language?: Language;
  #isInTab = false;
  /**
   * Runs of neighbouring columns, and whether their style strikes through the cells that have no style of their own.
   * `end` is the first column after the run.
   */
  #columnRuns: { end: number; isStruck: boolean }[] = [];
  #row = { line: 1, count: 1, isHidden: false, style: undefined as string | undefined };
  #column = 0;
  /** The run of columns that the row has reached. */
  #runIndex = 0;
  #cell: { listener: CellListener; count: number; style?: string } | undefined;

  constructor(builder: GridBuilder, styles: OdsStyles, language?: Language) {
    this.#builder = builder;
    this.#styles = styles;
    this.#language = language;
  }

  open(name: string, attributes: Attributes, parent: string | undefined): 'skip' | undefined {
    if (this.#cell) return this.#cell.listener.open(name, attributes);
    if (this.#isInTab) return this.#openInTab(name, attributes, parent);
    if (parent === 'spreadsheet') {
      const tab = attribute(attributes, 'name') ?? '';
      // A name such as 'file:///other.ods'#Sheet1 marks a copy of another file's cells, which is never shown.
      if (name !== 'table' || /^'.*'#/.test(tab)) return 'skip';
      this.#builder.startTab(tab, this.#styles.hidesTab(attribute(attributes, 'style-name')));
      this.#isInTab = true;
      this.#columnRuns = [];
      this.#row.line = 1;
    } else if (name === 'spreadsheet') this.hasSpreadsheet = true;
    else this.#styles.readElement(name, attributes, parent);
  }

  #openInTab(name: string, attributes: Attributes, parent: string | undefined): 'skip' | undefined {
    if (parent === 'table-row') {
      if (!CELLS.has(name)) return 'skip';
      const [lines, columns] = [
        countOf(attributes, 'number-rows-spanned'),
        countOf(attributes, 'number-columns-spanned'),
      ];
      if (lines * columns > 1) this.#builder.merge({ line: this.#row.line, column: this.#column, lines, columns });
      this.#cell = {
        listener: new CellListener(attributes, this.#styles),
        count: countOf(attributes, 'number-columns-repeated'),
        style: attribute(attributes, 'style-name') ?? this.#row.style,
      };
    } else if (name === 'table-row') {
      this.#row.count = countOf(attributes, 'number-rows-repeated');
      this.#row.isHidden = isHidden(attributes);
      this.#row.style = attribute(attributes, 'default-cell-style-name');
      this.#column = 0;
      this.#runIndex = 0;
    } else if (name === 'table-column') this.#addColumns(attributes);
    else if (!GROUPS.test(name)) return 'skip';
  }

  #addColumns(attributes: Attributes): void {
    const last = this.#columnRuns.at(-1);
    const start = last?.end ?? 0;
    if (start >= MAX_COLUMNS) return;
    const end = start + countOf(attributes, 'number-columns-repeated');
    if (isHidden(attributes)) this.#builder.hideColumns(start, end);
    const isStruck = this.#styles.isStruck('table-cell', attribute(attributes, 'default-cell-style-name')) ?? false;
    if (last?.isStruck === isStruck) last.end = end;
    else this.#columnRuns.push({ end, isStruck });
  }

  text(text: string): void {
    this.#cell?.listener.text(text);
  }

  close(name: string): void {
    if (this.#cell?.listener.isInParagraph) this.#cell.listener.close();
    else if (this.#cell) this.#endCell();
    else if (this.#isInTab && name === 'table-row') {
      this.#builder.endRow(this.#row.line, this.#row.isHidden, this.#row.count);
      this.#row.line += this.#row.count;
    } else if (this.#isInTab && name === 'table') {
      this.#builder.endTab();
      this.#isInTab = false;
    }
  }

  #endCell(): void {
    const { listener, count, style } = this.#cell!;
    this.#cell = undefined;
    const start = this.#column;
    this.#column += count;
    const value = listener.value(this.#styles.isStruck('table-cell', style) ?? false, this.#language);
    if (style !== undefined || value.text === '') {
      this.#builder.addCell(start, value, count);
      return;
    }
    // Equal neighbours with no style of their own may lie in columns of different styles.
    for (let column = start; column < this.#column; ) {
      while ((this.#columnRuns[this.#runIndex]?.end ?? Infinity) <= column) this.#runIndex++;
      const run = this.#columnRuns[this.#runIndex];
      const end = Math.min(run?.end ?? Infinity, this.#column);
      this.#builder.addCell(column, run?.isStruck ? listener.value(true, this.#language) : value, end - column);
      column = end;
    }
  }
}

export function readOds(archive: Archive, builder: GridBuilder, language?: Language): void {
  const parts = ['styles.xml', 'content.xml'].flatMap(
    (name) => archive.entries.find((entry) => entry.name === name) ?? [],
  );
  archive.checkRoomFor(parts);
  const listener = new ContentListener(builder, new OdsStyles(), language);
  for (const part of parts) readXml(archive.pieces(part), listener);
  if (!listener.hasSpreadsheet) {
    throw new JoggleError('bad-file', 'This document is not a workbook. Save it as .ods, .xlsx, CSV or plain text.');
  }
}
