// Makes the draw, which says who sits at which table in each round. The files in formats/ choose the tables, with
// players as numbers. This file turns a roster into those numbers, and the chosen tables into a schedule.
import { groupBy } from '../core/collections.ts';
import { JoggleError } from '../core/errors.ts';
import { seededRandom } from '../core/random.ts';
import { compareNames, sideOf } from '../core/scorer/names.ts';
import { listed, thousands } from '../core/wording.ts';
import { fail, formatSeat, type Member } from './entrants/roster.ts';
import type { Field, Round } from './formats/format.ts';
import { FORMATS, type Pairing } from './formats/index.ts';
import type { ScheduledSeat } from './seat.ts';

export interface DrawOptions {
  pairing: Pairing;
  seed: string;
  /** How many rounds to draw. The default is `Format.roundsNeeded`, or at most 4 if the pairing has no such number. */
  rounds?: number;
  legs: number;
  /** The most players at one table. By default 4 for individuals and for `swiss`, and otherwise one of each team. */
  tableSize?: number;
}

export interface Draw {
  /** In order of play. */
  schedule: ScheduledSeat[];
  rounds: number;
  /** How many rounds give everyone the same mix of opponents, if that takes a full cycle of the pairing. */
  neededRounds?: number;
}

/** A side's players, by seat. */
export type LineUp = Member[];

const MAX_SEATS = 100_000;
const USUAL_TABLE_SIZE = 4;
/** The most rounds that are drawn by default for a pairing that has no cycle. About this many fit in an evening. */
const USUAL_ROUNDS = 4;

/**
 * The line-up of each side, sorted by the side's name so that the order of the roster makes no difference to a draw.
 */
export function lineUps(roster: readonly Member[]): LineUp[] {
  const sides = [...groupBy(roster, sideOf)].sort(([a], [b]) => compareNames(a, b));
  if (sides.length < 2)
    fail(`A tournament needs two ${roster[0]?.team === null ? 'players' : 'teams'} or more. Add one.`);
  const seats = [...new Set(roster.flatMap(({ seat }) => seat ?? []))].sort((a, b) => a - b);
  if (seats.length === 0) fail('Everyone is a substitute. Give each team its seats: P1, P2 and so on.');
  return sides.map(([team, members]) => {
    const lacking = seats.filter((seat) => !members.some((member) => member.seat === seat));
    if (lacking.length > 0) {
      const remedy =
        'Teams of unequal size would play unequal numbers of games: name a player, and enter a forfeit if nobody comes.';
      fail(`The team ${team} has no ${listed(lacking.map(formatSeat), 'or')}, which others have. ${remedy}`);
    }
    return seats.map((seat) => members.find((member) => member.seat === seat)!);
  });
}

export function fieldOf(
  sides: readonly LineUp[],
  { pairing, tableSize }: Pick<DrawOptions, 'pairing' | 'tableSize'>,
): Field {
  const individuals = sides[0]![0]!.team === null;
  const refuse = (message: string): never => {
    throw new JoggleError('bad-usage', message);
  };
  if (individuals && pairing !== 'mixer' && pairing !== 'swiss') {
    refuse(`The pairing ${pairing} is for teams. For individuals, choose mixer or swiss.`);
  }
  if (pairing === 'head-to-head' && (tableSize ?? 2) !== 2) {
    refuse('Head to head, a table seats two. Leave the table size out, or choose another pairing.');
  }
  const usual = pairing === 'head-to-head' ? 2 : individuals || pairing === 'swiss' ? USUAL_TABLE_SIZE : Infinity;
  return {
    sides: sides.length,
    seats: sides[0]!.length,
    tableSize: Math.min(tableSize ?? usual, sides.length),
    individuals,
  };
}

export function refuseLongSchedule(seats: number): void {
  if (seats <= MAX_SEATS) return;
  const message = `The schedule is past the limit of ${thousands(MAX_SEATS)} sheets. Use fewer rounds or legs.`;
  throw new JoggleError('too-large', message);
}

/** The lines of the schedule for one round. Everyone keeps their table for all its legs. */
export function seatsOfRound(round: string, tables: Round, sides: readonly LineUp[], legs: number): ScheduledSeat[] {
  const size = sides[0]!.length;
  const inOrder = tables.map((players) => players.toSorted((a, b) => a - b));
  const seats: ScheduledSeat[] = [];
  for (let leg = 1; leg <= legs; leg++) {
    for (const [index, players] of inOrder.entries()) {
      for (const number of players) {
        const { team, seat, player } = sides[Math.floor(number / size)]![number % size]!;
        seats.push({ round, leg: String(leg), table: String(index + 1), team, seat: seat!, player });
      }
    }
  }
  return seats;
}

/** The first draw of an event. If the pairing depends on the standings, only the first round is drawn. */
export function draw(roster: readonly Member[], options: DrawOptions): Draw {
  const { pairing, seed, legs } = options;
  const sides = lineUps(roster);
  const field = fieldOf(sides, options);
  const format = FORMATS[pairing];
  const neededRounds = format.roundsNeeded(field);
  const toMeetEveryone = Math.ceil((field.sides - 1) / (field.tableSize - 1));
  const { rounds: wanted = neededRounds ?? Math.min(toMeetEveryone, USUAL_ROUNDS) } = options;
  refuseLongSchedule(wanted * legs * field.sides * field.seats);
  const rounds = format.drawsAhead ? wanted : 1;
  const drawn = format.draw({ ...field, rounds, earlier: [], random: seededRandom(`draw ${seed}`) });
  const schedule = drawn.flatMap((tables, index) => seatsOfRound(String(index + 1), tables, sides, legs));
  // In the cycle of `seats` only the tables change, so stopping early is as fair as finishing it.
  return { schedule, rounds, neededRounds: pairing === 'seats' ? undefined : neededRounds };
}
