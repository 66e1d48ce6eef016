// Reads who plays, from a file, from an event's own teams.csv or players.csv, or from what is pasted at the desk.
import { groupBy, sum } from '../../core/collections.ts';
import { withPlace } from '../../core/errors.ts';
import { nameKey } from '../../core/scorer/names.ts';
import { plural, quote } from '../../core/wording.ts';
import { fieldOf } from '../../files/grids/columns.ts';
import { type GridNote, reportDoubts } from '../../files/grids/doubts.ts';
import { filledCells, type Grid, pastLimit, type Row } from '../../files/grids/grid.ts';
import type { GridReader } from '../../files/grids/read.ts';
import { headedLayout } from './header.ts';
import { hasTitleWord, headingTest, isHeading, LIST_MARK } from './headings.ts';
import {
  type Column,
  cellsIn,
  isPlainSeat,
  isText,
  type Layout,
  listLayout,
  meansSubstitute,
  NAME_FIELDS,
  teamsLayout,
} from './layout.ts';
import { canBePlayerName, fail, type Member, seatIn, toRoster, toSeat } from './roster.ts';

export interface EntrantOptions {
  /** For an event's own file: the `nameKey` of everyone who is known to have entered, whatever their name looks like. */
  entered?: ReadonlySet<string>;
  /** For an event's own file: the seats that its schedule has. */
  seats?: ReadonlySet<number | null | undefined>;
  /** For a list of the players of one late team. Those for whom the event has no seat are substitutes. */
  lateTeam?: { name: string; seats: readonly number[] };
}

/** A member whose seat may be `undefined` until the rest of the team has been read. */
type Entry = Omit<Member, 'seat'> & { seat?: number | null };

/** Far more than the largest event has players, since a list may have many other columns. */
const MAX_CELLS = 100_000;
const COVER_TAB = /^(?:cover|title|info|instructions|read ?me|notes|about|rules|welcome)\b/i;
const SUBSTITUTE_MARK =
  / ?(?:[([]|[-–—] )(?:sub|substitute|res|reserve|alt|alternate)\.?[)\]]?$|^(?:sub|substitute|reserve): /i;
const CAPTAIN_MARK = / ?\((?:c|capt\.?|captain)\)$/i;
const TICK = /^(?:y|yes|x|true|1)$/i;
const NO_SEAT = /^(?:captain|player|member|starter|regular|main|-)?$/i;
const PLACEHOLDER =
  /^\W*(?:t\.?b\.?[acd]|to be (?:announced|confirmed|decided|determined)|vacan(?:t|cy)|empty|none|nobody|n\/a|bye)[\W\d]*$/i;
const WAITING = /\bwait(?:ing)?[ -]?list|^(?:waiting|stand-?by)\W*$/i;

/** Refuses a name that may not be one player who takes part. `waiting` is what marks it as waiting for a place. */
function checkName(name: string, source: string, waiting?: string): void {
  const refuse = (cause: string): never => fail(`${source}: ${quote(name)} ${cause}`);
  if (waiting) refuse(`is listed as ${quote(waiting)}. Delete those words, and whoever does not play.`);
  if (PLACEHOLDER.test(name.replace(LIST_MARK, '').replace(SUBSTITUTE_MARK, '')))
    refuse("is not a name. Type the player's name, or delete it. A player can also enter late.");
  if (/[\r\n]/.test(name)) refuse('has several lines in one cell. Give each player a row, with the name on one line.');
}

/** In an event's own file, a header such as "Captain" stands for a seat only if the schedule has that seat. */
function withScheduledSeats(layout: Layout, { seats }: EntrantOptions): Layout {
  const isUnscheduled = (column: Column, at: number): boolean =>
    typeof column === 'object' &&
    column.seat !== undefined &&
    seatIn(layout.header?.cells[at] ?? column.seat) === undefined &&
    seats?.has(seatIn(column.seat)) === false;
  return { ...layout, columns: layout.columns.map((column, at) => (isUnscheduled(column, at) ? undefined : column)) };
}

/** The names in a row, each with the team and the seat that its column or its row gives it. */
function namesIn({ cells }: Row, { columns }: Layout): { name: string; team?: string; seat: string }[] {
  const seat = cells[columns.indexOf('seat')] ?? '';
  const inParts = NAME_FIELDS.map((field) => cells[columns.indexOf(field)] ?? '').filter(
    (part) => !/^[-–—]*$/.test(part),
  );
  const whole = cells.flatMap((cell, column) => {
    const role = roleAt(columns, column);
    if (typeof role !== 'object') return [];
    const names = role.isList ? cell.split(/[;\n]/.test(cell) ? /[;\n]/ : /,(?! ?[JS]r\b)|&|\band /) : [cell];
    return names.map((name) => ({ seat, ...role, name: name.trim() }));
  });
  return [{ name: inParts.join(' '), seat }, ...whole].filter(
    ({ name }) => canBePlayerName(name) || (seat && /[^-–—]/.test(name)),
  );
}

/** A list of players in the last column may run on past the header. */
function roleAt(columns: Column[], column: number): Column {
  const last = columns.at(-1);
  return column >= columns.length && typeof last === 'object' && last.isList ? last : columns[column];
}

/** Tells `note` of whatever is doubtful or not read, and refuses a cell that a comma may have split from its column. */
function accountFor(grid: Grid, { header, columns, body }: Layout, isStored: boolean, note: GridNote): void {
  const { name, rows } = grid;
  const heads = header && header.cells.length > 1 ? header.cells : [];
  if (grid.hidden) note(`${name}: The tab is hidden, and counts all the same.`, { kind: 'hidden', source: name });
  for (const [at, text] of heads.entries())
    if (text && !columns[at]) note(`${name}: The column ${quote(text)} is not read.`);
  const fromHeader = rows.filter(({ line }) => line >= (header?.line ?? 0));
  reportDoubts(
    grid,
    fromHeader,
    (column) => (heads.length === 0 || roleAt(columns, column) ? 'needed' : undefined),
    note,
  );
  // In a text file, a comma in a name pushes the last cell past the header.
  const mayBePushed = grid.tab === undefined && !isStored && fieldOf(heads.at(-1) ?? '') !== 'note';
  for (const { cells, line } of heads.length > 0 ? body : []) {
    let lastRole: Column;
    for (const [column, cell] of cells.entries()) {
      if (heads[column]) lastRole = columns[column];
      if (heads[column] || !cell || roleAt(columns, column) || isPlainSeat(cell)) continue;
      if (lastRole || (mayBePushed && column >= heads.length && isText(cell))) {
        fail(`${name}:${line}: ${quote(cell)} is under no header. Put quotation marks around text that holds a comma.`);
      }
    }
  }
}

/** Whether a cell beside the name says "sub", or is ticked under that header. */
function isTickedAsSubstitute({ cells }: Row, { header, columns }: Layout): boolean {
  const isTicked = (cell: string, at: number): boolean => TICK.test(cell) && meansSubstitute(header?.cells[at] ?? '');
  return cells.some((cell, at) => !columns[at] && (meansSubstitute(cell) || isTicked(cell, at)));
}

function entriesOf(grid: Grid, layout: Layout, hasTeams: boolean, options: EntrantOptions, note: GridNote): Entry[] {
  const { header, columns, body } = layout;
  const { entered, lateTeam } = options;
  const teamColumn = columns.indexOf('team');
  const repeatsTeams = new Set(cellsIn(body, teamColumn)).size < cellsIn(body, teamColumn).length;
  const isGap = (index: number): boolean => body[index]?.cells.length === 0;
  const rows = body.flatMap((row, at) => {
    const [text, source] = [filledCells(row)[0], `${grid.name}:${row.line}`];
    return text ? { ...row, text, source, hasGapAbove: isGap(at - 1), hasGapBelow: isGap(at + 1) } : [];
  });
  const isHeadingLine = headingTest(rows, entered !== undefined);
  const entries: Entry[] = [];
  const teamsSoFar = new Set<string>();
  let team = lateTeam?.name ?? null;
  // A heading such as "Substitutes" holds until the next heading, or a team that is new.
  let areSubstitutes = false;
  const waitingIn = (texts: string[]): string | undefined => texts.find((text) => WAITING.test(text));
  let waiting = waitingIn([grid.tab ?? '']);
  for (const row of rows) {
    const { source } = row;
    waiting ??= waitingIn(row.cells);
    const typedTeam = row.cells[teamColumn];
    const isAlone = filledCells(row).length === 1;
    if (typedTeam && isAlone && meansSubstitute(typedTeam)) areSubstitutes = true;
    else if (typedTeam) {
      team = header ? typedTeam : typedTeam.replace(/^\d+[.)] |:$/g, '');
      areSubstitutes &&= teamsSoFar.has(nameKey(team));
      teamsSoFar.add(nameKey(team));
    }
    for (const { name, seat, team: ownTeam = team } of namesIn(row, layout)) {
      const isFirst = entries.length === 0 && !header && !team;
      const isEntered = entered?.has(nameKey(name));
      if (!isEntered && (isAlone ? isHeadingLine(row, isFirst) : !header && !seat && isHeading(name))) {
        areSubstitutes = meansSubstitute(name);
        note(`${source}: ${quote(name)} is read as a heading, and not as a player.`);
        continue;
      }
      if (!entered) checkName(name, source, waiting ?? waitingIn([ownTeam ?? '']));
      // A blank means the team above only where cells were merged, and then no team is named twice.
      const isTeamLost = !typedTeam && (repeatsTeams || row.doubts?.some(({ column }) => column === teamColumn));
      if (hasTeams && (!ownTeam || isTeamLost)) {
        const remedy = 'Type the team beside each name, under the header team,player';
        fail(`${source}: It is not clear which team ${quote(name)} is in. ${remedy}`);
      }
      const hasSeat = ownTeam !== null && !NO_SEAT.test(seat);
      const player = isEntered || (hasSeat && hasTeams && header) ? name : name.replace(LIST_MARK, '');
      const entry = { team: ownTeam, player, source };
      if (!ownTeam || hasSeat) entries.push({ ...entry, seat: hasSeat ? withPlace(source, () => toSeat(seat)) : 1 });
      else {
        const isSubstitute = areSubstitutes || SUBSTITUTE_MARK.test(name) || isTickedAsSubstitute(row, layout);
        const unmarked = player.replace(SUBSTITUTE_MARK, '').replace(CAPTAIN_MARK, '');
        entries.push({ ...entry, player: unmarked, seat: isSubstitute ? null : undefined });
      }
    }
  }
  return entries;
}

/** Seats each team that has no seats in the order given. Teams must then be of one size, or some may be substitutes. */
function withSeats(entries: readonly Entry[], { lateTeam }: EntrantOptions, note: GridNote): Member[] {
  const playing = entries.filter(({ seat }) => seat !== null);
  const teams = [...groupBy(playing, ({ team }) => nameKey(team ?? '')).values()];
  const [smallest = []] = teams.toSorted((a, b) => a.length - b.length);
  const seats = new Map<Entry, number | null>();
  for (const team of teams) {
    const open = team.filter(({ seat }) => seat === undefined);
    const [unclear, cause] =
      open.length < team.length
        ? [open[0], 'Others in the team have seats']
        : [open[smallest.length], `${smallest[0]!.team} has only ${plural(smallest.length, 'player')}`];
    if (unclear) {
      const remedy = "Type (sub) after each substitute's name, or give everyone a seat, such as P2.";
      fail(
        `${unclear.source}: ${cause}, so it is not clear whether ${quote(unclear.player)} has a seat or is a substitute. ${remedy}`,
      );
    }
    for (const [at, entry] of open.entries()) seats.set(entry, lateTeam ? (lateTeam.seats[at] ?? null) : at + 1);
  }
  if (seats.size > 0) note("No seats are given, so each team's players are P1, P2 and so on, in the order given.");
  return entries.map((entry) => ({ ...entry, seat: entry.seat ?? seats.get(entry) ?? null }));
}

/** The tabs that have a header. If none has, it is the only tab that has more than titles. */
function listsAmong(grids: readonly Grid[], hasTeams: boolean, isStored: boolean): [Grid, Layout][] {
  const uncovered = grids.filter(({ tab = '' }) => !COVER_TAB.test(tab));
  const tabs = uncovered[0] ? uncovered : grids;
  const headed = tabs.flatMap((grid): [Grid, Layout][] => {
    const layout = headedLayout(grid, hasTeams);
    return layout ? [[grid, layout]] : [];
  });
  if (headed[0] || !tabs[0]) return headed;
  const isTitle = ({ cells }: Row): boolean =>
    cells.length === 0 || hasTitleWord(cells.join(' ')) || cells.some(isHeading);
  const [first = tabs[0], second] = tabs.filter(({ rows }) => !rows.every(isTitle));
  if (second && !isStored) {
    const remedy = `Put the header ${hasTeams ? 'team,player' : 'player'} above each list that counts.`;
    fail(
      `${second.name}: It is not clear whether the entrants are in this tab, in ${quote(first.tab!)}, or in both. ${remedy}`,
    );
  }
  return [[first, hasTeams ? teamsLayout(first) : listLayout(first)]];
}

export function entrantsReader(kind: 'teams' | 'players', options: EntrantOptions = {}): GridReader<Member[]> {
  const hasTeams = kind === 'teams';
  const isStored = options.entered !== undefined;
  return (name, grids, note) => {
    const filled = grids.filter(({ rows }) => rows.some(({ cells }) => cells.length > 0));
    withPlace(name, () => {
      const count = (grid: Grid): number => sum(grid.rows.map(({ cells }) => cells.length));
      if (filled.some((grid) => count(grid) > MAX_CELLS)) throw pastLimit(MAX_CELLS, 'cells in a list of entrants');
    });
    const lists = new Map(listsAmong(filled, hasTeams, isStored));
    for (const grid of filled) if (!lists.has(grid)) note(`${grid.name}: Skipped, as it has no list of ${kind}.`);
    const entries = [...lists].flatMap(([grid, typed]) => {
      const layout = withScheduledSeats(typed, options);
      accountFor(grid, layout, isStored, note);
      return entriesOf(grid, layout, hasTeams, options, note);
    });
    if (!entries[0])
      fail(`${name}: There are no players. Type ${hasTeams ? 'a team and a player' : 'one name'} on each line.`);
    return toRoster(withSeats(entries, options, note));
  };
}
