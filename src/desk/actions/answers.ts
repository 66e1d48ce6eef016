// The answers that the organiser can give to a query. Each becomes a button that closes the query with one press.

import { gameKey } from '../../core/scorer/labels.ts';
import type { Named } from '../../core/scorer/names.ts';
import { canConfirm, type Finding } from '../../review/findings.ts';
import type { Edit, PutSheetEdit } from '../../tournament/edits.ts';
import { type Asked, fixesOf } from '../../tournament/fixes.ts';
import type { Action } from '../../tournament/journal.ts';
import { renameAction, substituteAction } from './judging.ts';
import { type DeskState, type SeatRecord, sheetIn } from './state.ts';
import { changeBoard, changeSheet, contentOfEdit, overruleFile, PENDING_SOURCE, refuseSecondSeat } from './typing.ts';
import { undoAction } from './undo.ts';

export interface Answer {
  kind:
    | 'correct'
    | 'confirm'
    | 'take-back'
    | 'keep-desk'
    | 'use-file'
    | 'keep-first'
    | 'use-second'
    | 'same-player'
    | 'new-substitute';
  /** The word, board or name that this answer says is the right one. */
  value?: string;
  /** This is a function so that the edits are worked out only for the answer that is chosen. */
  action(asked: Asked): Action;
}

/** The seat of the sheet that a finding is about, if that sheet has one. */
export function seatOfFinding({ game, who }: Finding, state: DeskState): SeatRecord | undefined {
  const seat = game && who?.player ? state.findSeat(game, who) : undefined;
  return seat && sheetIn(seat)?.player === who!.player ? seat : undefined;
}

/** The seat where the finding's sheet was placed, if that sheet names a player who is not in the event. */
export function seatOfUnknownPlayer({ game, who }: Finding, state: DeskState): SeatRecord | undefined {
  if (!game || !who?.player || state.layout.entrants.find(who).length > 0) return undefined;
  return state.seats.find(
    ({ unknownPlayerSheet: stranger }) => stranger?.player === who.player && gameKey(stranger) === gameKey(game),
  );
}

/** The answers for two copies of a sheet or board that disagree. Gives `undefined` for any other kind of finding. */
function conflictAnswers(finding: Finding, seat: SeatRecord | undefined, state: DeskState): Answer[] | undefined {
  if (finding.kind === 'board-differs') {
    const game = state.gameAt(finding.game!);
    return [
      { kind: 'keep-desk', action: () => changeBoard(game, game.edited!.board) },
      { kind: 'use-file', action: () => changeBoard(game, undefined) },
    ];
  }
  if (finding.kind === 'file-differs' && seat) {
    return [
      { kind: 'keep-desk', action: () => overruleFile(seat) },
      { kind: 'use-file', action: () => changeSheet(seat, undefined) },
    ];
  }
  if (finding.kind !== 'typings-differ' || !seat) return undefined;
  const second = seat.secondTyping!;
  const useSecond = (): Action => {
    refuseSecondSeat(seat, second.who.player, state);
    return changeSheet(seat, contentOfEdit(second));
  };
  return [
    { kind: 'keep-first', action: () => ({ edits: [{ ...second, kind: 'second-typing', state: 'settled' }] }) },
    { kind: 'use-second', action: useSecond },
  ];
}

/** A name that is not in the event may be a misspelling of a teammate's, or belong to an unlisted substitute. */
function unknownPlayerAnswers(finding: Extract<Finding, { kind: 'player-unknown' }>, state: DeskState): Answer[] {
  const { entrants } = state.layout;
  const { player, team } = finding.who!;
  const candidates = [finding.nearest, seatOfUnknownPlayer(finding, state)?.scheduled];
  const fitsTeam = (candidate: Named): boolean =>
    team === null || candidate.team === null || entrants.team(team) === candidate.team;
  const names = candidates.flatMap((candidate) => (candidate && fitsTeam(candidate) ? candidate.player : []));
  const answers = [...new Set(names)].map(
    (name): Answer => ({ kind: 'same-player', value: name, action: () => renameAction({ player, team }, name, state) }),
  );
  if (team && entrants.team(team))
    answers.push({ kind: 'new-substitute', action: () => substituteAction({ player: player!, team }, state) });
  return answers;
}

/** One answer for each correction that the finding suggests. */
function correctionAnswers(finding: Finding, seat: SeatRecord | undefined, state: DeskState): Answer[] {
  const toAction = (edit: Edit): Action =>
    edit.kind === 'put-board'
      ? changeBoard(state.gameAt(edit.game), edit.board)
      : changeSheet(seat!, contentOfEdit(edit as PutSheetEdit));
  return fixesOf(finding, seat && sheetIn(seat), PENDING_SOURCE).corrections.map(({ suggestion, edit }) => ({
    kind: 'correct',
    value: suggestion,
    action: () => toAction(edit),
  }));
}

/**
 * If the finding comes from a ruling or a request that was made at the desk, one answer is to undo that. A forfeit
 * of typed sheets can be taken back wherever it came from.
 */
function takeBackAnswers(finding: Finding, state: DeskState): Answer[] {
  const source =
    finding.kind === 'second-typing-wanted' ? finding.request : 'ruling' in finding && finding.ruling.source;
  const entry = source ? state.entryOf({ source }) : undefined;
  if (entry?.edits.length === 1) return [{ kind: 'take-back', action: () => undoAction(entry.number, state) }];
  if (finding.kind !== 'sheets-forfeited') return [];
  return [{ kind: 'take-back', action: () => ({ edits: [{ kind: 'remove-ruling', ruling: finding.ruling }] }) }];
}

export function answersTo(finding: Finding, state: DeskState): Answer[] {
  const seat = seatOfFinding(finding, state);
  const conflict = conflictAnswers(finding, seat, state);
  if (conflict) return conflict;
  const changes =
    finding.kind === 'player-unknown'
      ? unknownPlayerAnswers(finding, state)
      : [...correctionAnswers(finding, seat, state), ...takeBackAnswers(finding, state)];
  // To confirm either of these would leave a seat waiting for its sheet, or a sheet on the typists' list.
  const needsChange = finding.kind === 'player-unknown' || finding.kind === 'second-typing-wanted';
  if (!canConfirm(finding) || (needsChange && changes.length > 0)) return changes;
  const confirm = (asked: Asked): Action => ({
    edits: [fixesOf(finding, undefined, PENDING_SOURCE, asked).confirmation!],
  });
  return [...changes, { kind: 'confirm', action: confirm }];
}
