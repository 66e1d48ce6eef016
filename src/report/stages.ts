// Tells a reader of standings which stage some points are from.
import type { Standings } from '../core/scorer/scores.ts';

export const STAGES_NOTE = 'A later stage ranks higher, and points are those of the last stage reached.';

export function hasStages({ players, teams }: Standings): boolean {
  return (teams[0] ?? players[0])?.stage !== undefined;
}

/** The end of a phrase, such as " in Final". It is empty in an event without stages. */
export function inStage({ stage }: { stage?: string }): string {
  return stage ? ` in ${stage}` : '';
}
