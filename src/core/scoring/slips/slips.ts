import type { Board } from '../../board.ts';
import type { Solver } from '../../solver/solver.ts';
import { MOST_CELLS, wordsOn } from '../missed.ts';
import type { ScoredGame, Warning } from '../scores.ts';
import type { Game, TypedBoard } from '../sheet.ts';
import { mistypedBoard, oddSizes } from './board.ts';
import { copiedSheets, seatedTwice } from './doubles.ts';
import { misfiledSheets } from './misfiled.ts';
import { similarNames } from './names.ts';
import { mistypedWords } from './word.ts';

/** Likely typing errors. `played` holds the same games as `games`, in the same order, with their boards. */
export function findSlips(
  games: readonly ScoredGame[],
  played: readonly Game[],
  boards: readonly TypedBoard[],
  solver: Solver,
  checkNames: boolean,
): Warning[] {
  const spellingsOn = (board: Board): string[] => wordsOn(board, solver).map(({ word }) => word);
  const known = [...played.filter((game): game is Game & TypedBoard => Boolean(game.board)), ...boards];
  const misfiled = misfiledSheets(games, known, solver.dictionary, spellingsOn);
  const warnings = [...misfiled.values(), ...oddSizes(played), ...games.flatMap(copiedSheets), ...seatedTwice(games)];
  for (const [index, game] of games.entries()) {
    const { board } = played[index]!;
    if (!board || board.faces.length > MOST_CELLS) continue;
    const rest = { ...game, sheets: game.sheets.filter((sheet) => !misfiled.has(sheet)) };
    const repair = mistypedBoard(rest, board, solver);
    if (repair) warnings.push(repair.warning);
    for (const warning of mistypedWords(rest, () => spellingsOn(board), repair?.gained ?? [])) warnings.push(warning);
  }
  return checkNames ? warnings.concat(similarNames(games)) : warnings;
}
