import { formatFace } from '../core/board.ts';
import { ALPHABET, MAX_WORD_LENGTH } from '../core/letters.ts';
import { pointsByLength, type Rules } from '../core/rules.ts';
import { type CodedBoard, type Finds, faceOf } from '../core/solver/search.ts';

const encoder = new TextEncoder();
const [COMMA, SLASH, ZERO, LINE_FEED] = encoder.encode(',/0\n') as unknown as [number, number, number, number];
const BOARD = encoder.encode('{"board":"');
const COUNT = encoder.encode('","count":');
const POINTS = encoder.encode(',"points":');
const WORDS = encoder.encode(',"words":[');
const WORD = encoder.encode('{"word":"');
const WORD_END = encoder.encode(']},');
const WORDS_END = encoder.encode(']}');
const END = encoder.encode('}');
const ENYE = encoder.encode('ñ');

/** By letter code: its byte in a word, or 0 if it takes several. */
const LETTERS = Uint8Array.from(ALPHABET, (letter) => (letter <= 'z' ? letter.charCodeAt(0) : 0));
/** By code: the byte of that letter's face in board notation, or 0 if it takes several. */
const FACES = Uint8Array.from({ length: 32 }, (_, code) => {
  const text = LETTERS[code] ? formatFace(faceOf(code, 0)) : '';
  return text.length === 1 ? text.charCodeAt(0) : 0;
});

const notations: Uint8Array[] = [];
const middlesByTable = new WeakMap<Float64Array, Uint8Array[]>();

/** Ñ takes two bytes, and a cell's number five and a comma. */
const MOST_FOR_A_WORD = 64 + 8 * MAX_WORD_LENGTH;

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

  /** A line of board, count and points. None of them ever needs quotes. */
  totalsRow(board: CodedBoard, finds: Finds, separator = COMMA): void {
    this.#board(board);
    this.#bytes[this.#length++] = separator;
    this.#number(finds.count);
    this.#bytes[this.#length++] = separator;
    this.#number(finds.points);
    this.#bytes[this.#length++] = LINE_FEED;
  }

  /** The JSON of a `Solution`, or of its `Totals` alone if there are no rules to give its words their points. */
  json(board: CodedBoard, finds: Finds, rules?: Rules): void {
    this.#reserve(BOARD.length);
    this.#copy(BOARD);
    this.#board(board);
    this.#copy(COUNT);
    this.#number(finds.count);
    this.#copy(POINTS);
    this.#number(finds.points);
    if (rules) this.#words(board, finds, pointsByLength(rules));
    else this.#copy(END);
  }

  #words({ firsts, seconds }: CodedBoard, finds: Finds, points: Float64Array): void {
    const middles = middlesByTable.get(points) ?? middlesByTable.set(points, []).get(points)!;
    this.#copy(WORDS);
    finds.eachWord((cells, steps, length) => {
      this.#reserve(MOST_FOR_A_WORD);
      this.#copy(WORD);
      for (let step = 0; step < steps; step++) {
        this.#letter(firsts[cells[step]!]!);
        if (seconds[cells[step]!]) this.#letter(seconds[cells[step]!]! - 1);
      }
      middles[length] ??= encoder.encode(`","points":${points[length]},"path":[`);
      this.#copy(middles[length]);
      for (let step = 0; step < steps; step++) {
        this.#number(cells[step]!);
        this.#bytes[this.#length++] = COMMA;
      }
      this.#length--;
      this.#copy(WORD_END);
    });
    if (finds.count > 0) this.#length--;
    this.#copy(WORDS_END);
  }

  /** Also leaves room for the totals that follow a board. */
  #board({ rows, columns, firsts, seconds }: CodedBoard): void {
    this.#reserve(7 * rows * columns + 128);
    const bytes = this.#bytes;
    let length = this.#length;
    for (let row = 0, cell = 0; row < rows; row++) {
      for (const end = cell + columns; cell < end; cell++) {
        const byte = FACES[firsts[cell]!]!;
        if (byte !== 0 && seconds[cell] === 0) bytes[length++] = byte;
        else {
          const face = firsts[cell]! * 32 + seconds[cell]!;
          notations[face] ??= encoder.encode(formatFace(faceOf(firsts[cell]!, seconds[cell]!)));
          for (const part of notations[face]) bytes[length++] = part;
        }
      }
      bytes[length++] = SLASH;
    }
    this.#length = rows === 1 ? length : length - 1;
  }

  #letter(code: number): void {
    if (LETTERS[code]) this.#bytes[this.#length++] = LETTERS[code];
    else this.#copy(ENYE);
  }

  #number(value: number): void {
    if (value !== (value | 0)) {
      this.#copy(encoder.encode(String(value)));
      return;
    }
    const bytes = this.#bytes;
    let at = this.#length + 1;
    for (let limit = 10; limit <= value; limit *= 10) at++;
    this.#length = at;
    let rest = value | 0;
    do {
      const tens = (rest / 10) | 0;
      bytes[--at] = ZERO + rest - tens * 10;
      rest = tens;
    } while (rest > 0);
  }

  #copy(part: Uint8Array): void {
    const bytes = this.#bytes;
    const at = this.#length;
    for (let index = 0; index < part.length; index++) bytes[at + index] = part[index]!;
    this.#length = at + part.length;
  }

  #reserve(room: number): void {
    if (this.#length + room <= this.#bytes.length) return;
    const old = this.#bytes;
    this.#bytes = new Uint8Array(2 * (this.#length + room));
    this.#bytes.set(old);
  }
}
