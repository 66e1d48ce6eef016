import { type Board, neighboursOf } from '../board/board.ts';
import { pick, type Random, shuffled } from '../random.ts';
import type { Shaker } from './shaker.ts';

/**
 * How many cells to try for each letter of a word. When a path is stuck, starting again is cheaper than backtracking.
 */
const STEPS_PER_LETTER = 8;

/** Rolls boards that hold the given words. It plants the words along random paths, and then rolls the other cells. */
export class Planter {
  readonly #shaker: Shaker;
  readonly #reuse: boolean;
  readonly #cells: number[];

  constructor(shaker: Shaker, reuse: boolean) {
    this.#shaker = shaker;
    this.#reuse = reuse;
    this.#cells = Array.from({ length: shaker.rows * shaker.columns }, (_, cell) => cell);
  }

  /** Why no board can hold this word, if that can be known without trying. */
  obstacleTo(word: string): string | undefined {
    // Letters that could share a face, such as the Q and U of Qu, are not counted.
    const twoLetterFaces = [...this.#shaker.faces].filter((face) => face.length > 1 && word.includes(face));
    const singleLetters = [...word].filter((letter) => !twoLetterFaces.some((pair) => pair.includes(letter)));
    // Even with re-use a cube can't follow itself, so a doubled letter needs two cubes.
    const timesNeeded = (letter: string): string[] => (word.includes(letter + letter) ? [letter, letter] : [letter]);
    const letters = this.#reuse ? [...new Set(singleLetters)].flatMap(timesNeeded) : singleLetters;
    if (letters.length > this.#cells.length) {
      return `It needs ${letters.length} cells, and the board has ${this.#cells.length}`;
    }
    const shortage = this.#shaker.shortage?.(letters);
    return shortage && `It needs ${shortage}`;
  }

  /** Makes one try. Returns a board with every word on it, or undefined if this try failed. */
  roll(words: readonly string[], random: Random): Board | undefined {
    const planted = new Map<number, string>();
    return words.every((word) => this.#plant(word, planted, random))
      ? this.#shaker.rollAround(planted, random)
      : undefined;
  }

  /** Lays the word along a random path, through empty cells and those that already show the right face. */
  #plant(word: string, planted: Map<number, string>, random: Random): boolean {
    const path: number[] = [];
    let stepsLeft = STEPS_PER_LETTER * word.length;
    const extend = (lettersLaid: number): boolean => {
      if (lettersLaid === word.length) return true;
      const fitting = [word.slice(lettersLaid, lettersLaid + 2), word[lettersLaid]!].filter((face) =>
        this.#shaker.faces.has(face),
      );
      if (fitting.length === 0) return false;
      for (const cell of shuffled(lettersLaid === 0 ? this.#cells : neighboursOf(this.#shaker, path.at(-1)!), random)) {
        const shown = planted.get(cell);
        const face = shown ?? pick(fitting, random);
        if (!fitting.includes(face) || (!this.#reuse && path.includes(cell))) continue;
        if (stepsLeft-- <= 0) return false;
        planted.set(cell, face);
        path.push(cell);
        if (extend(lettersLaid + face.length)) return true;
        path.pop();
        if (!shown) planted.delete(cell);
      }
      return false;
    };
    return extend(0);
  }
}
