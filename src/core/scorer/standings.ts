// Adds up the points of players and teams, and turns the totals into standings.
import { entryOf } from '../collections.ts';
import { type Rules, roundPoints } from '../rules/rules.ts';
import type { GameLabels } from './labels.ts';
import type { Named } from './names.ts';
import { type LengthCounts, type Placed, rank, type Strength } from './ranking.ts';
import type { Match, PlayerStanding, Standings, TeamStanding } from './scores.ts';

/**
 * Points that count for a player and their team, or for a team alone. They come from one sheet, or from an adjustment
 * that belongs to no single sheet.
 */
export interface Earning extends Named, Pick<GameLabels, 'round' | 'leg'> {
  points: number;
  lengths: LengthCounts;
}

/** All that a player has earned, or all that a team has if `player` is `null`. */
export interface Total extends Named, Strength {}

/** The sums of some earnings, for each player and each team. */
export class Totals {
  /** By team, then by player. A team's own total is under `null`. */
  readonly #byTeam = new Map<string | null, Map<string | null, Total>>();

  constructor(earnings: Iterable<Earning> = []) {
    for (const earning of earnings) this.add(earning);
  }

  /** Adds to the totals of a player and of their team. */
  add(earning: Named & Strength): void {
    const { player, team } = earning;
    if (player !== null) this.addTo({ player, team }, earning);
    if (team !== null) this.addTo({ player: null, team }, earning);
  }

  /** Adds to one total alone, and gives that total. */
  addTo(who: Named, { points, lengths }: Strength): Total {
    const total = this.of(who);
    total.points = roundPoints(total.points + points);
    for (let length = 0; length < lengths.length; length++) {
      if (lengths[length]) total.lengths[length] = (total.lengths[length] ?? 0) + lengths[length]!;
    }
    return total;
  }

  /** The total of a player or team, which starts at nothing. Names must already have their usual spellings. */
  of({ player, team }: Named): Total {
    return this.#byTeam.get(team)?.get(player) ?? this.put({ player, team, points: 0, lengths: [] });
  }

  /** Stores this object itself, not a copy, in place of any earlier total of its player or team. */
  put(total: Total): Total {
    entryOf(this.#byTeam, total.team, () => new Map()).set(total.player, total);
    return total;
  }

  all(): Total[] {
    return [...this.#byTeam.values()].flatMap((members) => [...members.values()]);
  }

  /** Adds every total of another part of the event. */
  include(other: Totals): this {
    for (const members of other.#byTeam.values()) {
      for (const total of members.values()) {
        const sum = this.addTo(total, total);
        if (total.matchesWon !== undefined) sum.matchesWon = (sum.matchesWon ?? 0) + total.matchesWon;
      }
    }
    return this;
  }
}

export type StandingsKind = keyof Standings;

export const STANDINGS_KINDS = ['teams', 'players'] as const;

export function rankTotals(totals: Totals, { tieBreak }: Rules): Record<StandingsKind, Placed<Total>[]> {
  const all = totals.all();
  const players = all.filter(({ player }) => player !== null);
  const teams = all.filter(({ player }) => player === null);
  return { players: rank(players, tieBreak), teams: rank(teams, tieBreak) };
}

export function playerStanding({ rank, tieBreak, entrant }: Placed<Total>): PlayerStanding {
  const { player, team, points, stage } = entrant;
  const standing: PlayerStanding = { rank, player: player!, team, points };
  if (stage) standing.stage = stage.name;
  if (tieBreak) standing.tieBreak = tieBreak;
  return standing;
}

export function teamStanding({ rank, tieBreak, entrant }: Placed<Total>): TeamStanding {
  const { team, points, matchesWon, stage } = entrant;
  const standing: TeamStanding = { rank, team: team!, points };
  if (matchesWon !== undefined) standing.matchesWon = matchesWon;
  if (stage) standing.stage = stage.name;
  if (tieBreak) standing.tieBreak = tieBreak;
  return standing;
}

export function standingsOf(totals: Totals, rules: Rules): Standings {
  const { players, teams } = rankTotals(totals, rules);
  return { players: players.map(playerStanding), teams: teams.map(teamStanding) };
}

/** Two teams that meet in a round. */
export interface Fixture extends Pick<Match, 'teams' | 'complete'> {
  round: string | null;
  /** Those of the two that forfeited every sheet. */
  absent: string[];
}

/** The match as it stands if its two teams have these points. A team that was absent loses whatever the points. */
export function matchOf({ teams, complete, absent }: Fixture, points: Match['points']): Match {
  const walkover = absent.length === 1 ? teams.find((team) => team !== absent[0]) : undefined;
  const leader = points[0] === points[1] ? null : teams[points[0] > points[1] ? 0 : 1];
  return { teams, points, winner: complete ? (walkover ?? leader) : null, complete };
}

/** A match, with its teams' points as they stand. */
export interface PlayedFixture {
  fixture: Fixture;
  match: Match;
}

/** The fixtures, of which none is complete, and so none has a winner, while a sheet of its round and teams is left out. */
export function awaiting(fixtures: readonly Fixture[], leftOut: readonly Pick<Earning, 'round' | 'team'>[]): Fixture[] {
  const waiting = new Set(leftOut.map(({ round, team }) => JSON.stringify([round, team])));
  return fixtures.map((fixture) => {
    const isWaiting = fixture.teams.some((team) => waiting.has(JSON.stringify([fixture.round, team])));
    return isWaiting ? { ...fixture, complete: false } : fixture;
  });
}
