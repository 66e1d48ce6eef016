// The pairing `head-to-head`: in each round a team plays a match against one other team, at tables of two.
import { entryOf } from '../../core/collections.ts';
import { errorAt } from '../../core/errors.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import type { Fixture } from '../../core/scorer/standings.ts';
import { isAccountedFor, type Seat } from '../seat.ts';
import type { DrawRequest, Format, Round } from './format.ts';
import { mixPlayers } from './mixing.ts';
import { earlierGroups, followPattern, numbersBelow, type Pattern, tablesOfGroups } from './tables.ts';

/**
 * The circle method for a round robin: one team stays put while the others rotate past it. With an odd number of teams,
 * all of them rotate, and the one that would meet the fixed team has a bye.
 */
function circleOf(teams: number, size: number): Pattern {
  const circle = teams % 2 === 0 ? teams - 1 : teams;
  return {
    rounds: circle,
    tables: Math.floor(teams / 2) * size,
    tableOf(round, team, seat) {
      const offset = team === circle ? 0 : (team - round + circle) % circle;
      const match = Math.min(offset, circle - offset) - (teams % 2);
      return match < 0 ? undefined : match * size + seat;
    },
  };
}

/**
 * Once teams have entered or left, the circle method no longer fits the rounds played, so the matches are searched for.
 */
function drawAgain(request: DrawRequest): Round[] {
  const { sides, seats } = request;
  // A bye is treated as a match against an imaginary team. The search avoids repeats, so it also spreads the byes.
  const bye = sides % 2 === 1 ? sides : undefined;
  const played = earlierGroups(request);
  const idle = played.flatMap((round) => {
    const playing = new Set(round.flatMap(({ players }) => players));
    return numbersBelow(sides).filter((team) => !playing.has(team));
  });
  // Several teams may have been idle in one round, so each bye stands as a round of its own.
  const byes = bye === undefined ? [] : idle.map((team) => [{ players: [team, bye], isSmall: false }]);
  const earlier = [...played, ...byes];
  const rounds = mixPlayers({ ...request, sides: sides + (sides % 2), seats: 1, earlier });
  const isMatch = (pair: number[]): boolean => pair.every((team) => team !== bye);
  return rounds.map((pairs) => tablesOfGroups(pairs.filter(isMatch), seats));
}

/** The pairs of teams that share a table in each round. */
function fixtures(games: readonly (readonly Seat[])[]): Fixture[] {
  const byMatch = new Map<string, Fixture>();
  for (const seats of games) {
    const teams = seats.map(({ team }) => team).sort() as Fixture['teams'];
    if (teams.length !== 2) {
      const cause = `Head to head, a table seats two, but ${describeGame(seats[0]!)} has ${seats.length}.`;
      throw errorAt('schedule.csv', 'bad-sheets', `${cause} Correct it.`);
    }
    const { round } = seats[0]!;
    const fixture = entryOf(byMatch, [round, ...teams].join('\n'), () => ({
      round,
      teams,
      complete: true,
      absent: teams,
    }));
    fixture.complete &&= seats.every(isAccountedFor);
    fixture.absent = fixture.absent.filter((team) => seats.some((seat) => seat.team === team && seat.forfeited));
  }
  return [...byMatch.values()];
}

export const headToHead: Format = {
  drawsAhead: true,
  roundsNeeded: ({ sides, seats }) => circleOf(sides, seats).rounds,
  draw: (request) =>
    request.earlier.length > 0 ? drawAgain(request) : followPattern(circleOf(request.sides, request.seats), request),
  fixtures,
};
