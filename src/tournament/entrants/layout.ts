// Gives each column of a list of entrants its role, by its cells, where there is no header to say.
import { best } from '../../core/collections.ts';
import { nameKey } from '../../core/scorer/names.ts';
import { quote } from '../../core/wording.ts';
import type { Field } from '../../files/grids/columns.ts';
import { filledCells, type Grid, type Row } from '../../files/grids/grid.ts';
import { splitTeam } from '../../sheets/context.ts';
import { hasTitleWord, isHeading, LIST_MARK, share } from './headings.ts';
import { fail, seatIn } from './roster.ts';

/** A column holds a field, or else whole names, of players who may all have one seat or team. */
export type Column = Field | { seat?: string; team?: string; isList?: boolean } | undefined;

export interface Layout {
  header?: Row;
  columns: Column[];
  body: Row[];
}

export const NAME_FIELDS: Field[] = ['first name', 'player', 'last name'];
const SUFFIX = /^(?:[JS]n?r|II|III|IV|Ph\.?D|Esq)\b\.?(?: \(.*)?$/i;
const PARTICLE = /^(?:de|del|dela|van|von|di|da|la|le|san) /i;
const TEAM_WORD = /\b(?:team|the|school|high|academy|college|elementary|st)\b|[\d:]$/i;
const COLOUR_OR_PLURAL = /\b(?:red|blue|green|yellow|gold|orange|purple)\b|s$/i;
const TEAM_SIGNS = [/^\S+$/, TEAM_WORD, new RegExp(`${TEAM_WORD.source}|${COLOUR_OR_PLURAL.source}`, 'i')];

/** A number in the list, an age, a telephone number, an email address or a tick. */
export const isDetail = (cell: string): boolean => /^\P{L}*$|\S@\S|^(?:yes|no|paid|true|false)$/iu.test(cell);
/** A seat that could not be an initial or a number in the list. */
export const isPlainSeat = (cell: string): boolean => /^\p{L}[\p{L}\d]/u.test(cell) && seatIn(cell) !== undefined;
export const meansSubstitute = (cell: string): boolean => cell.length > 2 && seatIn(cell.replace(/[:?]$/, '')) === null;
export const cellsIn = (rows: Row[], column: number): string[] => rows.flatMap(({ cells }) => cells[column] || []);
export const isText = (cell: string): boolean => !isDetail(cell) && !isPlainSeat(cell);
const isOneWord = (cell: string): boolean => !/\s/.test(cell.replace(LIST_MARK, '').replace(PARTICLE, ''));
const columnsOf = (rows: Row[]): number[] => [...(best(rows, ({ cells }) => cells.length)?.cells.keys() ?? [])];

/** Whether the column sorts the rows into groups, as a column of teams does. */
function isGrouping(rows: Row[], column: number): boolean {
  return new Set(cellsIn(rows, column).map(nameKey)).size * 2 <= rows.length;
}

/** Bare numbers are seats only if they count from 1 again and again. */
export function holdsSeats(rows: Row[], column: number): boolean {
  const cells = cellsIn(rows, column);
  const counts = cells.indexOf('1') < cells.lastIndexOf('1') && cells.includes('2') && cells[0] !== cells[1];
  return cells.every((cell) => seatIn(cell) !== undefined) && (counts || cells.some(isPlainSeat));
}

/** In a text file, the comma of `Ben Cruz, Jr.` has split the name in two. */
export function withSuffixJoined(row: Row): Row {
  const at = row.cells.findIndex((cell, column) => column > 0 && SUFFIX.test(cell));
  return at < 0 ? row : { ...row, cells: row.cells.toSpliced(at - 1, 2, `${row.cells[at - 1]}, ${row.cells[at]}`) };
}

/** A list of names. In the layout, each row has just the name, with its mark if it is numbered, and any seat. */
export function listLayout({ name, tab, rows: typed }: Grid): Layout {
  const rows = typed.map(withSuffixJoined);
  // A cell such as `7B` is a class.
  const textsOf = ({ cells }: Row): string[] => cells.filter((cell) => isText(cell) && !/^\d+[a-z]$/i.test(cell));
  const split = rows.map((row) => ({ ...row, cells: textsOf(row) })).filter(({ cells }) => cells[1]);
  const isOneLine = split[0]?.cells[2] && rows.filter(({ cells }) => cells.length > 0).length === 1;
  if (isOneLine || split[0]?.cells.every(isHeading)) return { columns: columnsOf(rows).map(() => ({})), body: rows };
  // A whole name may stand beside a school or a class. Of the two parts of a name, the first is mostly a single word.
  const isGroup = (column: number): boolean => isGrouping(split, column) || cellsIn(split, column).every(hasTitleWord);
  const [whole = 0, another] = columnsOf(split).filter((column) => !isGroup(column));
  const hasGroups =
    split.length > 1 &&
    another === undefined &&
    ((whole === 0 && split.length > 3) || share(cellsIn(split, whole), isOneWord) < 0.5);
  const hasParts = split.length > 1 && share(cellsIn(split, 0), isOneWord) >= 0.5;
  const isNumbered = ({ cells }: Row): boolean => cells.length > 1 && /^\d+[.)]?$/.test(cells[0]!);
  const hasNumbers = rows.some(isNumbered);
  const hasWholeNames = rows.filter(({ cells }) => cells.length === 1 + Number(hasNumbers)).length > split.length;
  const body = rows.map((row) => {
    if (filledCells(row).length < 2 && !hasNumbers) return { ...row, cells: filledCells(row) };
    const texts = row.cells.some(isText) ? textsOf(row) : row.cells.filter(isPlainSeat);
    const [one = '', other, more] = hasGroups && texts[1] ? [texts[whole]] : texts;
    const isAmongWholeNames = isOneWord(other ?? '') && hasWholeNames;
    if (other && !hasTitleWord(one) && (more || !(hasParts || PARTICLE.test(one) || isAmongWholeNames))) {
      const remedy = 'Type one name on each line, with no comma in it, or start with a header such as player,club';
      fail(
        `${name}:${row.line}: It is not clear whether ${quote(one)} and ${quote(other)} are one player or two. ${remedy}`,
      );
    }
    const player = other ? `${one}${tab === undefined ? ',' : ''} ${other}` : one;
    return { ...row, cells: one ? [isNumbered(row) ? `- ${player}` : player, ...row.cells.filter(isPlainSeat)] : [] };
  });
  return { columns: ['player', 'seat'], body };
}

/** How much more the `heads` look like the names of teams than the `others` do, up to 1. */
function teamLikeness(heads: string[], others: string[]): number {
  const leads = TEAM_SIGNS.map(
    (sign) => share(heads, (cell) => sign.test(cell)) - share(others, (cell) => sign.test(cell)),
  );
  return others.length > 0 ? Math.max(...leads) : 0;
}

/** Teams whose names stand on lines of their own, above their players. */
function blocksLayout(rows: Row[]): Layout {
  const isMarked = ({ cells }: Pick<Row, 'cells'> = { cells: [] }): boolean =>
    cells.length > 1 || LIST_MARK.test(cells[0] ?? '');
  const startsBlock = (_: Row, index: number): boolean =>
    !rows[index - 1]?.cells.length && Boolean(rows[index + 1]?.cells.length);
  const others = rows.filter((row, index) => !startsBlock(row, index));
  const blocksAreTeams = teamLikeness(cellsIn(rows.filter(startsBlock), 0), cellsIn(others, 0)) > 0.5;
  const body = rows.map((row, index) => {
    const [text = ''] = row.cells;
    const isAbovePlayers = isMarked(rows[index + 1]) || (blocksAreTeams && startsBlock(row, index));
    const isTeam = !isMarked(row) && (isAbovePlayers || /^team\b|(?:\bteam|:)$/i.test(text));
    if (row.cells.length === 0 || (isTeam && !meansSubstitute(text))) return row;
    const player = row.cells.find(isText) ?? text;
    return { ...row, cells: ['', player, ...row.cells.filter((cell) => cell !== player && isPlainSeat(cell))] };
  });
  return { columns: ['team', 'player', 'seat'], body };
}

/** `Red: Ana`, `Red - Ana` and `Ana (Red)` each hold two cells. */
function withTeamApart(row: Row): Row {
  const [first = '', ...rest] = row.cells;
  if (hasTitleWord(first.replace(/\bteam\b/i, '')) || /^(?:sub|substitute|reserve)s?:/i.test(first)) return row;
  const { player, team } = splitTeam(first);
  const parts =
    team && !rest[0] && isText(team) && team[1] ? [team, player] : first.split(/(?<=\p{L}.*:) |(?<=\p{L}) [-–—] /u);
  return parts.length > 1 ? { ...row, cells: [...parts, ...rest] } : row;
}

/** Teams with a row for each player, a row for each team, a column for each team, or a block for each team. */
export function teamsLayout({ name, rows: typed }: Grid): Layout {
  const all = (
    isGrouping(
      typed.filter(({ cells }) => cells[0]),
      0,
    )
      ? typed
      : typed.map(withTeamApart)
  ).map(withSuffixJoined);
  const start = all.findIndex(({ cells }) => cells.filter(isText).length > 1);
  if (start < 0) return blocksLayout(all);
  const rows = all.slice(start).filter(({ cells }) => cells.length > 0);
  const [header, ...body] = rows as [Row, ...Row[]];
  const texts = columnsOf(rows).filter((column) => cellsIn(rows, column).some(isText) && !holdsSeats(rows, column));
  const teamsAcross = header.cells.map((team, column): Column => (texts.includes(column) ? { team } : undefined));
  if (body[0] && seatIn(header.cells[0]!) === undefined && body.every(({ cells }) => seatIn(cells[0]!) !== undefined)) {
    return { header, body, columns: teamsAcross.with(0, 'seat') };
  }
  const groups = texts.filter((column) => header.cells[column] && isGrouping(rows, column));
  const [team, another] = groups.filter((column) => texts.length === 2 || cellsIn(rows, column).length > 1);
  const names = texts.filter((column) => column !== team);
  const isInParts = names.length === 2 && names.every((column) => share(cellsIn(rows, column), isOneWord) >= 0.5);
  if (team !== undefined && another === undefined && (names.length === 1 || isInParts)) {
    const roles: Record<number, Column> = { [team]: 'team', [names[0]!]: 'player', [names[1] ?? -1]: 'last name' };
    return {
      body: rows,
      columns: columnsOf(rows).map((at) => roles[at] ?? (holdsSeats(rows, at) ? 'seat' : undefined)),
    };
  }
  const across = teamLikeness(
    header.cells.filter(isText),
    body.flatMap(({ cells }) => cells.filter(isText)),
  );
  const down = teamLikeness(
    cellsIn(rows, texts[0]!),
    texts.slice(1).flatMap((column) => cellsIn(rows, column)),
  );
  // A name alone on its line may head a block, unless it is at the foot of a team's column.
  const isLone = rows.map(({ cells }) => cells.filter(isText).length < 2);
  const hasLoneName = isLone.slice(0, down > across ? undefined : isLone.lastIndexOf(false)).includes(true);
  if (team !== undefined || hasLoneName || Math.max(across, down) <= 0.5 || Math.abs(across - down) < 0.25) {
    const cause = `It is not clear whether ${quote(header.cells.filter(isText)[1]!)} is a player or a team.`;
    fail(`${name}:${header.line}: ${cause} Start with a header, such as team,player or team,P1,P2`);
  }
  if (across > down) return { header, body, columns: teamsAcross };
  // A column of schools or coaches holds no players.
  const players = texts.filter((column) => !cellsIn(rows, column).every(hasTitleWord));
  return {
    body: rows,
    columns: columnsOf(rows).map((at) => (at === texts[0] ? 'team' : players.includes(at) ? {} : undefined)),
  };
}
