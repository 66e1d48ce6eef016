// Tells a reader of standings which stage some points are from.
import type { StageStandings, Standings } from '../core/scorer/scores.ts';

export const STAGES_NOTE = 'A later stage ranks higher, and points are those of the last stage reached.';

/** Whether anyone's points are from a later stage than the first. A play-off only parts a tie, so it is no such stage. */
export function hasStages({ players, teams, stages }: Standings & { stages?: readonly StageStandings[] }): boolean {
  return [...teams, ...players].some(({ stage }) => stage !== undefined && stage !== stages?.[0]?.name);
}

/** The end of a phrase, such as " in Final". It is empty in an event without stages. */
export function inStage({ stage }: { stage?: string }): string {
  return stage ? ` in ${stage}` : '';
}
