// Lists the unlikely queries that podium.ts finds to be decisive. From then on they count as likely ones.
import type { Memo } from '../../core/memo.ts';
import { judgeGame } from '../../core/scorer/judge.ts';
import { wordsOn } from '../../core/scorer/missed.ts';
import type { RulingBook } from '../../core/scorer/ruling-book.ts';
import type { Finding } from '../../review/findings.ts';
import { swingsOf } from '../../review/swings.ts';
import type { LongShot } from '../../review/word.ts';
import type { GameResult, Scorer } from './score-game.ts';

/**
 * A game's result with swings that allow for these long shots too. The game is judged again for this, since to keep all
 * that the review knew of every game would take much memory.
 */
function withSwingsOf(
  longShots: readonly LongShot[],
  result: GameResult,
  scorer: Scorer,
  book: RulingBook,
): GameResult {
  const { game, labels, review } = result;
  const [board, rulings] = [game.board!, book.forGame(labels)];
  const doubts = { ...review.doubts, words: [...review.doubts.words, ...longShots.map(({ listed }) => listed)] };
  const onBoard = wordsOn(board, scorer.solver);
  const swings = swingsOf(doubts, { ...judgeGame(game, scorer, rulings), board, onBoard, reviewer: scorer, rulings });
  return { ...result, review: { ...review, doubts, swings } };
}

/** An event's findings, and its games. */
interface Reviewed {
  findings: Finding[];
  judged: GameResult[];
}

export function listLongShots(
  decisive: ReadonlySet<LongShot>,
  { findings, judged }: Reviewed,
  scorer: Scorer,
  book: RulingBook,
  memo: Memo,
): Reviewed {
  if (decisive.size === 0) return { findings, judged };
  const asLikely = new Map<Finding, Finding>([...decisive].map(({ unlikely, listed }) => [unlikely, listed.query]));
  return {
    findings: findings.map((finding) => asLikely.get(finding) ?? finding),
    judged: judged.map((result) => {
      const own = result.review.longShots.filter((longShot) => decisive.has(longShot));
      if (own.length === 0) return result;
      return memo.step(`long shots ${result.key}`, [result, ...own], () => withSwingsOf(own, result, scorer, book));
    }),
  };
}
