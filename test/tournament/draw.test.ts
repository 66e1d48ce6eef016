import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '../../src/core/collections.ts';
import { draw } from '../../src/tournament/draw.ts';
import { PAIRINGS } from '../../src/tournament/formats/index.ts';

const rosterOf = (teams, seats) =>
  Array.from({ length: teams * seats }, (_, index) => ({
    team: `T${index % teams}`,
    player: `player ${index}`,
    seat: Math.floor(index / teams) + 1,
    source: '',
  }));
const groups = (places, ...keys) => [...groupBy(places, (place) => keys.map((key) => place[key]).join()).values()];
const distinct = (places, key) => new Set(places.map((place) => place[key])).size;
const gamesOf = (schedule) => groups(schedule, 'round', 'leg', 'table');
const pairsOf = (games, key) =>
  games.flatMap((game) => game.flatMap((a) => game.filter((b) => a[key] < b[key]).map((b) => `${a[key]},${b[key]}`)));

function forEveryDraw(pairing, holds) {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.string(), (teams, seats, seed) =>
      holds(draw(rosterOf(teams, seats), { pairing, seed, legs: 1 }).schedule, teams, seats),
    ),
    { numRuns: 200 },
  );
}

test.each(PAIRINGS.filter((pairing) => pairing !== 'swiss'))(
  '%s: nobody sits in two places at once, and no teammates share a table',
  (pairing) => {
    forEveryDraw(pairing, (schedule) => {
      expect(groups(schedule, 'round', 'leg', 'player')).toHaveLength(schedule.length);
      expect(groups(schedule, 'round', 'leg', 'table', 'team')).toHaveLength(schedule.length);
      expect(new Set(groups(schedule, 'player').map(({ length }) => length)).size).toBe(1);
    });
  },
);

test('seats: a table holds one seat number, and each group moves on one table a round', () => {
  forEveryDraw('seats', (schedule, teams, seats) => {
    for (const game of gamesOf(schedule)) expect([game.length, distinct(game, 'seat')]).toEqual([teams, 1]);
    for (const route of groups(schedule, 'player')) {
      expect(route.map(({ table }) => Number(table))).toEqual(
        Array.from({ length: seats }, (_, round) => ((route[0].table - 1 + round) % seats) + 1),
      );
    }
  });
});

test('mixer: a table holds one player of each team, and all rivals meet', () => {
  forEveryDraw('mixer', (schedule, teams, seats) => {
    for (const game of gamesOf(schedule)) expect(game).toHaveLength(teams);
    expect(new Set(pairsOf(gamesOf(schedule), 'player')).size).toBe(((teams * (teams - 1)) / 2) * seats * seats);
  });
});

test('head-to-head: a table holds two of one seat, and each team meets each other once', () => {
  forEveryDraw('head-to-head', (schedule, teams, seats) => {
    for (const game of gamesOf(schedule)) expect([game.length, distinct(game, 'seat')]).toEqual([2, 1]);
    const meetings = [...groupBy(pairsOf(gamesOf(schedule), 'team'), String).values()];
    expect(meetings.map(({ length }) => length)).toEqual(Array((teams * (teams - 1)) / 2).fill(seats));
    for (const round of groups(schedule, 'round')) {
      expect(new Set(pairsOf(gamesOf(round), 'team')).size).toBe(Math.floor(teams / 2));
    }
  });
});

test.each([
  ['seats', 4, 4, 48],
  ['mixer', 4, 4, 48],
  ['head-to-head', 3, 8, 72],
])('%s with four teams of four: %i rounds, %i tables, %i games', (pairing, ...sizes) => {
  const { schedule } = draw(rosterOf(4, 4), { pairing, seed: 'x', legs: 3 });
  expect([distinct(schedule, 'round'), distinct(schedule, 'table'), gamesOf(schedule).length]).toEqual(sizes);
});

test('the seed makes the draw, and the order of the roster does not', () => {
  const drawn = (roster, seed) => JSON.stringify(draw(roster, { pairing: 'seats', seed, legs: 1 }).schedule);
  expect(drawn(rosterOf(4, 4).reverse(), 'a')).toBe(drawn(rosterOf(4, 4), 'a'));
  expect(new Set([...'abcdefgh'].map((seed) => drawn(rosterOf(4, 4), seed))).size).toBeGreaterThan(3);
});

test('teams that cannot be paired get the reason', () => {
  expect(() => draw(rosterOf(1, 4), { pairing: 'seats', seed: '', legs: 1 })).toThrow(/two teams/);
  expect(() => draw(rosterOf(4, 4).slice(0, -1), { pairing: 'seats', seed: '', legs: 1 })).toThrow(/T3 has no P4/);
});
