import { groupBy, sum } from '../core/collections.ts';
import { type Rules, roundPoints } from '../core/rules/rules.ts';
import { lengthsOf, rank } from '../core/scorer/ranking.ts';
import type { ScoredSheet } from '../core/scorer/scores.ts';
import { plural } from '../core/wording.ts';

/** A player's result over all of a room's finished games. */
export interface Standing {
  rank: number;
  player: string;
  points: number;
  /** How many games the player won or tied for first. Nobody wins a game in which nobody scored. */
  wins: number;
  /** What puts the player ahead of the next, if their points are level. */
  tieBreak?: string;
}

/** Ranks the players by their points in all the games, as scoring the room's sheets would. */
export function standingsOf(sheets: readonly ScoredSheet[], rule: Rules['tieBreak']): Standing[] {
  const totals = [...groupBy(sheets, ({ player }) => player)].map(([player, own]) => ({
    player,
    team: null,
    points: roundPoints(sum(own.map(({ points }) => points))),
    lengths: lengthsOf(own.flatMap(({ words }) => words)),
    wins: own.filter((sheet) => sheet.rank === 1 && sheet.points > 0).length,
  }));
  return rank(totals, rule).map(({ entrant: { player, points, wins }, ...place }) => ({
    ...place,
    player,
    points,
    wins,
  }));
}

export function standingsTitle(games: number): string {
  return `Standings after ${plural(games, 'game')}`;
}

/** The standings as one line of text. */
export function standingsLine(standings: readonly Standing[], games: number): string {
  const places = standings.map(({ rank, player, points }) => `${rank}. ${player} (${points})`);
  return `${standingsTitle(games)}: ${places.join(', ')}`;
}
