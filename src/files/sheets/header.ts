import { listed, quote } from '../../core/wording.ts';
import { type Field, fieldOf, fieldsOf } from '../tables/columns.ts';
import { filledCells, type Row, TITLE_ROWS } from '../tables/table.ts';
import type { Context } from './context.ts';
import type { Draft, SheetOptions } from './draft.ts';
import { isCapitalised } from './likeness.ts';
import { isNumber } from './tokens.ts';

export const LABEL_FIELDS = ['round', 'leg', 'table', 'board', 'team', 'player', 'first name', 'last name'] as const;

export type LabelField = (typeof LABEL_FIELDS)[number];

/** What each column of a table with a header is for. */
export interface Header {
  row: Row;
  labels: [field: LabelField, column: number][];
  /** By column, and past the header's end too. */
  role(column: number): 'label' | 'word' | 'number' | 'other';
  /** A form's export, where each row stands by itself. */
  isForm: boolean;
}

/** What the file is, if its header shows that it holds something other than sheets. */
export function otherKind(fields: readonly (Field | undefined)[], cells: readonly string[]): string | undefined {
  const has = (field: Field): boolean => fields.includes(field);
  if (fields.filter(Boolean).length < 2) return undefined;
  if (has('result') && (!has('word') || cells.some((cell) => /^verdict$/i.test(cell))))
    return 'it is a report of scores';
  if (has('ruling')) return 'it holds rulings, which --rulings reads';
  if (has('word') || cells.some((cell, column) => cell !== '' && !fields[column])) return undefined;
  if (has('seat')) return 'it holds teams or a schedule';
  return has('board') && !has('player') ? 'it holds boards, which --boards reads' : undefined;
}

/** Whether the rows below bear out a header that might only be words, such as `name` and `team`. */
function isBorneOut(fields: readonly (Field | undefined)[], header: Row, body: readonly Row[]): boolean {
  const column = (field: Field): string[] =>
    body.map(({ cells }) => cells[fields.indexOf(field)] ?? '').filter(Boolean);
  if ((['round', 'leg', 'table'] as const).some((field) => column(field).some((cell) => /\d/.test(cell)))) return true;
  const [names, words] = [column('player'), column('word')];
  if (names.length === 0)
    return isCapitalised(header.cells[fields.indexOf('word')] ?? '') && !words.some(isCapitalised);
  const repeated = new Set(names).size * 2 <= names.length || names.length * 2 <= words.length;
  return (
    repeated ||
    (names.every(isCapitalised) && !words.every(isCapitalised)) ||
    words.some((cell) => /\p{L}[\s,]+\p{L}/u.test(cell))
  );
}

/** Which row is the header, or -1. */
export function findHeader(rows: readonly Row[], context: Context, options: SheetOptions): number {
  let widestAbove = 0;
  let withoutWords = -1;
  for (const [index, row] of rows.slice(0, TITLE_ROWS).entries()) {
    const cells = filledCells(row);
    const fields = fieldsOf(row.cells, options.columns);
    const known = new Set(fields.filter(Boolean));
    // Above, there may be a row of names; or the file may be one player's. Then this row may be words.
    const doubted = widestAbove >= cells.length || (Boolean(context.player && context.team) && cells.length > 1);
    const believed = (): boolean =>
      options.layout === 'rows' || !doubted || isBorneOut(fields, row, rows.slice(index + 1, index + 200));
    const numbered = cells.length === 2 && /^(?:#|no\.?|nr\.?|n)$/i.test(cells[0]!);
    if (known.has('word') && (known.size > 1 || numbered || (cells.length > 1 && !context.player)) && believed())
      return index;
    if (otherKind(fields, row.cells) && widestAbove < cells.length && !context.team) return index;
    const unknown = row.cells.filter((cell, column) => cell !== '' && !fields[column] && !isNumber(cell));
    const alone = known.size === 1 && unknown.length === 0 && (rows[index + 1]?.cells.length ?? 0) > 1 && !context.team;
    const names = known.has('player') || (known.has('team') && known.size > 2);
    if (withoutWords < 0 && names && (known.size > 1 || alone) && believed()) withoutWords = index;
    if (cells.length > 1 && cells.every((cell) => !/\d\d|:/.test(cell) && !isNumber(cell)) && !fieldOf(cells[0]!)) {
      widestAbove = Math.max(widestAbove, cells.length);
    }
  }
  return withoutWords;
}

/** `body` is a sample of the rows below. */
export function readHeader(row: Row, body: readonly Row[], context: Context, draft: Draft): Header {
  const fields = fieldsOf(row.cells, draft.options.columns);
  const labels = LABEL_FIELDS.flatMap((field) =>
    fields.flatMap((found, column): Header['labels'] => (found === field ? [[field, column]] : [])),
  );
  for (const [index, [field, column]] of labels.entries()) {
    const [twinField, twin] = labels[index - 1] ?? [];
    if (field !== twinField || field === 'board') continue;
    const [one, two] = [row.cells[twin!]!, row.cells[column]!].map(quote);
    draft.fail(
      row,
      `Both ${one} and ${two} could hold the ${field}. Rename one, or say what it holds, as in --column ignore=${one}.`,
    );
  }

  const unknown = row.cells.filter(
    (cell, column) => cell !== '' && !fields[column] && !isNumber(cell) && !/^(?:#|no\.?|nr\.?|n|id)$/i.test(cell),
  );
  const missing = (field: string): never => {
    const remedy = unknown[0]
      ? `Rename one, or say which it is, as in --column ${field}=${quote(unknown[0])}.`
      : 'Add one.';
    return draft.fail(
      row,
      `There is no ${field} column among ${listed(filledCells(row).slice(0, 10).map(quote))}. ${remedy}`,
    );
  };
  const isText = (column: number): boolean => body.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
  if (!labels.some(([field]) => field === 'player' || field.endsWith('name'))) {
    // An unknown column of text may hold the players, whatever the file's name suggests.
    if (!context.player || unknown.some((cell) => isText(row.cells.indexOf(cell)))) missing('player');
  }

  // Words run on into the unnamed or numbered columns that follow theirs or, if they have none, the last named one.
  const isUnnamed = (column: number): boolean => !row.cells[column] || isNumber(row.cells[column]);
  const lastNamed = row.cells.findLastIndex((_, column) => !isUnnamed(column));
  const runsOn = !fields.includes('word');
  if (runsOn && (unknown.length > 0 || !body.some(({ cells }) => cells.length > lastNamed + 1))) missing('word');
  const roles: ReturnType<Header['role']>[] = [];
  for (let column = 0; column <= row.cells.length; column++) {
    const field = fields[column];
    if (field === 'word' || (isUnnamed(column) && (roles[column - 1] === 'word' || (runsOn && column > lastNamed))))
      roles.push('word');
    else
      roles.push(
        labels.some(([, at]) => at === column) ? 'label' : field === 'points' || isUnnamed(column) ? 'number' : 'other',
      );
  }
  if (unknown.length > 0)
    draft.notes.add(`not read: the column${unknown.length > 1 ? 's' : ''} ${listed(unknown.slice(0, 10).map(quote))}`);
  return {
    row,
    labels,
    role: (column) => roles[Math.min(column, row.cells.length)]!,
    isForm: fields.includes('timestamp') && /timestamp|submitted|completion/i.test(row.cells.join()),
  };
}
