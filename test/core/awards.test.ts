import { expect, test } from 'vitest';
import { awardsOf } from '../../src/core/scorer/awards.ts';

const roster = [
  { player: 'Ana', team: 'Red', seat: 1 },
  { player: 'Ben', team: 'Blue', seat: 1 },
  { player: 'Cy', team: 'Red', seat: 2 },
  { player: 'Di', team: 'Red', seat: null },
];
const word = (word: string, verdict = 'scored') => ({ word, verdict, points: 1 });
const words = [[word('squid')], [word('tears'), word('denial', 'shared')], [word('bullshit')], []];
const players = roster.map(({ player, team }, index) => ({ player, team, rank: [1, 1, 4, 3][index], points: 2 }));
const sheets = players.map((player, index) => ({ ...player, points: [2, 2, 11, 0][index], words: words[index] }));
const scores = { teams: [], players, games: [{ round: '1', leg: null, table: null, sheets }] };

const winnersOf = (awards) =>
  awards.map(({ kind, place, seat, winners }) => [kind, place ?? seat, ...winners.map(({ player }) => player)]);

test('all who tie win, and neither a rude or shared word nor a substitute takes a prize from others', () => {
  expect(winnersOf(awardsOf(scores, roster, 'en'))).toEqual([
    ['place', 1, 'Ana', 'Ben'],
    ['place', 3, 'Di'],
    ['longest-word', undefined, 'Ana', 'Ben'],
    ['best-game', undefined, 'Cy'],
    ['best-in-seat', 1, 'Ana', 'Ben'],
    ['best-in-seat', 2, 'Cy'],
  ]);
});

test('individuals have no award for a seat, and nobody wins before a game is played', () => {
  const individuals = roster.map((member) => ({ ...member, seat: 1 }));
  expect(awardsOf(scores, individuals, 'en').map(({ kind }) => kind)).not.toContain('best-in-seat');
  expect(awardsOf({ ...scores, games: [] }, roster, 'en')).toEqual([]);
});
