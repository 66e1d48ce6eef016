// What the formats share: the sizes of tables, and ways to fill them.
import { shuffled } from '../../core/random.ts';
import type { DrawRequest, EarlierTable, Field, Round } from './format.ts';

export const numbersBelow = (count: number): number[] => Array.from({ length: count }, (_, number) => number);

/** Whether every table seats one player of each team. */
export function seatsAllTeams({ individuals, sides, tableSize }: Field): boolean {
  return !individuals && tableSize === sides;
}

/**
 * The sizes of the fewest tables that seat everyone, the larger first. They differ by at most one. Nobody sits alone, so
 * an odd number at tables of two gives one table of three.
 */
export function tableSizes(players: number, most: number): number[] {
  const tables = Math.max(1, Math.min(Math.ceil(players / most), Math.floor(players / 2)));
  return numbersBelow(tables).map((table) => Math.ceil((players - table) / tables));
}

export function cutInto(sizes: readonly number[], order: readonly number[]): Round {
  let start = 0;
  return sizes.map((size) => {
    start += size;
    return order.slice(start - size, start);
  });
}

/** Turns groups of teams into tables. Within a group, all the P1s share a table, as do all the P2s, and so on. */
export function tablesOfGroups(groups: readonly (readonly number[])[], seats: number): Round {
  return groups.flatMap((group) => numbersBelow(seats).map((seat) => group.map((side) => side * seats + seat)));
}

/** The earlier rounds with sides in place of players. A side is taken to have sat where its first player did. */
export function earlierGroups({ earlier, seats }: DrawRequest): EarlierTable[][] {
  const sidesAt = (players: readonly number[]): number[] =>
    players.filter((player) => player % seats === 0).map((player) => player / seats);
  return earlier.map((round) => round.map(({ players, isSmall }) => ({ players: sidesAt(players), isSmall })));
}

/** By player: how many of these rounds they spent at a small table. */
export function countSmallSeats(players: number, earlier: DrawRequest['earlier']): number[] {
  const counts = Array<number>(players).fill(0);
  for (const table of earlier.flat()) for (const player of table.isSmall ? table.players : []) counts[player]!++;
  return counts;
}

/** A seating that follows a formula. Rounds, teams, seats and tables all count from 0. */
export interface Pattern {
  /** After this many rounds it begins again. */
  rounds: number;
  tables: number;
  /** The table of one player in one round, or `undefined` if their team has a bye. */
  tableOf(round: number, team: number, seat: number): number | undefined;
}

/** Teams and seats draw lots for their places in the pattern. A seed must keep its draw, so nothing here may change. */
export function followPattern(pattern: Pattern, { sides, seats, rounds, earlier, random }: DrawRequest): Round[] {
  const teamLots = shuffled(numbersBelow(sides), random);
  const seatLots = shuffled(numbersBelow(seats), random);
  return numbersBelow(rounds).map((count) => {
    const round = (earlier.length + count) % pattern.rounds;
    const tables: Round = numbersBelow(pattern.tables).map(() => []);
    for (const player of numbersBelow(sides * seats)) {
      const table = pattern.tableOf(round, teamLots[Math.floor(player / seats)]!, seatLots[player % seats]!);
      if (table !== undefined) tables[table]!.push(player);
    }
    return tables;
  });
}
