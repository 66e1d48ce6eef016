// Puts each sheet of one leg of a tournament in its seat. Most sheets belong to the scheduled player. The rest of this
// file deals with substitutes, players at the wrong table, and seats for which two sheets were typed.
import { groupBy } from '../../core/collections.ts';
import { type GameLabels, gameKey, labelsOf } from '../../core/scorer/labels.ts';
import { sideOf } from '../../core/scorer/names.ts';
import type { TypedSheet } from '../../core/scorer/sheet.ts';
import type { Finding, SetAsideCause } from '../../review/findings.ts';
import type { Member } from '../entrants/roster.ts';
import type { Seat } from '../seat.ts';
import type { Refusal } from './seating.ts';

/** A typed sheet that is waiting for a seat, and the member of the roster whom it belongs to. */
export interface Claim {
  member: Member;
  sheet: TypedSheet;
}

const isAt = (seat: Seat, { table }: GameLabels): boolean => gameKey(seat) === gameKey({ ...seat, table });

const namesTable = ({ table, tableCarried }: TypedSheet): boolean => table !== null && !tableCarried;

const isEmpty = ({ words }: TypedSheet): boolean => words!.length === 0;

/**
 * A typist types a dash for a player who was away, which gives an empty sheet. A substitute may still take that seat.
 */
const holdsOnlyADash = ({ taker, sheets }: Seat): boolean => taker !== undefined && sheets.every(isEmpty);

class LegSeating {
  readonly findings: Finding[] = [];
  readonly #bySide: Map<string, Seat[]>;

  constructor(seats: readonly Seat[]) {
    this.#bySide = groupBy(seats, sideOf);
  }

  #ownSeat(member: Member): Seat | undefined {
    return this.#bySide.get(sideOf(member))?.find((seat) => seat.player === member.player);
  }

  /**
   * The order in which claims are seated, lowest first. Surer claims come first, so if two sheets want one seat, it is
   * the more doubtful that is set aside.
   */
  priorityOf({ member, sheet }: Claim): number {
    const own = this.#ownSeat(member);
    if (sheet.revision !== undefined) return 0;
    if (namesTable(sheet)) return own && isAt(own, sheet) ? 1 : 2;
    return own ? 3 : member.seat === null ? 5 : 4;
  }

  /** Chooses a seat for a player, such as a substitute, who has none in the schedule and whose sheet names no table. */
  #freeSeat({ member, sheet }: Claim, seatsOfSide: readonly Seat[]): Seat | SetAsideCause {
    const empty = seatsOfSide.filter(({ taker }) => !taker);
    const awaited = empty.filter(({ forfeits }) => forfeits.length === 0);
    const choices = [awaited, empty, seatsOfSide.filter(holdsOnlyADash)].find(({ length }) => length > 0);
    if (!choices) return { why: 'no-seat-left', takers: seatsOfSide.map(({ taker }) => taker!.player) };
    if (choices.length > 1) {
      const hinted = choices.find((choice) => choice.seat === member.seat || isAt(choice, sheet));
      return hinted ?? { why: 'seat-unclear', seats: choices.map(({ table, player }) => ({ table, player })) };
    }
    const seat = choices[0]!;
    if (empty.length > 1)
      this.findings.push({ kind: 'seat-guessed', ...subjectOf(seat, member, sheet), scheduledPlayer: seat.player });
    return seat;
  }

  #seatFor(claim: Claim, seatsOfSide: readonly Seat[]): Seat | SetAsideCause {
    const { member, sheet } = claim;
    if (namesTable(sheet)) return seatsOfSide.find((seat) => isAt(seat, sheet)) ?? { why: 'no-seat-at-table' };
    return (
      seatsOfSide.find(({ taker }) => taker === member) ?? this.#ownSeat(member) ?? this.#freeSeat(claim, seatsOfSide)
    );
  }

  /** Seats the sheet, or says why it can't. */
  seat(claim: Claim): SetAsideCause | undefined {
    const { member, sheet } = claim;
    const seatsOfSide = this.#bySide.get(sideOf(member));
    if (!seatsOfSide) return { why: 'bye' };
    const seat = this.#seatFor(claim, seatsOfSide);
    if ('why' in seat) return seat;

    const elsewhere = seatsOfSide.find((other) => other !== seat && other.taker === member);
    if (elsewhere) return { why: 'two-tables', otherTable: elsewhere.table, otherSource: elsewhere.sheets[0]!.source };
    if (seat.sheets[0]?.revision !== undefined) {
      supersede(seat, claim);
      return undefined;
    }
    if (seat.taker && seat.taker !== member) {
      if (isEmpty(sheet)) return undefined;
      if (!holdsOnlyADash(seat)) {
        return { why: 'seat-taken', seat: seat.seat, taker: seat.taker.player, otherSource: seat.sheets[0]!.source };
      }
      seat.sheets = [];
    }
    const own = this.#ownSeat(member);
    if (own && own !== seat && seat.taker !== member) {
      this.findings.push({ kind: 'not-own-table', ...subjectOf(seat, member, sheet), scheduled: labelsOf(own) });
    }
    seat.taker = member;
    seat.sheets.push({ ...sheet, ...labelsOf(seat), player: member.player, team: member.team });
    return undefined;
  }
}

/**
 * Records that an edit has replaced this sheet. It also stays in `seat.sheets`, since it may carry the game's board.
 */
function supersede(seat: Seat, { member, sheet }: Claim): void {
  const seated = { ...sheet, ...labelsOf(seat), team: member.team };
  seat.superseded = [...(seat.superseded ?? []), { ...seated, player: member.player }];
  seat.sheets.push({ ...seated, player: seat.taker!.player });
}

function subjectOf(
  seat: Seat,
  { player, team }: Member,
  { source }: TypedSheet,
): Pick<Finding, 'game' | 'who' | 'source'> {
  return { game: labelsOf(seat), who: { player, team }, source };
}

/** Fills in the `taker` and `sheets` of the seats. */
export function seatLeg(
  seats: readonly Seat[],
  claims: readonly Claim[],
): { findings: Finding[]; refusals: Refusal[] } {
  const seating = new LegSeating(seats);
  const surestFirst = claims
    .map((claim) => ({ claim, priority: seating.priorityOf(claim) }))
    .sort((a, b) => a.priority - b.priority);
  const refusals = surestFirst.flatMap(({ claim }): Refusal[] => {
    const cause = seating.seat(claim);
    return cause ? [{ sheet: { ...claim.sheet, player: claim.member.player, team: claim.member.team }, cause }] : [];
  });
  return { findings: seating.findings, refusals };
}
