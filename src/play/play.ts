import type { Path } from '../core/board/board.ts';
import type { FoundWord } from '../core/solver/solver.ts';
import type { Clock } from './clock.ts';
import type { Answer, Outcome } from './outcome.ts';

export const DEFAULT_SECONDS = 120;

/** No larger board fits a screen. */
export const MAX_PLAY_SIDE = 10;

interface Rival {
  name: string;
  /** How many words so far. */
  count: number;
  /** Only in a room. */
  total?: number;
  present?: boolean;
}

/** What one player may see of a game. Every front draws this. */
export interface View {
  phase: 'waiting' | 'playing' | 'paused' | 'ended';
  you: string;
  /** `null` while the letters are hidden. */
  board: string | null;
  /** Given while the game is paused, so that the hidden board can keep its shape. */
  boardSize?: { rows: number; columns: number };
  reuse: boolean;
  clock: Clock;
  /** In the order in which they were found. */
  found: FoundWord[];
  /** Everyone who plays, you too. */
  players: Rival[];
  /** The answer to the last word that was entered. */
  answer?: Answer;
  /** Only in a room, where a word has to reach the server. The client adds this to what the server sends. */
  delivery?: {
    /** The words that have no answer yet. */
    waiting: string[];
    /** The words that reached the server after their game had ended. */
    late: { word: string; game: number }[];
    /** Refusals that came together with `answer`, and that it would otherwise hide. */
    refused: Answer[];
    /** The result of an earlier game, if the next one began before the player could see it. */
    missedResult?: View & { game: number; outcome: Outcome };
  };
  hint?: { text: string; path: Path };
  /** How many words are still to find, while the player asks for it. The text also counts them by length. */
  wordsLeft?: { count: number; text: string };
  /** Whether the player has had a hint of any kind. */
  assisted: boolean;
  outcome?: Outcome;
}

/** A game as a front drives it: alone, or in a room. */
export interface Play {
  view(now: number): View;
  enter(word: string, now: number): void;
}
