import type { Random } from '../core/random.ts';
import { offeredWords, type PlayWord, type Puzzle } from './words.ts';

export const LEVELS = ['beginner', 'casual', 'expert', 'perfect'] as const;

export type Level = (typeof LEVELS)[number];

export const COMPUTER = 'Computer';

interface Skill {
  /** How long it takes to find a word, on average. */
  secondsAWord: number;
  /** The most letters in a common word that it can find. */
  longestCommon: number;
  /** The most letters in an obscure word that it can find. */
  longestObscure: number;
}

const SKILLS: Record<Exclude<Level, 'perfect'>, Skill> = {
  beginner: { secondsAWord: 22, longestCommon: 4, longestObscure: 0 },
  casual: { secondsAWord: 9, longestCommon: 6, longestObscure: 0 },
  expert: { secondsAWord: 3.5, longestCommon: Infinity, longestObscure: 5 },
};

export interface ComputerFind {
  word: string;
  /** Milliseconds into the game. */
  at: number;
}

/** What the computer will find in a game of this length, and when. */
export function computerFinds(puzzle: Puzzle, level: Level, seconds: number, random: Random): ComputerFind[] {
  const words = offeredWords(puzzle, puzzle.alphabet.language);
  const jitter = (): number => 0.5 + random(1000) / 1000;
  // Short and common words tend to come first, as they do for people.
  const inOrder = (seen: readonly PlayWord[]): string[] =>
    seen
      .map(({ word, common }) => ({ word, effort: word.length * jitter() ** 2 * (common ? 1 : 2) }))
      .sort((a, b) => a.effort - b.effort)
      .map(({ word }) => word);
  if (level === 'perfect') {
    return inOrder(words).map((word, index) => ({
      word,
      at: Math.floor(((index + 1) * seconds * 1000) / (words.length + 1)),
    }));
  }

  const { secondsAWord, longestCommon, longestObscure } = SKILLS[level];
  // The solver lists the longest words first. Even a beginner finds the shortest that the rules allow.
  const shortest = words.at(-1)?.word.length ?? 0;
  const canFind = ({ word, common }: PlayWord): boolean =>
    word.length <= (common ? Math.max(longestCommon, shortest) : longestObscure);
  let at = 0;
  return inOrder(words.filter(canFind))
    .map((word) => {
      at += Math.round(secondsAWord * 1000 * jitter());
      return { word, at };
    })
    .filter((find) => find.at <= seconds * 1000);
}
