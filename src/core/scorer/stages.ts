// The ordinary rounds of an event are its heats. It may go on to further stages, such as a final among the leaders or a
// play-off among those who are tied. Each stage is scored by itself.

import type { Rules } from '../rules/rules.ts';
import { type GameLabels, legKey, toLabel } from './labels.ts';
import type { Named } from './names.ts';
import type { StageStandings } from './scores.ts';
import { standingsOf, Totals } from './standings.ts';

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

export function isPlayOff({ place }: Stage): boolean {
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

/** Makes an event's overall totals from those of its stages. */
export type Combine = (byStage: Totals[]) => Totals;
