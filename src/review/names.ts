// Names that may be one name, spelled in two ways.

import { entryOf } from '../core/collections.ts';
import { fold } from '../core/dictionary/spelling.ts';
import { ENGLISH } from '../core/letters/alphabet.ts';
import type { JudgedSheet } from '../core/scorer/judge.ts';
import { legKey } from '../core/scorer/labels.ts';
import { looseKey, nameDistance, playerKey } from '../core/scorer/names.ts';
import type { JudgedGame } from '../core/scorer/score-game.ts';
import { isCopy } from './doubles.ts';
import type { Entrant, Finding } from './findings.ts';

/** One spelling of the name of a player or a team, and the sheets that have it. */
interface NameUse {
  name: string;
  team: string | null;
  sheets: number;
  /** The source of its first sheet. */
  source: string | null;
  /** By `legKey`: the table at which the name was used in that leg, and one of its sheets there. */
  seats: Map<string, { table: string | null; sheet: JudgedSheet }>;
  /** The codes of the rooms in which the name had a seat. */
  rooms: Set<string | null>;
}

/** If more names than this are alike, they follow some scheme, and are not slips. */
const MOST_ALIKE = 50;

/**
 * The pairs of names that are one slip apart. Each name is filed under several keys, such as itself with each letter
 * left out. Near names share a key, so there is no need to compare every pair.
 */
function nearPairs(uses: readonly NameUse[]): [NameUse, NameUse][] {
  const byKey = new Map<string, NameUse[]>();
  const pairs: [NameUse, NameUse][] = [];
  for (const use of uses) {
    // Names that differ in a number, as Player 1 and Player 2 do, are meant to differ.
    const numbers = use.name.replace(/\D+/g, '');
    const parts = fold(use.name, ENGLISH).split(/[^\p{L}]+/u);
    const letters = parts.join('');
    const keys = [
      looseKey(use.name),
      letters,
      parts[0]!,
      parts.at(-1)!,
      ...[...letters].map((_, gap) => letters.slice(0, gap) + letters.slice(gap + 1)),
    ];
    const near = new Set<NameUse>();
    for (const key of new Set(keys)) {
      const holders = entryOf(byKey, `${numbers} ${key}`, () => []);
      if (holders.length >= MOST_ALIKE) continue;
      for (const other of holders) near.add(other);
      holders.push(use);
    }
    for (const other of near) {
      if (!areLettered(other.name, use.name) && nameDistance(other.name, use.name) <= 1) {
        pairs.push([other, use]);
      }
    }
  }
  return pairs;
}

/**
 * Whether both names end in a single letter that is meant to tell them apart, like Team A and Team B, or Ana K and Ana
 * M.
 */
function areLettered(a: string, b: string): boolean {
  return a !== b && [a, b].every((name) => /(?:^|\P{L})\p{L}\.?$/u.test(name));
}

/** Short names, such as Dan and Don, often differ by one letter. Long ones seldom do. */
const SHORT_NAME = 7;
/**
 * A name that is mistyped in one row gives a sheet of a word or two beside the player's full sheet. So two sheets count
 * as two players' only if the shorter has at least this share of the longer's words.
 */
const LEAST_SHARE_OF_WORDS = 1 / 8;

function haveOwnWords(a: JudgedSheet, b: JudgedSheet): boolean {
  const [fewer, more] = [a.words.length, b.words.length].sort((x, y) => x - y) as [number, number];
  return fewer > 0 && fewer >= LEAST_SHARE_OF_WORDS * more && !isCopy(a, b);
}

function differByALetter(a: string, b: string): boolean {
  const [first, second] = [looseKey(a), looseKey(b)];
  const isShort = Math.min(first.length, second.length) <= SHORT_NAME;
  return isShort && first !== second && Math.abs(first.length - second.length) <= 1;
}

/**
 * Whether two similar names surely belong to two people: they had seats in one room, sat at different tables in one
 * leg, both played in several legs, or sat together and wrote different words. Players of different teams are also two
 * people, unless their names match and they never played in the same leg.
 */
function areSurelyTwo(a: NameUse, b: NameUse): boolean {
  if ([...a.rooms].some((room) => b.rooms.has(room))) return true;
  const together = [...a.seats].flatMap(([leg, ours]) => (b.seats.has(leg) ? { ours, theirs: b.seats.get(leg)! } : []));
  if (a.team !== b.team && a.team !== null && b.team !== null) {
    return together.length > 0 || looseKey(a.name) !== looseKey(b.name);
  }
  if (together.length !== 1) return together.length > 1;
  const { ours, theirs } = together[0]!;
  return ours.table !== theirs.table || (differByALetter(a.name, b.name) && haveOwnWords(ours.sheet, theirs.sheet));
}

function namesAlike(pair: [NameUse, NameUse], toEntrant: (use: NameUse) => Entrant): Finding {
  const [usual, rare] = pair.toSorted((a, b) => b.sheets - a.sheets) as [NameUse, NameUse];
  const { player, team } = toEntrant(rare);
  const { source } = rare;
  return { kind: 'names-alike', who: { player, team }, source, rare: toEntrant(rare), usual: toEntrant(usual) };
}

export function similarNames(games: readonly JudgedGame[], inRooms: ReadonlySet<string>): Finding[] {
  const players = new Map<string, NameUse>();
  const teams = new Map<string, NameUse>();
  for (const { key, game, sheets } of games) {
    const leg = legKey(game);
    for (const [index, sheet] of sheets.entries()) {
      const note = (uses: Map<string, NameUse>, name: string, team: string | null): void => {
        const use = entryOf(uses, playerKey({ player: name, team }), () => ({
          name,
          team,
          sheets: 0,
          source: game.sheets[index]!.source,
          seats: new Map(),
          rooms: new Set<string | null>(),
        }));
        use.sheets++;
        use.seats.set(leg, { table: game.table, sheet });
        if (inRooms.has(key)) use.rooms.add(game.table);
      };
      note(players, sheet.player, sheet.team);
      if (sheet.team !== null) note(teams, sheet.team, null);
    }
  }
  // A misspelling is rarer than the right name, so two team names that are used equally often are two teams.
  const evenlyMatched = ([a, b]: [NameUse, NameUse]): boolean => a.sheets === b.sheets && a.sheets > 2;
  return [
    ...nearPairs([...players.values()])
      .filter(([a, b]) => !areSurelyTwo(a, b))
      .map((pair) => namesAlike(pair, ({ name, team, sheets }) => ({ player: name, team, sheets }))),
    ...nearPairs([...teams.values()])
      .filter((pair) => !evenlyMatched(pair))
      .map((pair) => namesAlike(pair, ({ name, sheets }) => ({ player: null, team: name, sheets }))),
  ];
}
