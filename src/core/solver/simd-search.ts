import { ARC_SIZE, type Graph, WORDS } from '../dictionary/graph.ts';
import { grow, type Kernel, startKernel } from '../kernels/start.ts';
import { MAX_WORD_LENGTH } from '../letters.ts';
import { pointsByLength, type Rules } from '../rules.ts';
import type { CodedBoard, Finds, WordVisitor } from './search.ts';

type Constant = 'MAX_CELLS' | 'FACES' | 'POINTS' | 'FOUND' | 'STEPS' | 'ARCS';

/** What kernels/search.as.ts exports. */
interface Searcher extends Kernel, Record<Constant, { value: number }> {
  setGraph(arcs: number): void;
  setShape(rows: number, columns: number, reuse: boolean): void;
  search(minLength: number): number;
  rankAt(word: number): number;
  points(): number;
}

/** The tuned search under one dictionary, and what it found last. */
export class SimdSearch implements Finds {
  count = 0;
  points = 0;
  readonly #kernel = startKernel<Searcher>('search');
  readonly #maxCells = this.#kernel.MAX_CELLS.value;
  readonly #faces: Uint8Array;
  readonly #points: Float64Array;
  readonly #found: Uint32Array;
  readonly #steps: Uint32Array;
  readonly #path = new Uint16Array(MAX_WORD_LENGTH);
  #order = new Float64Array(0);
  #rules?: Rules;
  #rows = 0;
  #columns = 0;

  constructor(graph: Graph) {
    const { ARCS, FACES, POINTS, FOUND, STEPS } = this.#kernel;
    const memory = grow(this.#kernel, ARCS.value + graph.byteLength + graph[WORDS]!);
    new Int32Array(memory, ARCS.value).set(graph);
    this.#kernel.setGraph(graph.length / ARC_SIZE);
    this.#faces = new Uint8Array(memory, FACES.value, 96);
    this.#points = new Float64Array(memory, POINTS.value, MAX_WORD_LENGTH + 1);
    this.#found = new Uint32Array(memory, FOUND.value);
    this.#steps = new Uint32Array(memory, STEPS.value);
  }

  /** Gives false for a board that is too large for it, or has too many paths. */
  search({ rows, columns, firsts, seconds }: CodedBoard, rules: Rules): boolean {
    const cells = rows * columns;
    if (cells > this.#maxCells) return false;
    if (rules !== this.#rules || rows !== this.#rows || columns !== this.#columns) this.#prepare(rows, columns, rules);
    const faces = this.#faces;
    for (let cell = 0; cell < cells; cell++) {
      faces[cell] = firsts[cell]!;
      faces[cell + 48] = seconds[cell]!;
    }
    this.count = this.#kernel.search(rules.minLength);
    this.points = this.#kernel.points() / 1000;
    return this.count >= 0;
  }

  eachWord(visit: WordVisitor): void {
    if (this.#order.length < this.count) this.#order = new Float64Array(2 * this.count);
    const order = this.#order.subarray(0, this.count);
    // Length, rank and place in the list, as one number that sorts without a callback.
    for (let index = 0; index < order.length; index++) {
      const word = this.#found[index]!;
      order[index] = ((MAX_WORD_LENGTH - (word >>> 24)) * 2 ** 24 + this.#kernel.rankAt(word)) * 2 ** 16 + index;
    }
    order.sort();
    for (let index = 0; index < order.length; index++) {
      const word = this.#found[order[index]! & 0xffff]!;
      visit(this.#path, this.#readPath((word & 0xffffff) >>> 2, word >>> 24), word >>> 24);
    }
  }

  #readPath(last: number, length: number): number {
    const path = this.#path;
    for (let step = last, index = length; step > 0; step = this.#steps[step]! >>> 16) {
      path[--index] = (this.#steps[step]! & 0xffff) >>> 6;
    }
    // A face's second letter is no cell of its own.
    let steps = 0;
    for (let index = 0; index < length; index++) if (path[index]! < this.#maxCells) path[steps++] = path[index]!;
    return steps;
  }

  #prepare(rows: number, columns: number, rules: Rules): void {
    if (rules.points !== this.#rules?.points) {
      this.#points.set(pointsByLength(rules).map((points) => Math.round(points * 1000)));
    }
    if (rows !== this.#rows || columns !== this.#columns || rules.reuse !== this.#rules?.reuse) {
      this.#kernel.setShape(rows, columns, rules.reuse);
    }
    this.#rules = rules;
    this.#rows = rows;
    this.#columns = columns;
  }
}
