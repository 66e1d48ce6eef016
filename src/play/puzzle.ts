import type { Board } from '../core/board/board.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import type { Solver } from '../core/solver/solver.ts';
import { markCommon, type Puzzle } from './words.ts';

/** Solves a board for a game. `common` is the list of the words that most people know. */
export function puzzleOf(board: Board, solver: Solver, common: Dictionary, allowsRudeWords = false): Puzzle {
  const {
    rules,
    dictionary: { alphabet },
  } = solver;
  const solution = solver.solve(board);
  return {
    board: solution.board,
    rules,
    alphabet,
    words: markCommon(solution.words, alphabet.language, (word) => common.has(word)),
    allowsRudeWords,
  };
}
