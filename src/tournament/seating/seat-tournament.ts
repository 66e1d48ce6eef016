// Gives a tournament's sheets the labels and names that its schedule implies, and notes what is still to come.
import { entryOf, groupBy } from '../../core/collections.ts';
import type { Memo } from '../../core/memo.ts';
import { gameKey, labelsOf, legKey, scopeKeys } from '../../core/scorer/labels.ts';
import { isRespelling, playerKey } from '../../core/scorer/names.ts';
import { type CompareGames, orderOfPlay } from '../../core/scorer/order-of-play.ts';
import type { RulingBook } from '../../core/scorer/ruling-book.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { TypedSheet } from '../../core/scorer/sheet.ts';
import type { Stages } from '../../core/scorer/stages.ts';
import type { Finding, SetAsideCause } from '../../review/findings.ts';
import type { Entrants } from '../entrants/entrants.ts';
import type { Member } from '../entrants/roster.ts';
import type { Format } from '../formats/format.ts';
import type { ScheduledSeat } from '../seat.ts';
import { isAccountedFor, type Seat } from '../seat.ts';
import { type Claim, seatLeg } from './leg.ts';
import { distinctPlayers } from './seat-loose.ts';
import {
  type GameProgress,
  NO_WORDS,
  overlongName,
  type Refusal,
  type Seated,
  type SeatedGame,
  setAside,
  toSeatedGame,
} from './seating.ts';

/**
 * The most unknown names for which to guess who is meant. Guessing is slow, and with more unknown names than this the
 * sheets are probably from another event.
 */
const MOST_NAME_GUESSES = 500;

/** The schedule, arranged for finding a sheet's leg. */
interface Legs {
  /** In order of play, by `legKey`. */
  all: Map<string, ScheduledSeat[]>;
  /**
   * A sheet may lack its round or its leg. By the `legKey` of what it does have: the keys of the legs that it could
   * mean.
   */
  meantBy: Map<string, string[]>;
  compareGames: CompareGames;
}

function legsOf(schedule: readonly ScheduledSeat[]): Legs {
  const all = groupBy(schedule, legKey);
  const meantBy = new Map<string, string[]>();
  for (const [key, [first]] of all) {
    for (const scope of scopeKeys({ ...first!, table: null })) entryOf(meantBy, scope, () => []).push(key);
  }
  return { all, meantBy, compareGames: orderOfPlay([schedule]) };
}

/** The key of a sheet's leg, or why it has none. */
function legOf(sheet: TypedSheet, { meantBy }: Legs): string | SetAsideCause {
  const [leg, another] = meantBy.get(legKey(sheet)) ?? [];
  const overlong = overlongName(sheet);
  if (overlong) return overlong;
  if (another !== undefined) return { why: 'label-missing', label: sheet.round === null ? 'round' : 'leg' };
  return leg ?? { why: 'not-in-schedule' };
}

/** One leg with its sheets in their seats. */
interface SeatedLeg {
  /** The seats of each of its games. */
  tables: Seat[][];
  games: SeatedGame[];
  progress: GameProgress[];
  notBegun: GameProgress[];
  /** The sheets of people who are not on the roster. */
  guests: TypedSheet[];
  findings: Finding[];
  forfeitsUsed: Ruling[];
}

/**
 * The member whom a sheet belongs to, or `undefined` if its name is unknown. Players with the same name are told apart
 * by the table. `seats` are those of the sheet's leg.
 */
function ownerOf(sheet: TypedSheet, entrants: Entrants, seats: readonly Seat[]): Member | SetAsideCause | undefined {
  const found = entrants.find(sheet);
  if (found.length < 2) return found[0];
  const atTable = seats.filter((seat) => gameKey(seat) === gameKey(sheet));
  const [present, another] = found.filter((member) => atTable.some((seat) => playerKey(seat) === playerKey(member)));
  return present && !another ? present : { why: 'namesakes', players: distinctPlayers(found) };
}

function forfeitedSheet(seat: Seat): TypedSheet {
  return { ...labelsOf(seat), player: seat.player, team: seat.team, words: NO_WORDS, source: 'a forfeit', origin: '' };
}

/** The sheets of one leg, sorted by whether their owners are known. */
interface IdentifiedSheets {
  claims: Claim[];
  /** The sheets whose names are not on the roster. */
  strangers: TypedSheet[];
  /** Rows that have a board and no words. */
  boardsAlone: TypedSheet[];
  findings: Finding[];
  refusals: Refusal[];
}

/** `guesses` is the most unknown names for which to guess who is meant. */
function identifySheets(
  typed: readonly TypedSheet[],
  seats: readonly Seat[],
  entrants: Entrants,
  guesses: number,
): IdentifiedSheets {
  const { round, leg } = seats[0]!;
  const findings: Finding[] = [];
  const refusals: Refusal[] = [];
  const claims: Claim[] = [];
  const strangers: TypedSheet[] = [];
  const boardsAlone: TypedSheet[] = [];
  let unknownNames = 0;
  for (const asTyped of typed) {
    const sheet = { ...asTyped, round, leg };
    const known = ownerOf(sheet, entrants, seats);
    if (!sheet.words) {
      // A row with a board and no words yet still gives its game that board.
      const ownSeat = seats.find((seat) => known && !('why' in known) && playerKey(seat) === playerKey(known));
      boardsAlone.push({ ...sheet, table: sheet.table ?? ownSeat?.table ?? null });
      continue;
    }
    const owner = known ?? (unknownNames++ < guesses ? entrants.respelledSubstitute(sheet) : undefined);
    if (!owner) strangers.push(sheet);
    else if ('why' in owner) refusals.push({ sheet, cause: owner });
    else {
      claims.push({ member: owner, sheet });
      if (known && (owner.player === sheet.player || isRespelling(owner.player, sheet.player))) continue;
      const who = { player: owner.player, team: owner.team };
      findings.push({
        kind: 'player-renamed',
        who,
        source: sheet.source,
        typed: sheet.player,
        substitute: owner.seat === null,
      });
    }
  }
  return { claims, strangers, boardsAlone, findings, refusals };
}

/** A stranger's sheet that names its table is scored there, as a guest. One that does not is refused. */
function seatStrangers(
  strangers: readonly TypedSheet[],
  tables: ReadonlyMap<string, readonly Seat[]>,
  entrants: Entrants,
  guesses: number,
): { guests: TypedSheet[]; findings: Finding[]; refusals: Refusal[] } {
  const { individuals } = entrants;
  const findings: Finding[] = [];
  const refusals: Refusal[] = [];
  const guests: TypedSheet[] = [];
  const strangersSheets = groupBy(strangers, (sheet) => `${gameKey(sheet)} ${playerKey(sheet)}`);
  for (const [index, stretches] of [...strangersSheets.values()].entries()) {
    const sheet = stretches[0]!;
    const { player, team, source } = sheet;
    const guess = index < guesses ? entrants.nearest(sheet) : undefined;
    // The name of a substitute who is not listed is like nobody's, and a guess at it would only mislead.
    const nearest = guess && isRespelling(guess.player, player ?? '') ? distinctPlayers([guess])[0] : undefined;
    findings.push({
      kind: 'player-unknown',
      game: labelsOf(sheet),
      who: { player, team },
      source,
      nearest,
      individuals,
    });
    const table = tables.get(gameKey(sheet));
    if (!table) refusals.push({ sheet, cause: { why: 'player-unknown', individuals } });
    else for (const stretch of stretches) guests.push({ ...entrants.renamed(stretch), ...labelsOf(table[0]!) });
  }
  return { guests, findings, refusals };
}

function seatOneLeg(
  schedule: readonly ScheduledSeat[],
  typed: readonly TypedSheet[],
  entrants: Entrants,
  rulings: RulingBook,
  guesses: number,
): SeatedLeg {
  const forfeitsOf = (seat: ScheduledSeat, who: Member | ScheduledSeat): Ruling[] =>
    rulings.forGame(seat).onSheet('forfeit', who);
  const seats = schedule.map(
    (seat): Seat => ({ ...seat, forfeits: forfeitsOf(seat, seat), sheets: [], forfeited: false }),
  );
  const tables = groupBy(seats, gameKey);

  const identified = identifySheets(typed, seats, entrants, guesses);
  const members = seatLeg(seats, identified.claims);
  for (const seat of seats) seat.forfeited = (seat.taker ? forfeitsOf(seat, seat.taker) : seat.forfeits).length > 0;
  const strangers = seatStrangers(identified.strangers, tables, entrants, guesses);
  const { guests } = strangers;
  const refusals = [...identified.refusals, ...strangers.refusals, ...members.refusals];

  const result: SeatedLeg = {
    tables: [...tables.values()],
    games: [],
    progress: [],
    notBegun: [],
    guests,
    findings: identified.findings.concat(strangers.findings, members.findings, setAside(refusals)),
    forfeitsUsed: seats.flatMap(({ forfeits }) => forfeits),
  };
  const othersByGame = groupBy([...guests, ...identified.boardsAlone], gameKey);
  for (const [key, table] of tables) {
    const labels = labelsOf(table[0]!);
    const progress = { ...labels, complete: table.every(isAccountedFor) };
    const sheets = table.flatMap((seat) => (seat.forfeited && !seat.taker ? forfeitedSheet(seat) : seat.sheets));
    const others = othersByGame.get(key) ?? [];
    const begun = progress.complete || table.some(({ taker }) => taker) || others.some(({ words }) => words);
    result.progress.push(progress);
    result.games.push(toSeatedGame(begun ? [...sheets, ...others] : others, labels));
    if (!begun) result.notBegun.push(progress);
    else if (!progress.complete) {
      const players = distinctPlayers(table.filter((seat) => !isAccountedFor(seat)));
      result.findings.push({ kind: 'seats-empty', game: labels, players });
    }
  }
  return result;
}

/** Everyone is in the heats. Whoever has a seat in a later stage has reached it, unless a substitute took that seat. */
function enteredIn(stages: Stages, { entered }: Entrants, tables: readonly Seat[][]): Seated['entered'] {
  const later = tables.filter(([first]) => stages.indexOf(first!) > 0).flat();
  return [
    ...entered.map((member) => ({ ...member, stage: 0 })),
    ...later.map((seat) => ({ ...(seat.taker ?? seat), stage: stages.indexOf(seat) })),
  ];
}

interface TournamentInputs {
  entrants: Entrants;
  stages: Stages;
  format: Format;
  rulings: RulingBook;
  /**
   * The forfeits among those rulings. A leg is seated again only if they change, since no other ruling affects seating.
   */
  forfeits: readonly Ruling[];
}

export function seatTournament(
  typed: readonly TypedSheet[],
  { entrants, stages, format, rulings, forfeits }: TournamentInputs,
  memo: Memo,
): Seated {
  const legs = memo.step('legs', [entrants], () => legsOf(entrants.schedule));
  const refusals: Refusal[] = [];
  const byLeg = new Map<string, TypedSheet[]>();
  for (const sheet of typed) {
    if (!sheet.words && !sheet.board) continue;
    const leg = legOf(sheet, legs);
    if (typeof leg === 'string') entryOf(byLeg, leg, () => []).push(sheet);
    else if (sheet.words) refusals.push({ sheet, cause: leg });
  }

  const guesses = Math.ceil(MOST_NAME_GUESSES / legs.all.size);
  const seated = [...legs.all].map(([key, schedule]) => {
    const sheets = byLeg.get(key) ?? [];
    return memo.step(`leg ${key}`, [entrants, forfeits, ...sheets], () =>
      seatOneLeg(schedule, sheets, entrants, rulings, guesses),
    );
  });
  const progress = seated.flatMap((leg) => leg.progress);
  const tables = seated.flatMap((leg) => leg.tables);
  const notBegun = seated.flatMap((leg) => leg.notBegun);

  // A renamed player is mentioned once, however many legs they played.
  const ofLegs = seated.flatMap((leg) => leg.findings);
  const renamings = groupBy(
    ofLegs.filter(({ kind }) => kind === 'player-renamed'),
    ({ who }) => playerKey(who!),
  );
  const findings = [
    ...entrants.findings,
    ...setAside(refusals),
    ...ofLegs.filter(({ kind }) => kind !== 'player-renamed'),
  ];
  for (const [first] of renamings.values()) findings.push(first!);
  if (notBegun[0]) {
    findings.push({
      kind: 'games-not-begun',
      count: notBegun.length,
      total: progress.length,
      first: labelsOf(notBegun[0]),
    });
  }
  return {
    games: seated.flatMap((leg) => leg.games),
    compareGames: legs.compareGames,
    players: distinctPlayers([...entrants.roster, ...seated.flatMap((leg) => leg.guests)]),
    entered: enteredIn(stages, entrants, tables),
    findings,
    forfeitsUsed: seated.flatMap((leg) => leg.forfeitsUsed),
    progress,
    tables,
    // A stage may seat more than two at a table, and is then decided by points.
    fixtures: format.fixtures?.(tables.filter((seats) => seats.length === 2 || stages.indexOf(seats[0]!) === 0)),
  };
}
