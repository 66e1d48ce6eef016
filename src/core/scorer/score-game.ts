// Scores one game without looking at any other, so that after an edit only that game need be scored again.

import { fitBoard } from '../board/fit-board.ts';
import { groupBy } from '../collections.ts';
import { fold } from '../dictionary/spelling.ts';
import { JoggleError, withPlace } from '../errors.ts';
import type { FoundWord, Solver } from '../solver/solver.ts';
import { type CopiedSheet, mergeCopies } from './copies.ts';
import { type JudgedSheet, type Judgement, judgeGame } from './judge.ts';
import type { GameLabels } from './labels.ts';
import { bestMissed, wordsOn } from './missed.ts';
import type { GameRulings } from './ruling-book.ts';
import type { Ruling } from './rulings.ts';
import type { Game, Sheet, TypedBoard, TypedSheet } from './sheet.ts';
import type { Referee } from './verdict.ts';

/** All that scoring needs besides the games. */
export interface Scorer extends Referee {
  solver: Solver;
}

/** One game, with all that was typed for it. */
export interface TypedGame {
  key: string;
  labels: GameLabels;
  /** For each player: all that was typed for them, under the usual spelling of their name. */
  sheets: TypedSheet[][];
  board?: TypedBoard;
}

export interface JudgedGame {
  key: string;
  labels: GameLabels;
  /** The game with the sheets that could be judged, each merged from all that was typed for it. */
  game: Game;
  /** The verdicts on `game.sheets`, in the same order. */
  sheets: JudgedSheet[];
  /** The sheets that would take too long to judge, as a long word may on a board of nearly one letter. */
  unjudged: Sheet[];
  copied: CopiedSheet[];
  missed: FoundWord[];
  /** The rulings that had an effect in this game. */
  used: Set<Ruling>;
}

/**
 * The inputs by which `Memo` tells whether a game has changed. They are the typed values themselves, since the objects
 * that hold them may be made anew.
 */
export function inputsOf(game: TypedGame): unknown[] {
  const inputs: unknown[] = [game.board?.board, game.board?.source];
  for (const stretches of game.sheets) {
    for (const { words, player, team, written, source, round, leg, table } of stretches) {
      inputs.push(words, player, team, written, source, round, leg, table);
    }
  }
  return inputs;
}

export function unlessTooMuchWork<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof JoggleError && error.code === 'too-much-work') return undefined;
    throw error;
  }
}

function judgeWhatCanBe(
  game: Game,
  scorer: Scorer,
  rulings: GameRulings,
): Judgement & Pick<JudgedGame, 'game' | 'unjudged'> {
  const judgement = unlessTooMuchWork(() => judgeGame(game, scorer, rulings));
  if (judgement) return { game, unjudged: [], ...judgement };
  const canBeJudged = (sheet: Sheet): boolean =>
    unlessTooMuchWork(() => judgeGame({ ...game, sheets: [sheet] }, scorer, rulings)) !== undefined;
  const byOutcome = groupBy(game.sheets, canBeJudged);
  const rest = { ...game, sheets: byOutcome.get(true) ?? [] };
  return { ...judgeGame(rest, scorer, rulings), game: rest, unjudged: byOutcome.get(false) ?? [] };
}

export function scoreGame(typed: TypedGame, scorer: Scorer, rulings: GameRulings): JudgedGame {
  const { key, labels, board: typedBoard } = typed;
  const { alphabet } = scorer.dictionary;
  const board = typedBoard && withPlace(typedBoard.source, () => fitBoard(typedBoard.board, alphabet));
  const merged = typed.sheets.map((stretches) => mergeCopies(stretches, (word) => fold(word, alphabet)));
  const { round, leg, table } = labels;
  const asTyped = {
    round,
    leg,
    table,
    board,
    boardSource: typedBoard?.source,
    sheets: merged.map(({ sheet }) => sheet),
  };
  const { game, sheets, unjudged, writings, used } = judgeWhatCanBe(asTyped, scorer, rulings);
  const isTaken = (word: string): boolean => writings.has(word) || rulings.rejects(word);
  const missed = board ? bestMissed(board, wordsOn(board, scorer.solver), isTaken, scorer) : [];
  return { key, labels, game, sheets, unjudged, copied: merged.flatMap(({ twice }) => twice ?? []), missed, used };
}
