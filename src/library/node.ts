// The functions of `joggle`, which runs on Node and so has dictionaries of its own, files and a server.
import type { Hono } from 'hono';
import { buildApp } from '../api/app.ts';
import type { BoardInput } from '../core/board/given-board.ts';
import { remembered } from '../core/collections.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import type { WordCheck } from '../core/scorer/check.ts';
import type { Solution } from '../core/solver/solver.ts';
import * as dawg from '../disk/dawg.ts';
import { type LoadOptions, loadDictionary as loadChecked, withEverydayWords } from '../disk/dictionary.ts';
import type { AppOptions } from '../http/options.ts';
import { startService } from '../http/service.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import type { ScoreInput } from '../tournament/given.ts';
import {
  AMOUNT,
  COUNT,
  checkArgument,
  checkOptions,
  DICTIONARY,
  FLAG,
  FUNCTION,
  OBJECT,
  TEXT,
  TEXTS,
  type ValueKind,
} from './arguments.ts';
import type { CheckOptions, Defaults, RollOptions, ScoreOptions, SolveOptions } from './calls.ts';
import * as calls from './calls.ts';

/** The same limit as that of `--threads`. */
const MAX_THREADS = 256;

const APP_OPTIONS: Record<keyof AppOptions, ValueKind> = {
  dictionaries: [
    (value) => OBJECT[0](value) && Object.values(value as object).every(DICTIONARY[0]),
    `an object that holds, by name, ${DICTIONARY[1]}`,
  ],
  token: TEXT,
  cors: TEXTS,
  rateLimit: COUNT,
  trustProxy: FLAG,
  threads: [(value) => COUNT[0](value) && (value as number) <= MAX_THREADS, `a whole number, from 1 to ${MAX_THREADS}`],
  queue: AMOUNT,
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

/** Rolls boards. The same seed and options give the same boards, in every release. */
export function roll(options: RollOptions = {}): { seed: string; boards: string[] } {
  return calls.roll(options, BUILT_IN);
}

/** Loads `english`, `common`, a `.dawg` file or a plain word list. Several give their union. */
export function loadDictionary(names: string | readonly string[] = 'english', options: LoadOptions = {}): Dictionary {
  checkArgument("The dictionary's name", names, [
    (value) => TEXT[0](value) || TEXTS[0](value),
    'a string or a list of strings',
  ]);
  const onWarning = options?.onWarning ?? undefined;
  if (onWarning !== undefined) checkArgument('onWarning', onWarning, FUNCTION);
  return loadChecked(names, { onWarning });
}

/** The dictionary in the bytes of a `.dawg` file, of format 1 or 2. */
export function readDawg(bytes: Uint8Array | ArrayBuffer): Dictionary {
  return dawg.readDawg(calls.dawgBytes(bytes));
}

/** The bytes of a `.dawg` file. `quick` has no effect, since writing is always quick. */
export function writeDawg(dictionary: Dictionary, options?: { quick?: boolean }): Uint8Array {
  return calls.writeDawg(dictionary, options);
}

/** The HTTP API and its pages, to serve or to mount in another server. Rooms need `joggle serve`. */
export function createApp(options: AppOptions = {}): Hono {
  checkOptions(options, APP_OPTIONS);
  return buildApp(startService(options), options, true);
}
