// Makes the views that a typist's page asks for: the event, and one sheet with its board.

import { formatBoard } from '../../core/board/board.ts';
import { entryOf } from '../../core/collections.ts';
import type { GameLabels } from '../../core/scorer/labels.ts';
import { sideOf } from '../../core/scorer/names.ts';
import { Problem } from '../../http/problem.ts';
import { shortHash } from '../../review/identity.ts';
import type { Entrants } from '../../tournament/entrants/entrants.ts';
import type { Member } from '../../tournament/entrants/roster.ts';
import type { Author } from '../../tournament/journal.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import { fingerprintOf } from '../../tournament/seating/conflicts.ts';
import { sheetCodes } from '../../tournament/sheet-codes.ts';
import { type GameRecord, revisionOf, type SeatRecord } from '../actions/state.ts';
import { toSheetContent } from '../actions/typing.ts';
import { type BoardView, type EventView, SEAT_HAS_GONE, type SeatAddress, type SheetView } from '../protocol.ts';
import type { Desk } from './desk.ts';
import type { OpenEvent } from './open-event.ts';
import { mayChange, mayTypeAgain } from './permissions.ts';
import type { Sight } from './sight.ts';

export function seatView({ round, leg, table, team, player }: ScheduledSeat): SeatAddress {
  return { round, leg, table, team, player };
}

export function rosterView(roster: readonly Member[]): EventView['roster'] {
  return roster.map(({ player, team, seat }) => ({ player, team, substitute: seat === null }));
}

/** A cache. The view can change only when the files are read again or a name changes, and both make new `Entrants`. */
const eventViews = new WeakMap<Entrants, EventView>();

export function eventView({ settings, state }: OpenEvent): EventView {
  const { entrants, stages } = state.layout;
  return entryOf(eventViews, entrants, () => {
    const { name, rows, columns, rolled, seed, redraws, pairing, rounds } = settings;
    const codes = sheetCodes(entrants.schedule, seed, redraws);
    const seats = entrants.schedule.map((seat, index) => ({ ...seatView(seat), code: codes[index]! }));
    const { alphabet } = state.dictionaries.dictionary;
    const view = {
      name,
      rules: state.rules,
      alphabet,
      rows,
      columns,
      rolled,
      individuals: entrants.individuals,
      pairing,
      plannedRounds: rounds,
      stages: stages.all.slice(1),
      withdrawn: [...new Set(entrants.roster.map(sideOf))].filter((side) => !entrants.isStillIn(side)),
      seats,
      roster: rosterView(entrants.roster),
    };
    return { edition: shortHash(JSON.stringify(view)), ...view };
  });
}

/**
 * Throws if the request's sheet code is not one of this game's. A round that is drawn again gets new codes, so this
 * stops a sheet from the old draw being saved into the new one.
 */
export function refuseEarlierDraw(sent: { code?: string }, labels: GameLabels, openEvent: OpenEvent): void {
  if (sent.code === undefined) return;
  const { seats } = eventView(openEvent);
  if (openEvent.state.findGame(labels)?.seats.some(({ index }) => seats[index]!.code === sent.code)) return;
  throw new Problem('conflict', SEAT_HAS_GONE, 'code');
}

/** The name of the typist who first typed the sheet, or of the file that it came from. */
export function typistOfSheet({ edited, file }: SeatRecord): string | undefined {
  return edited?.edit?.typedBy || file;
}

export function typistOfBoard({ edited, inFiles }: GameRecord): string | undefined {
  return edited?.edit?.typedBy || inFiles?.source;
}

function boardView(game: GameRecord, desk: Desk, by: Author, sight: Sight): BoardView {
  const board = sight.board(game);
  return {
    board: board ? formatBoard(board) : null,
    secret: sight.isSecret(game),
    revision: revisionOf(game),
    mayChange: mayChange(game, by, desk.openEvent.state),
    typedBy: typistOfBoard(game) ?? null,
  };
}

export function sheetView(seat: SeatRecord, desk: Desk, by: Author): SheetView {
  const sight = desk.sightOf(by);
  const sheet = sight.sheet(seat);
  const typist = desk.typistOf(seat);
  return {
    revision: revisionOf(seat),
    content: sheet ? toSheetContent(sheet) : null,
    fingerprint: sheet && fingerprintOf(sheet.words),
    mayChange: mayChange(seat, by, desk.openEvent.state),
    typedBy: typistOfSheet(seat) ?? null,
    beingTypedBy: typist && typist.device !== by.device ? typist.name : null,
    wantedAgain: mayTypeAgain(seat),
    board: boardView(seat.game, desk, by, sight),
  };
}
