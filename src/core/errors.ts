/** What kind of fault an error is. Programs may rely on these. */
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
  override readonly name = 'JoggleError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Runs `work`, and puts the place, such as `boards.csv:4`, before any fault that it finds in the input. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof JoggleError ? new JoggleError(error.code, `${place}: ${error.message}`) : error;
  }
}
