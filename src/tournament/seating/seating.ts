// Seating comes before scoring. It decides which game each typed sheet belongs to, and whose it is. This file
// has what is shared by seat-tournament.ts, for events with a schedule, and seat-loose.ts, for sheets without one.

import { groupBy } from '../../core/collections.ts';
import { type GameLabels, gameKey, LABELS, labelsOf } from '../../core/scorer/labels.ts';
import { MAX_NAME_LENGTH, playerKey } from '../../core/scorer/names.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { TypedGame } from '../../core/scorer/score-game.ts';
import type { Competition } from '../../core/scorer/score-games.ts';
import type { UnreadBoard } from '../../core/scorer/sheet.ts';
import type { Finding, SetAsideCause } from '../../review/findings.ts';
import type { EventBoard, EventSheet } from '../edit-mark.ts';
import type { Seat } from '../seat.ts';

/** In a tournament, a game that has not begun has no sheets. */
export interface SeatedGame extends TypedGame {
  sheets: EventSheet[][];
  /** The boards that are typed beside its sheets. */
  boards: EventBoard[];
}

export interface LaidOutGame extends SeatedGame {
  board?: EventBoard;
  /** If its board comes from an edit: the board that the files have for it. */
  superseded?: EventBoard;
  /** Whether its sheets can't be judged, because of `unread` or `differing`. */
  setAside?: boolean;
  /** The rows that should give its board, and can't be read. */
  unread?: UnreadBoard[];
  /** Two boards that are both given for it. */
  differing?: [EventBoard, EventBoard];
}

/** A game of the schedule, and whether every sheet of it is in or forfeited. */
export interface GameProgress extends GameLabels {
  complete: boolean;
}

export interface Seated extends Pick<Competition, 'compareGames' | 'players' | 'entered' | 'fixtures'> {
  /** In order of play. */
  games: SeatedGame[];
  findings: Finding[];
  /** The forfeits that account for an empty seat. */
  forfeitsUsed: Ruling[];
  /** One entry for each of `games`, in the same order. This field and those after it are set only in a tournament. */
  progress?: GameProgress[];
  /** The seats of each game of the schedule. */
  tables?: (readonly Seat[])[];
}

/** The words of every forfeited sheet. It is always this one array, so that `Memo` sees the game as unchanged. */
export const NO_WORDS: NonNullable<EventSheet['words']> = [];

/** `typed` is all that was typed for one game, with or without words. */
export function toSeatedGame(typed: readonly EventSheet[], labels: GameLabels = labelsOf(typed[0]!)): SeatedGame {
  const handedIn = typed.filter(({ words }) => words);
  const boards = typed.filter((sheet): sheet is EventSheet & EventBoard => sheet.board !== undefined);
  return { key: gameKey(labels), labels, sheets: [...groupBy(handedIn, playerKey).values()], boards };
}

/** A typed sheet that can't be scored, and why. */
export interface Refusal {
  sheet: EventSheet;
  cause: SetAsideCause;
}

/** A sheet with an overlong name or label is set aside. That is most likely a list of words in the wrong column. */
export function overlongName(sheet: EventSheet): SetAsideCause | undefined {
  const field = (['player', 'team', ...LABELS] as const).find((name) => (sheet[name]?.length ?? 0) > MAX_NAME_LENGTH);
  return field && { why: 'name-too-long', field, typed: sheet[field]!.slice(0, MAX_NAME_LENGTH) };
}

/**
 * These causes apply to every sheet of a leg alike, so they get one finding for the leg, and not one for each sheet.
 */
const OF_A_WHOLE_LEG = new Set<SetAsideCause['why']>(['not-in-schedule', 'label-missing']);

/** The findings that report these sheets as set aside, which means that their words neither score nor cancel. */
export function setAside(refusals: readonly Refusal[]): Finding[] {
  const sheetOf = ({ sheet }: Refusal): string => `${gameKey(sheet)} ${playerKey(sheet)}`;
  const causeOf = (refusal: Refusal): string =>
    OF_A_WHOLE_LEG.has(refusal.cause.why) ? gameKey({ ...refusal.sheet, table: null }) : sheetOf(refusal);
  return [...groupBy(refusals, (refusal) => `${refusal.cause.why} ${causeOf(refusal)}`).values()].map((same) => {
    const { sheet, cause } = same[0]!;
    const { player, team, source } = sheet;
    const sheets = new Set(same.map(sheetOf)).size;
    if (cause.why === 'name-too-long') return { kind: 'set-aside', cause, source, sheets };
    if (sheets > 1) return { kind: 'set-aside', cause, source, sheets, game: { ...labelsOf(sheet), table: null } };
    return { kind: 'set-aside', cause, source, sheets, game: labelsOf(sheet), who: { player, team } };
  });
}
