// Decides which legs have begun, and which games may be shown to the room. Showing a board or its words would spoil it
// for a table that has yet to finish playing that board.

import { formatBoard } from '../core/board/board.ts';
import { groupBy } from '../core/collections.ts';
import type { Dictionaries } from '../core/dictionary/dictionary.ts';
import { legKey, scopeKeys } from '../core/scorer/labels.ts';
import type { ScoredGame } from '../core/scorer/scores.ts';
import type { TypedSheet } from '../core/scorer/sheet.ts';
import { type Result, scoreEvent } from './score-event.ts';
import { isAccountedFor } from './seat.ts';
import type { Layout } from './seating/seat-event.ts';

/** How far the typing of one leg has come. */
export interface LegTyping {
  /** Its `legKey`. */
  key: string;
  /** How many of its sheets may be taken as a sign that it was played. */
  sheets: number;
  /** How many of its seats have neither a sheet nor a forfeit. */
  missing: number;
}

/**
 * The keys of the legs that their sheets show to have been played. `legs` are in order of play. A sheet that is saved
 * in the wrong leg is missing from an earlier one. So a leg's sheets show nothing until, with those of later legs, they
 * are more than the earlier legs lack.
 */
export function legsPlayed(legs: readonly LegTyping[]): string[] {
  let sheetsFromHere = legs.reduce((sum, { sheets }) => sum + sheets, 0);
  let missingBefore = 0;
  const played: string[] = [];
  for (const { key, sheets, missing } of legs) {
    if (sheets > 0 && sheetsFromHere > missingBefore) played.push(key);
    sheetsFromHere -= sheets;
    missingBefore += missing;
  }
  return played;
}

/** The legs that have begun in an event with no desk, where the sheets are all that there is to go by. */
export function legsPlayedIn({ tables = [] }: Layout): Set<string> {
  const legs = Array.from(groupBy(tables.flat(), legKey), ([key, seats]) => ({
    key,
    sheets: seats.filter(({ taker }) => taker).length,
    missing: seats.filter((seat) => !isAccountedFor(seat)).length,
  }));
  return new Set(legsPlayed(legs));
}

/** The result as it would be if these legs, given by their `legKey`s, had no sheets. */
export function resultWithout(legs: readonly string[], result: Result, dictionaries: Dictionaries): Result {
  if (legs.length === 0) return result;
  const { event } = result;
  const keys = new Set(legs);
  const games = result.layout.games.filter(({ labels }) => keys.has(legKey(labels)));
  // A sheet needs no round or leg that the schedule can supply.
  const leftOut = new Set(games.flatMap(({ labels }) => scopeKeys({ ...labels, table: null })));
  const counts = (sheet: TypedSheet): boolean => !leftOut.has(legKey(sheet));
  const editedSheets = new Map([...(event.editedSheets ?? [])].filter(([, sheet]) => counts(sheet)));
  return scoreEvent({ ...event, sheets: event.sheets.filter(counts), editedSheets }, dictionaries, result);
}

/** One board may be typed as seen from any of its four sides, so boards are compared by their letters in any order. */
const facesOf = (board: string): string => [...board].sort().join('');

/** If most of a game's words are not on its board, they were written for another, and this one may be still to play. */
function fitsItsBoard({ sheets }: ScoredGame): boolean {
  const words = sheets.flatMap((sheet) => sheet.words);
  return 2 * words.filter(({ verdict }) => verdict === 'not-on-board').length <= words.length;
}

/**
 * The last `most` games that the room may see: those whose board is not that of any unfinished game. No game is
 * finished before its leg has begun. If an unfinished game's board is not typed yet, its whole leg is hidden. Without a
 * schedule, nothing shows when a game is finished, so no game is safe.
 */
export function gamesSafeToShow(
  { games, layout: { games: laidOut, progress } }: Result,
  begun: ReadonlySet<string>,
  most = Infinity,
): ScoredGame[] {
  if (!progress) return [];
  const unfinished = laidOut.filter(({ labels }, index) => !progress[index]!.complete || !begun.has(legKey(labels)));
  const secrets = new Set(
    unfinished.map(({ labels, board }) => (board ? facesOf(formatBoard(board.board)) : legKey(labels))),
  );
  // Unfinished games need no check of their own, since their boards or legs are among the secrets.
  const safe: ScoredGame[] = [];
  for (let index = games.length - 1; index >= 0 && safe.length < most; index--) {
    const game = games[index]!;
    const faces = game.board && facesOf(game.board);
    if (faces && !secrets.has(faces) && !secrets.has(legKey(game)) && fitsItsBoard(game)) safe.push(game);
  }
  return safe.reverse();
}
