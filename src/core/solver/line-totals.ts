import { BLOCKED, formatFace, inCapitals } from '../board/board.ts';
import { JoggleError } from '../errors.ts';
import { readsIAsDotless } from '../letters/alphabet.ts';
import { pointsByLength, type Rules } from '../rules/rules.ts';
import { asciiCase } from './quick-board.ts';
import { BLOCKED_CODE, type CodedBoard, faceOf } from './search.ts';
import type { SimdSearch } from './simd-search.ts';
import type { Solver } from './solver.ts';

/**
 * Four texts: those before a row's board, before its count and before its points, and its end. Each is under 16 bytes.
 */
export type RowForm = readonly [string, string, string, string];

/** The general reader of a board. It throws a `JoggleError` for a bad one. */
type BoardReader = (text: string) => CodedBoard;

type Shape = Pick<CodedBoard, 'rows' | 'columns'>;

export interface TotalledLines {
  /** Where the first line that was not taken starts. */
  next: number;
  lines: number;
  /** The rows of output. The next call overwrites these bytes. */
  rows: Uint8Array;
}

const encoder = new TextEncoder();

/**
 * The letter codes of the face that the general reader takes this character for. It tries the character in all four
 * cells of a small board, and returns undefined unless each gives the same face.
 */
function codesFor(character: string, read: BoardReader): [first: number, second: number] | undefined {
  try {
    const { rows, columns, firsts, seconds } = read(`${character}${character}/${character}${character}`);
    const alike = [1, 2, 3].every((cell) => firsts[cell] === firsts[0] && seconds[cell] === seconds[0]);
    return rows === 2 && columns === 2 && alike ? [firsts[0]!, seconds[0]!] : undefined;
  } catch (error) {
    if (error instanceof JoggleError) return undefined;
    throw error;
  }
}

/**
 * A fast path for a batch that wants only totals: the kernel reads many lines at once, and writes their rows of output.
 * It takes only plainly written boards of one given shape. It stops at any other line, which the caller must then give
 * to the general reader.
 *
 * Only one of these may be in use for a dictionary, because it keeps its tables in that dictionary's kernel.
 */
export class LineTotals {
  readonly #search: SimdSearch;
  readonly #rules: Rules;
  readonly #lines: Uint8Array;
  readonly #text: Uint8Array;

  /**
   * Returns undefined if the tuned search can't take the alphabet, or if points are by letter or are not whole numbers.
   */
  static for(solver: Solver, form: RowForm, read: BoardReader): LineTotals | undefined {
    const { rules, simd } = solver;
    const possible = simd && !rules.letterPoints && pointsByLength(rules).every(Number.isInteger);
    return possible ? new LineTotals(simd, solver, form, read) : undefined;
  }

  private constructor(
    search: SimdSearch,
    { dictionary: { alphabet }, rules }: Solver,
    form: RowForm,
    read: BoardReader,
  ) {
    this.#search = search;
    this.#rules = rules;
    const { memory, CHARACTERS, CHARACTER_COUNT, ROW_TEXTS, LINES, LINES_SIZE, TEXT } = search.kernel;
    this.#lines = new Uint8Array(memory.buffer, LINES.value, LINES_SIZE.value);
    this.#text = new Uint8Array(memory.buffer, TEXT.value);

    for (const [index, text] of form.entries()) {
      const record = new Uint8Array(memory.buffer, ROW_TEXTS.value + 16 * index, 16);
      record[15] = encoder.encodeInto(text, record).written;
    }

    const addCharacter = (character: string, first: number, second: number): void => {
      const codePoint = character.codePointAt(0)!;
      const notation = encoder.encode(formatFace(faceOf(first, second, alphabet), readsIAsDotless(alphabet)));
      if (codePoint >= CHARACTER_COUNT.value || notation.length > 4) return;
      new Uint8Array(memory.buffer, CHARACTERS.value + 8 * codePoint, 8).set([
        first,
        second,
        notation.length,
        asciiCase(codePoint),
        ...notation,
      ]);
    };
    addCharacter(BLOCKED, BLOCKED_CODE, 0);
    for (const character of alphabet.letters + inCapitals(alphabet.letters, readsIAsDotless(alphabet))) {
      const codes = codesFor(character, read);
      if (codes) addCharacter(character, ...codes);
    }
  }

  /** Copies in the lines that `total` will read. Returns false if they don't fit. */
  load(lines: Uint8Array): boolean {
    if (lines.length >= this.#lines.length) return false;
    this.#lines.set(lines);
    this.#lines[lines.length] = 0;
    this.#search.kernel.startLines();
    return true;
  }

  /** Totals as many lines as it can, from the byte `start` on. Returns undefined if it can't take the first of them. */
  total(start: number, { rows, columns }: Shape): TotalledLines | undefined {
    // A board of one row is written with a slash after it, and the kernel can't write that.
    if (rows < 2 || !this.#search.prepare(rows, columns, this.#rules)) return undefined;
    const { kernel } = this.#search;
    const next = kernel.totalLines(start, this.#rules.minLength);
    if (next === start) return undefined;
    return { next, lines: kernel.rowCount(), rows: this.#text.subarray(0, kernel.rowsLength()) };
  }
}
