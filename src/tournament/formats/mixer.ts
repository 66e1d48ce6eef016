// The pairing `mixer`: players change tables each round so as to meet as many others as they can. If every table seats
// one player of each team, a formula gives the tables. Otherwise mixing.ts searches for them.
import type { DrawRequest, Format, Round } from './format.ts';
import { mixPlayers } from './mixing.ts';
import { followPattern, type Pattern, seatsAllTeams } from './tables.ts';

/**
 * Addition and multiplication on the numbers below some size. The numbers below `factors` are safe multipliers:
 * multiplying by the difference of any two of them maps different numbers to different results.
 */
interface Arithmetic {
  factors: number;
  add(a: number, b: number): number;
  multiply(a: number, b: number): number;
}

/**
 * The polynomials that define the finite fields of these sizes. Modular arithmetic would give only two safe
 * multipliers.
 */
const POLYNOMIALS: Record<number, number> = { 4: 0b111, 8: 0b1011, 16: 0b10011 };

function arithmeticOf(size: number): Arithmetic {
  const polynomial = POLYNOMIALS[size];
  if (polynomial) {
    const double = (a: number): number => (2 * a < size ? 2 * a : (2 * a) ^ polynomial);
    const multiply = (a: number, b: number): number => (b === 0 ? 0 : (b & 1 ? a : 0) ^ multiply(double(a), b >> 1));
    return { factors: size, add: (a, b) => a ^ b, multiply };
  }
  let factors = 2;
  while (size > 1 && size % factors !== 0) factors++;
  return { factors, add: (a, b) => (a + b) % size, multiply: (a, b) => (a * b) % size };
}

/**
 * In each round, a team moves its players on by the round's number times the team's own factor. Two teams with
 * different factors then pass through every offset from each other, so all their players meet.
 *
 * If there are more teams than factors, a team's number is written in base `factors`, and each digit serves as its
 * factor for one run of rounds. Any two teams differ in some digit.
 */
function patternOf(teams: number, size: number): Pattern {
  const { factors, add, multiply } = arithmeticOf(size);
  let digits = 1;
  while (factors ** digits < teams) digits++;
  return {
    rounds: 1 + digits * (size - 1),
    tables: size,
    tableOf(round, team, seat) {
      if (round === 0) return seat;
      const factor = Math.floor(team / factors ** Math.floor((round - 1) / (size - 1))) % factors;
      return add(seat, multiply(factor, 1 + ((round - 1) % (size - 1))));
    },
  };
}

function draw(request: DrawRequest): Round[] {
  const { sides, seats, earlier } = request;
  const hasPattern = seatsAllTeams(request) && earlier.length === 0;
  return hasPattern ? followPattern(patternOf(sides, seats), request) : mixPlayers(request);
}

export const mixer: Format = {
  drawsAhead: true,
  roundsNeeded: (field) => (seatsAllTeams(field) ? patternOf(field.sides, field.seats).rounds : undefined),
  draw,
};
