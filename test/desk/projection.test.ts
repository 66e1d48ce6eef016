import { expect, test } from 'vitest';
import { toRules } from '../../src/core/rules/rules.ts';
import { projectionOf } from '../../src/desk/projector/projection.ts';
import { loadDictionary } from '../../src/index.ts';
import { toEvent } from '../../src/tournament/given.ts';
import { scoreEvent } from '../../src/tournament/score-event.ts';

const BOARD = 'TEAR/SOIL/HITN/SPEM';
const roster = [
  { team: 'Red', player: 'Ana', seat: 1 },
  { team: 'Blue', player: 'Ben', seat: 1 },
];
const schedule = ['1', '2', '3'].flatMap((leg) => roster.map((member) => ({ ...member, round: '1', leg, table: '1' })));
const DISPLAY = { leg: null, clock: null, held: false, revealing: 'players', revealed: 0 };
const BOTH = { Ana: ['soil', 'tea'], Ben: ['ear'] };

/** `legs` has, for each leg that has sheets, each player's words. Each leg has a board of its own. */
function resultOf(legs, rulings = [], boards = {}) {
  const games = Object.entries(legs).map(([leg, sheets]) => ({
    round: '1',
    leg,
    table: '1',
    board: boards[leg] ?? BOARD.replace('M', 'MBC'[Number(leg) - 1]),
    sheets: Object.entries(sheets).map(([player, words]) => ({ player, words })),
  }));
  const event = { ...toEvent({ games, rulings }, toRules({})), tournament: { roster, schedule, pairing: 'seats' } };
  return scoreEvent(event, { dictionary: loadDictionary() });
}

const project = (result, display = {}, announced = undefined) =>
  projectionOf({ title: 'Cup', result, display: { ...DISPLAY, ...display }, announced });

test('with no event there is nothing to show', () => {
  expect(projectionOf({ title: 'Cup' })).toMatchObject({ status: 'live', seating: null, players: [], games: [] });
});

test('the seating is that of the shown leg until its sheets come in, and then that of the next', () => {
  const legsFor = (result, leg) => {
    const { seating, seatingAfterClock } = project(result, { leg: leg && { round: '1', leg } });
    return [seating?.leg, seatingAfterClock?.leg];
  };
  const first = resultOf({ 1: { Ana: ['tea'] } });
  expect(legsFor(first, null)).toEqual(['2', '2']);
  expect(legsFor(first, '1')).toEqual(['2', '2']);
  expect(legsFor(first, '2')).toEqual(['2', '3']);
  // The typists may be a whole leg behind the room.
  expect(legsFor(first, '3')).toEqual(['3', undefined]);
  const forfeit = { ruling: 'forfeit', player: 'Ben', round: '1', leg: '2' };
  expect(legsFor(resultOf({ 1: BOTH }, [forfeit]), null)).toEqual(['2', '2']);
  expect(project(first).seating.tables).toEqual([
    { table: '1', players: roster.map(({ player, team }) => ({ player, team })) },
  ]);
});

test('held standings show only the revealed rows, from the bottom, and no game', () => {
  const result = resultOf({ 1: BOTH });
  const held = (display) => project(result, { held: true, ...display });
  expect(held({})).toMatchObject({ status: 'held', hidden: 2, teams: [], players: [], games: [] });
  expect(held({ revealed: 1 })).toMatchObject({ hidden: 1, teams: [], games: [] });
  expect(held({ revealed: 1 }).players).toEqual([{ rank: 2, player: 'Ben', team: 'Blue', points: 1 }]);
  expect(held({ revealing: 'teams', revealed: 9 })).toMatchObject({
    hidden: 0,
    players: [],
    teams: [{ team: 'Red' }, { team: 'Blue' }],
  });
});

test('an announced result stays as it was, held or not', () => {
  const announced = resultOf({ 1: BOTH, 2: BOTH, 3: BOTH });
  const later = resultOf({ 1: BOTH, 2: BOTH, 3: { Ana: [], Ben: ['soil', 'tea', 'ear', 'oil'] } });
  expect(project(later)).toMatchObject({ status: 'complete', seating: null, players: [{ player: 'Ben' }, {}] });
  expect(project(later, {}, announced)).toMatchObject({ status: 'announced', players: [{ player: 'Ana' }, {}] });
  expect(project(later, { held: true, revealed: 1 }, announced).players).toMatchObject([{ player: 'Ben' }]);
});

test('only a finished game is shown, with its longest word that scored and is not rude', () => {
  const result = resultOf({ 1: { Ana: ['shit', 'soil', 'tea'], Ben: ['soil'] }, 2: { Ana: ['tear'] }, 3: { Ben: [] } });
  expect(result.games[0].sheets.flatMap(({ words }) => words)[0]).toMatchObject({ word: 'shit', verdict: 'scored' });
  expect(project(result).games).toEqual([
    { round: '1', leg: '1', table: '1', board: BOARD, longest: { word: 'tea', player: 'Ana' } },
  ]);
});

test('a finished game stays hidden while an unfinished one has the same cubes, even seen from another side', () => {
  const upsideDown = [...BOARD].reverse().join('');
  const legsShown = (second) =>
    project(resultOf({ 1: BOTH, 2: second }, [], { 2: upsideDown })).games.map(({ leg }) => leg);
  expect(legsShown({ Ana: ['tear'] })).toEqual([]);
  expect(legsShown(BOTH)).toEqual(['1', '2']);
});

test('with no desk, sheets that an earlier leg lacks neither show their board nor move the seating on', () => {
  expect(project(resultOf({ 2: BOTH }))).toMatchObject({ seating: { leg: '1' }, games: [] });
  expect(project(resultOf({ 1: BOTH, 3: BOTH }), { leg: { round: '1', leg: '2' } })).toMatchObject({
    seatingAfterClock: { leg: '3' },
    games: [{ leg: '1' }],
  });
  // One lost sheet does not hold up the day.
  expect(project(resultOf({ 1: { Ana: ['tea'] }, 2: BOTH }))).toMatchObject({ seating: { leg: '3' }, games: [{}] });
});

test('a board stays hidden if the sheets that were typed for it are copies of those of another game', () => {
  const { games } = project(resultOf({ 1: BOTH, 2: BOTH }, [], { 2: 'CATS/ONED/RIGH/WULM' }));
  expect(games.map(({ leg }) => leg)).toEqual(['1']);
});
