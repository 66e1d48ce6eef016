// What a typist may change. The organiser may change everything.
import type { Author } from '../../tournament/journal.ts';
import type { DeskState, GameRecord, SeatRecord } from '../actions/state.ts';

/** Whether the last edit of a sheet or board was made by this typist, from this browser. */
export function isOwn({ edited }: SeatRecord | GameRecord, by: Author, state: DeskState): boolean {
  const author = state.entryOf(edited)?.by;
  return author?.role === by.role && author.device === by.device;
}

/**
 * Once a second typing is asked for, typists may neither see nor change the first, unless the organiser keeps the first
 * in answer to a query. The state stays `typed` when the two typings agree, so the sheet stays closed then too.
 */
function hasOpenSecondTyping(record: SeatRecord | GameRecord): boolean {
  const state = 'scheduled' in record ? record.secondTyping?.state : undefined;
  return state === 'wanted' || state === 'typed';
}

export function mayChange(record: SeatRecord | GameRecord, by: Author, state: DeskState): boolean {
  if (by.role === 'organiser' || !(record.edited ?? record.inFiles)) return true;
  return isOwn(record, by, state) && !hasOpenSecondTyping(record);
}

export function mayTypeAgain(seat: SeatRecord): boolean {
  return seat.secondTyping?.state === 'wanted';
}
