// Finds a sheet that may have been entered twice: under two names, at two tables, or in two files.
import { groupBy } from '../core/collections.ts';
import { cancelsShared, type Rules } from '../core/rules/rules.ts';
import type { JudgedSheet } from '../core/scorer/judge.ts';
import { labelsOf, legKey } from '../core/scorer/labels.ts';
import { nameDistance, nameKey, playerKey } from '../core/scorer/names.ts';
import type { Game } from '../core/scorer/sheet.ts';
import { copiesDiffer, type Finding, type TypedTwice } from './findings.ts';

/** How many words two sheets must have in common to be copies: few if their names are alike too, and many if not. */
const LEAST_COMMON = { alike: 3, unlike: 8 };
/** The common words must also be at least this share of the longer sheet. */
const LEAST_SHARE = 0.8;

export function isCopy(a: JudgedSheet, b: JudgedSheet): boolean {
  const [first, second] = [nameKey(a.player), nameKey(b.player)];
  const alike = first.startsWith(second) || second.startsWith(first) || nameDistance(a.player, b.player) <= 1;
  const words = new Set(a.words.map(({ word }) => word));
  const common = b.words.filter(({ word }) => words.has(word)).length;
  const longer = Math.max(a.words.length, b.words.length);
  return common >= Math.max(LEAST_COMMON[alike ? 'alike' : 'unlike'], LEAST_SHARE * longer);
}

/**
 * Finds two sheets of a game that start with the same words and are nearly the same, and so cancel each other. If
 * shared words are kept, as in a class on one board, similar sheets are common and do no harm. Then only a long list
 * that is the same word for word is taken for a copy.
 */
export function copiedSheets(game: Game, sheets: readonly JudgedSheet[], rules: Rules): Finding[] {
  const cancels = cancelsShared(rules);
  const leastWords = LEAST_COMMON[cancels ? 'alike' : 'unlike'];
  const long = [...sheets.keys()].filter((place) => sheets[place]!.words.length >= leastWords);
  const openingOf = (place: number): string =>
    sheets[place]!.words.slice(0, cancels ? 2 : undefined)
      .map(({ word }) => word)
      .join(' ');
  return [...groupBy(long, openingOf).values()].flatMap((places): Finding[] => {
    const second = places.findIndex((place, index) => index > 0 && isCopy(sheets[places[index - 1]!]!, sheets[place]!));
    if (second < 0) return [];
    const [original, { player, team, source }] = [game.sheets[places[second - 1]!]!, game.sheets[places[second]!]!];
    const other = { player: original.player, team: original.team };
    return [{ kind: 'sheets-alike', game: labelsOf(game), who: { player, team }, source, other }];
  });
}

/**
 * Finds players who are at two tables in one leg. If half the players or more are, the tables must be games that were
 * played one after another, and nothing is reported.
 */
export function seatedTwice(games: readonly Game[]): Finding[] {
  const byPlayerAndLeg = [...groupBy(games, legKey).values()].flatMap((leg) => {
    const seats = leg.flatMap((game) => (game.table === null ? [] : game.sheets.map((sheet) => ({ game, sheet }))));
    return [...groupBy(seats, ({ sheet }) => playerKey(sheet)).values()];
  });
  const doubled = byPlayerAndLeg.filter(({ length }) => length > 1);
  if (doubled.length * 2 >= byPlayerAndLeg.length) return [];
  return doubled.map(([first, second]) => {
    const { player, team, source } = second!.sheet;
    const otherTable = first!.game.table;
    return { kind: 'at-two-tables', game: labelsOf(second!.game), who: { player, team }, source, otherTable };
  });
}

/**
 * How many sheets must be typed twice to point to one cause: a file that was saved twice, or rows that were pasted
 * twice in one file.
 */
const LEAST_FOR_ONE_CAUSE = { inTwoFiles: 2, inOneFile: 4 };

/** Replaces the findings of many sheets that are typed twice in the same files with one finding about those files. */
export function mergeByFiles(typedTwice: readonly TypedTwice[]): Finding[] {
  const filesOf = ({ copies }: TypedTwice): string[] => [...new Set(copies.flatMap(({ file }) => file ?? []))].sort();
  return [...groupBy(typedTwice, (finding) => filesOf(finding).join('\n')).values()].flatMap((same): Finding[] => {
    const files = filesOf(same[0]!);
    const least = LEAST_FOR_ONE_CAUSE[files.length > 1 ? 'inTwoFiles' : 'inOneFile'];
    if (files.length === 0 || same.length < least) return same;
    return [
      { kind: 'files-alike', source: files.at(-1), files, sheets: same.length, differing: same.filter(copiesDiffer) },
    ];
  });
}
