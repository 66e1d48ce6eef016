// Which sheets are still to come, as each typist sees it. Every typist's page asks for this after every save, so the
// part that is the same for all of them is kept, and is updated only for the games that were edited.
import { entryOf } from '../../core/collections.ts';
import type { Author } from '../../tournament/journal.ts';
import { boardIn, type DeskState, type SeatRecord } from '../actions/state.ts';
import { type ProgressView, SEAT_STATES } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { isOwn, mayChange, mayTypeAgain } from './permissions.ts';
import { eventView } from './typing-views.ts';

const byteOf = (name: keyof typeof SEAT_STATES): number => SEAT_STATES[name].charCodeAt(0);

/** A seat's state, leaving out what depends on who is asking: whether they typed it, or someone else is typing it. */
function sharedStateOf(seat: SeatRecord): number {
  if (seat.edited ?? seat.inFiles ?? seat.unknownPlayerSheet)
    return byteOf(mayTypeAgain(seat) ? 'wantedAgain' : 'typed');
  return byteOf(seat.forfeited ? 'forfeited' : 'missing');
}

/** What all typists' views have in common, with a byte for each seat. */
class SharedProgress {
  readonly states: Buffer;
  readonly boards: Buffer;
  /** The seats that each device has typed, though someone else may have changed them since. */
  readonly seatsByDevice = new Map<string, Set<SeatRecord>>();
  readonly #state: DeskState;
  #entriesSeen: number;

  constructor(state: DeskState) {
    this.#state = state;
    this.#entriesSeen = state.entries.length;
    this.states = Buffer.alloc(state.seats.length);
    this.boards = Buffer.alloc(state.seats.length);
    for (const seat of state.seats) this.#update(seat);
  }

  #update(seat: SeatRecord): void {
    this.states[seat.index] = sharedStateOf(seat);
    this.boards[seat.index] = byteOf(boardIn(seat.game) ? 'typed' : 'missing');
    const author = this.#state.entryOf(seat.edited)?.by;
    if (author) entryOf(this.seatsByDevice, author.device, () => new Set<SeatRecord>()).add(seat);
  }

  catchUp(): this {
    for (const edit of this.#state.entries.slice(this.#entriesSeen).flatMap(({ edits }) => edits)) {
      if ('game' in edit) for (const seat of this.#state.gameAt(edit.game).seats) this.#update(seat);
    }
    this.#entriesSeen = this.#state.entries.length;
    return this;
  }
}

/** A `DeskState` makes a new list of seats after any edit other than typing, and this cache then starts afresh too. */
const sharedBySeats = new WeakMap<readonly SeatRecord[], SharedProgress>();

export function progressView(desk: Desk, by: Author): ProgressView {
  const { event, updates } = desk;
  if (!event) return { version: updates.version, edition: '', states: '', boards: '', toCome: [] };
  const { state } = event;
  const shared = entryOf(sharedBySeats, state.seats, () => new SharedProgress(state)).catchUp();
  const states = Buffer.from(shared.states);
  for (const seat of shared.seatsByDevice.get(by.device) ?? []) {
    const isOpenToThem = isOwn(seat, by, state) && mayChange(seat, by, state);
    if (isOpenToThem && states[seat.index] === byteOf('typed')) states[seat.index] = byteOf('own');
  }
  for (const { index } of desk.seatsTakenByOthers(by)) {
    if ([byteOf('missing'), byteOf('wantedAgain')].includes(states[index]!)) states[index] = byteOf('beingTyped');
  }
  const { toCome } = desk.sightOf(by);
  const { edition } = eventView(event);
  return { version: updates.version, edition, states: states.toString(), boards: shared.boards.toString(), toCome };
}
