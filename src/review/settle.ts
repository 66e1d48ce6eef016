// Decides which ranks are settled, which means that no answers to the likely queries could change them. For the other
// ranks, it finds the queries that would settle them.
import { entryOf } from '../core/collections.ts';
import { type Rules, roundPoints } from '../core/rules/rules.ts';
import type { Named } from '../core/scorer/names.ts';
import type { Scoring } from '../core/scorer/score-games.ts';
import type { Match } from '../core/scorer/scores.ts';
import type { Combine } from '../core/scorer/stages.ts';
import type { PlayedFixture } from '../core/scorer/standings.ts';
import { matchOf, STANDINGS_KINDS, type StandingsKind, type Total, Totals } from '../core/scorer/standings.ts';
import type { Finding } from './findings.ts';
import { type Contender, Outlook } from './outlook.ts';
import type { GameReview, ReviewedGame } from './review-game.ts';
import { type Cause, EXTREMES, type Extreme, type Move } from './swings.ts';

/** Only this many unsettled ranks are explained, from the top. Every rank is still marked as settled or not. */
const MOST_CLOSE_CALLS = 10;

/** A rank that a rival could take or share. `holder` and `rival` are indexes in the standings. */
interface OpenRank {
  standings: StandingsKind;
  holder: number;
  rival: number;
  queries: Finding[];
}

/** One stage of an event. `played` is given only where teams play matches, and `totals` then holds the matches won. */
export interface ScoredStage {
  totals: Totals;
  games: readonly ReviewedGame[];
  played?: readonly PlayedFixture[];
}

export interface Settlement {
  outlooks: Record<StandingsKind, Outlook>;
  openRanks: OpenRank[];
  /** For each likely query that could help to change a rank: the highest such rank. */
  ranksAtStake: Map<Finding, number>;
}

const asTeam = (team: string): Named => ({ player: null, team });

/** The best and the worst that some totals could come to, and the queries that could take them there. */
class Bounds {
  best = new Totals();
  worst = new Totals();
  /** The causes of each total in `best` and in `worst`. A cause may be listed more than once. */
  readonly #causes = new Map<Total, Cause[]>();

  causesOf(bound: Total): Cause[] {
    return entryOf(this.#causes, bound, () => []);
  }

  /** Combines the bounds of an event's stages. A play-off's causes go to the overall total whose tie it breaks. */
  static overall(stages: readonly Bounds[], combine: Combine): Bounds {
    if (stages.length === 1) return stages[0]!;
    const overall = new Bounds();
    for (const stage of stages) for (const [bound, causes] of stage.#causes) overall.#causes.set(bound, causes);
    for (const extreme of EXTREMES) {
      overall[extreme] = combine(stages.map((stage) => stage[extreme]));
      for (const bound of overall[extreme].all()) {
        for (const { result } of bound.playOffs ?? []) overall.addCauses(bound, overall.causesOf(result as Total));
      }
    }
    return overall;
  }

  addSwings({ swings }: GameReview): void {
    for (const swing of swings) {
      for (const extreme of EXTREMES) {
        if (swing[extreme].causes.length === 0) continue;
        this.#move(swing, extreme, swing[extreme]);
        if (swing.team !== null) this.#move(asTeam(swing.team), extreme, swing[extreme]);
      }
    }
  }

  #move(who: Named, extreme: Extreme, move: Move): void {
    this.addCauses(this[extreme].addTo(who, move), move.causes);
  }

  addCauses(bound: Total, causes: readonly Cause[]): void {
    const known = this.causesOf(bound);
    for (const cause of causes) known.push(cause);
  }
}

/**
 * Counts each team's matches won: in `bounds.best` those that it could win, and in `bounds.worst` those that it must.
 */
function boundMatches(played: readonly PlayedFixture[], games: readonly ReviewedGame[], bounds: Bounds): void {
  const byRound = new Map<string | null, Bounds>();
  const boundsOfRound = (round: string | null): Bounds => entryOf(byRound, round, () => new Bounds());
  for (const { labels, review } of games) boundsOfRound(labels.round).addSwings(review);

  for (const { fixture, match } of played) {
    const ofRound = boundsOfRound(fixture.round);
    // A match has two extreme outcomes: each team's best case against the other's worst.
    const [ifFirstLucky, ifSecondLucky] = fixture.teams.map((lucky) => {
      const swings = fixture.teams.map((team) => ofRound[team === lucky ? 'best' : 'worst'].of(asTeam(team)));
      const points = swings.map(({ points }, place) => roundPoints(match.points[place]! + points));
      const { winner } = matchOf(fixture, points as Match['points']);
      return { lucky, winner, causes: swings.flatMap((swing) => ofRound.causesOf(swing)) };
    });
    const isOpen = ifFirstLucky!.winner !== ifSecondLucky!.winner;
    for (const { lucky, winner, causes } of [ifFirstLucky!, ifSecondLucky!]) {
      for (const team of fixture.teams) {
        const bound = bounds[team === lucky ? 'best' : 'worst'].of(asTeam(team));
        bound.matchesWon = (bound.matchesWon ?? 0) + Number(winner === team);
        if (isOpen) bounds.addCauses(bound, causes);
      }
    }
  }
}

/** For each cause that could help to change a rank, notes the highest such rank. */
function noteRanksAtStake(outlook: Outlook, bounds: Bounds, ranks: Map<Cause, number>): void {
  for (const contender of outlook.contenders) {
    for (const extreme of EXTREMES) {
      const rank = outlook.rankAtStake(contender, extreme);
      if (rank === undefined) continue;
      for (const cause of bounds.causesOf(contender[extreme]))
        ranks.set(cause, Math.min(rank, ranks.get(cause) ?? rank));
    }
  }
}

function openRanksIn(standings: StandingsKind, outlook: Outlook, bounds: Bounds): OpenRank[] {
  const { contenders } = outlook;
  const byRank = new Map<number, OpenRank>();
  for (const [place, holder] of contenders.entries()) {
    if (byRank.size === MOST_CLOSE_CALLS) break;
    if (byRank.has(holder.rank) || !outlook.isThreatened(holder)) continue;
    const rivals = contenders.filter((rival) => outlook.threatens(rival, holder));
    // If two are level, a gain or a loss by either of them would separate them.
    const level = rivals.filter(({ rank }) => rank === holder.rank);
    const mayFall = [holder, ...level];
    const mayRise = level.length > 0 ? [...rivals, holder] : rivals;
    const deciding = [...mayFall.map(({ worst }) => worst), ...mayRise.map(({ best }) => best)];
    const causes = new Set(deciding.flatMap((bound) => bounds.causesOf(bound)));
    const queries = new Set<Finding>();
    for (const cause of causes) for (const query of cause) queries.add(query);
    byRank.set(holder.rank, { standings, holder: place, rival: contenders.indexOf(rivals[0]!), queries: [...queries] });
  }
  return [...byRank.values()];
}

function boundsOfStage({ totals, games, played }: ScoredStage): Bounds {
  const doubtful = games.filter(({ review }) => review.swings.length > 0);
  const bounds = new Bounds();
  for (const extreme of EXTREMES) {
    // Start the matches won from 0, since `boundMatches` counts them again.
    for (const total of bounds[extreme].include(totals).all()) total.matchesWon &&= 0;
  }
  for (const { review } of doubtful) bounds.addSwings(review);
  if (played) boundMatches(played, doubtful, bounds);
  return bounds;
}

export function settle(
  stages: readonly ScoredStage[],
  ranked: Scoring['ranked'],
  combine: Combine,
  rules: Rules,
): Settlement {
  const bounds = Bounds.overall(stages.map(boundsOfStage), combine);
  const outlookOf = (kind: StandingsKind): Outlook => {
    const contenders = ranked[kind].map(({ entrant, rank, tieBreak }): Contender => {
      return { entrant, rank, tieBreak, best: bounds.best.of(entrant), worst: bounds.worst.of(entrant) };
    });
    return new Outlook(contenders, rules.tieBreak);
  };
  const outlooks = { teams: outlookOf('teams'), players: outlookOf('players') };

  const ranksByCause = new Map<Cause, number>();
  for (const kind of STANDINGS_KINDS) noteRanksAtStake(outlooks[kind], bounds, ranksByCause);
  const ranksAtStake = new Map<Finding, number>();
  for (const [cause, rank] of ranksByCause) {
    for (const query of cause) ranksAtStake.set(query, Math.min(rank, ranksAtStake.get(query) ?? rank));
  }
  const openRanks = STANDINGS_KINDS.flatMap((kind) => openRanksIn(kind, outlooks[kind], bounds));
  return { outlooks, openRanks, ranksAtStake };
}
