// Who wins each award. A tie is never broken here: all who are level win.
import { groupBy } from '../collections.ts';
import { isRude } from '../dictionary/rude.ts';
import type { Language } from '../letters/languages.ts';
import { type GameLabels, labelsOf } from './labels.ts';
import { type Named, type Player, playerKey } from './names.ts';
import type { PlayerStanding, ScoredGame, Standings, TeamStanding } from './scores.ts';
import { STANDINGS_KINDS, type StandingsKind } from './standings.ts';

export interface Winner extends Named {
  points: number;
  /** The stage whose points these are, in an event with stages. */
  stage?: string;
  /** Only for a word or a game: where it was played. */
  game?: GameLabels;
  word?: string;
}

export type Award = { winners: Winner[] } & (
  | { kind: 'place'; standings: StandingsKind; place: number }
  | { kind: 'longest-word' }
  | { kind: 'best-game' }
  | { kind: 'best-in-seat'; seat: number }
);

/** A player with the seat that they hold in their team, which is `null` for a substitute. */
export interface SeatHolder extends Player {
  seat: number | null;
}

const PLACES = [1, 2, 3];

/** All the items that have the highest score. */
function allBest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const highest = items.reduce((most, item) => Math.max(most, score(item)), -Infinity);
  return items.filter((item) => score(item) === highest);
}

function toWinner(standing: PlayerStanding | TeamStanding): Winner {
  const { team, points, stage } = standing;
  return { player: 'player' in standing ? standing.player : null, team, points, ...(stage && { stage }) };
}

/** The longest words that scored. An award is read out to the room, so a rude word can't win one. */
export function longestWords(games: readonly ScoredGame[], language: Language): Winner[] {
  const scored = games.flatMap((game) =>
    game.sheets.flatMap(({ player, team, words }) =>
      words
        .filter(({ word, verdict }) => verdict === 'scored' && !isRude(word, language))
        .map(({ word, points }) => ({ player, team, points, word, game: labelsOf(game) })),
    ),
  );
  return allBest(scored, ({ word }) => word.length);
}

/** The sheets with the most points, if any has some. */
export function bestGames(games: readonly ScoredGame[]): Winner[] {
  const sheets = games.flatMap((game) =>
    game.sheets.map(({ player, team, points }) => ({ player, team, points, game: labelsOf(game) })),
  );
  return allBest(sheets, ({ points }) => points).filter(({ points }) => points > 0);
}

/**
 * An award for the best player in each seat, such as the best P1. There is none if all have the same seat, since it
 * would only repeat first place.
 */
function seatAwards(players: readonly PlayerStanding[], roster: readonly SeatHolder[]): Award[] {
  const seats = new Map(roster.map((holder) => [playerKey(holder), holder.seat]));
  const bySeat = groupBy(players, (player) => seats.get(playerKey(player)) ?? null);
  const numbers = [...bySeat.keys()].flatMap((seat) => seat ?? []).sort((a, b) => a - b);
  if (numbers.length < 2) return [];
  return numbers.map((seat) => {
    const winners = allBest(bySeat.get(seat)!, ({ rank }) => -rank).map(toWinner);
    return { kind: 'best-in-seat', seat, winners };
  });
}

/** The awards that have a winner. Before the first game is scored there are none. */
export function awardsOf(
  scores: Standings & { games: readonly ScoredGame[] },
  roster: readonly SeatHolder[],
  language: Language,
): Award[] {
  if (scores.games.length === 0) return [];
  const places = STANDINGS_KINDS.flatMap((standings) =>
    PLACES.map((place): Award => {
      const winners = scores[standings].filter(({ rank }) => rank === place).map(toWinner);
      return { kind: 'place', standings, place, winners };
    }),
  );
  const awards: Award[] = [
    ...places,
    { kind: 'longest-word', winners: longestWords(scores.games, language) },
    { kind: 'best-game', winners: bestGames(scores.games) },
    ...seatAwards(scores.players, roster),
  ];
  return awards.filter(({ winners }) => winners.length > 0);
}
