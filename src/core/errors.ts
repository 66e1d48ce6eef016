import type { Hint } from './hints.ts';

/**
 * What kind of fault an error is. Programs may rely on these.
 * - `bad-address`: a network address can't be used. Only the commands give this.
 * - `bad-board`: the board can't be read, or has a face that the dictionary's alphabet lacks.
 * - `bad-dice`: there is no such set of dice, or the cubes can't be used.
 * - `bad-dictionary`: a dictionary is missing, damaged or empty, or its language or alphabet can't be used.
 * - `bad-file`: a file can't be read.
 * - `bad-rules`: a rule is unknown, or has a value that it can't take.
 * - `bad-sheets`: a game, sheet or ruling is malformed. The message starts with its place, such as `sheets.0.words`.
 * - `bad-usage`: an argument or option is unknown, has the wrong type, or conflicts with another.
 * - `too-large`: the input is past a limit, which the message gives.
 * - `too-much-work`: a search needed more than `maxSteps`, or `roll` found no board that meets the filters.
 */
export type ErrorCode =
  | 'bad-address'
  | 'bad-board'
  | 'bad-dice'
  | 'bad-dictionary'
  | 'bad-file'
  | 'bad-rules'
  | 'bad-sheets'
  | 'bad-usage'
  | 'too-large'
  | 'too-much-work';

/** A fault in the input. Its message names the place, the cause and the remedy, and is fit to show as it is. */
export class JoggleError extends Error {
  /** Always `JoggleError`, which is the same class in `joggle` and `joggle/core`. */
  override readonly name = 'JoggleError';
  /** The kind of fault: see {@link ErrorCode}. Test this, and not the message, whose wording may change. */
  readonly code: ErrorCode;
  /** @internal Where the fault is, such as `boards.csv:4`, if that is known. */
  place?: string;
  /** @internal Settings that may fix the fault. Each front end adds them to the message in its own terms. */
  hints: readonly Hint[] = [];
  /** @internal Which of a request's inputs is at fault, if it is not the sheets. */
  input?: 'boards' | 'rulings';

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** An error at a place in the input, such as `sheets.csv:7`. */
export function errorAt(place: string, code: ErrorCode, message: string, hints: readonly Hint[] = []): JoggleError {
  return Object.assign(new JoggleError(code, `${place}: ${message}`), { place, hints });
}

/** Runs `work`. If that throws a `JoggleError`, the place, such as `boards.csv:4`, is put before its message. */
export function withPlace<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof JoggleError ? errorAt(place, error.code, error.message, error.hints) : error;
  }
}
