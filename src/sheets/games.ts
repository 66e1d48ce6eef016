// Gives the sheets their round, leg and table, and finds the labels that disagree.
import { entryOf, groupBy } from '../core/collections.ts';
import {
  type GameLabels,
  gameKey,
  LABELS,
  type LabelName,
  labelReaderFor,
  toLabel,
  toLabels,
  toLabelsOfSchedule,
} from '../core/scorer/labels.ts';
import { nameKey, playerKey, tidyName } from '../core/scorer/names.ts';
import type { TypedSheet } from '../core/scorer/sheet.ts';
import { quote } from '../core/wording.ts';
import type { Assumption, Piece } from './assumptions.ts';
import type { Context } from './context.ts';
import type { Place } from './paths.ts';
import type { LabelClaim } from './plan.ts';

/** A sheet, with all that was typed about its game. */
export interface FoundSheet {
  sheet: TypedSheet;
  context: Context;
  gridName: string;
  line: number;
  place: Place;
  hasTableColumn: boolean;
  /** Which of its grid's blocks it is in. Blank rows, blank columns and repeated headers divide a grid into blocks. */
  block: string;
  /** By header: its words under each value of a column that is not read. */
  unread?: Map<string, Map<string, string[]>>;
}

export const pieceOf = ({ sheet, context }: FoundSheet): Piece => ({
  words: (sheet.words ?? []).map(({ typed }) => typed),
  context,
});
export const countPlayers = (found: readonly FoundSheet[]): number =>
  new Set(found.map(({ sheet }) => playerKey(sheet))).size;
export const gamesOf = (found: readonly FoundSheet[]): FoundSheet[][] => [
  ...groupBy(found, ({ sheet }) => gameKey(sheet)).values(),
];

/** Whether these sheets could be a table of their own: they have several players, who are not all on one team. */
export function couldBeTable(part: readonly FoundSheet[]): boolean {
  const [{ sheet: first, context }] = part as [FoundSheet];
  // A folder named `Group A` is taken for a team, but may be a game.
  const isOneTeam =
    first.team !== null && first.team !== context.group && part.every(({ sheet }) => sheet.team === first.team);
  return !isOneTeam && countPlayers(part) > 1;
}

export function tablesAmong(game: readonly FoundSheet[], keyOf: (found: FoundSheet) => string): FoundSheet[][] {
  const parts = groupBy(game, keyOf);
  const tables = parts.size > 1 ? [...parts.values()].filter(couldBeTable) : [];
  return tables.length > 1 ? tables : [];
}

/** Where only a name such as `Group A` or `Final` tells two games apart, it goes into their label. */
function separateBy(key: 'stage' | 'group', name: LabelName, found: readonly FoundSheet[]): void {
  for (const game of gamesOf(found.filter(({ context }) => context[key] && context[key] !== context.team))) {
    if (tablesAmong(game, ({ context }) => nameKey(context[key]!)).length === 0) continue;
    for (const { sheet, context } of game) sheet[name] = tidyName(`${context[key]} ${sheet[name] ?? ''}`);
  }
}

export const firstNumberOf = (label: string | null): string | undefined => /^(\d+)[-–]\d/.exec(label ?? '')?.[1];

function assumeApart(
  name: LabelName,
  typed: readonly string[],
  [one, other]: FoundSheet[][],
  stake: Assumption['stake'],
): Assumption {
  const { gridName, line } = other![0]!;
  return {
    gridName,
    line,
    taken: `${quote(typed[1]!)} here and ${quote(typed[0]!)} at ${one![0]!.sheet.source} are scored as two ${name}s`,
    otherwise: 'If they are one, type them alike. If they are two, give them different numbers.',
    stake,
  };
}

/** Sets one label of every sheet. `Heat 1` beside `Round 1`, and `Table 1-1` beside `Table 1`, stay apart. */
function setLabel(name: LabelName, found: readonly FoundSheet[]): { assumptions: Assumption[]; hasClash: boolean } {
  const byTyped = groupBy(found, ({ context }) => context[name] ?? '');
  const { read, clash } = labelReaderFor(name, byTyped.keys());
  for (const { sheet, context } of found) sheet[name] = read(context[name]);
  const typedByLabel = new Map([...byTyped.keys()].map((typed) => [read(typed), typed]));
  const pairs = [...typedByLabel].flatMap(([label, typed]) => {
    const shorter = typedByLabel.get(firstNumberOf(label) ?? '');
    return shorter ? [[shorter, typed]] : [];
  });
  const assumptions = [...(clash ? [clash] : []), ...pairs].map((typed) => {
    const parts = typed.map((text) => byTyped.get(text)!);
    return assumeApart(name, typed, parts, { on: 'game', parts: parts.map((part) => part.map(pieceOf)) });
  });
  return { assumptions, hasClash: clash !== undefined };
}

/** Spells each label as the schedule does. The schedule also shows whether a file called `Table 1-1` is table 1. */
function setScheduledLabels(found: readonly FoundSheet[], schedule: readonly GameLabels[]): void {
  const readLabels = toLabelsOfSchedule(schedule) ?? toLabels;
  const known = new Set(schedule.flatMap((game) => LABELS.map((name) => `${name} ${game[name]}`)));
  for (const { sheet, context, place } of found) {
    Object.assign(sheet, readLabels(context));
    for (const name of LABELS) {
      const isFromName = context[name] === place.context[name];
      if (isFromName && !known.has(`${name} ${sheet[name]}`)) sheet[name] = firstNumberOf(sheet[name]) ?? sheet[name];
    }
  }
}

/** Sets the round, leg and table of every sheet. `hasClash` says whether some differ only in their wording. */
export function setLabels(
  found: readonly FoundSheet[],
  schedule: readonly GameLabels[] | undefined,
): { assumptions: Assumption[]; hasClash: boolean } {
  if (schedule) setScheduledLabels(found, schedule);
  const labels = schedule ? [] : LABELS.map((name) => setLabel(name, found));
  separateBy('stage', 'round', found);
  separateBy('group', 'table', found);
  return {
    assumptions: labels.flatMap(({ assumptions }) => assumptions),
    hasClash: labels.some(({ hasClash }) => hasClash),
  };
}

/** A label that the sheets of one grid are said to have, and that none of them has. */
export interface Disagreement {
  assumption: Assumption;
  sheets: readonly FoundSheet[];
  label: LabelName;
}

/**
 * Compares what a folder, file, tab or title says with the labels of its sheets. The two agree if any sheet that the name
 * covers has that label, since a file called `Round 1` often goes on to hold round 2.
 */
export function findDisagreements(
  grids: readonly { claims: readonly LabelClaim[]; found: readonly FoundSheet[] }[],
): Disagreement[] {
  const byScope = new Map<string, Set<string>>();
  const labelsIn = ({ scope, label }: LabelClaim): Set<string> =>
    entryOf(byScope, `${label} ${scope}`, () => new Set());
  const keyOf = (label: LabelName, typed: string | undefined): string => nameKey(toLabel(label, typed) ?? '');
  for (const { claims, found } of grids) {
    for (const claim of claims) {
      for (const typed of new Set(found.map(({ context }) => context[claim.label])))
        labelsIn(claim).add(keyOf(claim.label, typed));
    }
  }
  let games: Map<string, FoundSheet[]> | undefined;
  return grids.flatMap(({ claims, found }) =>
    claims.flatMap((claim): Disagreement[] => {
      const { label, typed, by } = claim;
      const said = keyOf(label, typed);
      if (!found[0] || [said, ...said.split(/[-–]/)].some((key) => labelsIn(claim).has(key))) return [];
      games ??= groupBy(
        grids.flatMap((grid) => grid.found),
        ({ sheet }) => gameKey(sheet),
      );
      const { gridName, line, context } = found[0];
      const othersIn = (labels: GameLabels): FoundSheet[] =>
        (games!.get(gameKey(labels)) ?? []).filter((other) => other.gridName !== gridName);
      const meetsOthers = gamesOf(found).some(([first]) => {
        const { sheet } = first!;
        const there = othersIn({ ...sheet, [label]: toLabel(label, typed) });
        // A player who has a sheet in the other game already can't be meant to have a second.
        return (
          othersIn(sheet).length > 0 ||
          (there.length > 0 && !there.some((other) => playerKey(other.sheet) === playerKey(sheet)))
        );
      });
      const assumption: Assumption = {
        gridName,
        line,
        taken: `${by} says ${label} ${toLabel(label, typed)}, but its sheets are marked ${label} ${toLabel(label, context[label])}`,
        otherwise: 'Correct the one that is wrong.',
        stake: { on: 'label', contexts: [context, { ...context, [label]: typed }], meetsOthers },
      };
      return [{ assumption, sheets: found, label }];
    }),
  );
}
