// What a browser stores of one game.
import type { Path } from '../../core/board/board.ts';
import { successorOf } from '../../core/dictionary/built-in.ts';
import { type AnySavedGame, type SavedGame, toSavedGame } from '../saved-game.ts';
import type { Options } from './options.ts';

/** What is on a player's screen besides the game itself. It is stored with the game, so that a reload loses nothing. */
export interface ScreenState {
  /** How many quarter turns the player has given the board. */
  turns: number;
  /** The word in a list whose path is shown. */
  chosen?: string;
  /** The text in the word field. */
  typed: string;
  /** The cubes that were touched to spell `typed`. A word can have several paths, and this is the player's own. */
  tapped?: Path;
}

export const FRESH_SCREEN: ScreenState = { turns: 0, typed: '' };

export const EMPTY_FIELD: Partial<ScreenState> = { typed: '', tapped: undefined, chosen: undefined };

/** `game.formatVersion` is the version of all of this. */
export interface KeptGame {
  id: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  game: SavedGame;
  options: Options;
  screen: ScreenState;
}

/** Versions 1 and 2 have no `id` or `startedAt`, and call the screen `desk`. */
export interface StoredGame extends Partial<Omit<KeptGame, 'game'>> {
  game: AnySavedGame;
  options: Options;
  desk?: ScreenState;
}

export function toKeptGame(stored: StoredGame | undefined): KeptGame | undefined {
  const game = toSavedGame(stored?.game);
  if (!stored || !game) return undefined;
  const { id = game.puzzle.board, startedAt = Date.now(), options, screen = stored.desk! } = stored;
  // The game holds its own words. Its options start the next game, for which an earlier list can't be chosen.
  const successor = successorOf(options.dictionary ?? '');
  return { id, startedAt, game, options: successor ? { ...options, dictionary: successor } : options, screen };
}
