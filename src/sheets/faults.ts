// Leaves out the sheets that a fault has spoiled, so that the rest of their grid still counts.
import type { JoggleError } from '../core/errors.ts';
import { type GameLabels, gameKey, toLabels } from '../core/scorer/labels.ts';
import { type Player, playerKey } from '../core/scorer/names.ts';
import type { ReadStretch } from './follow.ts';
import type { Plan, Stretch } from './plan.ts';

/** A file, a tab or one sheet that could not be read. */
export interface Failure {
  /** Such as `sheets.csv`, `sheets.xlsx[Round 1]` or, for one sheet, `sheets.csv:7`. */
  source: string;
  error: JoggleError;
  /** Present if only one sheet is lost. Its game and its player are given if they are known. */
  sheet?: { game?: GameLabels; who?: Player };
}

/** A key that all the stretches of one sheet share. */
function sheetKey(stretch: Stretch): Stretch | string {
  const { player, team = null, group = '', stage = '' } = stretch.context;
  if (stretch.isWhole) return stretch;
  return [gameKey(toLabels(stretch.context)), stage, group, playerKey({ player, team })].join('\n');
}

/**
 * Gives the stretches of the sheets that have no fault, and a failure for each sheet that has one. It throws the first
 * fault if no sheet with words is left.
 */
export function withoutSpoiledSheets(
  read: ReadStretch[],
  plans: readonly Plan[],
  gridName: string,
): { sound: ReadStretch[]; failures: Failure[] } {
  const faults = plans.flatMap((plan) => plan.faults);
  if (!faults[0]) return { sound: read, failures: [] };

  const spoiled = new Set<Stretch | string>();
  const failures: Failure[] = [];
  for (const { line, error, stretch } of faults) {
    const source = `${gridName}:${line}`;
    if (!stretch) failures.push({ source, error, sheet: {} });
    else if (!spoiled.has(sheetKey(stretch))) {
      spoiled.add(sheetKey(stretch));
      const { player, team = null } = stretch.context;
      failures.push({ source, error, sheet: { game: toLabels(stretch.context), who: { player, team } } });
    }
  }
  const sound = read.filter(({ stretch }) => !spoiled.has(sheetKey(stretch)));
  if (!sound.some(({ words }) => words)) throw faults[0].error;
  return { sound, failures };
}
