import { errorAt, JoggleError } from '../core/errors.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import { LABELS, toLabels } from '../core/scorer/labels.ts';
import type { BoardRow } from '../core/scorer/sheet.ts';
import { capitalised } from '../core/wording.ts';
import { type Field, fieldsOf } from '../files/grids/columns.ts';
import type { GridNote } from '../files/grids/doubts.ts';
import type { Grid, Row } from '../files/grids/grid.ts';
import { findLabels, LONGEST_LABELLED_TEXT } from '../files/grids/labels.ts';
import { type RecordKind, readRecords } from '../files/grids/records.ts';
import { isTableNumber, parseBoardCell } from './typed-board.ts';

/** Beside a column of letters, a "Board" column of numbers is the table. */
function numbersAsTables(fields: (Field | undefined)[], body: Row[]): (Field | undefined)[] {
  if (fields.indexOf('board') === fields.lastIndexOf('board')) return fields;
  const isNumbers = (column: number): boolean =>
    body.every(({ cells }) => !cells[column] || isTableNumber(cells[column]));
  const column = fields.findIndex((field, index) => field === 'board' && isNumbers(index));
  return column < 0 ? fields : fields.with(column, 'table');
}

const BOARDS: RecordKind = {
  required: ['board'],
  optional: ['round', 'leg', 'table'],
  runsOn: ['board'],
  refine: numbersAsTables,
};

/** Gives a header to a grid that has none, but has each board after its labels, as in `Round 1: TEAR SOIL QuIDN SPEM`. */
function withHeader(grid: Grid): Grid {
  const rows: Row[] = [];
  if (grid.rows.some(({ doubts, hidden }) => doubts || hidden) || grid.hiddenColumns?.size) return grid;
  for (const row of grid.rows.filter(({ cells }) => cells.length > 0)) {
    const text = row.cells.join(' ');
    const { labels, rest } = findLabels(text);
    const cells = LABELS.map((name) => labels[name] ?? '');
    if (fieldsOf(row.cells).includes('board') || row.cells.includes('') || text.length > LONGEST_LABELLED_TEXT)
      return grid;
    if (cells.some(Boolean)) rows.push({ line: row.line, cells: [...cells, rest] });
    else if (rows.length === 0) return grid;
    else rows.at(-1)!.cells[LABELS.length] = `${rows.at(-1)!.cells[LABELS.length]}\n${text}`.trim();
  }
  // A label with no board of its own may head the lines below it, which would then apply too widely.
  const isPlain = rows.length > 0 && rows.every(({ cells }) => cells.at(-1));
  return isPlain ? { ...grid, rows: [{ line: 0, cells: [...LABELS, 'board'] }, ...rows] } : grid;
}

/** A row whose board is still blank gives nothing. */
export function readBoards(
  name: string,
  grids: readonly Grid[],
  note: GridNote,
  readLabels = toLabels,
  alphabet?: Alphabet,
): BoardRow[] {
  return readRecords(name, grids.map(withHeader), BOARDS, note).flatMap(
    ({ source, values: { board: typed, ...labels } }): BoardRow[] => {
      if (!typed) return [];
      const row = { source, ...readLabels(labels) };
      try {
        return [{ board: parseBoardCell(typed, alphabet), ...row }];
      } catch (error) {
        if (!(error instanceof JoggleError)) throw error;
        if (error.code !== 'bad-board') throw errorAt(source, error.code, error.message);
        return [{ ...row, typed, fault: capitalised(error.message) }];
      }
    },
  );
}
