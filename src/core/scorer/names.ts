// The names of players and teams: when two spellings are one name, which spelling to show, and how names sort.
import { best, entryOf } from '../collections.ts';
import { fold } from '../dictionary/spelling.ts';
import { ENGLISH } from '../letters/alphabet.ts';
import { withoutColours } from '../wording.ts';

/** A player, or a whole team if `player` is `null`. */
export interface Named {
  /** The player's name, or `null` if no one player is meant. */
  player: string | null;
  /** The team's name, or `null` if there is none. */
  team: string | null;
}

/** A player. `team` is `null` for someone who plays for no team. */
export interface Player extends Named {
  /** The player's name. */
  player: string;
}

/** Names no player and no team. A ruling that names nobody applies to everyone. */
export const NOBODY: Named = { player: null, team: null };

export const MAX_NAME_LENGTH = 200;

export function tidyName(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Outside Turkish, İ keeps its dot as a mark when it is put in lower case, which would part ALİ from Ali. */
const LOWERED_DOTTED_I = 'i\u0307';

/** A key for comparing names. It ignores letter case, spacing, Unicode form, and the kind of apostrophe or dash. */
export function nameKey(name: string): string {
  // Most names are this plain, and the steps below are slow.
  if (/^[\w ]*$/.test(name)) return name.replaceAll(' ', '').toLowerCase();
  return withoutColours(name)
    .replace(/[’‘‛`´ʼʻ′]/g, "'")
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replaceAll(LOWERED_DOTTED_I, 'i')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-');
}

/**
 * Like `nameKey`, but it also ignores commas, full stops and the order of a name's parts. Initials that stand together
 * are one part, so `Lim, JR` is `J. R. Lim`, and `R. J. Lim` is not.
 */
export function anyOrderKey(name: string): string {
  return tidyName(name.normalize('NFKC').replace(/[.,]/g, ' '))
    .replace(/(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu, '')
    .split(' ')
    .map(nameKey)
    .sort()
    .join(' ');
}

export function playerKey({ player, team }: Partial<Named>): string {
  return `${nameKey(team ?? '')} ${nameKey(player ?? '')}`;
}

/** The name of a player's side. A side is what enters an event: a team, or a player who has no team. */
export function sideOf({ player, team }: Partial<Named>): string {
  return team ?? player ?? '';
}

export function describePlayer({ player, team }: Named): string {
  return player && team ? `${player} (${team})` : (player ?? team ?? '');
}

const sortable = (name: string): string => fold(name, ENGLISH).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

const compareTexts = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Alphabetical order, but with 9 before 10. No locale is used, so that the order is the same on every machine. */
export function compareNames(a: string, b: string): number {
  return compareTexts(sortable(a), sortable(b)) || compareTexts(a, b);
}

/**
 * Chooses one spelling to show for each name that was typed in several ways, and returns a function that gives it. A
 * spelling in mixed case wins, and after that the most frequent. The order of `names` makes no difference.
 */
export function usualSpellings(names: Iterable<string | null>): <T extends string | null>(name: T) => T {
  const counts = new Map<string, number>();
  for (const name of names) if (name !== null) counts.set(name, (counts.get(name) ?? 0) + 1);
  const byKey = new Map<string, string[]>();
  for (const name of [...counts.keys()].sort()) entryOf(byKey, nameKey(name), () => []).push(name);
  const isMixedCase = (name: string): boolean => name !== name.toLowerCase() && name !== name.toUpperCase();
  const usual = new Map<string | null, string>();
  for (const spellings of byKey.values()) {
    const chosen = best(spellings, (name) => counts.get(name)! + (isMixedCase(name) ? 1e9 : 0))!;
    for (const name of spellings) usual.set(name, chosen);
  }
  return (name) => (usual.get(name) ?? name) as typeof name;
}

/** The fewest letters to change, add, drop or swap with a neighbour to turn one text into the other. */
function editDistance(a: string, b: string): number {
  let [twoRowsBack, previousRow] = [[] as number[], Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previousRow[j]! + 1, row[j - 1]! + 1, previousRow[j - 1]! + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j]!, twoRowsBack[j - 2]! + 1);
      }
    }
    [twoRowsBack, previousRow] = [previousRow, row];
  }
  return previousRow[b.length]!;
}

/** A key that ignores accents, case, punctuation and the order of a name's parts, so `Peña, Ben` matches `Ben Pena`. */
export function looseKey(name: string): string {
  return fold(name, ENGLISH)
    .replace(/['’.]/g, '')
    .split(/[^\p{L}\p{N}]+/u)
    .sort()
    .join('');
}

/**
 * How many edits apart two names are. A name is at most 1 from a short form of it, such as the first name alone or a
 * name with an initial, and the order of its parts does not count.
 */
export function nameDistance(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => fold(name, ENGLISH).split(/[^\p{L}\p{N}]+/u)) as [string[], string[]];
  const isShortFormOf = (short: string[], long: string[]): boolean =>
    short.some((part) => long.includes(part)) &&
    short.every((part) =>
      long.some((other) => other === part || (/^\p{L}$/u.test(part) && other[0] === part && !short.includes(other))),
    );
  const isShortened = isShortFormOf(first, second) || isShortFormOf(second, first);
  return Math.min(
    isShortened ? 1 : Infinity,
    editDistance(first.join(''), second.join('')),
    editDistance(looseKey(a), looseKey(b)),
  );
}

/** Whether one name could be the other, corrected or written out in full. */
export function isRespelling(a: string, b: string): boolean {
  if (anyOrderKey(a) === anyOrderKey(b)) return true;
  const [short, long] = [looseKey(a), looseKey(b)].sort((x, y) => x.length - y.length) as [string, string];
  return long.startsWith(short) || nameDistance(a, b) <= Math.max(1, short.length / 3);
}
