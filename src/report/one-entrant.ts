// Narrows an event's scores to one team or one player. Their ranks are still those in the whole event.
import { JoggleError } from '../core/errors.ts';
import { gameKey, labelsOf, scopeKeys } from '../core/scorer/labels.ts';
import { describePlayer, type Named, nameKey } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { Match, Standings } from '../core/scorer/scores.ts';
import { listedBriefly, quote } from '../core/wording.ts';
import type { Scores, Warning } from '../review/reviewed-scores.ts';

export interface ShownScores extends Scores {
  /**
   * Present only if the scores are narrowed: whose they are, and how many teams or players that entrant is ranked
   * among.
   */
  only?: Named & { among: number };
}

const MOST_NAMES = 8;

const isSameName = (a: string | null | undefined, b: string | null): boolean => nameKey(a ?? '') === nameKey(b ?? '');

/** The team, or the player, that someone means by these names. One of the two must be given. */
export function findEntrant(
  { teams, players }: Standings,
  { team, player }: { team?: string; player?: string },
): Named {
  function refuse(noun: string, typed: string, names: string[]): never {
    const remedy =
      names.length > 0 ? `Choose among ${listedBriefly(names, MOST_NAMES)}.` : `These scores have no ${noun}s.`;
    throw new JoggleError('bad-usage', `There is no ${noun} ${quote(typed)}. ${remedy}`);
  }
  const teamNames = teams.map((row) => row.team);
  const ownTeam =
    team === undefined ? null : (teamNames.find((name) => isSameName(name, team)) ?? refuse('team', team, teamNames));
  if (player === undefined) return { player: null, team: ownTeam };
  const candidates = players.filter((row) => ownTeam === null || row.team === ownTeam);
  const [found, ...namesakes] = candidates.filter((row) => isSameName(row.player, player));
  if (!found)
    refuse(
      'player',
      player,
      candidates.map((row) => row.player),
    );
  if (namesakes.length > 0) {
    const all = listedBriefly([found, ...namesakes].map(describePlayer), MOST_NAMES);
    throw new JoggleError('bad-usage', `${quote(player)} could be any of ${all}. Name the team too.`);
  }
  return { player: found.player, team: found.team };
}

/** The rulings that name this player or, for a team, the team or any of its `members`. */
export function rulingsFor(rulings: readonly Ruling[], who: Named, members: readonly Named[] = [who]): Ruling[] {
  return rulings.filter(({ player, team }) => {
    if (team !== null && !isSameName(team, who.team)) return false;
    if (player === null) return team !== null && who.player === null;
    return members.some((member) => isSameName(player, member.player));
  });
}

/** `who` must be spelled exactly as in the standings, as `findEntrant` returns it. */
export function scoresOfOne<S extends Scores>(scores: S, who: Named): S & ShownScores {
  const isOwn = ({ player, team }: Named): boolean => team === who.team && (who.player ?? player) === player;
  const narrowed = <T extends Standings>(standings: T): T => ({
    ...standings,
    players: standings.players.filter(isOwn),
    teams: standings.teams.filter(({ team }) => isOwn({ player: null, team })),
  });
  const games = scores.games
    .filter(({ sheets }) => sheets.some(isOwn))
    .map((game) => ({ ...game, sheets: game.sheets.filter(isOwn) }));

  const rulingsOnWords = games.flatMap(({ sheets }) =>
    sheets.flatMap(({ words }) => words.flatMap(({ ruling }) => ruling ?? [])),
  );
  const rulingsByName = rulingsFor(scores.rulings, who, scores.players.filter(isOwn));
  const ownRulings = new Set([...rulingsOnWords, ...rulingsByName].map((ruling) => JSON.stringify(ruling)));
  // A rival's sheet can change these points too, so a warning stays if it is about any of these games, or the whole event.
  const scopes = new Set([gameKey(labelsOf({})), ...games.flatMap(scopeKeys)]);
  const bearsOnThem = (warning: Warning): boolean =>
    scopes.has(gameKey(labelsOf(warning))) || isOwn({ player: warning.player ?? null, team: warning.team ?? null });
  const isOwnMatch = ({ teams }: Match): boolean => who.team !== null && teams.includes(who.team);
  return {
    ...narrowed(scores),
    games,
    rounds: scores.rounds.map((round) => ({
      ...narrowed(round),
      legs: round.legs.map(narrowed),
      ...(round.matches && { matches: round.matches.filter(isOwnMatch) }),
    })),
    stages: scores.stages.map(narrowed),
    rulings: scores.rulings.filter((ruling) => ownRulings.has(JSON.stringify(ruling))),
    warnings: scores.warnings.filter(bearsOnThem),
    closeCalls: [],
    only: { ...who, among: scores[who.player === null ? 'teams' : 'players'].length },
  };
}
