// joggle/core: the library without Node. Whatever is exported here must keep working in every later release.

export type { Board } from './core/board/board.ts';
export type { BoardInput } from './core/board/given-board.ts';
export type { Dictionary } from './core/dictionary/dictionary.ts';
export type { WordFilter } from './core/dictionary/filters.ts';
export type { BuildOptions } from './core/dictionary/selection.ts';
export { type ErrorCode, JoggleError } from './core/errors.ts';
export type { RulesInput } from './core/rules/rules.ts';
export type { WordCheck } from './core/scorer/check.ts';
export type { Verdict } from './core/scorer/verdict.ts';
export type { Solution } from './core/solver/solver.ts';
export {
  buildDictionary,
  formatBoard,
  type GameOptions,
  parseBoard,
  type Roll,
  type RollOptions,
  type ScoreOptions,
  writeDawg,
} from './library/calls.ts';
export { check, readDawg, roll, score, solve } from './library/portable.ts';
export type { Scores } from './review/reviewed-scores.ts';
export type { ScoreInput } from './tournament/given.ts';
