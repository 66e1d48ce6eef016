// The wording of what an action did, and of the question before one that takes away typed work.

import { describeGame } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { describeRuling } from '../../core/scorer/rulings.ts';
import { listedBriefly, ordinal, plural } from '../../core/wording.ts';
import type { Effects } from '../actions/effects.ts';
import type { ChangedRank } from '../protocol.ts';

const MOST_LISTED = 4;

function describeChange({ before, now, ...who }: ChangedRank): string {
  const name = describePlayer(who);
  if (!now) return `${name} leaves the standings`;
  const points = plural(now.points, 'point');
  if (!before) return `${name} is ${ordinal(now.rank)} with ${points}`;
  const moves = [
    before.points !== now.points && `from ${before.points} to ${points}`,
    before.rank !== now.rank && `from ${ordinal(before.rank)} to ${ordinal(now.rank)}`,
  ];
  return `${name} goes ${moves.filter(Boolean).join(' and ')}`;
}

function describeChanges(changed: readonly ChangedRank[]): string {
  // One player's points can move a hundred ranks, so those whose points change come first.
  const keepsPoints = ({ before, now }: ChangedRank): number => Number(before?.points === now?.points);
  const shown = changed.toSorted((a, b) => keepsPoints(a) - keepsPoints(b)).slice(0, MOST_LISTED);
  const more = changed.length - shown.length;
  return `${shown.map(describeChange).join('. ')}.${more > 0 ? ` The standings change for ${more} more.` : ''}`;
}

/** Whole sentences, or none if the action changes no points or ranks and holds wherever it says. */
export function describeEffects({ stages, exceptions }: Effects): string[] {
  const first = stages.findIndex(({ changed }) => changed.length > 0);
  const changes = (first < 0 ? [] : stages.slice(first)).map(({ name, changed }) => {
    const sentences = changed[0] ? describeChanges(changed) : 'Nothing changes.';
    return stages.length > 1 ? `${name}: ${sentences}` : sentences;
  });
  if (exceptions.length === 0) return changes;
  const narrower = listedBriefly(exceptions.map(describeRuling), MOST_LISTED);
  return [`It gives way to a narrower ruling, which still holds: ${narrower}.`, ...changes];
}

/** What to ask first, if the action takes away typed work. `files` are the files of sheets that it takes out. */
export function questionAbout({ lostSheets, lostBoards }: Effects, files: readonly string[]): string | undefined {
  const lost = [
    ...files.map((file) => `the sheets in ${file}`),
    ...lostSheets.map(
      (sheet) => `the sheet of ${describePlayer(sheet)} in ${describeGame(sheet)} (${plural(sheet.words, 'word')})`,
    ),
    ...lostBoards.map((game) => `the board of ${describeGame(game)}`),
  ];
  return lost[0] && `This takes away typed work: ${listedBriefly(lost, MOST_LISTED)}.`;
}
