// Finds the best words on a board that nobody wrote.

import type { Board } from '../board/board.ts';
import { pathOf } from '../board/trace.ts';
import { isRude } from '../dictionary/rude.ts';
import { JoggleError } from '../errors.ts';
import { pointsFor } from '../rules/rules.ts';
import { encodeBoard } from '../solver/search.ts';
import type { FoundWord, Solver } from '../solver/solver.ts';
import type { Referee } from './verdict.ts';

/**
 * Missed words and queries are worked out only for boards up to this size, to keep scoring fast. No real set is larger.
 */
export const MOST_CELLS = 100;

const MISSED_SHOWN = 10;

/**
 * The words on a board, longest first. If the board is too large or too slow to solve, the list is empty, since that is
 * no reason to refuse to score the game.
 */
export function wordsOn(board: Board, solver: Solver): string[] {
  const words: string[] = [];
  if (board.faces.length > MOST_CELLS) return words;
  try {
    solver.search(encodeBoard(board, solver.dictionary.alphabet)).eachWord((cells, steps) => {
      let word = '';
      for (let step = 0; step < steps; step++) word += board.faces[cells[step]!];
      words.push(word);
    });
  } catch (error) {
    if (!(error instanceof JoggleError)) throw error;
  }
  return words;
}

/** The best few of a board's words that are not `isTaken`. A rude word is never among them. */
export function bestMissed(
  board: Board,
  words: readonly string[],
  isTaken: (word: string) => boolean,
  { rules, dictionary }: Referee,
): FoundWord[] {
  const missed: Omit<FoundWord, 'path'>[] = [];
  for (const word of words) {
    const points = pointsFor(word, rules);
    if (missed.length === MISSED_SHOWN && points <= missed.at(-1)!.points) continue;
    if (isTaken(word) || isRude(word, dictionary.language)) continue;
    missed.splice(missed.findLastIndex((better) => better.points >= points) + 1, 0, { word, points });
    if (missed.length > MISSED_SHOWN) missed.pop();
  }
  return missed.map(({ word, points }) => ({ word, points, path: pathOf(board, word, rules.reuse)! }));
}
