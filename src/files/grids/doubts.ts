// Reports doubtful cells, such as those that are struck through or hidden, in files of boards, rulings, teams and
// games.
import { errorAt } from '../../core/errors.ts';
import { quote } from '../../core/wording.ts';
import type { CellDoubt, Grid, Row } from './grid.ts';

/** A cell, row, column or tab that may not mean what it says. */
interface GridDoubt {
  /**
   * `struck` is for a row that was left out because only a part of it is struck through. `blank-ruling` may mean the
   * ruling above it, and a `contrary-note` says the opposite of its ruling.
   */
  kind: CellDoubt['kind'] | 'hidden' | 'blank-ruling' | 'contrary-note';
  /** Such as `boards.xlsx[Round 1]:4`. A hidden column or tab has no line. */
  source: string;
  /** What is struck through, hidden, swallowed or shown as an error. */
  text?: string;
}

/** Is given a sentence about how a file was read. For a doubtful cell, it is also given the doubt as data. */
export type GridNote = (message: string, doubt?: GridDoubt) => void;

function columnName(column: number): string {
  let letters = '';
  for (let left = column + 1; left > 0; left = Math.floor((left - 1) / 26)) {
    letters = String.fromCharCode(65 + ((left - 1) % 26)) + letters;
  }
  return letters;
}

/** A cell's name as a spreadsheet shows it, such as B7. `column` counts from 0. */
export function cellName(column: number, line: number): string {
  return `${columnName(column)}${line}`;
}

function describe({ kind, column, text = '' }: CellDoubt, line: number): string {
  const cell = cellName(column, line);
  switch (kind) {
    case 'struck':
      return `${quote(text)} in the cell ${cell} is struck through, and does not count.`;
    case 'no-value':
      return `The cell ${cell} is a formula with no stored value, so it reads as blank. Open the workbook and save it again.`;
    case 'error':
      return `The cell ${cell} shows the error ${quote(text)}. Type it again, with no = or - first.`;
    case 'covered':
      return `${quote(text)} in the cell ${cell} lies under a merged cell, and counts all the same. Unmerge the cell to see it.`;
    case 'swallowed':
      return `Quotation marks make one cell of ${quote(text)}. If its lines are rows, remove the marks.`;
  }
}

/** How a column is used: `needed` for the result, a `remark` that is only passed on, or not at all. */
export type ColumnUse = 'needed' | 'remark' | undefined;

/** Tells `note` of whatever is doubtful in the columns in use. An error in a needed column is thrown. */
export function reportDoubts(
  grid: Grid,
  rows: readonly Row[],
  useOf: (column: number) => ColumnUse,
  note: GridNote,
): void {
  const hiddenInUse = new Set<number>();
  for (const { line, cells, hidden, doubts } of rows) {
    if (grid.hiddenColumns) {
      for (const [column, cell] of cells.entries()) {
        if (cell && grid.hiddenColumns.has(column) && useOf(column)) hiddenInUse.add(column);
      }
    }
    if (!hidden && !doubts) continue;
    const source = `${grid.name}:${line}`;
    const hiddenText = hidden ? cells.filter((cell, column) => cell && useOf(column)).join(', ') : '';
    if (hiddenText) {
      const message = 'The row is hidden, and counts all the same. Delete it if it should not.';
      note(`${source}: ${message}`, { kind: 'hidden', source, text: hiddenText });
    }
    for (const doubt of doubts ?? []) {
      const { kind, column, text } = doubt;
      if (kind === 'error' && useOf(column) === 'needed') throw errorAt(source, 'bad-file', describe(doubt, line));
      if (!useOf(column) && kind !== 'swallowed') continue;
      note(`${source}: ${describe(doubt, line)}`, kind === 'struck' ? undefined : { kind, source, text });
    }
  }
  for (const column of hiddenInUse) {
    const source = `${grid.name}, column ${columnName(column)}`;
    note(`${source}: The column is hidden, and counts all the same. Delete it if it should not.`, {
      kind: 'hidden',
      source,
    });
  }
}
