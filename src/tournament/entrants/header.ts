// Gives each column of a list of entrants its role, by the header.

import { quote } from '../../core/wording.ts';
import { type Field, fieldsOf } from '../../files/grids/columns.ts';
import { type Grid, type Row, TITLE_ROWS } from '../../files/grids/grid.ts';
import { checkHeaderWidth } from '../../files/grids/records.ts';
import { PERSON } from './headings.ts';
import {
  type Column,
  cellsIn,
  holdsSeats,
  isDetail,
  type Layout,
  listLayout,
  NAME_FIELDS,
  withSuffixJoined,
} from './layout.ts';
import { fail, seatIn } from './roster.ts';

/** Headers that count only where no column has one of the field's usual headers. */
const OTHER_HEADERS: [Field, RegExp][] = [
  ['first name', /^(?:student |player )?first(?: ?name)?$/i],
  ['last name', /^(?:student |player )?last(?: ?name)?$/i],
  ['player', new RegExp(`^(?:team |names? of )?(?:${PERSON}|nickname)(?:s|ren|['’]s)?(?: full)?(?: names?)?$`, 'i')],
  ['team', /^(?:group|class|institution|organi[sz]ation|colou?r)(?: name)?$/i],
];

/** The seat that each header names, as `Member 2`, `Player B` and `Sub` do. A captain is P1 if nobody else is. */
function seatsAcross(headers: readonly string[]): (string | undefined)[] {
  const isUnnumbered = (header: string): boolean => /^(?:player|member)(?: [a-z])?$/i.test(header);
  const areUnnumbered = headers.filter(isUnnumbered).length > 1 && !fieldsOf(headers).includes('seat');
  let place = 0;
  const numbered = headers.map((header) => (areUnnumbered && isUnnumbered(header) ? `P${++place}` : header));
  const seats = numbered.map((header) => header.replace(/^(?:team )?(?:member|student|name)|(?:['’]s)? name$/gi, ''));
  const hasFirst = seats.some((seat) => seatIn(seat) === 1);
  return seats.map((seat) =>
    seatIn(seat) !== undefined ? seat : !hasFirst && /^(?:team )?captain$/i.test(seat) ? 'P1' : undefined,
  );
}

/** The columns that the row names, or nothing if it is no header. */
function columnsUnder({ cells, line }: Row, body: Row[], name: string, hasTeams: boolean): Column[] | undefined {
  const fields = fieldsOf(cells);
  const hasText = (column: number): boolean => !cellsIn(body, column).every(isDetail);
  const hasNames = fields.some((field) => NAME_FIELDS.includes(field!));
  for (const [field, pattern] of OTHER_HEADERS) {
    if (fields.includes(field) || cells.length === 1 || (field === 'player' && hasNames)) continue;
    for (const [column, cell] of cells.entries())
      if (pattern.test(cell) && (field === 'team' || hasText(column))) fields[column] = field;
  }
  // "Team" is meant rather than "School", and "Student" rather than "Student ID".
  const rank = (column: number): number => 2 * Number(/^team/i.test(cells[column]!)) + Number(hasText(column));
  const columnOf = (field: Field): number | undefined => {
    const [one, other] = [...fields.keys()].filter((at) => fields[at] === field).sort((a, b) => rank(b) - rank(a));
    if (other === undefined || rank(one!) > rank(other)) return one;
    const cause = `${quote(cells[one!]!)} and ${quote(cells[other]!)} both name the ${field}.`;
    return fail(`${name}:${line}: ${cause} Rename or remove one.`);
  };

  const seats = hasTeams ? seatsAcross(cells) : [];
  const count = seats.filter(Boolean).length;
  const hasCorner =
    !fields[0] && !seats[0] && count * 2 >= cells.length && !holdsSeats(body, seats.findLastIndex(Boolean));
  if (count > 1 && seats.some((seat = '') => seatIn(seat)) && (fields.includes('team') || hasCorner)) {
    const team = columnOf('team') ?? 0;
    return seats.map((seat, column) => (column === team ? 'team' : seat ? { seat } : undefined));
  }
  if (!NAME_FIELDS.some((field) => fields.includes(field)) || (hasTeams && !fields.includes('team'))) return undefined;
  const wanted: Field[] = hasTeams ? [...NAME_FIELDS, 'team', 'seat'] : NAME_FIELDS;
  const roles = new Map<number | undefined, Column>(wanted.map((field) => [columnOf(field), field]));
  if (hasTeams && !fields.includes('seat')) {
    const seat = cells.findIndex((_, at) => !roles.has(at) && holdsSeats(body, at));
    const [team, player] = [columnOf('team')!, columnOf('player') ?? -1];
    // Under "Team, Players", a team that has one row may have all its players in it.
    const hasOneRowEach = new Set(cellsIn(body, team)).size >= cellsIn(body, player).length;
    if (seat >= 0) roles.set(seat, 'seat');
    else if (hasOneRowEach && /(?<!['’])s\b/i.test(cells[player] ?? '')) roles.set(player, { isList: true });
  }
  return cells.map((_, column) => roles.get(column));
}

export function headedLayout(grid: Grid, hasTeams: boolean): Layout | undefined {
  let layout: Required<Layout> | undefined;
  for (const [index, header] of grid.rows.slice(0, TITLE_ROWS).entries()) {
    checkHeaderWidth(grid, header);
    // A title such as "Players" names a column too, so a wider header below it wins.
    if (layout && (layout.header.cells.length > 1 || header.cells.length < 2)) continue;
    const headerText = header.cells.join();
    const body = grid.rows.slice(index + 1).filter(({ cells }) => cells.join() !== headerText);
    const columns = columnsUnder(header, body, grid.name, hasTeams);
    if (columns) layout = { header, columns, body };
  }
  if (!layout) return undefined;
  const { header, body } = layout;
  if (header.cells.length === 1) return { ...listLayout({ ...grid, rows: body }), header };
  return { ...layout, body: body.map((row) => (row.cells.length > header.cells.length ? withSuffixJoined(row) : row)) };
}
