// Finds the header of a grid, and what each of its columns is for.
import { groupBy } from '../../core/collections.ts';
import { gameKey, LABELS, toLabels } from '../../core/scorer/labels.ts';
import { listed, quote } from '../../core/wording.ts';
import { type Field, fieldOf, fieldsOf, mayHeadCount } from '../../files/grids/columns.ts';
import { filledCells, type Row } from '../../files/grids/grid.ts';
import { findLabels } from '../../files/grids/labels.ts';
import { firstWordsOf, isNumber, isNumberSign, isTotal } from '../cells.ts';
import {
  type ClassifiedRow,
  evidenceOfNames,
  hasDate,
  hasSeveralWords,
  isCapitalised,
  isMostly,
  SAMPLE_ROWS,
} from '../classify.ts';
import type { Context } from '../context.ts';
import { LABEL_FIELDS, type LabelColumn } from '../headings.ts';
import type { ReadOptions } from '../options.ts';
import { otherKind } from '../other-kinds.ts';
import { columnHint, type GridScope, refusal, type SheetColumns } from '../plan.ts';
import { isRulesHeader } from '../rules-column.ts';
import { countKeyedRows, isSubheader } from './columns.ts';

type Fields = readonly (Field | undefined)[];

export interface Header {
  row: Row;
  labels: LabelColumn[];
  columns: SheetColumns;
  /** The same, for each game that a row holds. There is usually one, with no labels. */
  games: { labels: Context; columns: SheetColumns }[];
  /** The column that says how many words the paper holds. */
  writtenColumn?: number;
  /** Whether this is a form's export, where each row stands by itself. */
  isForm: boolean;
}

/** Enough rows to show what each column holds, even at one word a row. */
export const BODY_SAMPLE = 300;
/**
 * A column headed "Name" is believed to hold names if it has this much evidence. Three names that are not in the
 * dictionary are enough.
 */
const EVIDENCE_OF_A_NAME_COLUMN = 3;
const MOST_HEADERS_QUOTED = 10;

/** A header that Joggle does not know may still say that its column holds the players, as "Name of pupil" does. */
const MENTIONS_PLAYER = /\b(?:names?|player|student|pupil|participant|contestant)\b/i;
const MENTIONS_OTHERS = /\b(?:team|school|club|judge|typist|coach|teacher|parent|user|file|e-?mail|id|no|number)\b/i;

function cellsIn(body: readonly Row[], column: number): string[] {
  return body.flatMap(({ cells }) => cells[column] || []);
}

/** Whether a header is a game's label, as `Round 2` and `Words for leg 1` are. */
function headsGame(header: string): boolean {
  const { labels, rest } = findLabels(header);
  return Object.keys(labels).length > 0 && (rest === '' || fieldOf(rest) === 'word');
}

/** What each header names. Only the cells below show whether "Words written" holds words or their number. */
function namedFields(row: Row, body: readonly Row[], { columns }: ReadOptions): Fields {
  const fields = fieldsOf(row.cells, columns);
  const hasNames = fields.includes('player');
  const hasNameParts =
    row.cells.filter((cell) => /^(?:(?:first|last)(?: ?name)?|surname)$/i.test(cell)).length === 2 &&
    fields.includes('word');
  return fields.map((field, column) => {
    const header = row.cells[column]!;
    if (!field && /^(?:first|last)$/i.test(header) && hasNameParts)
      return /^f/i.test(header) ? 'first name' : 'last name';
    if (!field && hasNames && headsGame(header))
      return isMostly(cellsIn(body, column), (cell) => !isNumber(cell)) ? 'word' : field;
    if (!mayHeadCount(header) || columns?.has(header.toLowerCase())) return field;
    const cells = cellsIn(body, column);
    const hasOtherWords = fields.some((other, index) => other === 'word' && index !== column);
    if (cells.length === 0) return hasOtherWords || field !== 'word' ? 'written' : field;
    if (!isMostly(cells, (cell) => !/^\d+(?: words?)?$/i.test(cell))) return 'written';
    // "Written" may also mean the words that were written.
    const mayHoldWords = !hasOtherWords || fields[column + 1] === 'word';
    return mayHoldWords && /^written$/i.test(header) ? 'word' : field;
  });
}

/** The field of each column. If a header names only the players or only the words, the witnesses may show the other. */
export function fieldsOfHeader(
  row: Row,
  body: readonly Row[],
  context: Context,
  { options, witnesses }: GridScope,
): Fields {
  let fields = namedFields(row, body, options);
  const nameOnly = (field: Field, fits: (header: string, cells: string[]) => boolean): void => {
    const unknown = [...fields.keys()].filter((column) => !fields[column] && /\p{L}/u.test(row.cells[column]!));
    const [column, another] = unknown.filter((column) =>
      fits(row.cells[column]!, cellsIn(body.slice(0, SAMPLE_ROWS), column)),
    );
    if (column !== undefined && another === undefined) fields = fields.with(column, field);
  };
  const hasPlayers = (): boolean =>
    fields.some((field) => field === 'player' || field === 'first name' || field === 'last name');
  if (
    !hasPlayers() &&
    row.cells.length > 1 &&
    row.cells.some((cell, column) => fields[column] === 'word' || /word/i.test(cell))
  ) {
    nameOnly(
      'player',
      (header, cells) =>
        (MENTIONS_PLAYER.test(header) && !MENTIONS_OTHERS.test(header) && !/\d/.test(header)) ||
        isMostly(cells, (cell) => witnesses.isEntrant(cell)),
    );
  }
  if (
    hasPlayers() &&
    !fields.includes('word') &&
    !fields.includes('result') &&
    witnesses.boardsOf(context).length > 0
  ) {
    const holdsWords = (cell: string): boolean =>
      witnesses.playable(firstWordsOf(cell), context).length * 2 > firstWordsOf(cell).length;
    nameOnly('word', (header, cells) => !/longest|best|missed/i.test(header) && isMostly(cells, holdsWords));
  }
  return fields;
}

/** Whether the rows below confirm a header whose cells, such as `name` and `team`, could also be a player's words. */
function isConfirmedBelow(
  fields: Fields,
  header: Row,
  body: readonly Row[],
  context: Context,
  { witnesses }: GridScope,
): boolean {
  const column = (field: Field): string[] => cellsIn(body, fields.indexOf(field));
  const isNumbered = (field: Field): boolean => isMostly(column(field), (cell) => /\d/.test(cell) && !isTotal(cell));
  if (([...LABELS, 'points', 'written'] as const).some(isNumbered)) return true;
  const [names, words] = [column('player'), column('word')];
  if (names.length === 0)
    return isCapitalised(header.cells[fields.indexOf('word')] ?? '') && !words.some(isCapitalised);
  if (isMostly(words, hasSeveralWords)) return true;
  const otherCells = body.flatMap(({ cells }) => cells.filter((_, index) => fields[index] !== 'player'));
  return evidenceOfNames({ names, words: otherCells }, { witnesses, context }) >= EVIDENCE_OF_A_NAME_COLUMN;
}

/** The header among the `top` rows of a grid, if there is one. */
export function findHeader(
  top: readonly ClassifiedRow[],
  rows: readonly Row[],
  context: Context,
  scope: GridScope,
): ClassifiedRow | undefined {
  const { options } = scope;
  // Even if the user names another layout, a header counts if the rows below confirm it, so that files of several
  // layouts can be mixed.
  const expectsNone = Boolean(context.player && context.team) || (options.layout ?? 'rows') !== 'rows';
  let mostNamesAbove = 0;
  let headerWithoutWords: ClassifiedRow | undefined;
  for (const row of top) {
    if (row.kind === 'players' || (mostNamesAbove > 0 && isSubheader(row))) break;
    // "Name: Ana" gives its own value, so it heads no column.
    const isPair = (cell: string): boolean => /: *\S/.test(cell) && fieldOf(cell) !== 'word';
    if (row.kind === 'named-line' || /^words?: *\S/i.test(row.cells[0]!) || filledCells(row).every(isPair)) continue;
    const next = rows.findIndex(({ line }) => line === row.line) + 1;
    const body = rows.slice(next, next + BODY_SAMPLE);
    if (countKeyedRows([row, ...body]) > 0) break;

    const cells = filledCells(row);
    const fields = fieldsOfHeader(row, body, context, scope);
    const known = new Set(fields.filter(Boolean));
    const unknown = row.cells.filter((cell, column) => cell !== '' && !fields[column] && !isNumber(cell));
    const isUsual = known.has('word') && (known.has('player') || known.has('ruling'));
    // Under a row of names, or in one player's file, this row may be words.
    const mayBeWords =
      expectsNone ||
      mostNamesAbove >= cells.length ||
      (Boolean(context.player) && !isUsual && unknown.some(options.isWord));
    const isBelieved = (): boolean =>
      options.layout === 'rows' || !mayBeWords || isConfirmedBelow(fields, row, body, context, scope);

    const headsNumberedList = cells.length === 2 && isNumberSign(cells[0]!);
    const hasMoreThanWords = known.size > 1 || (cells.length > 1 && !context.player);
    if (known.has('word') && (headsNumberedList || (hasMoreThanWords && isBelieved()))) return row;
    if (!mayBeWords && otherKind(fields, row.cells)) return row;

    const namesPlayers = known.has('player') || (known.has('team') && known.size > 2);
    const standsAlone = unknown.length === 0 && (body[0]?.cells.length ?? 0) > 1;
    if (!headerWithoutWords && namesPlayers && (known.size > 1 || standsAlone) && isBelieved())
      headerWithoutWords = row;
    const mayBeNames =
      cells.length > 1 &&
      !fields.find((_, column) => row.cells[column] === cells[0]) &&
      !cells.some((cell) => hasDate(cell) || /\d[-/.]\d|:/.test(cell));
    if (mayBeNames && row.entries.length === cells.length) mostNamesAbove = Math.max(mostNamesAbove, cells.length);
  }
  return headerWithoutWords;
}

/** Some forms add a second name column that stays blank. If another name column is filled, the blank one is ignored. */
function withoutBlankNames(fields: Fields, body: readonly Row[]): Fields {
  const isFilled = (column: number): boolean => body.some(({ cells }) => cells[column]);
  if (!fields.some((field, column) => field === 'player' && isFilled(column))) return fields;
  return fields.map((field, column) => (field === 'player' && !isFilled(column) ? undefined : field));
}

/** Columns of words for one game are read as one sheet. That would be wrong for `Words (valid)` and `Words (crossed out)`. */
function refuseUnlikeWordColumns(row: Row, fields: Fields, scope: GridScope): void {
  const [first = '', ...others] = row.cells.filter((_, column) => fields[column] === 'word');
  const qualifierOf = (header: string): string => {
    const { labels, rest } = findLabels(header);
    return `${Object.keys(labels)} ${/\(.*/s.exec(rest)?.[0].replace(/\d/g, '') ?? ''}`;
  };
  const unlike = others.find(
    (header) => qualifierOf(header) !== qualifierOf(first) && !scope.options.columns?.has(header.toLowerCase()),
  );
  if (!unlike) return;
  const message = `${quote(first)} and ${quote(unlike)} may not be parts of one sheet. Give each game its own rows.`;
  throw refusal(scope, row, message, [columnHint('word', unlike), columnHint('ignore', unlike)]);
}

/** The columns of words of each game, where headers such as `Round 1 words` give a row several games. */
function gamesAcross({ cells }: Row, roles: SheetColumns['roles']): Header['games'] {
  const labels: Context[] = [];
  for (const column of roles.keys())
    labels.push(cells[column] ? findLabels(cells[column]).labels : (labels.at(-1) ?? {}));
  const keyOf = (column: number): string => gameKey(toLabels(labels[column]!));
  const wordColumns = [...roles.keys()].filter((column) => roles[column] === 'word');
  return [...groupBy(wordColumns, keyOf)].map(([key, [first]]) => ({
    labels: labels[first!]!,
    columns: {
      first: 0,
      roles: roles.map((role, column) => (role === 'word' && keyOf(column) !== key ? 'other' : role)),
      runsOn: true,
    },
  }));
}

function labelColumnsOf(row: Row, fields: Fields, scope: GridScope): LabelColumn[] {
  return LABEL_FIELDS.flatMap((field) => {
    const columns = fields.flatMap((found, column) => (found === field ? column : []));
    // One board column may hold the table's number, and another its letters.
    if (columns.length < 2 || field === 'board') return columns.map((column) => ({ field, column }));
    const [one, other] = columns.map((column) => row.cells[column]!) as [string, string];
    const message = `Both ${quote(one)} and ${quote(other)} could hold the ${field}. Rename one.`;
    throw refusal(scope, row, message, [columnHint('ignore', one.toLowerCase() === field ? other : one)]);
  });
}

/**
 * Whether the grid was exported by an online form. This decides what a blank name means. A form stamps every row with
 * its own time, so a row with no name is from someone who forgot it. If most rows have no name, or such a row has no
 * time of its own, then a typist left the name blank to mean the one above.
 */
function isFormExport(header: Row, fields: Fields, body: readonly Row[]): boolean {
  const [time, player] = [fields.indexOf('timestamp'), fields.indexOf('player')];
  if (time < 0 || !/timestamp|submitted|completion/i.test(header.cells.join())) return false;
  const rows = body.filter(({ cells }) => cells.length > 0);
  const lacksName = ({ cells }: Row): boolean => player >= 0 && !cells[player];
  const hasOwnTime = ({ cells }: Row, index: number): boolean =>
    Boolean(cells[time]) && cells[time] !== rows[index - 1]?.cells[time];
  return !isMostly(rows, lacksName) && rows.every((row, index) => !lacksName(row) || hasOwnTime(row, index));
}

/** `body` is a sample of the rows below. */
export function readHeader(row: Row, body: readonly Row[], context: Context, scope: GridScope): Header {
  const fields = withoutBlankNames(fieldsOfHeader(row, body, context, scope), body);
  refuseUnlikeWordColumns(row, fields, scope);
  const labels = labelColumnsOf(row, fields, scope);
  const isUnnamed = (column: number): boolean => !row.cells[column] || isNumber(row.cells[column]);
  const unread = row.cells.filter(
    (cell, column) =>
      !isUnnamed(column) && !fields[column] && !isNumberSign(cell) && !/^id$/i.test(cell) && !isRulesHeader(cell),
  );
  const missingColumnError = (field: string): Error => {
    const headers = listed(filledCells(row).slice(0, MOST_HEADERS_QUOTED).map(quote));
    const message = `There is no ${field} column among ${headers}. ${unread[0] ? 'Rename' : 'Add'} one.`;
    return refusal(scope, row, message, unread[0] ? [columnHint(field, unread[0])] : []);
  };

  const hasNames = labels.some(({ field }) => field === 'player' || field.endsWith('name'));
  const holdsText = (header: string): boolean =>
    cellsIn(body, row.cells.indexOf(header)).some((cell) => /\p{L}/u.test(cell));
  // An unknown column of text may hold the players, whatever the file's name suggests.
  if (!hasNames && (!context.player || unread.some(holdsText))) throw missingColumnError('player');

  // Words continue into the unnamed or numbered columns to the right of a word column. If there is no word column, they
  // start after the last named column.
  const lastNamed = row.cells.findLastIndex((_, column) => !isUnnamed(column));
  const hasWordHeader = fields.includes('word');
  if (!hasWordHeader && (unread.length > 0 || !body.some(({ cells }) => cells.length > lastNamed + 1)))
    throw missingColumnError('word');
  const roles: SheetColumns['roles'][number][] = [];
  for (let column = 0; column <= row.cells.length; column++) {
    const continuesWords =
      isUnnamed(column) && (roles[column - 1] === 'word' || (!hasWordHeader && column > lastNamed));
    if (fields[column] === 'word' || continuesWords) roles.push('word');
    else roles.push(fields[column] === 'points' || (isUnnamed(column) && !fields[column]) ? 'number' : 'other');
  }

  return {
    row,
    labels,
    columns: { first: 0, roles, runsOn: true },
    games: gamesAcross(row, roles),
    writtenColumn: fields.includes('written') ? fields.indexOf('written') : undefined,
    isForm: isFormExport(row, fields, body),
  };
}
