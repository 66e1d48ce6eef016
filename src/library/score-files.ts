// `scoreFiles` hands its files to the code of POST /v1/score, so that the two can't differ.
import { scoreUpload } from '../api/routes/score.ts';
import type { BoardInput } from '../core/board/given-board.ts';
import { BUILT_IN } from '../core/dictionary/built-in.ts';
import { type ErrorCode, JoggleError } from '../core/errors.ts';
import type { ValuesOf } from '../core/options.ts';
import type { InputFile } from '../files/grids/grid.ts';
import { Problem } from '../http/problem.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import type { FileReading } from '../sheets/accounts.ts';
import { READING_OPTIONS } from '../sheets/options.ts';
import { ANY, checkArgument, checkOptions, isObject, kind } from './arguments.ts';
import { type Defaults, SCORE_OPTIONS, type ScoreOptions } from './calls.ts';

/** A dictionary or a rule that is given here takes the place of an event's own. */
export interface ScoreFilesOptions extends Omit<ScoreOptions, 'everyday'>, ValuesOf<typeof READING_OPTIONS> {
  /** The board of every game. */
  board?: BoardInput;
  /** Files of the boards, if the sheets do not hold them. */
  boards?: readonly InputFile[];
  /** Files of the judge's rulings, besides an event's own. */
  rulings?: readonly InputFile[];
}

export interface FileScores extends Scores {
  /** How each file was read, or why it was skipped. */
  files: FileReading[];
}

/** Unlike `instanceof`, this knows bytes from another context, such as a test runner's. */
const isBytes = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Uint8Array]';
const isFile = (file: InputFile): boolean => isObject(file) && typeof file.name === 'string' && isBytes(file.bytes);
const FILES = kind(
  // `every` would pass over the holes of a sparse list.
  (value) => Array.isArray(value) && value.findIndex((file) => !isFile(file)) < 0,
  'a list of { name, bytes }, in which bytes is a Uint8Array or a Buffer',
);

const { everyday: _, ...SHARED_OPTIONS } = SCORE_OPTIONS;
const OPTIONS = { ...SHARED_OPTIONS, ...READING_OPTIONS, board: ANY, boards: FILES, rulings: FILES };

/** The files are read after an `await`, by when the caller may have used its buffers again. */
function copiesOf(files: readonly InputFile[] = []): InputFile[] {
  return files.map(({ name, bytes }) => ({ name, bytes: new Uint8Array(bytes) }));
}

/** The name of a dictionary that the caller gives. No file can state it, since it is empty. */
const GIVEN = '';

export async function scoreFiles(
  sheets: readonly InputFile[],
  options: ScoreFilesOptions,
  defaults: Defaults,
): Promise<FileScores> {
  checkArgument('The files', sheets, FILES);
  checkOptions(options, OPTIONS);
  const { boards, rulings, dictionary, ...others } = options;
  const dictionaries = new Map(BUILT_IN.map((name) => [name as string, defaults.builtIn(name)]));
  if (isObject(dictionary)) dictionaries.set(GIVEN, dictionary);
  const files = { sheets: copiesOf(sheets), boards: copiesOf(boards), rulings: copiesOf(rulings) };
  const upload = { files, options: { ...others, dictionary: isObject(dictionary) ? GIVEN : dictionary } };
  try {
    return (await scoreUpload(upload, dictionaries)).result;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new JoggleError(error.code === 'bad-field' ? 'bad-usage' : (error.code as ErrorCode), error.message);
  }
}
