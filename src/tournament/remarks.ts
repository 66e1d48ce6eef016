// What a reader needs beside a rank to make sense of it: what the judge added to its points, and who has left.
import { sum } from '../core/collections.ts';
import { roundPoints } from '../core/rules/rules.ts';
import { type Named, playerKey, sideOf } from '../core/scorer/names.ts';
import type { PlayerStanding, StageStandings, TeamStanding } from '../core/scorer/scores.ts';
import { roundKey, roundKeyOfStage } from '../core/scorer/stages.ts';
import { Totals } from '../core/scorer/standings.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import type { Result } from './score-event.ts';

export interface Remarks {
  /** What the judge added or took off. The points include it. */
  adjustment?: number;
  withdrawn?: boolean;
}

/** The stage that holds a round, if the event has stages. */
export function stageOfRound(stages: readonly StageStandings[], round: string | null): StageStandings | undefined {
  return stages.slice(1).find((stage) => roundKeyOfStage(stage) === roundKey({ round })) ?? stages[0];
}
type Entrant = Partial<Named> & { points: number; stage?: string };

/** Returns a function that gives the sum of the judge's adjustments for an entrant: the points that no word earned. */
export function adjustmentsIn({
  games,
  rulings,
  stages = [],
}: Partial<Pick<Scores, 'games' | 'rulings' | 'stages'>>): (entrant: Entrant) => number {
  if (!games || !rulings?.some(({ ruling }) => ruling === 'adjust')) return () => 0;
  const byStage = new Map([undefined, ...stages.map(({ name }) => name)].map((name) => [name, new Totals()]));
  for (const { round, sheets } of games) {
    const totals = byStage.get(stageOfRound(stages, round)?.name)!;
    for (const { player, team, words } of sheets) {
      totals.add({ player, team, points: sum(words.map(({ points }) => points)), lengths: [] });
    }
  }
  return ({ player = null, team = null, points, stage }) =>
    roundPoints(points - byStage.get(stage)!.of({ player, team }).points);
}

/**
 * Gives a function that gives the remarks on one row of the standings. The row may be from an earlier result, such as
 * the one that was announced. If its points have changed since, nothing shows how much of them was an adjustment.
 */
export function remarksIn(result: Result): (standing: PlayerStanding | TeamStanding) => Remarks {
  const adjustmentOf = adjustmentsIn(result);
  const { entrants } = result.layout;
  const pointsNow = new Map([...result.teams, ...result.players].map((row) => [playerKey(row), row.points]));
  return (standing) => {
    const adjustment = pointsNow.get(playerKey(standing)) === standing.points ? adjustmentOf(standing) : 0;
    const side = sideOf(standing);
    const withdrawn = entrants?.side(side) !== undefined && !entrants.isStillIn(side);
    return { ...(adjustment !== 0 && { adjustment }), ...(withdrawn && { withdrawn }) };
  };
}
