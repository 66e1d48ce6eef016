// An adjustment is a ruling that adds or takes away points. This file decides which sheet, player or team gets each
// one.
import { entryOf, groupBy } from '../collections.ts';
import type { JudgedSheet } from './judge.ts';
import { countLabels, type GameLabels } from './labels.ts';
import { nameKey, type Player } from './names.ts';
import type { RulingBook } from './ruling-book.ts';
import type { Ruling } from './rulings.ts';
import type { JudgedGame } from './score-game.ts';
import type { Earning } from './standings.ts';

/** Where each adjustment counts. Each counts once, or not at all if it matches nobody. */
export interface Adjustments {
  /** The adjustments that match exactly one sheet, and so change that sheet's points. */
  onSheets: Map<JudgedSheet, Ruling[]>;
  /** The other adjustments. Each goes to its player or team, and counts in a round or leg if it names one. */
  earnings: Earning[];
  /** Every adjustment that matched someone. */
  used: Set<Ruling>;
}

/** The first sheet that an adjustment's labels and names fit, and whether they fit another too. */
interface SheetMatch {
  labels: GameLabels;
  sheet: JudgedSheet;
  fitsSeveral: boolean;
}

function matchSheets(games: readonly JudgedGame[], book: RulingBook): Map<Ruling, SheetMatch> {
  const matches = new Map<Ruling, SheetMatch>();
  for (const { labels, sheets } of games) {
    const rulings = book.forGame(labels);
    for (const sheet of rulings.scopes.length > 0 ? sheets : []) {
      for (const ruling of rulings.onSheet('adjust', sheet)) {
        const match = entryOf(matches, ruling, () => ({ labels, sheet, fitsSeveral: false }));
        match.fitsSeveral ||= match.sheet !== sheet;
      }
    }
  }
  return matches;
}

/** Decides where each adjustment counts. `book` must have been made from the same `adjustments`. */
export function placeAdjustments(
  games: readonly JudgedGame[],
  players: readonly Player[],
  adjustments: readonly Ruling[],
  book: RulingBook,
): Adjustments {
  const placed: Adjustments = { onSheets: new Map(), earnings: [], used: new Set() };
  if (adjustments.length === 0) return placed;
  const matches = matchSheets(games, book);
  const byName = groupBy(players, ({ player }) => nameKey(player));
  const byTeam = groupBy(players, ({ team }) => nameKey(team ?? ''));

  /** An adjustment for the whole event needs no sheet, only someone to give it to. */
  function entrantNamedBy({ player, team }: Ruling): Player | undefined {
    const named = player ? byName.get(nameKey(player)) : byTeam.get(nameKey(team!));
    return named?.find((entrant) => !team || nameKey(entrant.team ?? '') === nameKey(team));
  }

  for (const ruling of adjustments) {
    const match = matches.get(book.firstAlike(ruling));
    const forWholeEvent = countLabels(ruling) === 0;
    const owner = match?.sheet ?? (forWholeEvent ? entrantNamedBy(ruling) : undefined);
    if (!owner) continue;
    placed.used.add(ruling);

    const fitsOneSheet = match && !match.fitsSeveral && ruling.player !== null;
    // An adjustment with no labels is for the whole event. It goes on a sheet only if the games have no labels either.
    if (fitsOneSheet && (!forWholeEvent || countLabels(match.labels) === 0)) {
      entryOf(placed.onSheets, match.sheet, () => []).push(ruling);
      continue;
    }
    const round = ruling.round === null ? null : match!.labels.round;
    // "Leg 2" names one leg only together with its round, or where there are no rounds.
    const namesOneLeg = ruling.leg !== null && (round !== null || match!.labels.round === null);
    placed.earnings.push({
      player: ruling.player === null ? null : owner.player,
      team: owner.team,
      round,
      leg: namesOneLeg ? match!.labels.leg : null,
      points: ruling.points!,
      lengths: [],
    });
  }
  return placed;
}
