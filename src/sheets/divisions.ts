// Two games that were scored as one would be a silent error, because their players' words would cancel each other. So
// wherever something that is no label divides a game's sheets, it is an assumption that they are one game.
import { groupBy } from '../core/collections.ts';
import { describeGame, LABELS } from '../core/scorer/labels.ts';
import { nameKey } from '../core/scorer/names.ts';
import { quote } from '../core/wording.ts';
import type { Assumption } from './assumptions.ts';
import { mayHeadGames, mayNameGame } from './context.ts';
import { couldBeTable, countPlayers, type FoundSheet, firstNumberOf, gamesOf, pieceOf, tablesAmong } from './games.ts';
import { columnHint } from './plan.ts';

/** The players at a usual table. */
const TABLE_SIZE = 4;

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
    const tables = parts.filter((part) => couldBeTable(part.map(({ found }) => found)));
    if (parts.length < 2 || tables.length < (mayHeadGames(header) ? 1 : 2)) return [];
    const { gridName, line } = parts[1]![0]!.found;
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

export function assumeOfGames(found: readonly FoundSheet[]): Assumption[] {
  return gamesOf(found).flatMap((game) =>
    [assumeOfPlaces, assumeOfBlocks, assumeOfColumns, assumeOfRanges].flatMap((assume) => assume(game)),
  );
}
