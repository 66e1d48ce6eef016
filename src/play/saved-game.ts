// The stored form of one player's game, and the migrations from its earlier versions.
import { alphabetOf } from '../core/letters/alphabet.ts';
import type { Clock } from './clock.ts';
import type { ComputerFind, Level } from './computer.ts';
import type { Puzzle } from './words.ts';

export const GAME_VERSION = 3;

/** A whole game as plain data, which JSON keeps. */
export interface SavedGame {
  formatVersion: typeof GAME_VERSION;
  puzzle: Puzzle;
  clock: Clock;
  /** Whether the player finished before the time was up. */
  ended: boolean;
  found: string[];
  computer: { level: Level; finds: ComputerFind[] } | null;
  /** Each hinted word, and how many of its letters were given. */
  hints: { word: string; letters: number }[];
  /** Whether the count of the words that are left is on show, or was earlier in the game. */
  wordsLeft: 'never-shown' | 'shown' | 'hidden';
}

/** Version 2 has no count of the words that are left, and its puzzle never allows rude words. */
interface SavedGame2 extends Omit<SavedGame, 'formatVersion' | 'wordsLeft'> {
  formatVersion: 2;
}

/** Version 1 names its dictionary's language, where later versions hold the whole alphabet. */
interface SavedGame1 extends Omit<SavedGame2, 'formatVersion' | 'puzzle'> {
  formatVersion: 1;
  puzzle: Omit<Puzzle, 'alphabet'> & { language: Parameters<typeof alphabetOf>[0] };
}

export type AnySavedGame = SavedGame | SavedGame2 | SavedGame1;

/** Brings a game that an earlier release saved up to date. It gives nothing for one that a later release saved. */
export function toSavedGame(stored: AnySavedGame | undefined): SavedGame | undefined {
  switch (stored?.formatVersion) {
    case 1: {
      const { language, ...puzzle } = stored.puzzle;
      return toSavedGame({ ...stored, formatVersion: 2, puzzle: { ...puzzle, alphabet: alphabetOf(language) } });
    }
    case 2:
      return { ...stored, formatVersion: GAME_VERSION, wordsLeft: 'never-shown' };
    case GAME_VERSION:
      return stored;
    default:
      return undefined;
  }
}
