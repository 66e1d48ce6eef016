// The pairing `swiss`: each round is drawn from the standings, so that sides of similar strength meet.
import { sum } from '../../core/collections.ts';
import { shuffled } from '../../core/random.ts';
import type { DrawRequest, Format, Round } from './format.ts';
import { Meetings } from './meetings.ts';
import { nearSeating } from './near-seating.ts';
import { countSmallSeats, cutInto, earlierGroups, numbersBelow, tableSizes, tablesOfGroups } from './tables.ts';

/**
 * Sides fill the tables in rank order, and some tables are one player smaller. This orders the table sizes so that the
 * small ones go to those who have had the fewest. Where it makes no difference, the lowest tables are small.
 * `smallSeats` counts each side's earlier small tables, in rank order.
 */
function fairOrder(sizes: readonly number[], smallSeats: readonly number[]): number[] {
  const large = sizes[0]!;
  const smallTables = sizes.filter((size) => size < large).length;
  // A small table costs the sum of its sides' `smallSeats`. `cost[table][small]` is the least that the tables from this
  // one on can cost, if `small` of the tables before it are small.
  const cost = numbersBelow(sizes.length + 1).map(() => new Float64Array(smallTables + 2).fill(Infinity));
  cost[sizes.length]![smallTables] = 0;
  const ifSmall = (table: number, small: number): number => {
    const start = table * large - small;
    return sum(smallSeats.slice(start, start + large - 1)) + cost[table + 1]![small + 1]!;
  };
  for (let table = sizes.length - 1; table >= 0; table--) {
    for (let small = 0; small <= Math.min(table, smallTables); small++) {
      cost[table]![small] = Math.min(cost[table + 1]![small]!, ifSmall(table, small));
    }
  }
  let small = 0;
  return sizes.map((_, table) => {
    if (cost[table + 1]![small]! <= ifSmall(table, small)) return large;
    small++;
    return large - 1;
  });
}

function draw(request: DrawRequest): Round[] {
  const { sides, seats, tableSize, random } = request;
  const sizes = tableSizes(sides, tableSize);
  const earlier = earlierGroups(request);
  if (earlier.length === 0) return [tablesOfGroups(cutInto(sizes, shuffled(numbersBelow(sides), random)), seats)];
  const smallSeats = countSmallSeats(sides, earlier);
  const byRank = cutInto(fairOrder(sizes, smallSeats), numbersBelow(sides));
  const met = new Meetings(
    sides,
    earlier.map((round) => round.map(({ players }) => players)),
  );
  return [tablesOfGroups(nearSeating(byRank, met, smallSeats, random), seats)];
}

export const swiss: Format = { drawsAhead: false, roundsNeeded: () => undefined, draw };
