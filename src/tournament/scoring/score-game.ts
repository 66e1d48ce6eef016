// Judges and reviews one game without looking at any other, so that after an edit only that game need be scored again.

import { fitBoard } from '../../core/board/fit-board.ts';
import { allOf, entryOf, groupBy } from '../../core/collections.ts';
import { fold } from '../../core/dictionary/spelling.ts';
import { JoggleError, withPlace } from '../../core/errors.ts';
import { mergeCopies } from '../../core/scorer/copies.ts';
import { type JudgedSheet, type Judgement, judgeGame } from '../../core/scorer/judge.ts';
import { type GameLabels, labelsOf } from '../../core/scorer/labels.ts';
import { bestMissed, MOST_CELLS, wordsOn } from '../../core/scorer/missed.ts';
import type { GameRulings } from '../../core/scorer/ruling-book.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { Game, Sheet } from '../../core/scorer/sheet.ts';
import type { FoundWord, Solver } from '../../core/solver/solver.ts';
import type { Finding, TypedTwice } from '../../review/findings.ts';
import type { GameContext, Reviewer } from '../../review/game-context.ts';
import { type Suspect, suspectsIn } from '../../review/misfiled.ts';
import { type GameReview, NO_REVIEW, reviewGame } from '../../review/review-game.ts';
import type { LaidOutGame } from '../seating/seating.ts';

/** All that scoring needs besides the event. */
export interface Scorer extends Reviewer {
  solver: Solver;
}

export interface GameResult {
  key: string;
  labels: GameLabels;
  /** The game with the sheets that could be judged, each merged from all that was typed for it. */
  game: Game;
  /** The verdicts on `game.sheets`, in the same order. */
  sheets: JudgedSheet[];
  missed: FoundWord[];
  review: GameReview;
  /** What was noticed before the review. */
  findings: Finding[];
  typedTwice: TypedTwice[];
  suspects: Suspect[];
  /** The rulings that had an effect in this game. */
  used: Set<Ruling>;
}

const inputsByGame = new WeakMap<LaidOutGame, unknown[]>();

/**
 * The inputs by which `Memo` tells whether a game has changed. They are the typed values themselves, since the objects
 * that hold them are made anew whenever the leg is seated again.
 */
export function inputsOf(game: LaidOutGame): readonly unknown[] {
  return entryOf(inputsByGame, game, () => {
    const inputs: unknown[] = [game.board?.board, game.board?.source];
    for (const stretches of game.sheets) {
      for (const { words, player, team, written, source, round, leg, table } of stretches) {
        inputs.push(words, player, team, written, source, round, leg, table);
      }
    }
    return inputs;
  });
}

function unlessTooMuchWork<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof JoggleError && error.code === 'too-much-work') return undefined;
    throw error;
  }
}

/**
 * Judges the game. A long word on a board of nearly one letter may take too long to trace, and its sheet is set aside.
 */
function judgeWhatCanBe(
  game: Game,
  scorer: Scorer,
  rulings: GameRulings,
): { game: Game; judgement: Judgement; setAside: Finding[] } {
  const judgement = unlessTooMuchWork(() => judgeGame(game, scorer, rulings));
  if (judgement) return { game, judgement, setAside: [] };
  const canBeJudged = (sheet: Sheet): boolean =>
    unlessTooMuchWork(() => judgeGame({ ...game, sheets: [sheet] }, scorer, rulings)) !== undefined;
  const byOutcome = groupBy(game.sheets, canBeJudged);
  const rest = { ...game, sheets: byOutcome.get(true) ?? [] };
  const setAside = (byOutcome.get(false) ?? []).map(({ player, team, source }): Finding => {
    const cause = { why: 'too-much-work' } as const;
    return { kind: 'set-aside', game: labelsOf(game), who: { player, team }, source, cause, sheets: 1 };
  });
  return { game: rest, judgement: judgeGame(rest, scorer, rulings), setAside };
}

/**
 * `strays` are the indexes of the sheets that seem to belong to another game. They are judged, but not reviewed for
 * slips. `confirmed` holds the ids of the queries that are closed.
 */
export function scoreGame(
  laidOut: LaidOutGame,
  scorer: Scorer,
  rulings: GameRulings,
  strays: ReadonlySet<number>,
  confirmed: ReadonlySet<string>,
): GameResult {
  const { key, labels } = laidOut;
  const { dictionary, solver } = scorer;
  const typedBoard = laidOut.board;
  const board = typedBoard && withPlace(typedBoard.source, () => fitBoard(typedBoard.board, dictionary.alphabet));
  const merged = laidOut.sheets.map((stretches) => mergeCopies(stretches, (typed) => fold(typed, dictionary.alphabet)));
  const { round, leg, table } = labels;
  const sheets = merged.map(({ sheet }) => sheet);
  const asTyped: Game = { round, leg, table, board, boardSource: laidOut.board?.source, sheets };
  const { game, judgement, setAside } = judgeWhatCanBe(asTyped, scorer, rulings);
  const { sheets: judged, writings, used } = judgement;

  const reviewable = board && board.faces.length <= MOST_CELLS ? board : undefined;
  const onBoard = reviewable ? wordsOn(reviewable, solver) : [];
  const context: GameContext = {
    sheets: judged,
    writings,
    used,
    labels,
    game,
    board: reviewable,
    onBoard,
    reviewer: scorer,
    rulings,
    strays,
  };
  // If the review takes too long, the game is still scored, without it.
  const review = unlessTooMuchWork(() => reviewGame(context, confirmed)) ?? NO_REVIEW;
  const isTaken = (word: string): boolean => writings.has(word) || rulings.rejects(word);
  return {
    key,
    labels,
    game,
    sheets: judged,
    missed: reviewable ? bestMissed(reviewable, onBoard, isTaken, scorer) : [],
    review,
    findings: board ? setAside : [{ kind: 'no-board', game: labels }],
    typedTwice: allOf(merged, ({ twice }) => (twice ? [twice] : [])),
    suspects: suspectsIn(game, judged, dictionary),
    used,
  };
}
