import { errorAt, JoggleError } from '../../core/errors.ts';
import type { CellValue } from './cell-values.ts';
import { type CellDoubt, cleanCell, type Grid, MAX_CELLS, MAX_ROWS, pastLimit, type Row } from './grid.ts';

/** The same limit as Excel's. */
export const MAX_COLUMNS = 16_384;
/** Far more than anyone types, and few enough to read at once. */
export const MAX_TABS = 10_000;
/** Excel itself allows about 65,000. */
export const MAX_STYLES = 250_000;
/**
 * As much as the largest text file may hold. A workbook stores a repeated text only once, so its size is no limit on
 * this.
 */
export const MAX_CHARACTERS = 25_000_000;
/** Excel allows 32,767. */
export const MAX_CELL_CHARACTERS = 1_000_000;

/** The cells that a workbook shows as one: its first cell, and how many lines and columns it spans. */
interface Merge {
  line: number;
  column: number;
  lines: number;
  columns: number;
}

/** Builds the grids of one workbook a cell at a time, and refuses it as soon as it passes a limit. */
export class GridBuilder {
  readonly #file: string;
  readonly #grids: Grid[] = [];
  readonly #totals = { rows: 0, cells: 0, characters: 0, doubts: 0, merged: 0 };
  readonly #isHiddenColumn = new Uint8Array(MAX_COLUMNS);
  #tab: (Grid & { hiddenColumns?: Set<number> }) | undefined;
  #merges: Merge[] = [];
  #cells: string[] = [];
  #doubts: CellDoubt[] = [];
  #characters = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Runs `read`, which fills this builder. A fault names the tab that was being read. */
  build(read: () => void): Grid[] {
    try {
      read();
    } catch (error) {
      if (!(error instanceof JoggleError)) throw error;
      throw errorAt(this.#tab?.name ?? this.#file, error.code, error.message);
    }
    return this.#grids;
  }

  startTab(tab: string, hidden: boolean): void {
    if (this.#grids.length === MAX_TABS) throw pastLimit(MAX_TABS, 'tabs');
    this.#tab = { name: `${this.#file}[${tab}]`, tab, hidden, rows: [] };
    this.#grids.push(this.#tab);
    this.#isHiddenColumn.fill(0);
  }

  /** Hides the columns from `start` to just before `end`. Both kinds of workbook say so before they give any cell. */
  hideColumns(start: number, end: number): void {
    this.#isHiddenColumn.fill(1, start, end);
  }

  merge(merge: Merge): void {
    if (this.#merges.push(merge) > MAX_ROWS) throw pastLimit(MAX_ROWS, 'merged cells');
  }

  /** Notes the text that a merged cell hides. Some programs leave copies of what it shows there, which hide nothing. */
  #noteCovered(rows: readonly Row[]): void {
    if (this.#merges.length === 0) return;
    const byLine = new Map(rows.map((row) => [row.line, row]));
    const lastLine = rows.reduce((last, { line }) => Math.max(last, line), 0);
    for (const merge of this.#merges.splice(0)) {
      const shown = byLine.get(merge.line)?.cells[merge.column];
      for (let line = merge.line; line < merge.line + merge.lines && line <= lastLine; line++) {
        const row = byLine.get(line);
        const cells = row?.cells.slice(merge.column, merge.column + merge.columns) ?? [];
        // Merges that overlap could otherwise make a small file take hours.
        this.#totals.merged += Math.max(cells.length, 1);
        if (this.#totals.merged > MAX_CELLS) throw pastLimit(MAX_CELLS, 'cells under merged ones');
        for (const [offset, text] of cells.entries()) {
          if (!row || !text || text === shown) continue;
          if (++this.#totals.doubts > MAX_ROWS) throw pastLimit(MAX_ROWS, 'doubtful cells');
          row.doubts ??= [];
          row.doubts.push({ column: merge.column + offset, kind: 'covered', text });
        }
      }
    }
  }

  endTab(): void {
    const rows = this.#tab?.rows ?? [];
    this.#noteCovered(rows);
    this.#tab = undefined;
    // Rows may be stored in any order, so the gaps between them show only now. One blank row stands for each gap.
    let nextLine = 1;
    for (const row of rows.splice(0).sort((a, b) => a.line - b.line)) {
      if (row.line > nextLine) rows.push({ line: nextLine, cells: [] });
      rows.push(row);
      nextLine = row.line + 1;
    }
  }

  /** Puts a value in `count` neighbouring cells of the present row. Blank cells cost nothing. */
  addCell(column: number, { text, doubt }: CellValue, count = 1): void {
    const cell = cleanCell(text);
    if (cell === '' && !doubt) return;
    if (column + count > MAX_COLUMNS) throw pastLimit(MAX_COLUMNS, 'columns');
    this.#characters += text.length * count;
    this.#checkTotals(1);
    while (cell !== '' && this.#cells.length < column) this.#cells.push('');
    for (let index = column; index < column + count; index++) {
      if (cell !== '') this.#cells[index] = cell;
      if (doubt) this.#doubts.push({ column: index, ...doubt });
      if (this.#isHiddenColumn[index]) this.#noteHiddenColumn(index);
    }
  }

  /** Only the hidden columns that hold something are kept, since people hide thousands of blank ones at a stroke. */
  #noteHiddenColumn(column: number): void {
    if (!this.#tab || this.#tab.hiddenColumns?.has(column)) return;
    this.#tab.hiddenColumns ??= new Set();
    this.#tab.hiddenColumns.add(column);
    this.#totals.doubts++;
  }

  /** Ends the current row, which is at `line`, and adds `count` copies of it. */
  endRow(line: number, hidden: boolean, count = 1): void {
    const cells = this.#cells;
    const doubts = this.#doubts;
    if (cells.length === 0 && doubts.length === 0) return;
    if (line + count - 1 > MAX_ROWS) throw pastLimit(MAX_ROWS, 'rows');
    this.#checkTotals(count);
    this.#totals.rows += count;
    this.#totals.cells += cells.length * count;
    this.#totals.characters += this.#characters * count;
    this.#totals.doubts += doubts.length * count;
    for (let copy = 0; copy < count; copy++) {
      const row: Row = { line: line + copy, cells: cells.slice() };
      if (hidden) row.hidden = true;
      if (doubts.length > 0) row.doubts = doubts.slice();
      this.#tab?.rows.push(row);
    }
    this.#cells = [];
    this.#doubts = [];
    this.#characters = 0;
  }

  /** Refuses the workbook if `count` copies of the present row would take it past a limit. */
  #checkTotals(count: number): void {
    const { rows, cells, characters, doubts } = this.#totals;
    if (rows + count > MAX_ROWS) throw pastLimit(MAX_ROWS, 'rows');
    if (cells + this.#cells.length * count > MAX_CELLS) throw pastLimit(MAX_CELLS, 'cells, blank ones included');
    if (characters + this.#characters * count > MAX_CHARACTERS) throw pastLimit(MAX_CHARACTERS, 'characters');
    if (doubts + this.#doubts.length * count > MAX_ROWS) throw pastLimit(MAX_ROWS, 'doubtful cells');
  }
}
