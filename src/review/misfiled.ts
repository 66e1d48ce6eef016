// Sheets that may be in the wrong game.

import { type Board, formatBoard } from '../core/board/board.ts';
import { best, entryOf, firstPlaceWhere, groupBy } from '../core/collections.ts';
import { cancelsShared, type Rules } from '../core/rules/rules.ts';
import type { JudgedSheet } from '../core/scorer/judge.ts';
import { type GameLabels, gameKey, LABELS, labelsOf, legKey, scopeKeys } from '../core/scorer/labels.ts';
import type { Player } from '../core/scorer/names.ts';
import type { Game } from '../core/scorer/sheet.ts';
import { isValid, type Lexicon } from '../core/scorer/verdict.ts';
import type { Finding } from './findings.ts';

/** Another board must hold this many more of a sheet's words than its own does, since one or two may be chance. */
const LEAST_GAIN = 3;
/** The share of a sheet's words that another board must hold. Among many boards, some hold a few by chance. */
const GOOD_FIT = 0.7;

/** A sheet with more real words off its board than on it. */
export interface Suspect {
  game: GameLabels;
  /** The index of the sheet in its game. */
  sheet: number;
  who: Player;
  source: string | null;
  /** Its real words, whether or not they are on its own game's board. */
  words: string[];
  /** How many of those words are on its own game's board. */
  here: number;
}

export function suspectsIn(game: Game, sheets: readonly JudgedSheet[], dictionary: Lexicon): Suspect[] {
  return sheets.flatMap(({ player, team, words }, sheet) => {
    const off = words.filter(({ word, verdict }) => verdict === 'not-on-board' && dictionary.has(word));
    if (off.length < LEAST_GAIN) return [];
    const on = words.filter(({ verdict }) => isValid(verdict));
    if (off.length <= on.length) return [];
    const real = [...on, ...off].map(({ word }) => word);
    const { source } = game.sheets[sheet]!;
    return { game: labelsOf(game), sheet, who: { player, team }, source, words: real, here: on.length };
  });
}

/** The suspects whose words fit another game's board far better than their own, each with its finding. */
export function misfiledSheets(
  suspects: readonly Suspect[],
  boards: readonly (GameLabels & { board: Board })[],
  wordsOn: (board: Board) => readonly string[],
): Map<Suspect, Finding> {
  const misfiled = new Map<Suspect, Finding>();
  if (suspects.length === 0) return misfiled;

  const distinct = [...groupBy(boards, ({ board }) => formatBoard(board)).values()].map((same) => same[0]!);
  const wanted = new Set(suspects.flatMap(({ words }) => words));
  const boardsByWord = new Map<string, number[]>();
  for (const [index, { board }] of distinct.entries()) {
    for (const word of wordsOn(board)) if (wanted.has(word)) entryOf(boardsByWord, word, () => []).push(index);
  }
  for (const suspect of suspects) {
    const { game, who, source, here, words } = suspect;
    const needed = Math.max(here + LEAST_GAIN, 2 * here, Math.ceil(GOOD_FIT * words.length));
    // A board with enough of the words must have at least one of the rarest few, so only those words' boards are tried.
    const lists = words.map((word) => boardsByWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    const fitOf = (index: number): number => lists.filter((list) => isInSorted(list, index)).length;
    const fittest = best(new Set(lists.slice(0, words.length - needed + 1).flat()), fitOf);
    if (fittest === undefined || fitOf(fittest) < needed) continue;
    const [other, board] = [labelsOf(distinct[fittest]!), formatBoard(distinct[fittest]!.board)];
    const fit = { words: words.length, here, there: fitOf(fittest) };
    misfiled.set(suspect, { kind: 'fits-other-board', game, who, source, ...fit, other, board });
  }
  return misfiled;
}

function isInSorted(list: readonly number[], value: number): boolean {
  return list[firstPlaceWhere(list.length, (place) => list[place]! >= value)] === value;
}

function aboutFirstSheet(game: Game): Pick<Finding, 'game' | 'who' | 'source'> {
  const { player, team, source } = game.sheets[0]!;
  return { game: labelsOf(game), who: { player, team }, source };
}

/** A sheet that lacks a label which others have makes a game of its own, where nothing cancels its words. */
export function missingLabels(games: readonly Game[]): Finding[] {
  const inUse = LABELS.filter((name) => games.some((game) => game[name] !== null));
  const lackingIn = (game: Game): (typeof inUse)[number][] => inUse.filter((name) => game[name] === null);
  const incomplete = games.filter((game) => lackingIn(game).length > 0);
  const widerScopes = new Set(incomplete.length > 0 ? games.flatMap((game) => scopeKeys(game).slice(1)) : []);
  return incomplete
    .filter((game) => widerScopes.has(gameKey(game)))
    .map((game) => ({
      kind: 'labels-missing',
      ...aboutFirstSheet(game),
      labels: lackingIn(game),
      sheets: game.sheets.length,
    }));
}

/**
 * A mistyped label puts a sheet in a game by itself, where nothing cancels its words. That does no harm if shared words
 * are kept, and is no sign of a slip if there is never more than one player to a leg.
 */
export function loneSheets(games: readonly Game[], explained: readonly Finding[], rules: Rules): Finding[] {
  const lone = games.filter(({ sheets }) => sheets.length === 1);
  const isSoloPlay = lone.length === games.length && new Set(games.map(legKey)).size === games.length;
  if (lone.length === 0 || isSoloPlay || !cancelsShared(rules)) return [];
  const known = new Set(explained.flatMap(({ game }) => (game ? gameKey(game) : [])));
  return lone
    .filter((game) => game.sheets[0]!.words.length > 0 && !known.has(gameKey(game)))
    .map((game) => ({ kind: 'alone-in-game', ...aboutFirstSheet(game) }));
}
