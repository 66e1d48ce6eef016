import { pointsByLength, type Rules } from '../rules/rules.ts';
import type { Finds, WordVisitor } from './search.ts';

interface Find {
  rank: number;
  length: number;
  /** Where its path starts in `#cells`. */
  start: number;
  pathLength: number;
}

/**
 * The words that a general search has found on one board. A word is known by its rank, which is its position in the
 * dictionary's alphabetical order. The words that share a prefix have consecutive ranks, so `nextMissing` tells a
 * search whether a prefix has any word left to find.
 */
export class Tally implements Finds {
  readonly #rules: Rules;
  /**
   * For each rank: 0 if the word is not found yet. Otherwise a later rank, such that all words before that one, from
   * this one on, are found.
   */
  readonly #skipTo: Int32Array;
  /** The ranks whose entries of `#skipTo` are no longer 0. */
  readonly #marked: number[] = [];
  readonly #finds: Find[] = [];
  /** The paths of all the finds, one after another. */
  readonly #cells: number[] = [];
  #thousandths = 0;

  /** `table` holds a zero for each word, and one more. It is shared, so `release` must be called to clear it again. */
  constructor(table: Int32Array, rules: Rules) {
    this.#skipTo = table;
    this.#rules = rules;
  }

  get count(): number {
    return this.#finds.length;
  }

  get points(): number {
    return this.#thousandths / 1000;
  }

  /** The first rank, from this one on, whose word is not found yet. */
  nextMissing(rank: number): number {
    const skipTo = this.#skipTo;
    let missing = rank;
    while (skipTo[missing] !== 0) missing = skipTo[missing]!;
    if (missing !== rank) skipTo[rank] = missing;
    return missing;
  }

  /** Adds a word that was missing. One that is too short is only marked, so that no search looks for it again. */
  add(rank: number, length: number, path: Uint16Array, pathLength: number): void {
    this.#skipTo[rank] = rank + 1;
    this.#marked.push(rank);
    if (length < this.#rules.minLength) return;
    this.#finds.push({ rank, length, start: this.#cells.length, pathLength });
    for (let step = 0; step < pathLength; step++) this.#cells.push(path[step]!);
    this.#thousandths += Math.round(pointsByLength(this.#rules)[length]! * 1000);
  }

  release(): void {
    for (const rank of this.#marked) this.#skipTo[rank] = 0;
  }

  eachWord(visit: WordVisitor): void {
    const cells = Uint16Array.from(this.#cells);
    this.#finds.sort((a, b) => b.length - a.length || a.rank - b.rank);
    for (const { start, pathLength, length } of this.#finds) visit(cells.subarray(start), pathLength, length);
  }
}
