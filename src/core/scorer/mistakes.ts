// What a sheet's mistakes, which are its invalid words, cost. If the rules allow some free mistakes, the costliest ones
// are free, so that the order of the words never changes a total.
import { entryOf, sum } from '../collections.ts';
import { pointsFor, type Rules } from '../rules/rules.ts';
import type { JudgedWord } from './scores.ts';
import { isInvalid } from './verdict.ts';

/** What this word costs if it is invalid, and not one of the free mistakes. */
export function costOf(word: string, rules: Rules): number {
  return rules.penalty === 'value' ? pointsFor(word, rules) : rules.penalty;
}

/** What a sheet loses for mistakes that have these costs. */
export function totalPenalty(costs: readonly number[], { freeMistakes = 0 }: Rules): number {
  return sum(costs.toSorted((a, b) => b - a).slice(freeMistakes));
}

/** The review asks once for each word of a sheet, which would otherwise be quadratic. */
const mistakesBySheet = new WeakMap<readonly JudgedWord[], JudgedWord[]>();

/** The invalid words of a judged sheet. Those that cost the same keep the order of the paper. */
function costliestFirst(words: readonly JudgedWord[], rules: Rules): JudgedWord[] {
  return entryOf(mistakesBySheet, words, () =>
    words.filter(({ verdict }) => isInvalid(verdict)).sort((a, b) => costOf(b.word, rules) - costOf(a.word, rules)),
  );
}

/** The invalid words of a judged sheet that cost nothing. */
export function freeMistakesIn(words: readonly JudgedWord[], rules: Rules): JudgedWord[] {
  return rules.freeMistakes ? costliestFirst(words, rules).slice(0, rules.freeMistakes) : [];
}

/**
 * How a sheet's points change if some of its words are removed. If one was a free mistake, the next costliest becomes
 * free.
 */
export function changeWithout(removed: readonly JudgedWord[], words: readonly JudgedWord[], rules: Rules): number {
  const free = freeMistakesIn(words, rules);
  const vacancies = removed.filter((word) => free.includes(word)).length;
  const nextInLine = vacancies > 0 ? costliestFirst(words, rules).slice(free.length, free.length + removed.length) : [];
  const newlyFree = nextInLine.filter((word) => !removed.includes(word)).slice(0, vacancies);
  return -sum([...removed, ...newlyFree].map(({ points }) => points));
}

/** What a sheet loses by one more mistake. If that one becomes free, the cheapest of the free ones is charged. */
export function costOfOneMore(word: string, words: readonly JudgedWord[], rules: Rules): number {
  const free = freeMistakesIn(words, rules);
  if (free.length < (rules.freeMistakes ?? 0)) return 0;
  return Math.min(costOf(word, rules), costOf(free.at(-1)?.word ?? word, rules));
}
