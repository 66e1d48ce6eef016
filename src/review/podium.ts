// Finds the unlikely queries that could each, by one answer, change one of the first three places.
import { entryOf } from '../core/collections.ts';
import { type Rules, roundPoints } from '../core/rules/rules.ts';
import type { Named } from '../core/scorer/names.ts';
import { leadOf, type Strength } from '../core/scorer/ranking.ts';
import type { Match } from '../core/scorer/scores.ts';
import type { Combine } from '../core/scorer/stages.ts';
import type { PlayedFixture } from '../core/scorer/standings.ts';
import { matchOf, rankTotals, STANDINGS_KINDS, type Total, Totals } from '../core/scorer/standings.ts';
import type { ScoredStage } from './settle.ts';
import type { Change } from './stakes.ts';
import type { LongShot } from './word.ts';

const PLACES = 3;

const isTeam = ({ player }: Named): boolean => player === null;

/** The first places of one list of standings. */
class Podium {
  /** The fewest points that must change hands to change one of the places, if no match gets another winner. */
  readonly margin: number;
  readonly #order: readonly Total[];
  readonly #rule: Rules['tieBreak'];

  constructor(order: readonly Total[], rule: Rules['tieBreak']) {
    this.#order = order;
    this.#rule = rule;
    const gaps = order.slice(1, PLACES + 1).map((below, above) => Math.abs(order[above]!.points - below.points));
    this.margin = roundPoints(Math.min(...gaps));
  }

  /** Whether anyone would gain, lose or change one of the places if these entrants had these new results. */
  isChangedBy(results: ReadonlyMap<Total, Strength>): boolean {
    // Of those whose results stay, all after the first three either share the rank of the third or have no place.
    const staying = this.#order.slice(0, PLACES + results.size).filter((entrant) => !results.has(entrant));
    const before = [...staying.slice(0, PLACES), ...results.keys()];
    const after = before.map((entrant) => results.get(entrant) ?? entrant);
    const placeIn = (all: readonly Strength[], index: number): number =>
      Math.min(PLACES, all.filter((other) => leadOf(other, all[index]!, this.#rule) > 0).length);
    return before.some((_, index) => placeIn(before, index) !== placeIn(after, index));
  }
}

/** What some changes to sheets add to the totals of their players and teams, including the matches won. */
function gainsBy(changes: readonly Change[], matches: readonly PlayedFixture[]): Totals {
  const gains = new Totals();
  for (const change of changes) gains.add(change);
  for (const { fixture, match } of matches) {
    const teams = fixture.teams.map((team) => gains.of({ player: null, team }));
    const points = teams.map((gain, side) => roundPoints(match.points[side]! + gain.points));
    const { winner } = matchOf(fixture, points as Match['points']);
    for (const gain of teams) gain.matchesWon = Number(winner === gain.team) - Number(match.winner === gain.team);
  }
  return gains;
}

/** An entrant's overall result after a gain in one stage, where it has the total `inStage`. */
function resultAfter(overall: Total, inStage: Total, gain: Total): Strength {
  const sum = new Totals();
  sum.addTo(gain, inStage);
  const { points, lengths } = sum.addTo(gain, gain);
  const result = { ...inStage, points, lengths, matchesWon: (inStage.matchesWon ?? 0) + (gain.matchesWon ?? 0) };
  if (overall === inStage) return result;
  // An earlier stage counts for nothing, and a play-off only breaks a tie.
  const playOffs = overall.playOffs?.map((playOff) => (playOff.result === inStage ? { ...playOff, result } : playOff));
  return { ...overall, playOffs };
}

export function decisiveLongShots(stages: readonly ScoredStage[], combine: Combine, rules: Rules): Set<LongShot> {
  const overall = combine(stages.map(({ totals }) => totals));
  const ranked = rankTotals(overall, rules);
  const [teams, players] = STANDINGS_KINDS.map((kind) => {
    const order = ranked[kind].map(({ entrant }) => entrant);
    return new Podium(order, rules.tieBreak);
  }) as [Podium, Podium];

  const decisive = new Set<LongShot>();
  for (const { totals, games, played = [] } of stages) {
    const matchesByRound = new Map<string | null, Map<string | null, PlayedFixture>>();
    for (const match of played) {
      const byTeam = entryOf(matchesByRound, match.fixture.round, () => new Map());
      for (const team of match.fixture.teams) byTeam.set(team, match);
    }
    const decides = (changes: readonly Change[], round: string | null): boolean => {
      const moved = roundPoints(changes.reduce((all, { points }) => all + Math.abs(points), 0));
      const byTeam = matchesByRound.get(round);
      const matches = byTeam ? [...new Set(changes.flatMap(({ team }) => byTeam.get(team) ?? []))] : [];
      const closeMatches = matches.filter(
        ({ match: { points } }) => roundPoints(Math.abs(points[0] - points[1])) <= moved,
      );
      // Nearly every answer is too small to matter, and ruling those out first keeps a large event quick.
      const mayChangeTeams = moved >= teams.margin || closeMatches.length > 0;
      if (!mayChangeTeams && moved < players.margin) return false;
      const gains = gainsBy(changes, closeMatches).all();
      const resultsOf = (some: readonly Total[]): Map<Total, Strength> =>
        new Map(some.map((gain) => [overall.of(gain), resultAfter(overall.of(gain), totals.of(gain), gain)]));
      return (
        (mayChangeTeams && teams.isChangedBy(resultsOf(gains.filter(isTeam)))) ||
        (moved >= players.margin && players.isChangedBy(resultsOf(gains.filter((gain) => !isTeam(gain)))))
      );
    };
    for (const { labels, review } of games) {
      for (const longShot of review.longShots) {
        if (longShot.outcomes.some((changes) => decides(changes, labels.round))) decisive.add(longShot);
      }
    }
  }
  return decisive;
}
