// The review says how far scores can be trusted: what may be wrong, and which ranks that could change. It changes no
// verdict and no points.

import type { Memo } from '../core/memo.ts';
import type { RulingBook } from '../core/scorer/ruling-book.ts';
import type { Scoring } from '../core/scorer/score-games.ts';
import { overallTotals } from '../core/scorer/stages.ts';
import { playerStanding, type Totals, teamStanding } from '../core/scorer/standings.ts';
import { type Finding, reachOf } from './findings.ts';
import { contextOf, type Reviewer } from './game-context.ts';
import { type Background, type Gathered, gatherFindings } from './gather.ts';
import { decisiveLongShots } from './podium.ts';
import { type ReviewedGame, withLongShots } from './review-game.ts';
import type { Scores } from './reviewed-scores.ts';
import { type ScoredStage, type Settlement, settle } from './settle.ts';
import type { LongShot } from './word.ts';

export interface Review
  extends Gathered,
    Omit<Settlement, 'outlooks'>,
    Pick<Scores, 'provisional' | 'players' | 'teams'> {}

/** Lists the unlikely queries that are decisive. From then on they count as likely ones. */
function listLongShots(
  decisive: ReadonlySet<LongShot>,
  gathered: Gathered,
  reviewer: Reviewer,
  book: RulingBook,
  memo: Memo,
): Gathered {
  if (decisive.size === 0) return gathered;
  const asLikely = new Map<Finding, Finding>([...decisive].map(({ unlikely, listed }) => [unlikely, listed.query]));
  const judged = gathered.judged.map((game) => {
    const own = game.review.longShots.filter((longShot) => decisive.has(longShot));
    if (own.length === 0) return game;
    return memo.step(`long shots ${game.key}`, [game, ...own], () => {
      return { ...game, review: withLongShots(game.review, own, contextOf(game, reviewer, book.forGame(game.labels))) };
    });
  });
  return { ...gathered, judged, findings: gathered.findings.map((finding) => asLikely.get(finding) ?? finding) };
}

export function reviewGames(scoring: Scoring, background: Background, reviewer: Reviewer, memo: Memo): Review {
  const { rules } = reviewer;
  const { stages, book } = background;
  const combine = (totals: Totals[]): Totals => overallTotals(stages.all, totals);
  const inStages = (all: readonly ReviewedGame[]): ScoredStage[] =>
    stages.split(all, ({ labels }) => labels).map((games, index) => ({ games, ...scoring.byStage[index]! }));

  const gathered = gatherFindings(scoring, background, reviewer, memo);
  const provisional = gathered.findings.some((finding) => reachOf(finding) === 'left-out');
  // Until every sheet counts, the first three places change with each one, and so would the queries that decide them.
  const decisive = provisional ? new Set<LongShot>() : decisiveLongShots(inStages(gathered.judged), combine, rules);
  const listed = listLongShots(decisive, gathered, reviewer, book, memo);

  const { outlooks, openRanks, ranksAtStake } = settle(inStages(listed.judged), scoring.ranked, combine, rules);
  const couldMoveAnyRank = listed.findings.filter((finding) => reachOf(finding) === 'anything');
  for (const finding of couldMoveAnyRank) ranksAtStake.set(finding, 1);
  const canSettle = !provisional && couldMoveAnyRank.length === 0;
  const { players, teams } = outlooks;
  return {
    provisional,
    openRanks,
    ranksAtStake,
    players: players.contenders.map((one) =>
      Object.assign(playerStanding(one), { settled: canSettle && players.isSettled(one) }),
    ),
    teams: teams.contenders.map((one) =>
      Object.assign(teamStanding(one), { settled: canSettle && teams.isSettled(one) }),
    ),
    ...listed,
  };
}
