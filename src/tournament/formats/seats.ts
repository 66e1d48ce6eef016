import type { DrawRequest, Format, Round } from './format.ts';
import { mixPlayers } from './mixing.ts';
import { earlierGroups, followPattern, seatsAllTeams, tablesOfGroups } from './tables.ts';

/**
 * The pairing `seats`: the P1s of all the teams play one another, as do the P2s and so on, and each group moves on one
 * table after each round. If the teams are too many for one table, they meet in groups that change each round.
 */
function draw(request: DrawRequest): Round[] {
  const { seats } = request;
  if (seatsAllTeams(request)) {
    return followPattern(
      { rounds: seats, tables: seats, tableOf: (round, _, seat) => (seat + round) % seats },
      request,
    );
  }
  const groups = mixPlayers({ ...request, seats: 1, earlier: earlierGroups(request) });
  return groups.map((round) => tablesOfGroups(round, seats));
}

export const seats: Format = {
  drawsAhead: true,
  roundsNeeded: (field) => (seatsAllTeams(field) ? field.seats : undefined),
  draw,
};
