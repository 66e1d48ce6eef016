import type { Board } from '../core/board/board.ts';
import { type GameLabels, gameKey, labelsOf } from '../core/scorer/labels.ts';
import { type Named, type Player, playerKey } from '../core/scorer/names.ts';
import { describeRuling, type Ruling } from '../core/scorer/rulings.ts';
import type { WrittenWord } from '../core/scorer/sheet.ts';
import type { EditMark, EventBoard, EventSheet } from './edit-mark.ts';
import type { Event, EventInEditing, SecondTyping } from './event.ts';
import { seatKey, sheetKey } from './event.ts';
import { withName } from './rename.ts';

/**
 * What the edit of a sheet and that of a board have in common. `revision` defaults to one more than the last edit's.
 */
interface PutEdit extends EditMark {
  game: GameLabels;
  source: string;
  revision?: number;
}

export type PutSheetEdit = PutEdit & { kind: 'put-sheet'; who: Player; words: WrittenWord[]; written?: number };

export type PutBoardEdit = PutEdit & { kind: 'put-board'; board: Board };

/** One change to an event. `source` says where it was made, as `sheets.csv:4` does for a row of a file. */
export type Edit =
  | PutSheetEdit
  | PutBoardEdit
  /** These two undo the edits of a sheet or a board, so that whatever the files hold counts again. */
  | { kind: 'remove-sheet'; game: GameLabels; who: Player }
  | { kind: 'remove-board'; game: GameLabels }
  | { kind: 'add-ruling'; ruling: Ruling }
  /** Takes back a ruling that no one entry made, such as a row of a file. */
  | { kind: 'remove-ruling'; ruling: Ruling }
  | { kind: 'add-substitute'; who: Player & { team: string }; source: string }
  /** Renames a player, or a team if `who.player` is `null`. */
  | { kind: 'rename'; who: Named; to: string }
  | ({ kind: 'second-typing' } & SecondTyping);

export function toEditedSheet(edit: PutSheetEdit, revision: number): EventSheet {
  const { game, who, words, written, source, typedBy, replaces } = edit;
  const { player, team } = who;
  return {
    ...labelsOf(game),
    player,
    team,
    words,
    written,
    source,
    origin: source,
    revision,
    edit: { who, typedBy, replaces },
  };
}

export function toEditedBoard({ game, board, source, typedBy, replaces }: PutBoardEdit, revision: number): EventBoard {
  return { ...labelsOf(game), board, source, revision, edit: { typedBy, replaces } };
}

function applyInPlace(edit: Edit, event: EventInEditing): EventInEditing {
  const { editedSheets, editedBoards, tournament } = event;
  const nextAfter = (old: { revision?: number } | undefined): number => (old?.revision ?? 0) + 1;
  switch (edit.kind) {
    case 'put-sheet': {
      const key = sheetKey(edit.game, edit.who);
      editedSheets.set(key, toEditedSheet(edit, edit.revision ?? nextAfter(editedSheets.get(key))));
      return event;
    }
    case 'put-board': {
      const key = gameKey(edit.game);
      editedBoards.set(key, toEditedBoard(edit, edit.revision ?? nextAfter(editedBoards.get(key))));
      return event;
    }
    case 'remove-sheet':
      editedSheets.delete(sheetKey(edit.game, edit.who));
      return event;
    case 'remove-board':
      editedBoards.delete(gameKey(edit.game));
      return event;
    case 'add-ruling':
      event.rulings.push(edit.ruling);
      return event;
    case 'remove-ruling': {
      // It is known by what it says, since a row's line changes when others are typed above it.
      const removed = describeRuling(edit.ruling);
      return { ...event, rulings: event.rulings.filter((ruling) => describeRuling(ruling) !== removed) };
    }
    case 'second-typing':
      event.secondTypings.set(seatKey(edit.game, edit.who), edit);
      return event;
    case 'add-substitute': {
      // Someone may have added them to teams.csv since.
      if (!tournament || tournament.roster.some((member) => playerKey(member) === playerKey(edit.who))) return event;
      const roster = [...tournament.roster, { ...edit.who, seat: null, source: edit.source }];
      return { ...event, tournament: { ...tournament, roster } };
    }
    case 'rename':
      return withName(event, edit.who, edit.to);
  }
}

/** The event after these edits. Whatever they do not touch stays the same object, so scoring again skips it. */
export function applyAll(event: Event, edits: readonly Edit[]): Event {
  if (edits.length === 0) return event;
  let edited: EventInEditing = {
    ...event,
    rulings: [...event.rulings],
    editedSheets: new Map(event.editedSheets),
    editedBoards: new Map(event.editedBoards),
    secondTypings: new Map(event.secondTypings),
  };
  for (const edit of edits) edited = applyInPlace(edit, edited);
  return edited;
}

export function apply(event: Event, edit: Edit): Event {
  return applyAll(event, [edit]);
}
