import { JoggleError } from '../errors.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import type { Language } from '../letters/languages.ts';
import { arcAfter, findWords, type WordFilter } from './filters.ts';
import { type Graph, rankOf, WORDS } from './graph.ts';
import { fold } from './spelling.ts';

/** The words that count in a game. */
export class Dictionary {
  /** @internal */
  readonly graph: Graph;
  /** The letters that its words are spelled in. */
  readonly alphabet: Alphabet;
  /** A code such as `en`, or `und` if it was built from an alphabet with no language. */
  readonly language: Language;

  /** @internal */
  constructor(graph: Graph, alphabet: Alphabet) {
    this.graph = graph;
    this.alphabet = alphabet;
    this.language = alphabet.language;
  }

  /** How many words it holds. */
  get size(): number {
    return this.graph[WORDS]!;
  }

  /** Whether it holds the word. Letter case is ignored, and so is an accent that the alphabet has no letter for. */
  has(word: string): boolean {
    if (typeof word !== 'string') throw new JoggleError('bad-usage', 'The word must be a string. Correct it.');
    return rankOf(this.graph, fold(word, this.alphabet), this.alphabet) >= 0;
  }

  /**
   * Whether any word starts with these letters, or is exactly these letters. Case and accents are treated as in `has`.
   */
  hasPrefix(prefix: string): boolean {
    if (typeof prefix !== 'string') throw new JoggleError('bad-usage', 'The prefix must be a string. Correct it.');
    return arcAfter(this.graph, this.alphabet, fold(prefix, this.alphabet)) >= 0;
  }

  /** Every word, or those that fit a filter, in lower case and alphabetically. */
  words(filter: WordFilter = {}): Generator<string> {
    return findWords(this.graph, this.alphabet, filter);
  }
}

export interface Dictionaries {
  /** The words that count. */
  dictionary: Dictionary;
  /** The everyday words of its language, if known. They help to tell a typist's slip from a player's own mistake. */
  everyday?: Dictionary;
}
