// Finds boards that were probably mistyped. If many real words fail as not on the board, one small change to the board
// may explain them all. Each change is weighed by how rare such a slip is, against how many words it explains.

import { type Board, formatBoard } from '../core/board/board.ts';
import { isOnBoard } from '../core/board/trace.ts';
import { best, groupBy, sum } from '../core/collections.ts';
import { type Judgement, judgeGame } from '../core/scorer/judge.ts';
import { labelsOf } from '../core/scorer/labels.ts';
import { lengthsOf } from '../core/scorer/ranking.ts';
import type { Game } from '../core/scorer/sheet.ts';
import { isValid } from '../core/scorer/verdict.ts';
import { type BoardChange, chanceOfChange, changed, faceChanges, rearrangements } from './board-changes.ts';
import type { BoardQuery, Finding } from './findings.ts';
import { type ContextWithBoard, isEveryday } from './game-context.ts';
import { toEffects } from './stakes.ts';

/** How many times likelier a player is to write a word if it is on the board than if it is not. */
const ON_BOARD_ODDS = { withBoardsLetters: 40, withOtherLetters: 200, eachFurtherWriter: 15, obscure: 0.5 };
/** One word, written once, is always better explained as that player's mistake. */
const LEAST_WRITINGS = 2;
/**
 * Swapped cells, rows or columns put many words off the board. So they are tried only if real words that are off the
 * board make up at least this share of all that was written.
 */
const LEAST_SHARE_OFF_BOARD = 0.1;
/** Enough to tell the right change from the wrong ones, however many words were written. */
const MOST_WORDS = 60;

/**
 * A dictionary word that somebody wrote. `weight` is the logarithm of the odds that it gives for being on the true
 * board.
 */
interface WeightedWord {
  word: string;
  weight: number;
  writers: number;
}

interface Repair {
  change: BoardChange;
  board: Board;
  gained: WeightedWord[];
  /** The logarithm of the odds that this is the true board, against the typed one. */
  evidence: number;
}

function weightedWordsOf(
  { writings, strays, reviewer, board }: ContextWithBoard,
  wanted: 'on' | 'off',
): WeightedWord[] {
  const letters = board.faces.join('');
  const words: WeightedWord[] = [];
  for (const [word, sameWord] of writings) {
    const { verdict } = sameWord[0]!.judged;
    const isWanted = wanted === 'on' ? isValid(verdict) : verdict === 'not-on-board';
    if (!isWanted || !reviewer.dictionary.has(word)) continue;
    const writers = strays.size === 0 ? sameWord.length : sameWord.filter(({ sheet }) => !strays.has(sheet)).length;
    if (writers === 0) continue;
    const hasLetters = wanted === 'on' || [...word].every((letter) => letters.includes(letter));
    const odds = hasLetters ? ON_BOARD_ODDS.withBoardsLetters : ON_BOARD_ODDS.withOtherLetters;
    const ofFirstWriter = Math.log(odds * (isEveryday(word, reviewer) ? 1 : ON_BOARD_ODDS.obscure));
    words.push({
      word,
      writers,
      weight: ofFirstWriter + (writers - 1) * Math.log(ON_BOARD_ODDS.eachFurtherWriter),
    });
  }
  return words;
}

const weightOf = (words: readonly WeightedWord[]): number => sum(words.map(({ weight }) => weight));
const writingsOf = (words: readonly WeightedWord[]): number => sum(words.map(({ writers }) => writers));

function bestRepair(context: ContextWithBoard): Repair | undefined {
  const { board, reviewer } = context;
  const { reuse } = reviewer.rules;
  const allOffBoard = weightedWordsOf(context, 'off');
  if (writingsOf(allOffBoard) < LEAST_WRITINGS) return undefined;
  const offBoard = allOffBoard.sort((a, b) => b.weight - a.weight || (a.word < b.word ? -1 : 1)).slice(0, MOST_WORDS);
  let onTypedBoard: WeightedWord[] | undefined;
  let bestSoFar: Repair | undefined;

  function weigh(change: BoardChange, other: Board, gained: WeightedWord[]): void {
    if (writingsOf(gained) < LEAST_WRITINGS) return;
    const toBeat = bestSoFar?.evidence ?? 0;
    let evidence = Math.log(chanceOfChange(board, change, reviewer.dictionary.language)) + weightOf(gained);
    if (evidence <= toBeat) return;
    onTypedBoard ??= weightedWordsOf(context, 'on');
    for (const { word, weight } of onTypedBoard) {
      if (!isOnBoard(other, word, reuse)) evidence -= weight;
      if (evidence <= toBeat) return;
    }
    bestSoFar = { change, board: other, gained, evidence };
  }

  const offBoardWords = offBoard.map(({ word }) => word);
  for (const [change, words] of faceChanges(board, offBoardWords, reuse)) {
    const gained = offBoard.filter(({ word }) => words.has(word));
    if (writingsOf(gained) >= LEAST_WRITINGS) weigh(change, changed(board, change), gained);
  }
  const written = sum(context.sheets.map(({ words }) => words.length));
  if (writingsOf(allOffBoard) < LEAST_SHARE_OFF_BOARD * written) return bestSoFar;
  const letters = board.faces.join('');
  const movable = offBoard.filter(({ word }) => [...word].every((letter) => letters.includes(letter)));
  for (const change of writingsOf(movable) >= LEAST_WRITINGS ? rearrangements(board) : []) {
    const other = changed(board, change);
    const gained = movable.filter(({ word }) => isOnBoard(other, word, reuse));
    weigh(change, other, gained);
  }
  return bestSoFar;
}

/** A query, with the game as it would be judged on the suggested board. */
export interface OpenBoardQuery {
  query: BoardQuery;
  board: Board;
  judgement: Judgement;
}

/** The one change to the board that best explains the written words, if it is likelier than that the board is right. */
export function mistypedBoard(context: ContextWithBoard): OpenBoardQuery | undefined {
  const repair = bestRepair(context);
  if (!repair) return undefined;
  const judgement = judgeGame({ ...context.game, board: repair.board }, context.reviewer, context.rulings);
  const changes = judgement.sheets.map(({ player, team, points }, index) => {
    return { player, team, points: points - context.sheets[index]!.points };
  });
  const effects = toEffects(changes);
  const lengthsIn = ({ sheets }: Judgement): string => JSON.stringify(sheets.map(({ words }) => lengthsOf(words)));
  const query: BoardQuery = {
    kind: 'board-mistyped',
    game: context.labels,
    source: context.game.boardSource,
    typed: formatBoard(context.board),
    suggestion: formatBoard(repair.board),
    change: repair.change,
    gained: repair.gained.map(({ word }) => word).sort(),
    effects,
    likely: effects.length > 0 || lengthsIn(judgement) !== lengthsIn(context),
  };
  return { query, board: repair.board, judgement };
}

/**
 * Finds boards that are not square and differ from the usual size. A whole row may have been left out or typed twice.
 */
export function oddSizes(games: readonly Game[]): Finding[] {
  const isSquare = ({ rows, columns }: Board): boolean => rows === columns;
  const withBoards = games.filter((game): game is Game & { board: Board } => game.board !== undefined);
  if (withBoards.every(({ board }) => isSquare(board))) return [];
  const bySize = [...groupBy(withBoards, ({ board }) => `${board.rows} ${board.columns}`).values()];
  // Where two sizes are as common, the square one is the usual.
  const usual = best(bySize, (same) => same.length + (isSquare(same[0]!.board) ? 0.5 : 0))!;
  return bySize
    .filter((same) => same !== usual && !isSquare(same[0]!.board))
    .flat()
    .map((game) => ({
      kind: 'board-size',
      game: labelsOf(game),
      source: game.boardSource,
      board: game.board,
      usual: usual[0]!.board,
    }));
}
