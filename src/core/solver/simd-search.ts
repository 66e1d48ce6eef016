import { type Graph, WORDS } from '../dictionary/graph.ts';
import { grow, type Kernel, startKernel } from '../kernels/start.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { MAX_WORD_LENGTH } from '../letters/letters.ts';
import { pointsByLength, type Rules } from '../rules/rules.ts';
import type { CodedBoard, Finds, WordForm, WordVisitor } from './search.ts';

type TextTable = `${'LETTER' | 'CELL' | 'END' | 'MIDDLE'}_TEXTS`;
/** The kernel's exported constants. All but MAX_CELLS are addresses of tables in its memory. */
type Constant =
  'MAX_CELLS' | 'FACES' | 'POINTS' | 'TOTALS' | 'FOUND' | `STEP_${'SLOTS' | 'PARENTS'}` | 'TEXT' | TextTable;

type RowsConstant = 'CHARACTERS' | 'CHARACTER_COUNT' | 'ROW_TEXTS' | 'LINES' | 'LINES_SIZE';

/** What kernels/rows.as.ts adds to the search's exports. */
interface RowsKernel extends Record<RowsConstant, { value: number }> {
  startLines(): void;
  totalLines(start: number, minLength: number): number;
  rowCount(): number;
  rowsLength(): number;
}

/** What kernels/search.as.ts, listing.as.ts and rows.as.ts export. */
interface SearchKernel extends Kernel, RowsKernel, Record<Constant, { value: number }> {
  reserveTree(words: number): number;
  setUp(): void;
  setShape(rows: number, columns: number, reuse: boolean): void;
  search(boards: number, minLength: number): number;
  sort(count: number): void;
  write(first: number, count: number): number;
  textLength(): number;
}

/** The values of FACES_SIZE and SECONDS in kernels/search.as.ts. */
const FACES_SIZE = 96;
const SECONDS = 48;

/**
 * The JavaScript side of the tuned search, for one dictionary. It copies a board into the kernel's memory, and reads the
 * results back. kernels/search.as.ts explains the search and its tables. This object is also the `Finds` of its last search.
 */
export class SimdSearch implements Finds {
  count = 0;
  points = 0;
  readonly kernel = startKernel<SearchKernel>('search');
  readonly #maxCells = this.kernel.MAX_CELLS.value;
  readonly #letters: string;
  readonly #faces: Uint8Array;
  readonly #points: Float64Array;
  readonly #found: Uint32Array;
  readonly #total: Float64Array;
  readonly #slots: Uint16Array;
  readonly #parents: Uint16Array;
  readonly #path = new Uint16Array(MAX_WORD_LENGTH);
  readonly #text: Uint8Array;
  #form?: WordForm;
  #rules?: Rules;
  #rows = 0;
  #columns = 0;

  constructor(graph: Graph, alphabet: Alphabet) {
    this.#letters = alphabet.letters;
    const { FACES, POINTS, TOTALS, FOUND, STEP_SLOTS, STEP_PARENTS, TEXT } = this.kernel;
    const graphAddress = this.kernel.reserveTree(graph[WORDS]!);
    const memory = grow(this.kernel, graphAddress + graph.byteLength);
    new Int32Array(memory, graphAddress).set(graph);
    this.kernel.setUp();
    this.#faces = new Uint8Array(memory, FACES.value, FACES_SIZE);
    this.#points = new Float64Array(memory, POINTS.value, MAX_WORD_LENGTH + 1);
    this.#found = new Uint32Array(memory, FOUND.value);
    this.#total = new Float64Array(memory, TOTALS.value, 1);
    this.#slots = new Uint16Array(memory, STEP_SLOTS.value);
    this.#parents = new Uint16Array(memory, STEP_PARENTS.value);
    this.#text = new Uint8Array(memory, TEXT.value);
  }

  /** Returns false if the board is too large for the kernel, or has too many paths. */
  search({ rows, columns, firsts, seconds }: CodedBoard, rules: Rules): boolean {
    if (!this.prepare(rows, columns, rules)) return false;
    const cells = rows * columns;
    const faces = this.#faces;
    for (let cell = 0; cell < cells; cell++) {
      faces[cell] = firsts[cell]!;
      faces[cell + SECONDS] = seconds[cell]!;
    }
    this.count = this.kernel.search(1, rules.minLength);
    this.points = this.#total[0]! / 1000;
    return this.count >= 0;
  }

  eachWord(visit: WordVisitor): void {
    this.kernel.sort(this.count);
    for (let index = 0; index < this.count; index++) {
      const entry = this.#found[index]!;
      const lastStep = entry & 0xffff;
      const length = entry >>> 24;
      visit(this.#path, this.#readPath(lastStep, length), length);
    }
  }

  writeWords(form: WordForm, take: (bytes: Uint8Array) => void): void {
    if (form !== this.#form) this.#setForm(form);
    this.kernel.sort(this.count);
    for (let next = 0; next < this.count; ) {
      next = this.kernel.write(next, this.count);
      take(this.#text.subarray(0, this.kernel.textLength()));
    }
  }

  /** Fills the tables of text from which kernels/listing.as.ts puts each word's entry together. */
  #setForm(form: WordForm): void {
    const encoder = new TextEncoder();
    const fillTable = (name: TextTable, size: number, count: number, textOf: (index: number) => string): void => {
      for (let index = 0; index < count; index++) {
        const record = new Uint8Array(this.#text.buffer, this.kernel[name].value + index * size, size);
        record[size - 1] = encoder.encodeInto(textOf(index), record).written;
      }
    };
    fillTable('LETTER_TEXTS', 4, this.#letters.length, (code) => this.#letters[code]!);
    fillTable('CELL_TEXTS', 4, this.#maxCells, (cell) => `${cell},`);
    fillTable('END_TEXTS', 16, 2, (end) => (end ? form.closing : form.opening));
    fillTable('MIDDLE_TEXTS', 48, MAX_WORD_LENGTH + 1, form.middle);
    this.#form = form;
  }

  /** Fills `#path` with a word's cells, by following its steps back from the last. Returns the number of cells. */
  #readPath(lastStep: number, length: number): number {
    const path = this.#path;
    let highestSlot = 0;
    for (let step = lastStep, index = length; index > 0; step = this.#parents[step]!) {
      // The table holds the offset of the slot's record, and a record has 64 bytes.
      const slot = this.#slots[step]! >>> 6;
      path[--index] = slot;
      highestSlot = Math.max(highestSlot, slot);
    }
    if (highestSlot < this.#maxCells) return length;
    // The word uses a face of two letters. The second letter has a slot but is not a cell, so it is dropped.
    let cells = 0;
    for (let index = 0; index < length; index++) if (path[index]! < this.#maxCells) path[cells++] = path[index]!;
    return cells;
  }

  /** Sets the kernel up for boards of this shape, under these rules. Returns false if they are too large for it. */
  prepare(rows: number, columns: number, rules: Rules): boolean {
    if (rules === this.#rules && rows === this.#rows && columns === this.#columns) return true;
    if (rows * columns > this.#maxCells) return false;
    if (rules.points !== this.#rules?.points) {
      this.#points.set(pointsByLength(rules).map((points) => Math.round(points * 1000)));
    }
    if (rows !== this.#rows || columns !== this.#columns || rules.reuse !== this.#rules?.reuse) {
      this.kernel.setShape(rows, columns, rules.reuse);
    }
    this.#rules = rules;
    this.#rows = rows;
    this.#columns = columns;
    return true;
  }
}
