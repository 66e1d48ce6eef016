// The journal lists everything that was done at the desk, in order. The current event is what its files hold, with the
// journal's edits applied on top.

import type { GameLabels } from '../core/scorer/labels.ts';
import type { Player } from '../core/scorer/names.ts';
import type { Standings } from '../core/scorer/scores.ts';
import type { ChangePlan } from './changes/change.ts';
import type { Edit } from './edits.ts';

export interface Author {
  role: 'organiser' | 'typist';
  name: string;
  /** A hash of the browser's secret. It tells one browser from another without revealing the secret. */
  device: string;
}

interface AnnouncedSheet extends GameLabels, Player {
  points: number;
  /** The words that scored. */
  scored: string[];
}

export interface Announcement extends Standings {
  sheets: AnnouncedSheet[];
}

/** One thing that someone does at the desk. Either all of its edits are made, or none is. */
export interface Action {
  edits: Edit[];
  /**
   * The edits that would restore what was there before. Only an action that later ones may build on has these, such as
   * typing a sheet, and undoing it adds new edits. Any other action is undone by skipping its edits when the journal is
   * replayed.
   */
  inverse?: Edit[];
  /** The numbers of the entries that it undoes. */
  undoes?: number[];
  announces?: Announcement;
  /** The names of the files that it saved in the event's folder of sheets. */
  files?: string[];
  /** A change to the draw. The event's files hold the change itself, and this only records it. */
  draw?: Pick<ChangePlan, 'notes' | 'removedRounds'>;
}

/** An action as the journal records it, on one line. */
export interface Entry extends Action {
  /** Its position in the journal, counting from 1. */
  number: number;
  /** In ISO 8601. */
  time: string;
  by: Author;
}

/** The numbers of the entries that are undone now. An undo can itself be undone, so this works from the newest back. */
export function undoneEntries(entries: readonly Entry[]): Set<number> {
  const undone = new Set<number>();
  for (let index = entries.length - 1; index >= 0; index--) {
    const { number, undoes } = entries[index]!;
    if (undoes && !undone.has(number)) for (const other of undoes) undone.add(other);
  }
  return undone;
}

/** Whether the entry's edits are applied in a replay. Those of an entry with an `inverse` always are: see `Action`. */
export function isInForce({ number, inverse }: Entry, undone: ReadonlySet<number>): boolean {
  return inverse !== undefined || !undone.has(number);
}

export function editsInForce(entries: readonly Entry[]): Edit[] {
  const undone = undoneEntries(entries);
  return entries.flatMap((entry) => (isInForce(entry, undone) ? entry.edits : []));
}

/** Joins actions that each have an `inverse` into one, which is then done and undone as a whole. */
export function joinActions(actions: readonly Action[]): Action {
  return { edits: actions.flatMap(({ edits }) => edits), inverse: actions.flatMap(({ inverse }) => inverse!) };
}
