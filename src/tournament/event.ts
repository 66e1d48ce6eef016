import type { Rules } from '../core/rules/rules.ts';
import type { GameLabels } from '../core/scorer/labels.ts';
import { gameKey } from '../core/scorer/labels.ts';
import type { Player } from '../core/scorer/names.ts';
import { type Named, nameKey, playerKey, sideOf } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { BoardRow, WrittenWord } from '../core/scorer/sheet.ts';
import type { Stage } from '../core/scorer/stages.ts';
import type { Finding } from '../review/findings.ts';
import type { EventBoard, EventSheet } from './edit-mark.ts';
import type { Member } from './entrants/roster.ts';
import type { Pairing } from './formats/index.ts';
import type { ScheduledSeat } from './seat.ts';

/** Who plays, and who sits where. */
export interface Tournament {
  roster: readonly Member[];
  /** In order of play. */
  schedule: readonly ScheduledSeat[];
  pairing: Pairing;
  /** The rounds of the schedule that are stages after the heats. */
  stages?: readonly Stage[];
  /** The sides that have withdrawn, and so are left out of later draws. A side is a team, or an individual. */
  withdrawn?: readonly string[];
}

/**
 * A sheet that is typed again by someone who can't see the first typing. Comparing the two finds the slips that nothing
 * else can, where one valid word was typed for another.
 */
export interface SecondTyping {
  game: GameLabels;
  who: Player;
  /** `settled` once the organiser has seen the differences, and kept the sheet as it is. */
  state: 'wanted' | 'typed' | 'settled';
  words: WrittenWord[];
  written?: number;
  typedBy?: string;
  source: string;
}

/**
 * All that there is to score, from one game to a whole tournament. It is plain data, and is never changed in place:
 * `apply` gives a new event for an edit, and `scoreEvent` gives its result.
 */
export interface Event {
  rules: Rules;
  /** The sheets as they were typed in files, or given by a program. */
  sheets: readonly EventSheet[];
  boards: readonly BoardRow[];
  rulings: readonly Ruling[];
  /**
   * Absent if there is no roster or schedule. Then the sheets alone say who played, and a missing one can't be seen.
   */
  tournament?: Tournament;
  /** What was noticed while the event's files were read. */
  findings?: readonly Finding[];
  /** The source of one row of each sheet that a room wrote, and that nobody typed. */
  roomRows?: readonly string[];
  /** The sheets that come from edits, by `sheetKey`. Each replaces that player's sheet for that game in `sheets`. */
  editedSheets?: ReadonlyMap<string, EventSheet>;
  /** The same for boards, by `gameKey`. */
  editedBoards?: ReadonlyMap<string, EventBoard>;
  /** By `seatKey`. */
  secondTypings?: ReadonlyMap<string, SecondTyping>;
}

/** An event whose lists may be changed in place, as they are its own copies. */
export interface EventInEditing extends Event {
  rulings: Ruling[];
  editedSheets: Map<string, EventSheet>;
  editedBoards: Map<string, EventBoard>;
  secondTypings: Map<string, SecondTyping>;
}

/** A key that is equal for two sheets exactly if they are the same player's in the same game. */
export function sheetKey(game: GameLabels, who: Player): string {
  return `${gameKey(game)} ${playerKey(who)}`;
}

/** A key for a seat in a game, whoever sits in it. Each team or individual has at most one seat in a game. */
export function seatKey(game: GameLabels, who: Partial<Named>): string {
  return `${gameKey(game)} ${nameKey(sideOf(who))}`;
}

/** The `source` of a word, board or ruling that the journal's entry added. One from a file has a source like `sheets.csv:4`. */
export function sourceOfEntry(number: number): string {
  return `desk:${number}`;
}

export function isFromDesk({ source }: { source: string | null }): boolean {
  return /^desk:\d+$/.test(source ?? '');
}
