import type { Rules } from '../core/rules/rules.ts';
import { sideOf } from '../core/scorer/names.ts';
import { leadOf, type Placed } from '../core/scorer/ranking.ts';
import type { Stages } from '../core/scorer/stages.ts';
import { isPlayOff, overallTotals } from '../core/scorer/stages.ts';
import { rankTotals, type StandingsKind, type Total, Totals } from '../core/scorer/standings.ts';
import type { Finding } from '../review/findings.ts';
import type { Layout } from './seating/seat-event.ts';

/** The sides in rank order, as they stood before the stage at `index`. */
function sidesBefore(index: number, { all }: Stages, byStage: readonly Totals[], rules: Rules): Placed<Total>[] {
  const copies = byStage.slice(0, index).map((totals) => new Totals().include(totals));
  const ranked = rankTotals(overallTotals(all.slice(0, index), copies), rules);
  const kind: StandingsKind = ranked.teams.length > 0 ? 'teams' : 'players';
  return ranked[kind];
}

/**
 * Finds the stages that were drawn from standings which have since changed, as after a protest, so that the wrong sides
 * are in them.
 */
export function outdatedStages({ stages, entrants }: Layout, byStage: readonly Totals[], rules: Rules): Finding[] {
  return stages.all.flatMap((stage, index): Finding[] => {
    if (stage.top === undefined && !isPlayOff(stage)) return [];
    const seated = new Set(entrants!.schedule.filter((seat) => stages.indexOf(seat) === index).map(sideOf));
    const sides = sidesBefore(index, stages, byStage, rules).map(({ entrant }) => entrant);
    const inside = sides.filter((side) => seated.has(sideOf(side)));
    const outside = sides.filter((side) => !seated.has(sideOf(side)) && entrants!.isStillIn(sideOf(side)));
    const [first, last] = [inside[0]!, inside.at(-1)!];
    const leadOverLast = (side: Total): number => leadOf(side, last, rules.tieBreak);
    const misplaced = isPlayOff(stage)
      ? [...inside.filter((side) => leadOverLast(side) > 0), ...outside.filter((side) => leadOverLast(side) === 0)]
      : outside.filter((side) => leadOverLast(side) >= 0);
    if (!first || misplaced.length === 0) return [];
    const cause = { stage: stage.name, playOff: isPlayOff(stage), last: sideOf(last), others: misplaced.map(sideOf) };
    return [{ kind: 'stage-outdated', ...cause }];
  });
}
