import { isRude } from '../core/dictionary/rude.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import type { Language } from '../core/letters/languages.ts';
import type { Rules } from '../core/rules/rules.ts';
import type { Referee } from '../core/scorer/verdict.ts';
import type { FoundWord } from '../core/solver/solver.ts';

export interface PlayWord extends FoundWord {
  /** Whether most people know it. */
  common: boolean;
}

/** A solved board: all that a game needs, with no dictionary at hand. */
export interface Puzzle {
  board: string;
  rules: Rules;
  alphabet: Alphabet;
  words: PlayWord[];
  /** Whether the player has asked for rude words to be treated like any other. */
  allowsRudeWords?: boolean;
}

/** The words that the computer may play, a hint may give, and the end may list as missed. A player may enter any word. */
export function offeredWords(
  { words, allowsRudeWords }: Pick<Puzzle, 'words' | 'allowsRudeWords'>,
  language: Language,
): PlayWord[] {
  return allowsRudeWords ? words : words.filter(({ word }) => !isRude(word, language));
}

/** The list of common words is English. In another language, short words stand in for them. */
export function markCommon(
  words: readonly FoundWord[],
  language: Language,
  isCommon: (word: string) => boolean,
): PlayWord[] {
  return words.map((found) => ({
    ...found,
    common: language === 'en' ? isCommon(found.word) : found.word.length <= 4,
  }));
}

/** The referee looks a word up only if it is on the board, so the board's own words can stand in for the dictionary. */
export function refereeOf({ rules, alphabet, words }: Puzzle): Referee {
  const known = new Set(words.map(({ word }) => word));
  const { language } = alphabet;
  return { rules: { ...rules, check: 'all' }, dictionary: { language, alphabet, has: (word) => known.has(word) } };
}
