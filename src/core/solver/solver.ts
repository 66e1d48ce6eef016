// Finds the words on a board. There are two ways to search, which give the same results:
// - The tuned search (simd-search.ts) runs in WebAssembly. It takes boards of up to 40 cells, and so nearly all real
// ones.
// - The general search takes any board. It is depth-search.ts, or reuse-search.ts if a word may re-use a cell.

import { type Board, formatBoard, type Path } from '../board/board.ts';
import { fitBoard } from '../board/fit-board.ts';
import { entryOf } from '../collections.ts';
import type { Dictionary } from '../dictionary/dictionary.ts';
import { isWide } from '../letters/letters.ts';
import { checkLetterPoints, fitRules, pointsByLength, pointsFor, type Rules } from '../rules/rules.ts';
import { countedByLetter } from './by-letter.ts';
import { depthSearch } from './depth-search.ts';
import { reuseSearch } from './reuse-search.ts';
import { type CodedBoard, defaultMaxSteps, encodeBoard, type Finds } from './search.ts';
import { SimdSearch } from './simd-search.ts';
import { Tally } from './tally.ts';

export interface FoundWord {
  /** The word, in lower case. */
  word: string;
  /** What it is worth. */
  points: number;
  /** The cells that spell it, numbered from 0 row by row. Of several paths, it is the one with the lowest numbers. */
  path: Path;
}

/** A board, with the number of its words and the sum of their points. */
export interface Totals {
  /** The board, written as in `TEAR/SOIL/QuIDN/SPEM`. */
  board: string;
  /** How many words it holds. */
  count: number;
  /** The sum of their points. */
  points: number;
}

/** Every word on a board. It is the JSON of `joggle solve`. */
export interface Solution extends Totals {
  /** The words, longest first. Those of one length are in alphabetical order. */
  words: FoundWord[];
}

/** The searches' working memory is costly to set up, so all solvers of a dictionary share it. */
const tunedSearches = new WeakMap<Dictionary, SimdSearch>();
const tallyTables = new WeakMap<Dictionary, Int32Array>();

/** Finds the words on boards, under one dictionary and one set of rules. It is cheap to make. */
export class Solver {
  readonly dictionary: Dictionary;
  readonly rules: Rules;
  readonly #maxSteps?: number;
  #simd?: SimdSearch;

  constructor(dictionary: Dictionary, rules: Rules, maxSteps?: number) {
    this.dictionary = dictionary;
    this.rules = fitRules(rules, dictionary.alphabet);
    checkLetterPoints(this.rules, dictionary.alphabet);
    this.#maxSteps = maxSteps;
  }

  search(board: CodedBoard): Finds {
    return this.tunedSearch(board) ?? this.generalSearch(board);
  }

  /**
   * Always quick. Returns undefined if the board is too large or has too many paths, or if the alphabet is wide (see
   * `isWide`). The caller then needs `generalSearch`, which may take long.
   */
  tunedSearch(board: CodedBoard): Finds | undefined {
    const { simd } = this;
    return simd?.search(board, this.rules) ? this.#withLetterPoints(simd, board) : undefined;
  }

  /** The dictionary's tuned search, unless its alphabet is wide. */
  get simd(): SimdSearch | undefined {
    const { graph, alphabet } = this.dictionary;
    if (isWide(alphabet)) return undefined;
    this.#simd ??= entryOf(tunedSearches, this.dictionary, () => new SimdSearch(graph, alphabet));
    return this.#simd;
  }

  generalSearch(board: CodedBoard): Finds {
    const table = entryOf(tallyTables, this.dictionary, () => new Int32Array(this.dictionary.size + 1));
    const tally = new Tally(table, this.rules);
    const maxSteps = this.#maxSteps ?? defaultMaxSteps(board.rows * board.columns);
    try {
      (this.rules.reuse ? reuseSearch : depthSearch)(this.dictionary.graph, board, tally, maxSteps);
    } finally {
      tally.release();
    }
    return this.#withLetterPoints(tally, board);
  }

  #withLetterPoints(finds: Finds, board: CodedBoard): Finds {
    const { letterPoints } = this.rules;
    return letterPoints ? countedByLetter(finds, board, letterPoints) : finds;
  }

  /** A caller that has already searched this board passes `finds`, to save a second search. */
  solve(unfitted: Board, finds: Finds = this.search(encodeBoard(unfitted, this.dictionary.alphabet))): Solution {
    const board = fitBoard(unfitted, this.dictionary.alphabet);
    const { count, points } = finds;
    return { board: formatBoard(board), count, points, words: foundWords(board, finds, this.rules) };
  }
}

export function foundWords({ faces }: Board, finds: Finds, rules: Rules): FoundWord[] {
  const points = pointsByLength(rules);
  const words: FoundWord[] = [];
  finds.eachWord((cells, pathLength, length) => {
    const path: Path = [];
    let word = '';
    for (let step = 0; step < pathLength; step++) {
      path.push(cells[step]!);
      word += faces[cells[step]!];
    }
    words.push({ word, points: rules.letterPoints ? pointsFor(word, rules) : points[length]!, path });
  });
  return words;
}
