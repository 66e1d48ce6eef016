// Taking a sheet off the seat that it was saved for by mistake, to put it on another seat or on none.
import { JoggleError } from '../../core/errors.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import type { Edit, PutSheetEdit } from '../../tournament/edits.ts';
import { seatKey } from '../../tournament/event.ts';
import { type Action, joinActions } from '../../tournament/journal.ts';
import { boardIn, type DeskState, type SeatRecord, sheetIn } from './state.ts';
import { changeBoard, changeSheet, refuseSecondSeat } from './typing.ts';

interface AskedMove {
  /** It must hold a sheet that was typed at the desk. */
  from: SeatRecord;
  /** If this is left out, the sheet is withdrawn. */
  to?: SeatRecord;
  /** Whether the desk's board leaves the table too. It replaces no board that the other table has. */
  withBoard: boolean;
}

function putSheet(from: SeatRecord, to: SeatRecord, state: DeskState): Action {
  const where = `${to.scheduled.player} in ${describeGame(to.game.labels)}`;
  if (sheetIn(to) ?? to.unknownPlayerSheet)
    throw new JoggleError('bad-sheets', `There is already a sheet for ${where}. Check the code on both papers.`);
  if (to.forfeited) throw new JoggleError('bad-sheets', `The game of ${where} is forfeited. Ask the organiser.`);
  const sheet = sheetIn(from)!;
  const keepsSubstitute = sheet.player !== from.scheduled.player && to.scheduled.team === from.scheduled.team;
  const player = keepsSubstitute ? sheet.player : to.scheduled.player;
  refuseSecondSeat(to, player, state, from);
  return changeSheet(to, { ...sheet, player }, from.edited!.edit!.typedBy);
}

export function moveSheet({ from, to, withBoard }: AskedMove, state: DeskState): Action {
  const actions = [changeSheet(from, undefined)];
  if (to) actions.push(putSheet(from, to, state));
  const typed = withBoard && to?.game !== from.game ? from.game.edited : undefined;
  if (typed) actions.push(changeBoard(from.game, undefined));
  if (typed && to && !boardIn(to.game)) actions.push(changeBoard(to.game, typed.board, typed.edit?.typedBy));
  return joinActions(actions);
}

/** The two edits that take a sheet off one seat, and put it on another. */
export interface Move {
  removal: Extract<Edit, { kind: 'remove-sheet' }>;
  put: PutSheetEdit;
}

export function moveIn(edits: readonly Edit[]): Move | undefined {
  const removal = edits.find((edit) => edit.kind === 'remove-sheet');
  const put = edits.find((edit) => edit.kind === 'put-sheet');
  const isMove = removal && put && seatKey(removal.game, removal.who) !== seatKey(put.game, put.who);
  return isMove ? { removal, put } : undefined;
}
