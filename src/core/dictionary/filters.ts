// Finds a dictionary's words by their start, by a pattern or by their letters. The search leaves a branch of the word
// graph as soon as no word in it can match.
import { entryOf } from '../collections.ts';
import { JoggleError } from '../errors.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { isSpelled, letterCode, letterOf } from '../letters/letters.ts';
import { listed, quote } from '../wording.ts';
import { childrenOf, endsWord, follow, type Graph, wordsOf } from './graph.ts';
import { fold } from './spelling.ts';

/**
 * Chooses some of a dictionary's words. A word must match every option that is given, and with no option every word
 * matches. The options may be in any letter case, and their accents are treated as those of words are.
 */
export interface WordFilter {
  /** The letters that the word starts with, such as `qu`. */
  prefix?: string;
  /** A pattern for the whole word, such as `c?t*`. `?` stands for any one letter, and `*` for any number of letters. */
  match?: string;
  /**
   * The letters that the word may use, each as often as it is given. `?` is a blank, which stands for any one letter.
   */
  fromLetters?: string;
}

const FILTER_OPTIONS: readonly string[] = ['prefix', 'match', 'fromLetters'] satisfies (keyof WordFilter)[];

/**
 * The state of a filter after some letters of a word. `isMatch` says whether those letters are a match by themselves.
 * `next` gives the state after one more letter, or `undefined` if no word that starts that way can match.
 */
interface Matcher {
  next(letter: string): Matcher | undefined;
  isMatch: boolean;
}

const ANY_WORD: Matcher = { next: () => ANY_WORD, isMatch: true };

/** The arc that the letters lead to, or -1 if no word starts with them. */
export function arcAfter(graph: Graph, alphabet: Alphabet, letters: string): number {
  let arc = 0;
  for (let index = 0; index < letters.length && arc >= 0; index++) {
    arc = follow(graph, arc, letterCode(letters, index, alphabet));
  }
  return arc;
}

/**
 * Matches a pattern with wildcards. A state is the set of positions in the pattern that the letters so far can have
 * reached. All of them are followed at once, so there is no backtracking, however many stars the pattern has.
 */
function patternMatcher(typed: string): Matcher {
  // A run of wildcards means the same with one star, at its end.
  const pattern = typed.replace(/[?*]+/g, (run) => run.replaceAll('*', '') + (run.includes('*') ? '*' : ''));

  /** Most words pass through the same few states, so each is worked out once. */
  const states = new Map<string, Matcher>();

  function positionsAfter(position: number, letter: string): number[] {
    if (pattern[position] === '*') return [position];
    return pattern[position] === '?' || pattern[position] === letter ? [position + 1] : [];
  }

  function stateAt(positions: readonly number[]): Matcher {
    const nextStates = new Map<string, Matcher | undefined>();
    function next(letter: string): Matcher | undefined {
      if (!nextStates.has(letter))
        nextStates.set(letter, reaching(positions.flatMap((position) => positionsAfter(position, letter))));
      return nextStates.get(letter);
    }
    return { next, isMatch: positions.includes(pattern.length) };
  }

  function reaching(reached: readonly number[]): Matcher | undefined {
    if (reached.length === 0) return undefined;
    // A star may match nothing, so the position after it is reached too. Positions before the star are dropped, since
    // the star can match any letters that they could.
    const lastStar = reached.findLast((position) => pattern[position] === '*');
    const positions =
      lastStar === undefined
        ? reached
        : [lastStar, lastStar + 1, ...reached.filter((position) => position > lastStar + 1)];
    return entryOf(states, positions.join(), () => stateAt(positions));
  }

  return reaching([0])!;
}

/**
 * Matches words that can be made from the `unused` letters. A blank is used only when the letter itself has run out.
 */
function lettersMatcher(unused: string): Matcher {
  function next(letter: string): Matcher | undefined {
    const tile = unused.includes(letter) ? letter : '?';
    return unused.includes(tile) ? lettersMatcher(unused.replace(tile, '')) : undefined;
  }
  return { next, isMatch: true };
}

function both(first: Matcher, second: Matcher): Matcher {
  function next(letter: string): Matcher | undefined {
    const firstNext = first.next(letter);
    const secondNext = firstNext && second.next(letter);
    return secondNext && both(firstNext, secondNext);
  }
  return { next, isMatch: first.isMatch && second.isMatch };
}

/**
 * Folds an option's text. A character that no word can have is refused, since an empty list would look like an answer.
 */
function foldedFilterText(typed: string, alphabet: Alphabet, wildcards: string, remedy: string): string {
  const text = fold(typed, alphabet);
  const stray = [...text].find((sign) => !wildcards.includes(sign) && !isSpelled(sign, alphabet));
  if (stray === undefined) return text;
  throw new JoggleError(
    'bad-usage',
    `${quote(typed)} has ${quote(stray)}, which is no letter of this dictionary. ${remedy}`,
  );
}

function matcherFor({ match, fromLetters }: WordFilter, alphabet: Alphabet): Matcher {
  const matchers: Matcher[] = [];
  if (match !== undefined) {
    matchers.push(
      patternMatcher(foldedFilterText(match, alphabet, '?*', 'Use letters, ? for any one, and * for any run of them.')),
    );
  }
  if (fromLetters !== undefined) {
    const tiles = fromLetters.replace(/[\s,]/g, '');
    matchers.push(lettersMatcher(foldedFilterText(tiles, alphabet, '?', 'Use letters, and ? for a blank.')));
  }
  return matchers.length === 0 ? ANY_WORD : matchers.reduce(both);
}

function* matchingWords(graph: Graph, alphabet: Alphabet, prefix: string, first: Matcher): Generator<string> {
  const from = arcAfter(graph, alphabet, prefix);
  if (from < 0) return;
  if (first === ANY_WORD) return yield* wordsOf(graph, alphabet, from, prefix);
  const afterPrefix = [...prefix].reduce<Matcher | undefined>((matcher, letter) => matcher?.next(letter), first);
  if (!afterPrefix) return;
  const pending: [arc: number, start: string, matcher: Matcher][] = [[from, prefix, afterPrefix]];
  for (let top = pending.pop(); top; top = pending.pop()) {
    const [arc, start, matcher] = top;
    if (matcher.isMatch && endsWord(graph, arc)) yield start;
    for (const [code, child] of childrenOf(graph, arc).reverse()) {
      const letter = letterOf(alphabet, code);
      const next = matcher.next(letter);
      if (next) pending.push([child, start + letter, next]);
    }
  }
}

/**
 * The caller may be plain JavaScript. If a misspelled option were ignored, it would get too many words and no warning.
 */
function checkFilter(filter: WordFilter): void {
  if (typeof filter !== 'object' || filter === null) {
    throw new JoggleError('bad-usage', "The filter must be an object, such as { prefix: 'qu' }. Correct it.");
  }
  for (const name of Object.keys(filter)) {
    if (FILTER_OPTIONS.includes(name)) continue;
    throw new JoggleError('bad-usage', `There is no option ${quote(name)}. Use ${listed(FILTER_OPTIONS, 'or')}.`);
  }
  for (const name of FILTER_OPTIONS) {
    const value: unknown = filter[name as keyof WordFilter];
    if (value === undefined || typeof value === 'string') continue;
    throw new JoggleError('bad-usage', `${name} must be a string. Correct it.`);
  }
}

/** The words that fit the filter, in alphabetical order. A faulty filter throws at once, before any word is asked for. */
export function findWords(graph: Graph, alphabet: Alphabet, filter: WordFilter): Generator<string> {
  checkFilter(filter);
  return matchingWords(graph, alphabet, fold(filter.prefix ?? '', alphabet), matcherFor(filter, alphabet));
}

/** The parts of a `Dictionary` that are needed to list its words. */
interface WordGraph {
  graph: Graph;
  alphabet: Alphabet;
}

/**
 * The words of the first dictionary that the second lacks. Their alphabets may differ, and accents must match exactly.
 */
export function wordsOnlyIn({ graph, alphabet }: WordGraph, other: WordGraph): Generator<string> {
  function missingFromOther(arc: number): Matcher {
    if (arc < 0) return ANY_WORD;
    const next = (letter: string): Matcher =>
      missingFromOther(follow(other.graph, arc, letterCode(letter, 0, other.alphabet)));
    return { next, isMatch: !endsWord(other.graph, arc) };
  }
  return matchingWords(graph, alphabet, '', missingFromOther(0));
}
