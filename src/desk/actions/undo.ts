// Undoing one entry of the journal, while keeping everything that was done after it.
import { JoggleError } from '../../core/errors.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { playerKey } from '../../core/scorer/names.ts';
import type { Edit, PutSheetEdit } from '../../tournament/edits.ts';
import { type Action, type Entry, isInForce, joinActions, undoneEntries } from '../../tournament/journal.ts';
import { respelled } from '../../tournament/rename.ts';
import { wordsBeyond } from '../../tournament/seating/conflicts.ts';
import type { Respell } from '../projector/announcement.ts';
import { renameAction } from './judging.ts';
import { type Move, moveIn } from './moving.ts';
import { type DeskState, type SeatRecord, sheetIn } from './state.ts';
import {
  changeBoard,
  changedWords,
  changeSheet,
  refuseSecondSeat,
  type StoredContent,
  withReplaces,
} from './typing.ts';

/** Gives a function that applies to a name every correction made after the entry with this number. */
export function respellingSince(number: number, { entries, layout }: DeskState): Respell {
  const undone = undoneEntries(entries);
  const later = entries.slice(number).filter((entry) => isInForce(entry, undone));
  const renames = later.flatMap(({ edits }) => edits).filter((edit) => edit.kind === 'rename');
  return (named) =>
    layout.entrants.renamed(renames.reduce((current, { who, to }) => respelled(current, who, to), named));
}

/** The sheet as it is `now`, with only the change from `before` to `after` reversed. */
function withoutChange(
  now: StoredContent,
  before: StoredContent,
  after: StoredContent,
  state: DeskState,
): StoredContent {
  const { alphabet } = state.dictionaries.dictionary;
  const { added, removed } = changedWords(before.words, after.words, state);
  const kept = wordsBeyond(now.words, added, alphabet);
  // Each word goes back to its old place, as nearly as later edits allow.
  for (const word of removed) kept.splice(before.words.indexOf(word), 0, word);
  return {
    player: before.player === after.player ? now.player : before.player,
    words: kept,
    written: before.written === after.written ? now.written : before.written,
  };
}

const typedAgain = (what: string): JoggleError =>
  new JoggleError('bad-sheets', `The ${what} has been typed again since. Undo that first.`);

function undoSheet(entry: Entry, seat: SeatRecord, state: DeskState): Action {
  const respell = respellingSince(entry.number, state);
  const sheetPutBy = (edits: readonly Edit[]): PutSheetEdit | undefined =>
    edits.find((edit) => edit.kind === 'put-sheet');
  const contentOf = (put: PutSheetEdit | undefined): StoredContent | undefined =>
    put && { ...put, player: respell(put.who).player };
  const earlierEdit = sheetPutBy(entry.inverse!);
  // `before` is absent if the desk had no sheet here until this entry. `after` is absent if the entry removed one.
  const before = contentOf(earlierEdit);
  const after = contentOf(sheetPutBy(entry.edits));

  if (!after && seat.edited) throw typedAgain('sheet');
  if (after && !seat.edited)
    throw new JoggleError('bad-sheets', 'The sheet has been taken back since, so there is nothing to undo.');
  const hasLaterEdits = after !== undefined && state.entryOf(seat.edited) !== entry;
  const original = before ?? seat.inFiles;
  const content = hasLaterEdits && original ? withoutChange(sheetIn(seat)!, original, after, state) : before;
  if (content) refuseSecondSeat(seat, content.player, state);
  const action = changeSheet(seat, content, earlierEdit?.typedBy);
  // The earlier sheet gets its own `replaces` back, which reopens any conflict with a file that the entry settled.
  return earlierEdit && !hasLaterEdits ? withReplaces(action, earlierEdit.replaces) : action;
}

function undoMove({ removal, put }: Move, respell: Respell, state: DeskState): Action {
  const who = respell(removal.who);
  const [from, to] = [state.seatAt(removal.game, who), state.seatAt(put.game, respell(put.who))];
  if (from.edited) throw typedAgain('sheet');
  const sheet = to.edited && sheetIn(to);
  const changes = sheet && changedWords(put.words, sheet.words, state);
  if (!changes || changes.added[0] || changes.removed[0])
    throw new JoggleError('bad-sheets', 'The sheet has been changed since it was moved. Undo that first.');
  refuseSecondSeat(from, who.player, state, to);
  return joinActions([changeSheet(to, undefined), changeSheet(from, { ...sheet, player: who.player }, put.typedBy)]);
}

function undoBoards(entry: Entry, state: DeskState): Action {
  const actions = entry.inverse!.flatMap((edit) => {
    if (edit.kind !== 'put-board' && edit.kind !== 'remove-board') return [];
    const earlier = edit.kind === 'put-board' ? edit : undefined;
    const game = state.gameAt(edit.game);
    const wasRemoved = entry.edits.some((made) => made.kind === 'remove-board' && state.gameAt(made.game) === game);
    if (wasRemoved && game.edited) throw typedAgain('board');
    return withReplaces(changeBoard(game, earlier?.board, earlier?.typedBy), earlier?.replaces);
  });
  return joinActions(actions);
}

/** The new edits that reverse an entry which has an `inverse`. They allow for whatever has been changed since. */
function reversalOf(entry: Entry, state: DeskState): Action {
  const first = entry.inverse![0]!;
  if (first.kind === 'rename') {
    return renameAction(respellingSince(entry.number, state)(first.who), first.to, state, 'Correct their name first.');
  }
  if (first.kind !== 'put-sheet' && first.kind !== 'remove-sheet') return undoBoards(entry, state);
  const respell = respellingSince(entry.number, state);
  const move = moveIn(entry.edits);
  const ofSheet = move
    ? undoMove(move, respell, state)
    : undoSheet(entry, state.seatAt(first.game, respell(first.who)), state);
  // A sheet that is moved or withdrawn may take its board along.
  return joinActions([ofSheet, undoBoards(entry, state)]);
}

/** Whether the entry is about a game whose draw has been taken back since. Other players may sit at that table now. */
function isOfEarlierDraw({ number, edits }: Entry, { entries }: DeskState): boolean {
  const removed = new Set(entries.slice(number).flatMap(({ draw }) => draw?.removedRounds ?? []));
  return edits.some((edit) => 'game' in edit && removed.has(edit.game.round));
}

/** Without its substitute on the roster, a sheet would score for somebody who is not in the event. */
function refuseLosingPlayer({ number, edits }: Entry, state: DeskState): void {
  for (const edit of edits) {
    if (edit.kind !== 'add-substitute') continue;
    const who = respellingSince(number, state)(edit.who);
    const seat = state.seats.find(({ edited }) => edited && playerKey(edited) === playerKey(who));
    if (!seat || state.entryOf(seat.edited)!.number <= number) continue;
    const cause = `${who.player} has a sheet in ${describeGame(seat.game.labels)}.`;
    throw new JoggleError('bad-sheets', `${cause} Undo that first, or give it to another player.`);
  }
}

export function undoAction(number: number, state: DeskState): Action {
  const entry = state.entries[number - 1];
  if (!entry) throw new JoggleError('bad-sheets', `There is no edit ${number}. Choose one from the history.`);
  if (undoneEntries(state.entries).has(number)) throw new JoggleError('bad-sheets', 'That edit is already undone.');
  if (entry.draw)
    throw new JoggleError('bad-sheets', "A change to the draw can't be undone here. Take it back under Draw.");
  if (isOfEarlierDraw(entry, state))
    throw new JoggleError('bad-sheets', "That edit can't be undone, as the draw of its round has changed since.");
  refuseLosingPlayer(entry, state);
  return { ...(entry.inverse?.[0] ? reversalOf(entry, state) : { edits: [] }), undoes: [number] };
}
