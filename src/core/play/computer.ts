import type { Random } from '../random.ts';
import type { PlayWord } from './words.ts';

export const LEVELS = ['beginner', 'casual', 'expert', 'perfect'] as const;

export type Level = (typeof LEVELS)[number];

export const COMPUTER = 'Computer';

/** The seconds that a word takes on average, the longest common word that it sees, and the longest obscure one. */
const SKILLS: Record<Exclude<Level, 'perfect'>, [pace: number, common: number, obscure: number]> = {
  beginner: [22, 4, 0],
  casual: [9, 6, 0],
  expert: [3.5, 255, 5],
};

export interface ComputerFind {
  word: string;
  /** Milliseconds into the game. */
  at: number;
}

/** What the computer will find in a game of this length, and when. */
export function computerFinds(
  words: readonly PlayWord[],
  level: Level,
  seconds: number,
  random: Random,
): ComputerFind[] {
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

  const [pace, common, obscure] = SKILLS[level];
  const shortest = words.at(-1)?.word.length ?? 0;
  let at = 0;
  return inOrder(words.filter((found) => found.word.length <= (found.common ? Math.max(common, shortest) : obscure)))
    .map((word) => {
      at += Math.round(pace * 1000 * jitter());
      return { word, at };
    })
    .filter((find) => find.at <= seconds * 1000);
}
