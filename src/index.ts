// The library. Whatever is exported here must keep working in every later release.
import type { Board } from './core/board.ts';
import { formatBoard } from './core/board.ts';
import { diceNamed, parseDice } from './core/dice/dice.ts';
import { type RollFilters, rollBoards } from './core/dice/order.ts';
import type { DiceName } from './core/dice/sets.ts';
import type { Dictionary } from './core/dictionary/dictionary.ts';
import { JoggleError } from './core/errors.ts';
import { toBoard } from './core/parse-board.ts';
import { newSeed } from './core/random.ts';
import { type RulesInput, toRules } from './core/rules.ts';
import { checkWord, type WordCheck } from './core/scoring/check.ts';
import { type ScoreInput, toEntries } from './core/scoring/given.ts';
import { scoreEntries } from './core/scoring/score.ts';
import type { Scores } from './core/scoring/scores.ts';
import { type Solution, Solver } from './core/solver/solver.ts';
import { loadDictionary } from './files/dictionary.ts';

export { type Board, formatBoard } from './core/board.ts';
export type { Dictionary } from './core/dictionary/dictionary.ts';
export { type BuildOptions, buildDictionary } from './core/dictionary/selection.ts';
export { type ErrorCode, JoggleError } from './core/errors.ts';
export { parseBoard } from './core/parse-board.ts';
export type { RulesInput } from './core/rules.ts';
export type { Verdict } from './core/scoring/verdict.ts';
export { readDawg, writeDawg } from './files/dawg.ts';
export { type AppOptions, createApp } from './server/service.ts';
export { loadDictionary, type ScoreInput, type Scores, type Solution, type WordCheck };

export interface GameOptions {
  /** The default is `english`. */
  dictionary?: Dictionary;
  /** The default is `standard`. */
  rules?: RulesInput;
}

export interface RollOptions extends GameOptions, RollFilters {
  /** The default is `classic`. */
  dice?: DiceName;
  /** Cubes of your own, spelled as in a dice file. They take the place of `dice`. */
  cubes?: string;
  seed?: string;
  count?: number;
}

let english: Dictionary | undefined;

function solverFor({ dictionary, rules }: GameOptions, maxSteps?: number): Solver {
  if (!dictionary) english ??= loadDictionary();
  else if (!dictionary.graph)
    throw new JoggleError('bad-dictionary', 'This is no dictionary. Get one from loadDictionary or buildDictionary.');
  return new Solver(dictionary ?? english!, toRules(rules), maxSteps);
}

/** Every word on a board, with its points and a path. `maxSteps` is the most search work to allow. */
export function solve(board: Board | string, options: GameOptions & { maxSteps?: number } = {}): Solution {
  return solverFor(options, options.maxSteps).solve(toBoard(board));
}

/** Whether one word holds, and why not. Without a board it is only looked up. */
export function check(word: string, options: GameOptions & { board?: Board | string } = {}): WordCheck {
  return checkWord(word, options.board === undefined ? undefined : toBoard(options.board), solverFor(options));
}

/** Verdicts, standings and warnings for one game or many. */
export function score(input: ScoreInput, options: GameOptions = {}): Scores {
  return scoreEntries(toEntries(input), solverFor(options));
}

/** Rolls boards. The same seed and options give the same boards, in every release. */
export function roll(options: RollOptions = {}): { seed: string; boards: string[] } {
  const { dice = 'classic', cubes, seed = newSeed(), count = 1 } = options;
  if (!Number.isInteger(count) || count < 1)
    throw new JoggleError('bad-usage', 'The count must be a whole number, from 1. Correct it.');
  const boards = rollBoards(cubes === undefined ? diceNamed(dice) : parseDice(cubes), String(seed), options, () =>
    solverFor(options),
  );
  return { seed, boards: Array.from({ length: count }, () => formatBoard(boards.next().value)) };
}
