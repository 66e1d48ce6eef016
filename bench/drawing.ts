// How the time to make a draw (who sits where in each game) grows with the number of players. It is timed inside one
// process, because the time to start Node would hide the growth.
import { type DrawOptions, draw } from '../src/tournament/draw.ts';
import type { Member } from '../src/tournament/entrants/roster.ts';
import { atMost, type Figures, whole } from './table.ts';
import { bestTimes } from './timing.ts';

/** Both numbers divide evenly into tables of four, and neither divides into tables of six. */
const PLAYERS = { few: 200, many: 2_000 };
const TEAM_SIZE = 4;
/** One draw is too short to time by itself, so each timing covers one draw for each of these seeds. */
const SEEDS = [...'abcde'];

function individuals(count: number): Member[] {
  return Array.from({ length: count }, (_, index) => ({ team: null, player: `Player ${index}`, seat: 1, source: '' }));
}

function inTeams(count: number): Member[] {
  const teamOf = (index: number): string => `Team ${Math.floor(index / TEAM_SIZE)}`;
  return individuals(count).map((member, index) => ({ ...member, team: teamOf(index), seat: 1 + (index % TEAM_SIZE) }));
}

export function drawing(figures: Figures): void {
  for (const [kind, rosterOf, tableSize] of [
    ['individuals', individuals, 4],
    ['individuals at uneven tables', individuals, 6],
    ['players in teams', inTeams, 4],
  ] as const) {
    const options: Omit<DrawOptions, 'seed'> = { pairing: 'mixer', rounds: 4, legs: 3, tableSize };
    const drawAll = (roster: Member[]) => () => SEEDS.map((seed) => draw(roster, { ...options, seed }).rounds);
    const [few, many] = bestTimes(15, drawAll(rosterOf(PLAYERS.few)), drawAll(rosterOf(PLAYERS.many)));
    const inMs = (seconds: number): string => ((1000 * seconds) / SEEDS.length).toFixed(1);
    figures.add(
      `A \`mixer\` draw for ${whole(PLAYERS.many)} ${kind}`,
      `${(many / few).toFixed(1)}× that for ${PLAYERS.few}`,
      `${inMs(many)} ms, against ${inMs(few)}`,
      atMost(many / few, 12),
    );
  }
}
