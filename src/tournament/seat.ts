import type { GameLabels } from '../core/scorer/labels.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { EventSheet } from './edit-mark.ts';
import type { Member } from './entrants/roster.ts';

/** One line of a schedule: who has a seat in a game. */
export interface ScheduledSeat extends GameLabels {
  /** `null` for an individual, whose `seat` is always 1. */
  team: string | null;
  seat: number;
  player: string;
  /** Such as `schedule.csv:4`, if it was read from a file. */
  source?: string;
}

/** A line of the schedule, and what became of it. */
export interface Seat extends ScheduledSeat {
  /** The forfeits of the scheduled player. */
  forfeits: Ruling[];
  /** Who played in it, if anyone's sheet is in. */
  taker?: Member;
  sheets: EventSheet[];
  /** If the seat's sheet comes from an edit: the sheets that files also have for this seat. They are not scored. */
  superseded?: EventSheet[];
  /** Whether the player in this seat has forfeited. A substitute is not bound by the scheduled player's forfeit. */
  forfeited: boolean;
}

export function isAccountedFor({ taker, forfeited }: Seat): boolean {
  return taker !== undefined || forfeited;
}
