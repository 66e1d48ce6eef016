// Reads grids in which each row under the header is one record: boards, rulings, teams, players and schedules.
import { best } from '../../core/collections.ts';
import { errorAt, JoggleError } from '../../core/errors.ts';
import { listed, quote, thousands } from '../../core/wording.ts';
import { type Field, fieldOf, fieldsOf } from './columns.ts';
import { type ColumnUse, type GridNote, reportDoubts } from './doubts.ts';
import { type CellDoubt, filledCells, type Grid, type Row, TITLE_ROWS } from './grid.ts';
import { onlyLabels } from './labels.ts';

/** One row under the header. Unlike in sheets, a blank cell does not mean the one above. */
export interface GridRecord {
  source: string;
  values: Partial<Record<Field, string>>;
}

export interface RecordKind {
  required: Field[];
  optional: Field[];
  /** The columns that may run on into unnamed cells to their right, since their text may hold commas. */
  runsOn?: Field[];
  /** The headers, in lower case, of columns that are there only for people to read. */
  ignored?: string[];
  /** Adjusts the header's fields, with the rows below as evidence. */
  refine?(fields: (Field | undefined)[], body: Row[]): (Field | undefined)[];
}

function fail(message: string): never {
  throw new JoggleError('bad-file', message);
}

/** `fieldsOf` looks at no more headers than this, so a wider header is refused. */
const MAX_HEADER_CELLS = 1000;

export function checkHeaderWidth(grid: Grid, { line, cells }: Row): void {
  if (cells.length <= MAX_HEADER_CELLS) return;
  const message = `The header is past the limit of ${thousands(MAX_HEADER_CELLS)} columns. Delete those not needed.`;
  throw errorAt(`${grid.name}:${line}`, 'too-large', message);
}

function headerIndex({ rows }: Grid, { required, optional }: RecordKind): number {
  const known = [...required, ...optional];
  const scores = rows.slice(0, TITLE_ROWS).map((row) => {
    const fields = fieldsOf(row.cells);
    return required.every((field) => fields.includes(field))
      ? known.filter((field) => fields.includes(field)).length
      : 0;
  });
  // A title such as "Boards" names a column too, but the header names more.
  const most = Math.max(0, ...scores);
  return most === 0 ? -1 : scores.indexOf(most);
}

/** The rows under the header, in every grid that has one. `note` hears of whatever is not read, or is doubtful. */
export function readRecords(name: string, grids: readonly Grid[], kind: RecordKind, note: GridNote): GridRecord[] {
  const filled = grids.filter(({ rows }) => rows.some(({ cells }) => cells.length > 0));
  const headed = filled.filter((grid) => headerIndex(grid, kind) >= 0);
  if (headed.length === 0) {
    const top = filled.flatMap(({ rows }) => rows.slice(0, TITLE_ROWS)).map(({ cells }) => fieldsOf(cells));
    const missingByRow = top.map((fields) => kind.required.filter((field) => !fields.includes(field)));
    const lacking = best(missingByRow, ({ length }) => -length) ?? kind.required;
    const header = [...kind.required, ...kind.optional].filter((field) => !field.endsWith(' name')).join(',');
    fail(`${name}: There is no header with ${listed(lacking.map(quote))}. Start the file with a row such as ${header}`);
  }
  for (const grid of filled) {
    if (!headed.includes(grid)) note(`${grid.name}: Skipped, as it has no ${quote(kind.required[0]!)} column.`);
  }
  return headed.flatMap((grid) => recordsOf(grid, kind, note));
}

/** The field of each column that this kind of record uses. It throws if two columns name the same field. */
function fieldsInUse(grid: Grid, header: Row, body: Row[], kind: RecordKind, note: GridNote): (Field | undefined)[] {
  const named = fieldsOf(header.cells);
  const fields = (kind.refine?.(named, body) ?? named).map((field) =>
    [...kind.required, ...kind.optional].includes(field!) ? field : undefined,
  );
  for (const [column, text] of header.cells.entries()) {
    const firstOfField = fields.indexOf(fields[column]);
    if (fields[column] && fields[column] !== 'note' && firstOfField < column) {
      fail(
        `${grid.name}:${header.line}: ${quote(header.cells[firstOfField]!)} and ${quote(text)} both name the ${fields[column]}. Rename or remove one.`,
      );
    }
    if (text && !fields[column] && named[column] !== 'note' && !kind.ignored?.includes(text.toLowerCase())) {
      note(`${grid.name}: The column ${quote(text)} is not read.`);
    }
  }
  return fields;
}

const struckIn = ({ doubts = [] }: Row): CellDoubt[] => doubts.filter(({ kind }) => kind === 'struck');

/** A struck header or title could take a label from every row below it, and a blank label means "every one". */
function checkStruckLabels(grid: Grid, top: readonly Row[], kind: RecordKind, given: readonly unknown[]): void {
  for (const row of top) {
    for (const { text = '' } of struckIn(row)) {
      const named = [fieldOf(text), ...Object.keys(onlyLabels(text) ?? {})];
      const lost = kind.optional.find((field) => field !== 'note' && named.includes(field) && !given.includes(field));
      if (!lost) continue;
      const cause = `${quote(text)} is struck through, which leaves the rows below it with no ${lost}.`;
      fail(`${grid.name}:${row.line}: ${cause} Remove the line through it, or delete it.`);
    }
  }
}

/**
 * The rows that count. One does not if all that it says of a field is struck through, since a blank could widen it.
 * That is plainly what was meant if none of its required fields is left.
 */
function standingRows(
  grid: Grid,
  rows: readonly Row[],
  { required }: RecordKind,
  fieldAt: (column: number) => Field | undefined,
  note: GridNote,
): Row[] {
  return rows.filter((row) => {
    if (!row.doubts) return true;
    const left = new Set(row.cells.map((cell, column) => (cell ? fieldAt(column) : undefined)));
    const isNeeded = (field: Field | undefined): boolean => field !== undefined && field !== 'note';
    const gap = struckIn(row).find(({ column }) => isNeeded(fieldAt(column)) && !left.has(fieldAt(column)));
    if (!gap) return true;
    const source = `${grid.name}:${row.line}`;
    if (!required.some((field) => left.has(field))) note(`${source}: The row is struck through, and does not count.`);
    else {
      const message = `${quote(gap.text!)} is struck through, so its row does not count. Fill the cell in, or strike the whole row.`;
      note(`${source}: ${message}`, { kind: 'struck', source, text: gap.text });
    }
    return false;
  });
}

function recordsOf(grid: Grid, kind: RecordKind, note: GridNote): GridRecord[] {
  const start = headerIndex(grid, kind);
  const header = grid.rows[start]!;
  checkHeaderWidth(grid, header);
  const headerText = header.cells.join();
  const isRecord = (row: Row): boolean => filledCells(row).length > 0 && row.cells.join() !== headerText;
  const below = grid.rows.slice(start + 1);
  const fields = fieldsInUse(grid, header, below.filter(isRecord), kind, note);
  // A column with no header belongs to the one before it, if that may run on.
  let lastNamed: Field | undefined;
  const fieldByColumn = [...header.cells, ''].map((text, column) => {
    if (!text) return kind.runsOn?.includes(lastNamed!) ? lastNamed : undefined;
    lastNamed = fields[column];
    return lastNamed;
  });
  const fieldAt = (column: number): Field | undefined => fieldByColumn[Math.min(column, header.cells.length)];
  const useOf = (column: number): ColumnUse => {
    const field = fieldAt(column);
    if (!field) return undefined;
    return field === 'note' || !header.cells[column] ? 'remark' : 'needed';
  };
  if (grid.hidden)
    note(`${grid.name}: The tab is hidden, and counts all the same.`, { kind: 'hidden', source: grid.name });
  // An unreadable cell in the header may have named a column that is needed.
  reportDoubts(
    { ...grid, hiddenColumns: undefined },
    [{ ...header, hidden: false }],
    (column) => (fields[column] || !header.cells[column] ? 'remark' : undefined),
    note,
  );
  const standing = standingRows(grid, below, kind, fieldAt, note);
  reportDoubts(grid, standing, useOf, note);
  // A tab or a title named "Round 2" stands for a column that the grid lacks.
  const titles = [grid.tab ?? '', ...grid.rows.slice(0, start).map(({ cells }) => cells.join(' '))];
  const labels = titles
    .flatMap((title) => Object.entries(onlyLabels(title) ?? {}))
    .filter(([label]) => !fields.includes(label as Field));
  checkStruckLabels(grid, grid.rows.slice(0, start + 1), kind, [...fields, ...labels.map(([label]) => label)]);
  return standing.filter(isRecord).map(({ line, cells }) => {
    const source = `${grid.name}:${line}`;
    const values: GridRecord['values'] = Object.fromEntries(labels);
    let currentField: Field | undefined;
    for (const [column, cell] of cells.entries()) {
      if (header.cells[column]) currentField = fields[column];
      if (cell === '' || !currentField) continue;
      if (header.cells[column] || kind.runsOn?.includes(currentField)) {
        values[currentField] = values[currentField] ? `${values[currentField]}, ${cell}` : cell;
      } else fail(`${source}: ${quote(cell)} is under no header. Put quotation marks around text that holds a comma.`);
    }
    return { source, values };
  });
}
