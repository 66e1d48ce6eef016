import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orderOfPlay } from '../../src/core/scorer/order-of-play.ts';
import { score } from '../../src/index.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';

test.each([
  [['10 9 1'], '1 9 10'],
  [['Quarter-final Semi-final Final'], 'Quarter-final Semi-final Final'],
  [['Morning Afternoon Evening'], 'Morning Afternoon Evening'],
  [['Practice 2 1 Final Play-off'], 'Practice 1 2 Final Play-off'],
  [['Final', 'Quarter-final', '2', '1', 'Semi-final'], '1 2 Quarter-final Semi-final Final'],
  [['Noon Dusk', 'Dawn Noon'], 'Dawn Noon Dusk'],
  [['East West', 'West East'], 'West East'],
])('files with the rounds %j give %s', (files, expected) => {
  const lists = files.map((file) => file.split(' ').map((round) => ({ round, leg: null, table: null })));
  const sorted = lists.flat().sort(orderOfPlay(lists));
  expect([...new Set(sorted.map(({ round }) => round))].join(' ')).toBe(expected);
});

test('games and standings keep the order of named rounds', () => {
  const names = ['Warm-up', 'Semi-final', 'Final'];
  const { games, rounds } = score({
    games: names.map((round) => ({ round, board: BOARD, sheets: [{ player: 'Ana', words: ['tear'] }] })),
  });
  expect([games, rounds].map((list) => list.map(({ round }) => round))).toEqual([names, names]);
});

test("an event's rounds keep the schedule's order, whatever the order of typing", () => {
  const cwd = folderWith({ 'teams.csv': 'team,player,seat\nRed,Ana,P1\nBlue,Ben,P1' });
  joggle(['tournament', 'init', '.', '--teams', 'teams.csv'], { cwd });
  const rows = ['Morning', 'Afternoon'].map((round) => `${round},1,1,Red,P1,Ana\n${round},1,1,Blue,P1,Ben\n`);
  writeFileSync(join(cwd, 'schedule.csv'), `round,leg,table,team,seat,player\n${rows.join('')}`);
  writeFileSync(join(cwd, 'sheets/a.csv'), 'round,player,words\nAfternoon,Ana,tear\nMorning,Ana,soil');
  expect(joggleJson(['score', '.'], { cwd }).rounds.map(({ round }) => round)).toEqual(['Morning', 'Afternoon']);
});
