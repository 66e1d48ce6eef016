import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { swiss } from '../../src/tournament/formats/swiss.ts';

/** The tables of each round, if the ranks never change. That is the hardest case, as the neighbours stay the same. */
function roundsOf(sides: number, tableSize: number, count: number): number[][][] {
  const random = seededRandom(`${sides} ${tableSize}`);
  const rounds: number[][][] = [];
  while (rounds.length < count) {
    const earlier = rounds.map((tables) => {
      const large = Math.max(...tables.map(({ length }) => length));
      return tables.map((players) => ({ players, isSmall: players.length < large }));
    });
    rounds.push(...swiss.draw({ sides, seats: 1, tableSize, individuals: true, rounds: 1, earlier, random }));
    expect(
      rounds
        .at(-1)!
        .flat()
        .toSorted((a, b) => a - b),
    ).toEqual([...Array(sides).keys()]);
  }
  return rounds;
}

test.each([
  [4, 2, 3],
  [8, 2, 5],
  [30, 2, 6],
  [24, 3, 3],
  [40, 4, 2],
])('%i players at tables of %i have no rematch in %i rounds', (sides, tableSize, count) => {
  const pairs = roundsOf(sides, tableSize, count)
    .flat()
    .flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => `${a} ${b}`)));
  expect(new Set(pairs).size).toBe(pairs.length);
});

test('nobody sits more than one table of four from their rank, and the leader is at table 1', () => {
  for (const tables of roundsOf(40, 4, 4).slice(1)) {
    expect(tables[0]).toContain(0);
    for (const table of tables) expect(Math.max(...table) - Math.min(...table)).toBeLessThan(12);
  }
});

test('neighbours in the standings who have not met are not moved', () => {
  const earlier = [[0, 1, 2, 3].map((side) => ({ players: [side, side + 4], isSmall: false }))];
  const request = { sides: 8, seats: 1, tableSize: 2, individuals: true, rounds: 1, earlier };
  const [tables] = swiss.draw({ ...request, random: seededRandom('a') });
  expect(tables!.map((table) => table.toSorted().join(''))).toEqual(['01', '23', '45', '67']);
});

// With four tables, a small one is not always near enough to those whose turn it is.
test.each([
  [5, 1],
  [7, 1],
  [11, 1],
  [14, 2],
])('%i players take turns at the small tables, give or take %i', (sides, spread) => {
  const turns = Array(sides).fill(0);
  for (const tables of roundsOf(sides, 4, 5)) {
    const large = Math.max(...tables.map(({ length }) => length));
    for (const side of tables.filter(({ length }) => length < large).flat()) turns[side]++;
  }
  expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(spread);
});
