// The referee: from an event as it was typed to verdicts, standings and findings.
import { groupBy } from '../core/collections.ts';
import type { Dictionaries } from '../core/dictionary/dictionary.ts';
import { Memo } from '../core/memo.ts';
import { placeAdjustments } from '../core/scorer/adjust.ts';
import { RulingBook } from '../core/scorer/ruling-book.ts';
import type { Scores } from '../core/scorer/scores.ts';
import { overallTotals, stageStandings } from '../core/scorer/stages.ts';
import { playerStanding, type Totals, teamStanding } from '../core/scorer/standings.ts';
import { Solver } from '../core/solver/solver.ts';
import { type Finding, reachOf } from '../review/findings.ts';
import { decisiveLongShots } from '../review/podium.ts';
import { type OpenRank, type ScoredStage, settle } from '../review/settle.ts';
import type { LongShot } from '../review/word.ts';
import type { Event } from './event.ts';
import { fixturesOf } from './scoring/fixtures.ts';
import { listLongShots } from './scoring/long-shots.ts';
import { rankGame } from './scoring/rank-game.ts';
import { reviewEvent } from './scoring/review-event.ts';
import { countWins, sumByRound } from './scoring/rounds.ts';
import type { GameResult, Scorer } from './scoring/score-game.ts';
import { scoreGames } from './scoring/score-games.ts';
import { type Layout, seatEvent } from './seating/seat-event.ts';
import { addEntrants, outdatedStages } from './stages.ts';

/** What scoring gives. `toScores` in src/report/ turns its findings into warnings for a reader. */
export interface Result extends Omit<Scores, 'warnings' | 'closeCalls'> {
  findings: Finding[];
  /** The ids of the findings that are closed by a confirmation, and so are not among `findings`. */
  confirmedIds: ReadonlySet<string>;
  openRanks: OpenRank[];
  /** For each likely query that could help to change a rank: the highest such rank. */
  ranksAtStake: Map<Finding, number>;
  /** The event that was scored. */
  event: Event;
  /** The rules that the event was scored under. */
  rules: Event['rules'];
  layout: Layout;
  /** The same games as `games`, as they were judged. */
  judged: GameResult[];
  /** The steps of this scoring, which the next one can use again. */
  memo: Memo;
}

/**
 * Scores an event. It changes nothing, and the same event always gives the same result. After an edit, pass the earlier
 * result as `before`, and only the games that the edit touched are judged again.
 */
export function scoreEvent(event: Event, { dictionary, everyday }: Dictionaries, before?: Result): Result {
  const { rules } = event;
  const { alphabet } = dictionary;
  const memo = new Memo(before?.memo);
  const scorer = memo.step(
    'scorer',
    [rules, dictionary, everyday],
    (): Scorer => ({ rules, dictionary, everyday, solver: new Solver(dictionary, rules) }),
  );
  const layout = seatEvent(event, alphabet, memo);
  const scoredGames = scoreGames(event, layout, scorer, memo);
  const { results } = scoredGames;

  const adjustRulings = layout.rulings.filter(({ ruling }) => ruling === 'adjust');
  const adjustments = placeAdjustments(results, layout.players, adjustRulings, new RulingBook(adjustRulings, alphabet));
  const ranked = results.map((result) => rankGame(result, adjustments, rules, memo));
  const games = ranked.map(({ scored }) => scored);
  const adjustmentsByLeg = groupBy(adjustments.earnings, ({ round, leg }) => JSON.stringify([round, leg])).values();
  const earnings = [...ranked.map((game) => game.earnings), ...adjustmentsByLeg];
  const { byStage, rounds, played } = sumByRound(earnings, fixturesOf(layout, results), rules, layout, memo);
  addEntrants(byStage, layout);
  const playedByStage = played && layout.stages.split(played, ({ fixture }) => fixture);
  for (const [index, matches] of playedByStage?.entries() ?? []) countWins(byStage[index]!, matches);
  const inStages = (all: readonly GameResult[]): ScoredStage[] =>
    layout.stages
      .split(all, ({ labels }) => labels)
      .map((inStage, index) => ({ totals: byStage[index]!, games: inStage, played: playedByStage?.[index] }));
  const stages = stageStandings(layout.stages, byStage, rules);

  const soFar = {
    findings: [...(event.findings ?? []), ...outdatedStages(layout, byStage, rules)],
    adjustmentsUsed: adjustments.used,
  };
  const review = reviewEvent(layout, scoredGames, soFar, scorer, memo);

  const combine = (totals: Totals[]): Totals => overallTotals(layout.stages.all, totals);
  const provisional = review.findings.some((finding) => reachOf(finding) === 'left-out');
  // Until every sheet counts, the first three places change with each one, and so would the queries that decide them.
  const decisive = provisional ? new Set<LongShot>() : decisiveLongShots(inStages(review.judged), combine, rules);
  const { findings, judged } = listLongShots(decisive, review, scorer, layout.book, memo);
  const { outlooks, openRanks, ranksAtStake } = settle(inStages(judged), combine, rules);
  const couldMoveAnyRank = findings.filter((finding) => reachOf(finding) === 'anything');
  for (const finding of couldMoveAnyRank) ranksAtStake.set(finding, 1);
  const canSettle = !provisional && couldMoveAnyRank.length === 0;
  const { players, teams } = outlooks;
  return {
    provisional,
    games,
    players: players.contenders.map((contender) =>
      Object.assign(playerStanding(contender), { settled: canSettle && players.isSettled(contender) }),
    ),
    teams: teams.contenders.map((contender) =>
      Object.assign(teamStanding(contender), { settled: canSettle && teams.isSettled(contender) }),
    ),
    rounds,
    stages,
    rulings: review.rulings,
    findings,
    confirmedIds: review.confirmedIds,
    openRanks,
    ranksAtStake,
    event,
    rules,
    layout,
    judged,
    memo,
  };
}
