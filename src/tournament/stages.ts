// The ordinary rounds of an event are its heats. It may go on to further stages, such as a final among the leaders or a
// play-off among those who are tied. Each stage is scored by itself.
import { allOf } from '../core/collections.ts';
import type { Rules } from '../core/rules/rules.ts';
import { type GameLabels, legKey, toLabel } from '../core/scorer/labels.ts';
import { type Named, sideOf } from '../core/scorer/names.ts';
import { leadOf, type Placed } from '../core/scorer/ranking.ts';
import type { StageStandings } from '../core/scorer/scores.ts';
import { rankTotals, type StandingsKind, standingsOf, type Total, Totals } from '../core/scorer/standings.ts';
import type { Finding } from '../review/findings.ts';
import type { Layout } from './scoring/lay-out.ts';

/** One round among a few of the entrants. The schedule says who they are, in the round that has the stage's name. */
export interface Stage {
  name: string;
  /** How many of the leaders it was drawn for. */
  top?: number;
  /** Only for a play-off: the place that its entrants shared. */
  place?: number;
}

/** The first stage, which holds every round that belongs to no later stage. */
export const HEATS: Stage = { name: 'Heats' };

function isPlayOff({ place }: Stage): boolean {
  return place !== undefined;
}

/** A key that is equal for all the spellings of one round. */
export function roundKey({ round }: Pick<GameLabels, 'round'>): string {
  return legKey({ round, leg: null, table: null });
}

export function roundKeyOfStage({ name }: Stage): string {
  return roundKey({ round: toLabel('round', name) });
}

/** The stages of one schedule. */
export class Stages {
  /** The heats, and then each stage that has games, in order of play. */
  readonly all: Stage[] = [HEATS];
  readonly #indexByRound = new Map<string | null, number>();

  constructor(named: readonly Stage[] = [], schedule: readonly GameLabels[] = []) {
    for (const round of new Set(named.length > 0 ? schedule.map((seat) => seat.round) : [])) {
      const stage = named.find((one) => roundKeyOfStage(one) === roundKey({ round }));
      if (stage && !this.all.includes(stage)) this.all.push(stage);
      if (stage) this.#indexByRound.set(round, this.all.indexOf(stage));
    }
  }

  /** The index in `all` of the stage that holds a round. The round must be spelled as in the schedule. */
  indexOf({ round }: Pick<GameLabels, 'round'>): number {
    return this.#indexByRound.get(round) ?? 0;
  }

  /** The items of each stage, in the order of `all`. */
  split<T>(items: readonly T[], labelsOf: (item: T) => Pick<GameLabels, 'round'>): (readonly T[])[] {
    if (this.all.length === 1) return [items];
    return this.all.map((_, index) => items.filter((item) => this.indexOf(labelsOf(item)) === index));
  }
}

/**
 * Gives everyone who has reached a stage a total in it, even if they have no points yet. Whoever has a seat in a stage
 * has reached it, unless a substitute took that seat.
 */
export function addEntrants(byStage: readonly Totals[], { entered, stages, tables = [] }: Layout): void {
  for (const { player, team } of entered) byStage[0]!.add({ player, team, points: 0, lengths: [] });
  for (const seat of stages.all.length > 1 ? allOf(tables, (seats) => seats) : []) {
    const { player, team } = seat.taker ?? seat;
    if (stages.indexOf(seat) > 0) byStage[stages.indexOf(seat)]!.add({ player, team, points: 0, lengths: [] });
  }
}

/** Whether this is the total of a side: a team, or a player who has none. Only sides go on to a stage. */
const isOfSide = ({ player, team }: Named): boolean => player === null || team === null;

/**
 * Everyone's total in the last stage that they reached, with any play-offs since. It does not copy the totals in
 * `byStage`: it uses those same objects, and sets their `stage` and `playOffs`.
 */
export function overallTotals(stages: readonly Stage[], byStage: readonly Totals[]): Totals {
  if (stages.length === 1) return byStage[0]!;
  const overall = new Totals();
  for (const [index, stage] of stages.entries()) {
    for (const total of byStage[index]!.all()) {
      if (!isPlayOff(stage)) overall.put(Object.assign(total, { stage: { index, name: stage.name }, playOffs: [] }));
      else if (isOfSide(total)) overall.of(total).playOffs?.push({ index, name: stage.name, result: total });
    }
  }
  return overall;
}

export function stageStandings({ all }: Stages, byStage: readonly Totals[], rules: Rules): StageStandings[] {
  if (all.length === 1) return [];
  return all.map((stage, index) => ({ ...stage, ...standingsOf(byStage[index]!, rules) }));
}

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
