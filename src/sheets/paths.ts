// What the names of a file, of its folders and of its tab say about the sheets in it.
import { LABELS, type LabelName, type RoundFinder } from '../core/scorer/labels.ts';
import { quote } from '../core/wording.ts';
import { findLabels } from '../files/grids/labels.ts';
import { type Context, contextOfName, isGeneric, nestedIn, stageAndGroupIn } from './context.ts';
import type { LabelClaim } from './plan.ts';

/** Where a file of sheets lies. */
export interface FileLocation {
  /**
   * The folder that the user named, and those above it. A name here is ignored if it has text that could be a player's
   * name.
   */
  outer: string[];
  /** The folders between the one that the user named and the file. */
  inner: string[];
  /** The file's name without its ending. */
  stem: string;
}

/** A folder's name that is about the typing, such as `batch 2` or `laptop`, and so is no team's name. */
const TYPING_FOLDER =
  /(?<!(?:year|class|grade) \d*)\d|(?<![a-z])(?:typist|typed|volunteer|batch|from|laptop|late|extra|done|morning|afternoon|csv|excel|xlsx|txt|misc|old|final)s?(?![a-z])/i;

/** A name that covers several, such as `Tables 1-4` or `Round 1 and 2`. */
const SEVERAL = /(round|leg|table)(?:s[ _-]*\d|[ _-]*\d+ ?(?:&|and|to|,|\+) ?(?:\1 ?)?\d)/i;

/**
 * The most team folders that a player's name may be in, on average. It is above 1 to allow for namesakes on different
 * teams.
 */
const MOST_FOLDERS_A_PLAYER = 1.5;

function withoutPlayer({ player, team, ...labels }: Context): Context {
  return player ? labels : { ...labels, ...(team && { team }) };
}

/** The nearest folder whose name is neither labels nor a word such as "sheets". */
function plainFolder({ inner }: FileLocation): string | undefined {
  return inner.findLast((name) => contextOfName(name).player === name && !isGeneric(name));
}

/**
 * Whether folders such as `Red/` and `Blue/` are teams. They are if each holds files named after players, and no player
 * turns up under most of them, as one would if they were typists or games.
 */
export function areTeamFolders(locations: readonly FileLocation[]): boolean {
  const players = locations.map(({ stem }) => contextOfName(stem));
  const folders = locations.map(plainFolder);
  if (
    !players.every(
      ({ player, team }, index) => player && !team && folders[index] && !TYPING_FOLDER.test(folders[index]),
    )
  ) {
    return false;
  }
  const members = new Set(players.map(({ player }, index) => `${folders[index]}\n${player}`)).size;
  return (
    new Set(folders).size > 1 && members <= MOST_FOLDERS_A_PLAYER * new Set(players.map(({ player }) => player)).size
  );
}

/**
 * The names of the inner folders, the file and the tab, with vague words made exact. If the names give a leg and no
 * table, `game 2` means table 2. If they give a table and no leg, `board 2` means leg 2.
 */
function namesAlongPath({ inner, stem }: FileLocation, tab: string | undefined): string[] {
  const names = [...inner, stem, ...(tab ? [tab] : [])];
  const numbered = (word: string): RegExp => new RegExp(`(?<!\\p{L})(?:${word})(?=[\\s._#-]*\\d)`, 'iu');
  const has = (word: string): boolean => names.some((name) => numbered(word).test(name));
  if (has('leg|l') === has('table|t')) return names;
  const [vague, meant] = has('leg|l') ? ['game', 'table'] : ['board', 'leg'];
  return names.map((name) => name.replace(numbered(vague), meant));
}

/** What the names of a grid's folders, file and tab say. */
export interface Place {
  context: Context;
  claims: LabelClaim[];
  /** The parts of the names that are no labels, such as `2`, `North` or `Maria`. */
  unexplained: string;
  /** The same, less the part that names the player. */
  besidePlayer: string;
  /** The folder, file or tab whose name gives the table. */
  tableFrom?: string;
  /** The label of which a name gives several. */
  several?: LabelName;
  /** The folder that is taken for a team. */
  teamFolder?: string;
}

/** `findRound` finds a named round of the schedule, so that a file called `Final` gives its sheets that round. */
export function placeOf(
  location: FileLocation,
  tab: string | undefined,
  teamFolders: boolean,
  findRound?: RoundFinder,
): Place {
  const outer = location.outer.filter((name) => !contextOfName(name).player);
  const own = namesAlongPath(location, tab);
  const names = [...outer, ...own];
  const named = names.map(contextOfName);
  const rests = own.map((name) => findLabels(name).rest);
  const pathTo = (depth: number): string => names.slice(0, depth + 1).join('/');

  let context: Context = {};
  for (const one of named) context = nestedIn(context, withoutPlayer(one));
  Object.assign(context, ...rests.map(stageAndGroupIn));
  const namedRound = findRound && rests.map(findRound).findLast(Boolean);
  if (namedRound) context.round ??= namedRound;
  const playerDepth = named.findLastIndex(({ player }) => player);
  const { player, team } = named[playerDepth] ?? {};
  const teamFolder = teamFolders && !team ? plainFolder(location) : undefined;

  const fileDepth = outer.length + location.inner.length;
  const claims = named.flatMap((one, depth) => {
    const by =
      depth < fileDepth ? `the folder ${quote(names[depth]!)}` : `the ${depth === fileDepth ? 'file' : 'tab'}'s name`;
    const scope = `${depth} ${pathTo(Math.max(depth, fileDepth))}`;
    return LABELS.flatMap((label) =>
      one[label] && one[label] !== context.stage ? { label, typed: one[label], by, scope } : [],
    );
  });
  const tableDepth = named.findLastIndex(({ table }) => table);
  return {
    context: { ...context, ...(player && { player }), ...((team ?? teamFolder) && { team: team ?? teamFolder }) },
    claims,
    unexplained: rests.join('/'),
    besidePlayer: rests.filter((_, depth) => depth + outer.length !== playerDepth).join('/'),
    tableFrom: tableDepth < 0 ? undefined : pathTo(tableDepth),
    several: SEVERAL.exec(own.join('/'))?.[1]?.toLowerCase() as LabelName | undefined,
    teamFolder,
  };
}
