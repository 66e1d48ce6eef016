import { type Context, contextOfName, isGeneric } from './context.ts';

/** Where a file of sheets lies. */
export interface Place {
  /** The folders above the one that was named, and that one. Their names count only if they are labels and no more. */
  outer: string[];
  /** The folders between that one and the file. */
  inner: string[];
  /** The file's name without its ending. */
  stem: string;
}

const TYPIST =
  /\d|typist|typed|volunteer|batch|from|laptop|late|extra|done|morning|afternoon|csv|excel|xlsx|txt|misc|old|final/i;

function withoutPlayer({ player, team, ...labels }: Context): Context {
  return player ? labels : { ...labels, ...(team && { team }) };
}

/** The nearest folder whose name is neither labels nor a word such as "sheets". */
function plainFolder({ inner }: Place): string | undefined {
  return inner.findLast((name) => contextOfName(name).player === name && !isGeneric(name));
}

/**
 * Whether folders such as `Red/` and `Blue/` are teams. They are if each holds files named after players, and no player
 * turns up under most of them, as one would if they were typists or games.
 */
export function areTeamFolders(places: readonly Place[]): boolean {
  const players = places.map(({ stem }) => contextOfName(stem));
  const folders = places.map(plainFolder);
  if (!players.every(({ player, team }, index) => player && !team && folders[index] && !TYPIST.test(folders[index])))
    return false;
  const members = new Set(players.map(({ player }, index) => `${folders[index]}\n${player}`)).size;
  return new Set(folders).size > 1 && members <= 1.5 * new Set(players.map(({ player }) => player)).size;
}

/** What the names of a file, its folders and its tab say. The nearest name wins. */
export function contextOfPlace(place: Place, tab: string | undefined, teamFolders: boolean): Context {
  const context: Context = {};
  for (const name of place.outer) {
    const outer = contextOfName(name);
    if (!outer.player) Object.assign(context, outer);
  }
  const names = [...place.inner, place.stem, ...(tab ? [tab] : [])].map(contextOfName);
  for (const named of names) Object.assign(context, withoutPlayer(named));
  const { player, team = teamFolders ? plainFolder(place) : undefined } = names.findLast((named) => named.player) ?? {};
  return { ...context, ...(player && { player }), ...(team && { team }) };
}
