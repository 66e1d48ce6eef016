// Draws at tables of a chosen size, for individuals and for many teams.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '../../src/core/collections.ts';
import { diceNamed, formatDice, parseDice } from '../../src/core/dice/dice.ts';
import { DICE_NAMES } from '../../src/core/dice/sets.ts';
import { seededRandom } from '../../src/core/random.ts';
import { draw } from '../../src/tournament/draw.ts';
import { FORMATS } from '../../src/tournament/formats/index.ts';

const individuals = (count) =>
  Array.from({ length: count }, (_, index) => ({ team: null, player: `Player ${index}`, seat: 1, source: '' }));
const teamsOf = (teams, seats) =>
  individuals(teams * seats).map((one, index) => ({
    ...one,
    team: `T${index % teams}`,
    seat: 1 + Math.floor(index / teams),
  }));

const groups = (seats, ...keys) => [...groupBy(seats, (seat) => keys.map((key) => seat[key]).join()).values()];
const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);

/** How often each player, or each team, sits at a table that is smaller than another of its leg. */
function smallSeats(schedule, key) {
  const counts = new Map(schedule.map((seat) => [seat[key], 0]));
  for (const leg of groups(schedule, 'round', 'leg')) {
    const tables = groups(leg, 'table');
    const largest = Math.max(...tables.map(({ length }) => length));
    for (const seat of tables.filter(({ length }) => length < largest).flat())
      counts.set(seat[key], counts.get(seat[key]) + 1);
  }
  return [...counts.values()];
}

function repeatedMeetings(schedule) {
  const pairs = groups(schedule, 'round', 'table').flatMap((table) =>
    table.flatMap((a) => table.filter((b) => a.player < b.player).map((b) => `${a.player},${b.player}`)),
  );
  return pairs.length - new Set(pairs).size;
}

function expectSoundTables(schedule, roster, tableSize) {
  for (const leg of groups(schedule, 'round', 'leg')) {
    expect(leg.map(({ player }) => player).sort()).toEqual(roster.map(({ player }) => player).sort());
    const sizes = groups(leg, 'table').map(({ length }) => length);
    expect(spread(sizes)).toBeLessThanOrEqual(1);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2);
    // Only an odd number at tables of two makes a table larger than was asked.
    expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(tableSize, 3));
  }
}

const options = fc.record({
  tableSize: fc.integer({ min: 2, max: 7 }),
  rounds: fc.integer({ min: 1, max: 5 }),
  seed: fc.string(),
  legs: fc.constant(1),
});

test('individuals sit once in a leg, at the fewest even tables, and take turns at the small ones', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), options, (count, chosen) => {
      const roster = individuals(count);
      const { schedule } = draw(roster, { ...chosen, pairing: 'mixer' });
      expectSoundTables(schedule, roster, chosen.tableSize);
      expect(groups(schedule, 'round')).toHaveLength(chosen.rounds);
      expect(groups(schedule, 'table').length).toBeLessThanOrEqual(Math.ceil(count / chosen.tableSize));
      expect(spread(smallSeats(schedule, 'player'))).toBeLessThanOrEqual(1);
    }),
    { numRuns: 60 },
  );
});

test.each(['mixer', 'seats', 'swiss'])(
  '%s: teammates never meet, and players and teams share the small tables',
  (pairing) => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 11 }), fc.integer({ min: 1, max: 4 }), options, (teams, seats, chosen) => {
        const roster = teamsOf(teams, seats);
        const { schedule } = draw(roster, { ...chosen, pairing });
        expectSoundTables(schedule, roster, chosen.tableSize);
        expect(groups(schedule, 'round', 'leg', 'table', 'team')).toHaveLength(schedule.length);
        expect(spread(smallSeats(schedule, 'player'))).toBeLessThanOrEqual(1);
        // Only the mixer parts a team's seats.
        expect(spread(smallSeats(schedule, 'team'))).toBeLessThanOrEqual(pairing === 'mixer' ? 1 : seats);
        if (pairing !== 'mixer')
          expect(groups(schedule, 'round', 'table', 'seat')).toHaveLength(groups(schedule, 'round', 'table').length);
      }),
      { numRuns: 40 },
    );
  },
);

test.each([
  [9, 3, 4, 0],
  [15, 4, 5, 0],
  [16, 4, 5, 0],
  [24, 4, 5, 0],
  [12, 2, 11, 0],
  // Each table of round 2 holds four players from only three tables.
  [12, 4, 2, 3],
])(
  '%i players at tables of %i for %i rounds have the fewest repeated meetings, %i',
  (count, tableSize, rounds, fewest) => {
    for (const seed of 'abcde') {
      const { schedule } = draw(individuals(count), { pairing: 'mixer', seed, legs: 1, rounds, tableSize });
      expect(repeatedMeetings(schedule)).toBe(fewest);
    }
  },
);

test('eight teams of four, at tables of four, meet nobody twice', () => {
  const { schedule, rounds } = draw(teamsOf(8, 4), { pairing: 'mixer', seed: 'a', legs: 1, tableSize: 4 });
  expect([rounds, repeatedMeetings(schedule)]).toEqual([3, 0]);
});

test('a table size that holds every team gives the draw that no size does', () => {
  for (const pairing of ['seats', 'mixer']) {
    const drawn = (tableSize) => draw(teamsOf(4, 4), { pairing, seed: 'a', legs: 1, tableSize });
    expect([drawn(4), drawn(9)]).toEqual([drawn(undefined), drawn(undefined)]);
  }
});

test('swiss seats everyone, and shares its small tables at least as fairly as any seating in rank order', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 4, maxLength: 26 }), fc.integer({ min: 2, max: 6 }), (had, most) => {
      const earlier = [had.flatMap((times, side) => Array(times).fill({ players: [side], isSmall: true }))];
      const field = { sides: had.length, seats: 1, tableSize: Math.min(most, had.length), individuals: true };
      const [tables] = FORMATS.swiss.draw({ ...field, rounds: 1, earlier, random: seededRandom('') });
      expect(tables.flat().sort((a, b) => a - b)).toEqual([...had.keys()]);

      const large = Math.max(...tables.map(({ length }) => length));
      expect(tables.every(({ length }) => length === large || length === large - 1)).toBe(true);
      const cheapest = (start, left) => {
        if (left === 0) return start === had.length ? 0 : Infinity;
        const ifSmall = had.slice(start, start + large - 1).reduce((sum, times) => sum + times, 0);
        return Math.min(cheapest(start + large, left - 1), ifSmall + cheapest(start + large - 1, left - 1));
      };
      const small = tables.filter(({ length }) => length < large).flat();
      expect(small.reduce((sum, side) => sum + had[side], 0)).toBeLessThanOrEqual(cheapest(large, tables.length - 1));
    }),
  );
});

test('a pairing that does not fit the entrants is refused', () => {
  const options = { seed: '', legs: 1 };
  expect(() => draw(individuals(6), { ...options, pairing: 'seats' })).toThrow(/choose mixer or swiss/);
  expect(() => draw(individuals(1), { ...options, pairing: 'mixer' })).toThrow(/two players/);
  expect(() => draw(teamsOf(4, 2), { ...options, pairing: 'head-to-head', tableSize: 4 })).toThrow(/seats two/);
});

test.each(DICE_NAMES)('the %s dice, which later rounds are rolled with, are read back as they were stored', (name) => {
  expect(parseDice(formatDice(diceNamed(name)))).toEqual(diceNamed(name));
});
