// Recognises the files and tabs that lie among the sheets but hold something else, such as boards, rulings or a report.

import type { Field } from '../files/grids/columns.ts';
import { type Row, TITLE_ROWS } from '../files/grids/grid.ts';
import type { SkipReason } from './accounts.ts';
import type { Context } from './context.ts';

/** Why a grid's contents are no sheets, as a clause for a message. */
export const OTHER_KINDS = {
  empty: 'it is empty',
  'holds-boards': 'it holds boards',
  'holds-rulings': 'it holds rulings',
  'holds-teams': 'it holds teams or a schedule',
  'no-word-column': 'it has no word column',
  'not-a-player': "its name is no player's, and it has no header",
  'no-words': 'it has no word of any board',
  report: 'it is a report of scores',
} satisfies Partial<Record<SkipReason, string>>;

/** The first line of one of Joggle's own reports: standings or queries as text, or warnings or queries as CSV. */
const OWN_REPORT =
  /^Rank {2,}(?:Player|Team) +\w|^What is settled$|^code,round,leg,table,(?:message|team,player,typed),/;

/** Names of files that are never a player's name. */
const NO_PLAYER =
  /^(?:read[ _-]?me|notes?|instructions?|info|about|licen[cs]e|rules|todo|report|standings|roster|summary|totals?|boards?|letters|grid|solutions?|examples?|dictionary)$/i;

/** What the file is, if its header shows that it holds something other than sheets. */
export function otherKind(fields: readonly (Field | undefined)[], cells: readonly string[]): SkipReason | undefined {
  const has = (field: Field): boolean => fields.includes(field);
  if (fields.filter(Boolean).length < 2) return undefined;
  if (has('result') && (!has('word') || cells.some((cell) => /^verdict$/i.test(cell)))) return 'report';
  if (has('ruling')) return 'holds-rulings';
  if (has('word') || cells.some((cell, column) => cell !== '' && !fields[column])) return undefined;
  if (has('seat')) return 'holds-teams';
  return has('board') && !has('player') ? 'holds-boards' : undefined;
}

/** The reason why a grid holds no sheets, or `undefined` if it may hold some. */
export function whyNoSheets(
  rows: readonly Row[],
  header: { row: Row; fields: readonly (Field | undefined)[] } | undefined,
  { player }: Context,
): SkipReason | undefined {
  if (rows.slice(0, TITLE_ROWS).some(({ cells }) => OWN_REPORT.test(cells.join()))) return 'report';
  if (!header) return NO_PLAYER.test(player ?? '') ? 'not-a-player' : undefined;

  const { row, fields } = header;
  const mayBeWord = (cell: string, column: number): boolean =>
    [undefined, 'points', 'note'].includes(fields[column]) && /\p{L}/u.test(cell) && !cell.includes('@');
  const isWordless =
    !fields.includes('word') && !rows.some(({ line, cells }) => line > row.line && cells.some(mayBeWord));
  return otherKind(fields, row.cells) ?? (isWordless ? 'no-word-column' : undefined);
}
