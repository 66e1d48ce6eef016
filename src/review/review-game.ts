// The review looks for signs that the typing differs from the paper, and raises a query for each. This file runs the
// checks that need only one game. review-games.ts runs those that compare games.

import { type JudgedGame, unlessTooMuchWork } from '../core/scorer/score-game.ts';
import { mistypedBoard } from './board.ts';
import { countMismatches } from './count.ts';
import { copiedSheets } from './doubles.ts';
import { type Finding, isLikely, reachOf } from './findings.ts';
import { type GameContext, hasBoard } from './game-context.ts';
import { idOf } from './identity.ts';
import { type Doubts, type Swing, swingsOf } from './swings.ts';
import { type LongShot, mistypedWords } from './word.ts';

export interface GameReview {
  findings: Finding[];
  /** How far the likely queries could move each sheet, taken all together. */
  swings: Swing[];
  doubts: Doubts;
  longShots: LongShot[];
}

export interface ReviewedGame extends JudgedGame {
  review: GameReview;
}

export const NO_REVIEW: GameReview = { findings: [], swings: [], doubts: { words: [], counts: [] }, longShots: [] };

function queriesOf(context: GameContext, confirmed: ReadonlySet<string>): GameReview {
  const { game, sheets } = context;
  const isOpen = (query: Finding): boolean => confirmed.size === 0 || !confirmed.has(idOf(query));
  const counts = countMismatches(game, sheets).filter(({ query }) => isOpen(query));
  const ofSheets = [
    ...copiedSheets(game, sheets, context.reviewer.rules).filter(isOpen),
    ...counts.map(({ query }) => query),
  ];
  if (!hasBoard(context)) return { ...NO_REVIEW, findings: ofSheets };

  const repair = mistypedBoard(context);
  const board = repair && isOpen(repair.query) ? repair : undefined;
  const words = mistypedWords(context, new Set(board?.query.gained)).filter(({ query }) => isOpen(query));
  const doubts: Doubts = {
    words: words.filter(({ query }) => query.likely),
    board: board && isLikely(board.query) ? board : undefined,
    counts: counts.filter(({ query }) => reachOf(query) === 'known'),
  };
  const wordQueries = words.map(({ query }) => query);
  return {
    findings: ofSheets.concat(board?.query ?? [], wordQueries),
    swings: swingsOf(doubts, context),
    doubts,
    longShots: words.flatMap(({ longShot }) => longShot ?? []),
  };
}

/** The queries whose ids are in `confirmed` are left out. If the review takes too long, the game goes without one. */
export function reviewGame(context: GameContext, confirmed: ReadonlySet<string>): GameReview {
  return unlessTooMuchWork(() => queriesOf(context, confirmed)) ?? NO_REVIEW;
}

/** A game's review, with swings that allow for these long shots too. */
export function withLongShots(review: GameReview, longShots: readonly LongShot[], context: GameContext): GameReview {
  const doubts = { ...review.doubts, words: [...review.doubts.words, ...longShots.map(({ listed }) => listed)] };
  return { ...review, doubts, swings: swingsOf(doubts, { ...context, board: context.board! }) };
}
