import type { Random } from '../../core/random.ts';
import type { Fixture } from '../../core/scorer/standings.ts';
import type { Seat } from '../seat.ts';

/**
 * The players at one table, by number. A side is a team, or an individual. Sides and their seats count from 0, and a
 * player's number is `side * seats + seat`.
 */
type Table = number[];

export type Round = Table[];

/** A table of a round that was played, without anyone who has left since. */
export interface EarlierTable {
  players: Table;
  /** Whether it seated fewer than another table of its round. */
  isSmall: boolean;
}

/** The numbers that describe who is to be seated. */
export interface Field {
  sides: number;
  /** How many players each side has. */
  seats: number;
  /** The most players at one table. It is never more than `sides`. */
  tableSize: number;
  individuals: boolean;
}

export interface DrawRequest extends Field {
  /** How many rounds to draw. */
  rounds: number;
  earlier: readonly (readonly EarlierTable[])[];
  random: Random;
}

/** One way to run a tournament. */
export interface Format {
  /** Whether all its rounds are drawn at the start. If not, each is drawn in turn, with the sides in rank order. */
  drawsAhead: boolean;
  /**
   * How many rounds make one full cycle, such as every team meeting every other. Further rounds repeat the cycle. It is
   * `undefined` if the format has no cycle for this field.
   */
  roundsNeeded(field: Field): number | undefined;
  draw(request: DrawRequest): Round[];
  /**
   * Lists the matches. Only a format in which teams rank by matches won has this. Each of `games` is one game's seats.
   */
  fixtures?(games: readonly (readonly Seat[])[]): Fixture[];
}
