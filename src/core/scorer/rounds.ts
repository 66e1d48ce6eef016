// Totals and standings for each leg and round.
import { groupBy } from '../collections.ts';
import type { Memo } from '../memo.ts';
import type { Rules } from '../rules/rules.ts';
import type { GameLabels } from './labels.ts';
import type { CompareGames } from './order-of-play.ts';
import type { LegStandings, Match, RoundStandings } from './scores.ts';
import type { Stages } from './stages.ts';
import type { PlayedFixture } from './standings.ts';
import { type Earning, type Fixture, matchOf, standingsOf, Totals } from './standings.ts';

export interface Rounds {
  /** The totals of each stage, in the order of `Stages.all`. Points that belong to no round count in the heats. */
  byStage: Totals[];
  rounds: RoundStandings[];
  /** Only where teams play matches. */
  played?: PlayedFixture[];
}

/** The totals of one leg. Earnings with no leg or no round are gathered in a `Leg` in which that label is `null`. */
interface Leg extends GameLabels {
  totals: Totals;
  /** Absent if the leg has no label. */
  standings?: LegStandings;
}

function sumLeg(batches: readonly (readonly Earning[])[], rules: Rules): Leg {
  const { round, leg } = batches[0]![0]!;
  const totals = new Totals(batches.flat());
  return {
    round,
    leg,
    table: null,
    totals,
    standings: leg === null ? undefined : { leg, ...standingsOf(totals, rules) },
  };
}

function sumRound(round: string | null, legs: readonly Leg[], rules: Rules): [Totals, RoundStandings] {
  const totals = legs.reduce((all, leg) => all.include(leg.totals), new Totals());
  return [totals, { round, ...standingsOf(totals, rules), legs: legs.flatMap(({ standings }) => standings ?? []) }];
}

function playFixtures(fixtures: readonly Fixture[], { teams }: RoundStandings): PlayedFixture[] {
  const pointsOf = new Map(teams.map(({ team, points }) => [team, points]));
  return fixtures.map((fixture) => {
    const points = fixture.teams.map((team) => pointsOf.get(team) ?? 0);
    return { fixture, match: matchOf(fixture, points as Match['points']) };
  });
}

/**
 * Adds up earnings by leg, round and stage. The earnings in one batch, such as those of a game, share a round and leg.
 */
export function sumByRound(
  batches: readonly (readonly Earning[])[],
  fixtures: readonly Fixture[] | undefined,
  rules: Rules,
  { compareGames, stages }: { compareGames: CompareGames; stages: Stages },
  memo: Memo,
): Rounds {
  const withEarnings = batches.filter(({ length }) => length > 0);
  const legs: Leg[] = [];
  for (const [round, inRound] of groupBy(withEarnings, (batch) => batch[0]!.round)) {
    for (const [leg, inLeg] of groupBy(inRound, (batch) => batch[0]!.leg)) {
      legs.push(memo.step(`totals ${round ?? ''}\n${leg ?? ''}`, [rules, ...inLeg], () => sumLeg(inLeg, rules)));
    }
  }
  legs.sort(compareGames);
  const isLabelled = ({ round, leg }: Leg): boolean => round !== null || leg !== null;

  const byStage = stages.all.map(() => new Totals());
  for (const leg of legs) if (!isLabelled(leg)) byStage[0]!.include(leg.totals);
  const fixturesByRound = groupBy(fixtures ?? [], ({ round }) => round);
  const played: PlayedFixture[] = [];
  const rounds: RoundStandings[] = [];
  for (const [round, inRound] of groupBy(legs.filter(isLabelled), (leg) => leg.round)) {
    const [ofRound, standings] = memo.step(`round ${round ?? ''}`, inRound, () => sumRound(round, inRound, rules));
    byStage[stages.indexOf({ round })]!.include(ofRound);
    const matches = fixtures && playFixtures(fixturesByRound.get(round) ?? [], standings);
    rounds.push(matches ? { ...standings, matches: matches.map(({ match }) => match) } : standings);
    played.push(...(matches ?? []));
  }
  return { byStage, rounds, played: fixtures && played };
}

/** Gives every team's total its number of matches won. */
export function countWins(totals: Totals, played: readonly PlayedFixture[]): void {
  const wins = groupBy(played, ({ match }) => match.winner);
  for (const total of totals.all()) if (total.player === null) total.matchesWon = wins.get(total.team)?.length ?? 0;
}
