// What a browser stores of one game.
import { type AnySavedGame, type SavedGame, toSavedGame } from '../saved-game.ts';
import type { Options } from './options.ts';
import type { ScreenState } from './screen-state.ts';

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
  return { id, startedAt, game, options, screen };
}
