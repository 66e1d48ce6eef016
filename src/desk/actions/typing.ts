// The actions that save or remove a sheet or a board. Each comes with the edits that would restore what was there.

import { type Board, formatBoard } from '../../core/board/board.ts';
import { JoggleError } from '../../core/errors.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { describePlayer, type Player, playerKey } from '../../core/scorer/names.ts';
import type { Sheet, WrittenWord } from '../../core/scorer/sheet.ts';
import { quote } from '../../core/wording.ts';
import type { EventBoard, EventSheet } from '../../tournament/edit-mark.ts';
import type { Edit, PutBoardEdit, PutSheetEdit } from '../../tournament/edits.ts';
import type { Action } from '../../tournament/journal.ts';
import { fingerprintOf, wordsBeyond } from '../../tournament/seating/conflicts.ts';
import type { SheetContent } from '../protocol.ts';
import { type DeskState, type GameRecord, revisionOf, type SeatRecord, sheetIn } from './state.ts';

/**
 * A placeholder for an edit's `source`. The real one holds the entry's number, and is set when the entry is written.
 */
export const PENDING_SOURCE = '';

/** What a sheet says, in the form that the event stores. `SheetContent` is the same thing as the pages send it. */
export type StoredContent = Pick<Sheet, 'player' | 'words' | 'written'>;

export function toStoredContent({ player, words, written, confirmed = [] }: SheetContent): StoredContent {
  const isConfirmed = new Set(confirmed.map((word) => word.trim()));
  const typedWords = words.map((word) => word.trim()).filter((word) => word !== '' && word !== '-');
  return {
    player,
    words: typedWords.map((typed): WrittenWord => ({ typed, source: null, confirmed: isConfirmed.has(typed) })),
    written: written ?? undefined,
  };
}

export function toSheetContent({ player, words, written }: StoredContent): SheetContent {
  const confirmed = words.filter((word) => word.confirmed).map(({ typed }) => typed);
  return { player, words: words.map(({ typed }) => typed), written: written ?? null, confirmed };
}

/** The content of an edit that puts a sheet in place, or of a second typing. */
export function contentOfEdit({ who, words, written }: Omit<StoredContent, 'player'> & { who: Player }): StoredContent {
  return { player: who.player, words, written };
}

/** The words that were added, and those that were removed, to turn one typing of a sheet into another. */
export function changedWords(
  before: readonly WrittenWord[],
  after: readonly WrittenWord[],
  state: DeskState,
): Record<'added' | 'removed', WrittenWord[]> {
  const { alphabet } = state.dictionaries.dictionary;
  return { added: wordsBeyond(after, before, alphabet), removed: wordsBeyond(before, after, alphabet) };
}

export function isSameContent(a: StoredContent, b: StoredContent): boolean {
  return JSON.stringify(toSheetContent(a)) === JSON.stringify(toSheetContent(b));
}

/** The player's name as the roster spells it. It throws unless they belong to the seat's team. */
export function rosterNameFor({ scheduled }: SeatRecord, typed: string, state: DeskState): string {
  const [member] = state.layout.entrants.find({ player: typed, team: scheduled.team });
  if (member) return member.player;
  const remedy = 'Check the name, or ask the organiser to add a substitute.';
  throw new JoggleError('bad-sheets', `${scheduled.team} has no player ${quote(typed)}. ${remedy}`);
}

/**
 * Throws if the player already has a sheet at another table in this leg, since nobody can play at two tables at once.
 * `vacated` is a seat whose sheet the same action removes.
 */
export function refuseSecondSeat(seat: SeatRecord, player: string, state: DeskState, vacated?: SeatRecord): void {
  const other = state
    .seatsOfSameTeam(seat)
    .find((teammate) => teammate !== seat && teammate !== vacated && sheetIn(teammate)?.player === player);
  if (!other) return;
  const cause = `${describePlayer({ player, team: seat.scheduled.team })} already has a sheet for ${describeGame(other.game.labels)}.`;
  throw new JoggleError('bad-sheets', `${cause} Check the name and the table on both papers.`);
}

function editThatRestores(seat: SeatRecord, sheet: EventSheet): PutSheetEdit {
  const { words, written, revision, edit } = sheet;
  return {
    kind: 'put-sheet',
    game: seat.game.labels,
    ...edit!,
    words: words!,
    written,
    revision,
    source: PENDING_SOURCE,
  };
}

/**
 * Saves `content` as the seat's sheet or, if there is no content, removes the desk's sheet. `typist` is recorded only
 * for a seat that had no sheet: after a correction, the paper is still in the first typist's pile.
 */
export function changeSheet(seat: SeatRecord, content: StoredContent | undefined, typist = ''): Action {
  const { edited, inFiles } = seat;
  const game = seat.game.labels;
  const removal = (who: Player): Edit => ({ kind: 'remove-sheet', game, who });
  if (!content)
    return edited
      ? { edits: [removal(edited.edit!.who)], inverse: [editThatRestores(seat, edited)] }
      : { edits: [], inverse: [] };

  const who = { player: content.player, team: seat.scheduled.team };
  const put: PutSheetEdit = {
    kind: 'put-sheet',
    game,
    who,
    words: [...content.words],
    written: content.written,
    source: PENDING_SOURCE,
    revision: revisionOf(seat) + 1,
    typedBy: edited?.edit?.typedBy ?? seat.file ?? typist,
    // `replaces` says which version of the file's sheet this one corrects. A later correction leaves it as it is, so
    // that a conflict with a file that has since changed stays open until the organiser chooses between the two.
    replaces: edited ? edited.edit?.replaces : inFiles && fingerprintOf(inFiles.words),
  };
  const removalOfOtherPlayer =
    edited && playerKey(edited.edit!.who) !== playerKey(who) ? [removal(edited.edit!.who)] : [];
  return { edits: [...removalOfOtherPlayer, put], inverse: [edited ? editThatRestores(seat, edited) : removal(who)] };
}

/** The same action, with `replaces` set on each sheet or board that it puts in place. */
export function withReplaces(action: Action, replaces: string | undefined): Action {
  const edits = action.edits.map((edit) =>
    edit.kind === 'put-sheet' || edit.kind === 'put-board' ? { ...edit, replaces } : edit,
  );
  return { ...action, edits };
}

/** Settles a conflict in the desk's favour. Its sheet is saved again, marked as replacing what the files now hold. */
export function overruleFile(seat: SeatRecord): Action {
  return withReplaces(changeSheet(seat, sheetIn(seat)), fingerprintOf(seat.inFiles!.words));
}

/**
 * Saves a game's board or, if there is no `board`, removes the desk's board. A board is always typed as a whole, so
 * saving one also settles any conflict with a file.
 */
export function changeBoard(game: GameRecord, board: Board | undefined, typist = ''): Action {
  const { labels, edited, inFiles } = game;
  const put = (typed: Pick<EventBoard, 'board' | 'revision' | 'edit'>): PutBoardEdit => ({
    kind: 'put-board',
    game: labels,
    board: typed.board,
    revision: typed.revision,
    ...typed.edit,
    source: PENDING_SOURCE,
  });
  const removal: Edit = { kind: 'remove-board', game: labels };
  const edit = { typedBy: edited?.edit?.typedBy ?? typist, replaces: inFiles && formatBoard(inFiles.board) };
  return {
    edits: [board ? put({ board, revision: revisionOf(game) + 1, edit }) : removal],
    inverse: [edited ? put(edited) : removal],
  };
}
