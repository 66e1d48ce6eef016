// Gives the sheets their round, leg and table, and makes an assumption wherever they may be in the wrong game. Two
// games that were scored as one would be a silent error, because their players' words would cancel each other.
import { entryOf, groupBy } from '../../core/collections.ts';
import {
  describeGame,
  type GameLabels,
  gameKey,
  LABELS,
  type LabelName,
  labelReaderFor,
  toLabel,
  toLabels,
  toLabelsOfSchedule,
} from '../../core/game/labels.ts';
import { nameKey, playerKey, tidyName } from '../../core/game/names.ts';
import type { TypedSheet } from '../../core/referee/sheet.ts';
import { quote } from '../../core/wording.ts';
import type { Assumption, Piece } from './assumptions.ts';
import { type Context, mayHeadGames, mayNameGame } from './context.ts';
import type { Place } from './paths.ts';
import { columnHint, type LabelClaim } from './plan.ts';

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

/** The players at a usual table. */
const TABLE_SIZE = 4;

const pieceOf = ({ sheet, context }: FoundSheet): Piece => ({
  words: (sheet.words ?? []).map(({ typed }) => typed),
  context,
});
const countPlayers = (found: readonly FoundSheet[]): number => new Set(found.map(({ sheet }) => playerKey(sheet))).size;
const gamesOf = (found: readonly FoundSheet[]): FoundSheet[][] => [
  ...groupBy(found, ({ sheet }) => gameKey(sheet)).values(),
];

/** Whether these sheets could be a table of their own: they have several players, who are not all on one team. */
function couldBeTable(part: readonly FoundSheet[]): boolean {
  const [{ sheet: first, context }] = part as [FoundSheet];
  // A folder named `Group A` is taken for a team, but may be a game.
  const isOneTeam =
    first.team !== null && first.team !== context.group && part.every(({ sheet }) => sheet.team === first.team);
  return !isOneTeam && countPlayers(part) > 1;
}

function tablesAmong(game: readonly FoundSheet[], keyOf: (found: FoundSheet) => string): FoundSheet[][] {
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

const firstNumberOf = (label: string | null): string | undefined => /^(\d+)[-–]\d/.exec(label ?? '')?.[1];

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

/** Whether nothing but their labels suggests that these tables are one game, so that the labels can be believed. */
function fitsOneTable(tables: readonly FoundSheet[][]): boolean {
  const teams = tables.flatMap((table) => [...new Set(table.flatMap(({ sheet }) => sheet.team ?? []))]);
  return countPlayers(tables.flat()) <= TABLE_SIZE && new Set(teams).size === teams.length;
}

function assumeOneGame(tables: readonly FoundSheet[][], taken: string, otherwise: string): Assumption {
  const { gridName, line } = tables[1]![0]!;
  return { gridName, line, taken, otherwise, stake: { on: 'game', parts: tables.map((table) => table.map(pieceOf)) } };
}

/** Files, tabs or folders that each hold several players of one game. */
function assumeOfPlaces(game: readonly FoundSheet[]): Assumption[] {
  const isOwnFile = ({ sheet, place }: FoundSheet): boolean => sheet.player === place.context.player;
  const keyOf = (found: FoundSheet): string => (isOwnFile(found) ? found.place.besidePlayer : found.gridName);
  const tables = tablesAmong(game, keyOf);
  // The same players in two files have been typed twice, and that is a question of its own.
  if (!tables[0] || countPlayers(tables.flat()) === countPlayers(tables[0])) return [];
  const firsts = tables.map(([first]) => first!);
  const names = firsts.map((first) => (isOwnFile(first) ? first.place.besidePlayer : first.place.unexplained));
  const areAll = (word: RegExp): boolean =>
    names.filter((name) => !word.test(name)).length < 2 && names.some((name) => word.test(name));
  // A table's number counts if it was typed for these sheets, or if one folder or workbook gives it to them all.
  const hasOneTable = firsts.every(
    ({ hasTableColumn, place }) =>
      hasTableColumn || (place.tableFrom && place.tableFrom === firsts[0]!.place.tableFrom),
  );
  const isSaidToBeOne =
    areAll(/(?<![a-z])part(?![a-z])/i) ||
    (fitsOneTable(tables) && !names.some(mayNameGame) && (hasOneTable || areAll(/typist|volunteer/i)));
  if (isSaidToBeOne) return [];
  return [
    assumeOneGame(
      tables,
      `its players are scored in one game with those of ${firsts[0]!.gridName}`,
      'If they are two games, give each its own label, as in "table 1" and "table 2". If they are one, put "part 1" and "part 2" in their names.',
    ),
  ];
}

/** Blocks of one grid that each hold several players of a game that has no table. */
function assumeOfBlocks(game: readonly FoundSheet[]): Assumption[] {
  if (game[0]!.sheet.table !== null && countPlayers(game) <= TABLE_SIZE) return [];
  return [...groupBy(game, ({ gridName }) => gridName).values()].flatMap((inGrid) => {
    const blocks = [...groupBy(inGrid, ({ block }) => block).values()];
    if (blocks.length < 2 || !blocks.every(couldBeTable)) return [];
    const taken = `the sheets from ${blocks[1]![0]!.sheet.player} on are scored in one game with those before them`;
    const otherwise =
      'If they are two games, give each its own label, such as "Table 2". If they are one, delete the gap or the heading between them.';
    return assumeOneGame(blocks, taken, otherwise);
  });
}

/** Columns that are not read, and whose values divide a game. */
function assumeOfColumns(game: readonly FoundSheet[]): Assumption[] {
  const labels = game[0]!.sheet;
  const headers = new Set(game.flatMap(({ unread }) => [...(unread?.keys() ?? [])]));
  return [...headers].flatMap((header) => {
    if (labels.table !== null && countPlayers(game) <= TABLE_SIZE && !mayHeadGames(header)) return [];
    const entries = game.flatMap((found) =>
      [...(found.unread?.get(header) ?? [])].map(([value, words]) => ({ found, value, words })),
    );
    const parts = [...groupBy(entries, ({ value }) => nameKey(value)).values()];
    const tables = parts.filter((part) => mayHeadGames(header) || couldBeTable(part.map(({ found }) => found)));
    if (tables.length < 2) return [];
    const { gridName, line } = tables[1]![0]!.found;
    const free = LABELS.findLast((name) => labels[name] === null);
    return {
      gridName,
      line,
      taken: `sheets that differ in the column ${quote(header)} are scored as one game`,
      otherwise: free ? 'They may be several.' : 'If they are several, give each its own table.',
      hints: [...(free ? [columnHint(free, header)] : []), columnHint('ignore', header)],
      stake: {
        on: 'game',
        parts: parts.map((part) => part.map(({ found, words }) => ({ words, context: found.context }))),
      },
    };
  });
}

/** A name such as `Tables 1 and 2` over sheets that make one game. */
function assumeOfRanges(game: readonly FoundSheet[]): Assumption[] {
  const [{ place, gridName, line, sheet }] = game as [FoundSheet];
  const label = place.several ?? LABELS.find((name) => firstNumberOf(sheet[name]) && countPlayers(game) > TABLE_SIZE);
  if (!label || game[0]!.context[label] !== place.context[label]) return [];
  const taken = `its sheets of ${describeGame(sheet)} are scored as one game`;
  const otherwise = `Its name suggests several ${label}s. If so, add a column that gives each sheet's ${label}. If not, rename it.`;
  return [{ gridName, line, taken, otherwise, stake: { on: 'game', parts: game.map((found) => [pieceOf(found)]) } }];
}

/** The assumptions that each game is one game, wherever something that is no label divides its sheets. */
export function assumeOfGames(found: readonly FoundSheet[]): Assumption[] {
  return gamesOf(found).flatMap((game) =>
    [assumeOfPlaces, assumeOfBlocks, assumeOfColumns, assumeOfRanges].flatMap((assume) => assume(game)),
  );
}
