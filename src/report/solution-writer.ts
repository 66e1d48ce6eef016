import { formatBoard, formatFace } from '../core/board/board.ts';
import { entryOf } from '../core/collections.ts';
import { type Alphabet, readsIAsDotless } from '../core/letters/alphabet.ts';
import { letterCode } from '../core/letters/letters.ts';
import { pointsByLength, type Rules } from '../core/rules/rules.ts';
import type { RowForm } from '../core/solver/line-totals.ts';
import { type CodedBoard, decodeBoard, type Finds, faceOf, type WordForm } from '../core/solver/search.ts';
import { foundWords } from '../core/solver/solver.ts';
import { toCsv } from '../files/csv.ts';
import { wordRow } from './solution.ts';

const encoder = new TextEncoder();
const [COMMA, SLASH, ZERO, LINE_FEED] = encoder.encode(',/0\n') as unknown as [number, number, number, number];
/** The fixed parts of the JSON of a board's `Totals`. */
export const JSON_ROW: RowForm = ['{"board":"', '","count":', ',"points":', '}'];
const [BOARD, COUNT, POINTS, END] = JSON_ROW.map((text) => encoder.encode(text)) as [
  Uint8Array,
  Uint8Array,
  Uint8Array,
  Uint8Array,
];
const WORDS = encoder.encode(',"words":[');
const WORDS_END = encoder.encode(']}');

/** The faces of one alphabet in board notation. */
interface Notation {
  /** For each letter code: the byte that writes that letter's face, or 0 if the face takes several bytes. */
  bytes: Uint8Array;
  /** The bytes of the other faces, indexed by their two codes. Each is added when it is first needed. */
  longer: Uint8Array[];
}

/** Greater than any letter code. */
const CODES = 64;

const notations = new WeakMap<Alphabet, Notation>();

function notationOf(alphabet: Alphabet): Notation {
  const bytes = new Uint8Array(CODES);
  for (const letter of alphabet.letters.match(readsIAsDotless(alphabet) ? /[a-hj-pr-z]/g : /[a-pr-z]/g) ?? []) {
    bytes[letterCode(letter, 0, alphabet)] = formatFace(letter).charCodeAt(0);
  }
  return { bytes, longer: [] };
}

const forms = new WeakMap<Float64Array, WordForm>();

/** How the kernel is to write each word: as the JSON of a `FoundWord`, followed by a comma. */
function formOf(rules: Rules): WordForm {
  const points = pointsByLength(rules);
  return entryOf(forms, points, () => ({
    opening: '{"word":"',
    middle: (length) => `","points":${points[length]},"path":[`,
    closing: ']},',
  }));
}

/** Writes solved boards straight to bytes. Making an object for each word would cost many times more than the search. */
export class SolutionWriter {
  #bytes = new Uint8Array(1 << 16);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Everything written since the last call. */
  take(): Uint8Array<ArrayBuffer> {
    const length = this.#length;
    this.#length = 0;
    return this.#bytes.slice(0, length);
  }

  text(text: string): void {
    this.#reserve(3 * text.length);
    this.#length += encoder.encodeInto(text, this.#bytes.subarray(this.#length)).written;
  }

  bytes(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** Writes a line with the board, its count and its points. None of them ever needs quotes in CSV. */
  totalsRow(board: CodedBoard, finds: Finds, separator = COMMA): void {
    this.#board(board);
    this.#bytes[this.#length++] = separator;
    this.#number(finds.count);
    this.#bytes[this.#length++] = separator;
    this.#number(finds.points);
    this.#bytes[this.#length++] = LINE_FEED;
  }

  /** Writes a row of CSV for each of the board's words. If `rules` is left out, it writes one row, of the totals. */
  csv(coded: CodedBoard, finds: Finds, rules?: Rules): void {
    if (rules) {
      const board = decodeBoard(coded);
      const notation = formatBoard(board);
      this.text(toCsv(foundWords(board, finds, rules).map((found) => [notation, ...wordRow(found)])));
    } else this.totalsRow(coded, finds);
  }

  /** Writes the JSON of a `Solution`. If `rules` is left out, it writes only the `Totals`, without the words. */
  json(board: CodedBoard, finds: Finds, rules?: Rules): void {
    this.#reserve(BOARD.length);
    this.#copy(BOARD);
    this.#board(board);
    this.#copy(COUNT);
    this.#number(finds.count);
    this.#copy(POINTS);
    this.#number(finds.points);
    if (rules) this.#words(board, finds, rules);
    else this.#copy(END);
  }

  #words(board: CodedBoard, finds: Finds, rules: Rules): void {
    this.#copy(WORDS);
    if (finds.writeWords) {
      finds.writeWords(formOf(rules), (bytes) => this.bytes(bytes));
      // Drops the comma after the last word.
      if (finds.count > 0) this.#length--;
    } else this.text(JSON.stringify(foundWords(decodeBoard(board), finds, rules)).slice(1, -1));
    this.#reserve(WORDS_END.length);
    this.#copy(WORDS_END);
  }

  /**
   * Writes the board's notation. It also reserves room for the totals that follow, which `#number` and `#copy` rely on.
   */
  #board({ alphabet, rows, columns, firsts, seconds }: CodedBoard): void {
    const notation = notations.get(alphabet) ?? entryOf(notations, alphabet, () => notationOf(alphabet));
    this.#reserve(9 * rows * columns + 128);
    const bytes = this.#bytes;
    let length = this.#length;
    for (let row = 0, cell = 0; row < rows; row++) {
      for (const end = cell + columns; cell < end; cell++) {
        const byte = notation.bytes[firsts[cell]!]!;
        if (byte !== 0 && seconds[cell] === 0) bytes[length++] = byte;
        else {
          const face = firsts[cell]! * CODES + seconds[cell]!;
          notation.longer[face] ??= encoder.encode(
            formatFace(faceOf(firsts[cell]!, seconds[cell]!, alphabet), readsIAsDotless(alphabet)),
          );
          for (const part of notation.longer[face]) bytes[length++] = part;
        }
      }
      bytes[length++] = SLASH;
    }
    // Only a board of one row keeps the slash after its last row.
    this.#length = rows === 1 ? length : length - 1;
  }

  #number(value: number): void {
    if (value !== (value | 0)) {
      this.#copy(encoder.encode(String(value)));
      return;
    }
    const bytes = this.#bytes;
    let position = this.#length + 1;
    for (let limit = 10; limit <= value; limit *= 10) position++;
    this.#length = position;
    let rest = value | 0;
    do {
      const tens = (rest / 10) | 0;
      bytes[--position] = ZERO + rest - tens * 10;
      rest = tens;
    } while (rest > 0);
  }

  #copy(part: Uint8Array): void {
    const bytes = this.#bytes;
    const position = this.#length;
    for (let index = 0; index < part.length; index++) bytes[position + index] = part[index]!;
    this.#length = position + part.length;
  }

  #reserve(room: number): void {
    if (this.#length + room <= this.#bytes.length) return;
    const old = this.#bytes;
    this.#bytes = new Uint8Array(2 * (this.#length + room));
    this.#bytes.set(old);
  }
}
