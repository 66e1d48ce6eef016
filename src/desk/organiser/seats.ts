// The event's seats, each with the state of its sheet.

import { describeGame } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import type { Warning } from '../../review/reviewed-scores.ts';
import type { DeskSeat, LegLabels, SeatAddress, SeatStatus } from '../protocol.ts';
import type { Desk } from './context.ts';

/** Its `player` is the substitute, if one played. */
export type SeatWithStatus = DeskSeat & SeatStatus;

/** Each state has a sign as well as a colour. */
export const STATES: Record<SeatStatus['state'], { sign: string; name: string }> = {
  missing: { sign: '○', name: 'missing' },
  'being-typed': { sign: '…', name: 'being typed' },
  typed: { sign: '✓', name: 'typed' },
  queried: { sign: '?', name: 'queried' },
  forfeited: { sign: '×', name: 'forfeited' },
};

export function seatsOf({ event, overview }: Desk): SeatWithStatus[] {
  return event.seats.map((seat, index) => ({ ...seat, state: 'missing', ...overview.seats[index] }));
}

/** Whether the seat's sheet has been neither typed nor forfeited yet. */
export function isToCome({ state }: SeatStatus): boolean {
  return state === 'missing' || state === 'being-typed';
}

export function describeLeg({ round, leg }: LegLabels): string {
  return describeGame({ round, leg, table: null });
}

/** Such as "queried, typed by Maria". */
export function describeState({ state, by }: SeatStatus): string {
  const { name } = STATES[state];
  if (!by) return name;
  return state === 'typed' || state === 'being-typed' ? `${name} by ${by}` : `${name}, typed by ${by}`;
}

export function describeSeat(seat: SeatWithStatus): string {
  return `${describePlayer(seat)}, ${describeGame(seat)}: ${describeState(seat)}`;
}

export function isSameGame(one: Partial<SeatAddress> | Warning, other: SeatAddress): boolean {
  return one.round === other.round && one.leg === other.leg && one.table === other.table;
}

/** A warning about a board is about every sheet at its table. */
export function isAbout(warning: Warning, seat: SeatAddress): boolean {
  const field = seat.team === null ? 'player' : 'team';
  return isSameGame(warning, seat) && (!warning[field] || warning[field] === seat[field]);
}
