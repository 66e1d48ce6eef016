// The functions of `joggle/core`, which reads no files and so has no dictionary of its own.

import type { BoardInput } from '../core/board/given-board.ts';
import * as dawg from '../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { JoggleError } from '../core/errors.ts';
import type { WordCheck } from '../core/scorer/check.ts';
import type { Solution } from '../core/solver/solver.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import type { ScoreInput } from '../tournament/given.ts';
import type { CheckOptions, Defaults, Roll, RollOptions, ScoreOptions, SolveOptions } from './calls.ts';
import * as calls from './calls.ts';

interface WithDictionary {
  /** The words that count, from `readDawg` or `buildDictionary`. */
  dictionary: Dictionary;
}

const NO_DEFAULTS: Defaults = {
  builtIn() {
    const remedy = 'Give { dictionary }, from buildDictionary, or from readDawg of joggle/dict/english.dawg.';
    throw new JoggleError('bad-usage', `joggle/core has no dictionary of its own. ${remedy}`);
  },
  everydayWordsFor: () => undefined,
};

/** Every word on a board, with its points and a path. */
export function solve(board: BoardInput, options: SolveOptions & WithDictionary): Solution {
  return calls.solve(board, options ?? {}, NO_DEFAULTS);
}

/** Whether one word is valid and, if not, why. Without a board it is only looked up in the dictionary. */
export function check(word: string, options: CheckOptions & WithDictionary): WordCheck {
  return calls.check(word, options ?? {}, NO_DEFAULTS);
}

/** Verdicts, standings and warnings for one game or many. */
export function score(input: ScoreInput, options: ScoreOptions & WithDictionary): Scores {
  return calls.score(input, options ?? {}, NO_DEFAULTS);
}

/**
 * Rolls boards, of up to 80 million cells in all. It tries boards until one meets all the filters that are given, such
 * as `minWords`. The same seed and options give the same boards. A filter or `size` needs `dictionary`.
 */
export function roll(options: RollOptions = {}): Roll {
  return calls.roll(options, NO_DEFAULTS);
}

/** The dictionary in the bytes of a `.dawg` file of format 2. */
export function readDawg(bytes: Uint8Array | ArrayBuffer): Dictionary {
  return dawg.readDawg(calls.dawgBytes(bytes));
}
