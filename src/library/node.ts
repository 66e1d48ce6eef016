// The functions of `joggle`, which runs on Node and so has dictionaries of its own, files and a server.
import type { Hono } from 'hono';
import * as z from 'zod/mini';
import { buildApp } from '../api/app.ts';
import type { BoardInput } from '../core/board/given-board.ts';
import { remembered } from '../core/collections.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { amount, expectedBy, faultIn, type Schema, whole } from '../core/options.ts';
import type { WordCheck } from '../core/scorer/check.ts';
import type { Solution } from '../core/solver/solver.ts';
import * as dawg from '../disk/dawg.ts';
import { type LoadOptions, loadDictionary as loadChecked, withEverydayWords } from '../disk/dictionary.ts';
import type { InputFile } from '../files/grids/grid.ts';
import type { AppOptions } from '../http/options.ts';
import { startService } from '../http/service.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import type { ScoreInput } from '../tournament/given.ts';
import { checkArgument, checkOptions, DICTIONARY, isObject, kind } from './arguments.ts';
import type { CheckOptions, Defaults, Roll, RollOptions, ScoreOptions, SolveOptions } from './calls.ts';
import * as calls from './calls.ts';
import { type FileScores, type ScoreFilesOptions, scoreFiles as scoreChecked } from './score-files.ts';

/** The same limit as that of `--threads`. */
const MAX_THREADS = 256;

const FUNCTION = kind((value) => typeof value === 'function', 'a function');

const APP_OPTIONS: Record<keyof AppOptions, Schema> = {
  dictionaries: kind(
    (value) => isObject(value) && !faultIn(Object.values(value), z.array(DICTIONARY)),
    `an object that holds, by name, ${expectedBy(DICTIONARY)}`,
  ),
  token: z.string(),
  cors: z.array(z.string()),
  rateLimit: whole(1),
  trustProxy: z.boolean(),
  threads: whole(1, MAX_THREADS),
  queue: amount(),
  log: FUNCTION,
};

const BUILT_IN: Defaults = {
  builtIn: remembered((name) => loadChecked(name)),
  everydayWordsFor: (dictionary) => withEverydayWords(dictionary).everyday,
};

/** Every word on a board, with its points and a path. */
export function solve(board: BoardInput, options: SolveOptions = {}): Solution {
  return calls.solve(board, options, BUILT_IN);
}

/** Whether one word is valid and, if not, why. Without a board it is only looked up in the dictionary. */
export function check(word: string, options: CheckOptions = {}): WordCheck {
  return calls.check(word, options, BUILT_IN);
}

/** Verdicts, standings and warnings for one game or many. */
export function score(input: ScoreInput, options: ScoreOptions = {}): Scores {
  return calls.score(input, options, BUILT_IN);
}

/**
 * Scores typed sheets in any layout, an event's folder (its files, named by their paths) or a zip of either. It gives
 * what POST /v1/score gives for the same upload, and reads nothing of the event from the disk.
 */
export function scoreFiles(files: readonly InputFile[], options: ScoreFilesOptions = {}): Promise<FileScores> {
  return scoreChecked(files, options, BUILT_IN);
}

/**
 * Rolls boards, of up to 80 million cells in all. It tries boards until one meets all the filters that are given, such
 * as `minWords`. The same seed and options give the same boards.
 */
export function roll(options: RollOptions = {}): Roll {
  return calls.roll(options, BUILT_IN);
}

/**
 * Loads `english` (the default), `common`, a `.dawg` file or a plain word list. Several give their union. Loading takes
 * time, so keep the result.
 */
export function loadDictionary(names: string | readonly string[] = 'english', options: LoadOptions = {}): Dictionary {
  checkArgument("The dictionary's name", names, z.union([z.string(), z.array(z.string())]));
  const onWarning = options?.onWarning ?? undefined;
  if (onWarning !== undefined) checkArgument('onWarning', onWarning, FUNCTION);
  return loadChecked(names, { onWarning });
}

/** The dictionary in the bytes of a `.dawg` file, of format 1 or 2. */
export function readDawg(bytes: Uint8Array | ArrayBuffer): Dictionary {
  return dawg.readDawg(calls.dawgBytes(bytes));
}

/** The bytes of a `.dawg` file. */
export function writeDawg(dictionary: Dictionary): Uint8Array {
  return calls.writeDawg(dictionary);
}

/**
 * The HTTP API and its pages, to serve, or to mount as in `new Hono().route('/words', createApp())`. Rooms need
 * `joggle serve`.
 */
export function createApp(options: AppOptions = {}): Hono {
  checkOptions(options, APP_OPTIONS);
  return buildApp(startService(options), options, true);
}
