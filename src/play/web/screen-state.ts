import type { Path } from '../../core/board/board.ts';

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
