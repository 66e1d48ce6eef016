// What each role may see. Whatever the desk tells a typist or the projector of a board, a sheet or a score comes from
// `sightOf`. That includes whether a save equals what is stored, or else a save could be used to test a guess.

import type { Board } from '../../core/board/board.ts';
import { entryOf, groupBy } from '../../core/collections.ts';
import { legKey } from '../../core/scorer/labels.ts';
import type { Sheet } from '../../core/scorer/sheet.ts';
import type { SecondTyping } from '../../tournament/event.ts';
import type { Author } from '../../tournament/journal.ts';
import type { Result } from '../../tournament/score-event.ts';
import { type LegTyping, legsPlayed, resultWithout } from '../../tournament/secrecy.ts';
import { boardIn, type DeskState, type GameRecord, type SeatRecord, sheetIn } from '../actions/state.ts';
import { isOwn, mayChange } from './permissions.ts';

/** All that decides what is secret, besides the event's state. It is plain data, so that another thread can have it. */
export interface Secrecy {
  /** Whether the boards were rolled in advance. */
  rolled: boolean;
  /** The `legKey` of each leg that the organiser has begun. */
  begun: readonly string[];
}

export interface Sight {
  /** The `legKey` of each leg that has begun. */
  begun: ReadonlySet<string>;
  /** The legs in which a typist's sheet is probably a slip, since they can't have been played yet. */
  toCome: string[];
  /** The legs whose sheets are left out of `result`, since their points would tell of a secret board. */
  withheld: string[];
  isSecret(game: GameRecord): boolean;
  board(game: GameRecord): Board | undefined;
  sheet(seat: SeatRecord): Sheet | undefined;
  secondTyping(seat: SeatRecord): SecondTyping | undefined;
  /** The scores that the room may see. */
  result(): Result;
}

/** A cache. A `DeskState` keeps its list of seats for as long as sheets are only typed. */
const legsBySeats = new WeakMap<readonly SeatRecord[], Map<string, SeatRecord[]>>();

const hasSheet = (seat: SeatRecord): boolean => Boolean(sheetIn(seat) ?? seat.unknownPlayerSheet);

function seatsByLeg({ seats }: DeskState): Map<string, SeatRecord[]> {
  return entryOf(legsBySeats, seats, () => groupBy(seats, ({ scheduled }) => legKey(scheduled)));
}

/** `counts` says whether a seat has a sheet that may be taken as a sign that its leg was played. */
export function typingOfLegs(state: DeskState, counts = hasSheet): LegTyping[] {
  return Array.from(seatsByLeg(state), ([key, seats]) => ({
    key,
    sheets: seats.filter(counts).length,
    missing: seats.filter((seat) => !hasSheet(seat) && !seat.forfeited).length,
  }));
}

/** An event that has no secret board needs nobody to begin its legs. Until someone does, it follows its sheets. */
export function followsSheets({ rolled, begun }: Secrecy): boolean {
  return !rolled && begun.length === 0;
}

/**
 * A leg begins when the organiser says so, or when the organiser's own sheets and files show that it was played. A
 * typist's sheet begins nothing, or a typist could see any board by saving a sheet for it.
 */
function legsOf(state: DeskState, secrecy: Secrecy): Pick<Sight, 'begun' | 'toCome' | 'withheld'> {
  // A typist's sheet that the organiser has corrected is still in the typist's pile, and its leg may still be a slip.
  const isOrganisers = ({ edited, inFiles }: SeatRecord): boolean => {
    const author = state.entryOf(edited)?.by;
    return inFiles !== undefined || (author?.role === 'organiser' && author.name === edited!.edit!.typedBy);
  };
  const legs = typingOfLegs(state, followsSheets(secrecy) ? hasSheet : isOrganisers);
  const begun = new Set([...secrecy.begun, ...legsPlayed(legs)]);
  const due = followsSheets(secrecy) ? legs.find(({ missing }) => missing > 0)?.key : undefined;
  const toCome = legs.map(({ key }) => key).filter((key) => !begun.has(key) && key !== due);
  const withheld = secrecy.rolled ? toCome.filter((key) => seatsByLeg(state).get(key)!.some(hasSheet)) : [];
  return { begun, toCome, withheld };
}

/** What `by` may see or, with no `by`, what the whole room may. It holds until the next edit. */
export function sightOf(state: DeskState, secrecy: Secrecy, by?: Author): Sight {
  const legs = legsOf(state, secrecy);
  const isSecret = (game: GameRecord): boolean =>
    secrecy.rolled &&
    !legs.begun.has(legKey(game.labels)) &&
    boardIn(game) !== undefined &&
    !(by && (by.role === 'organiser' || isOwn(game, by, state)));
  return {
    ...legs,
    isSecret,
    board: (game) => (isSecret(game) ? undefined : boardIn(game)),
    sheet: (seat) => (by && mayChange(seat, by, state) ? sheetIn(seat) : undefined),
    secondTyping: ({ secondTyping }) =>
      by && (by.role === 'organiser' || state.entryOf(secondTyping)?.by.device === by.device)
        ? secondTyping
        : undefined,
    result: () => resultWithout(legs.withheld, state.result, state.dictionaries),
  };
}
