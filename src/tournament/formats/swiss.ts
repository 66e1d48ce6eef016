// The pairing `swiss`: each round is drawn from the standings, so that sides of similar strength meet. Sides are then
// swapped between nearby tables. That search uses only whole numbers, so that it gives the same tables on every machine.

import { sum } from '../../core/collections.ts';
import { type Random, shuffled } from '../../core/random.ts';
import type { DrawRequest, Format, Round } from './format.ts';
import { Meetings } from './meetings.ts';
import { countSmallSeats, cutInto, earlierGroups, numbersBelow, tableSizes, tablesOfGroups } from './tables.ts';

/** A side may move this many places from its own table, rounded up to whole tables. */
const NEAR_PLACES = 4;
const SWAPS_FOR_EACH_SIDE = 4000;
/** The most pairs of seats to compare, over all rounds. It bounds the time for a large field. */
const MOST_COMPARISONS = 20_000_000;
const COOLING_STEPS = 12;

/**
 * `byRank` has the sides, which are numbered by rank, in order. `smallSeats` counts each side's earlier small tables.
 * Sharing the small tables matters most, since they give more points. Then comes avoiding rematches, and then the ranks.
 */
function nearSeating(byRank: Round, met: Meetings, smallSeats: readonly number[], random: Random): Round {
  const large = Math.max(...byRank.map(({ length }) => length));
  const reach = Math.ceil(NEAR_PLACES / large);
  const ownTable = byRank.flatMap((sides, table) => sides.map(() => table));
  const tables = byRank.map((sides) => [...sides]);
  // This is more than any one swap can cost by upsetting the order of the ranks.
  const rematchCost = 2 * reach * (2 * reach + 1) * large;

  /** What it costs to have `side` in this seat. The last term is least in total when the sides are in rank order. */
  function costOf(side: number, table: number, seat: number): number {
    const seated = tables[table]!;
    let faults = seated.length < large ? large * smallSeats[side]! : 0;
    for (let other = 0; other < seated.length; other++) if (other !== seat) faults += met.between(side, seated[other]!);
    return faults * rematchCost - side * table;
  }

  /** Tries one swap, and keeps it if it costs less than `allowance`. It gives the change in cost. */
  function trySwap(allowance: number): number {
    const here = random(tables.length);
    const there = here + 1 + random(2 * reach);
    if (there >= tables.length) return 0;
    const [seat, otherSeat] = [random(tables[here]!.length), random(tables[there]!.length)];
    const [side, other] = [tables[here]![seat]!, tables[there]![otherSeat]!];
    if (there - ownTable[side]! > reach || ownTable[other]! - here > reach) return 0;
    const change =
      costOf(side, there, otherSeat) +
      costOf(other, here, seat) -
      costOf(side, here, seat) -
      costOf(other, there, otherSeat);
    if (change >= allowance) return 0;
    tables[here]![seat] = other;
    tables[there]![otherSeat] = side;
    return change;
  }

  // Early swaps may make things worse, which lets the search leave a dead end. The allowance then halves, down to none.
  const swaps = Math.min(SWAPS_FOR_EACH_SIDE * ownTable.length, MOST_COMPARISONS / (4 * large * met.rounds));
  let best = { tables: byRank, cost: 0 };
  let cost = 0;
  for (let step = 0; step < COOLING_STEPS; step++) {
    const most = (4 * rematchCost) >> step;
    for (let swap = 0; swap < swaps / COOLING_STEPS; swap++) cost += trySwap(random(most + 1));
    if (cost < best.cost) best = { tables: tables.map((sides) => [...sides]), cost };
  }
  return best.tables.toSorted((a, b) => Math.min(...a) - Math.min(...b));
}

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
