// Seats players so that few meet twice. No formula does that for every number of players, so this is a search: it
// starts from a fair seating, and then swaps two players at a time.
//
// When the players don't divide evenly, some tables are small: they have one player fewer. Fewer words cancel there, so
// a seat at a small table (a small seat) is an advantage, and must be shared out evenly.
import { sum } from '../../core/collections.ts';
import { type Random, shuffled } from '../../core/random.ts';
import type { DrawRequest, Round } from './format.ts';
import { Meetings } from './meetings.ts';
import { countSmallSeats, cutInto, numbersBelow, tableSizes } from './tables.ts';

export type MixingRequest = Omit<DrawRequest, 'individuals'>;

// A seed must keep its draw, so none of these numbers may change.
/** A search that is stuck does better to start afresh than to go on. */
const MOST_SEARCHES = 5;
/** A pass looks once at every seat of every round. */
const MOST_PASSES = 200;
/** How many swaps are weighed for a player who meets someone again. */
const SWAPS_WEIGHED = 12;
/** A swap that adds one repeated meeting is made once in this many times, which gets the search out of dead ends. */
const ODDS_OF_A_WORSE_SWAP = 40;
/**
 * One unit of work is comparing one pair of players in one round. This limit keeps the largest draws to a few seconds.
 */
const MOST_WORK = 300_000_000;

/** Orders the players so that teammates are far apart, and those who have had the fewest small seats come first. */
function queueOf({ sides, seats, random }: MixingRequest, smallSeats: readonly number[]): number[] {
  const teams = shuffled(numbersBelow(sides), random).map((side) =>
    shuffled(numbersBelow(seats), random)
      .map((seat) => side * seats + seat)
      .sort((a, b) => smallSeats[a]! - smallSeats[b]!),
  );
  const totalOf = (team: number[]): number => sum(team.map((player) => smallSeats[player]!));
  teams.sort((a, b) => totalOf(a) - totalOf(b));
  return numbersBelow(seats).flatMap((seat) => teams.map((team) => team[seat]!));
}

/** One round while it is searched for. */
interface Seating {
  /** Its index among all the rounds, including those played earlier. */
  round: number;
  /** The players, table after table. A place is a position in this list. */
  order: number[];
  /** The place of each player. */
  places: number[];
}

class Mixing {
  readonly seatings: Seating[] = [];
  readonly sizes: number[];
  /** The repeated meetings in the current seating, counted as `Meetings` counts them. */
  repeats: number;
  work = 0;
  readonly #players: number;
  readonly #seats: number;
  readonly #random: Random;
  /** By place: its table, with that table's first place and the first of the next. */
  readonly #tableAt: { table: number; start: number; end: number }[] = [];
  /** The places from this one on are at small tables. */
  readonly #firstSmall: number;
  readonly #meetings: Meetings;
  readonly #smallSeats: number[];

  constructor(request: MixingRequest) {
    const players = request.sides * request.seats;
    [this.#players, this.#seats, this.#random] = [players, request.seats, request.random];
    this.sizes = tableSizes(players, request.tableSize);
    for (const [table, size] of this.sizes.entries()) {
      const extent = { table, start: this.#tableAt.length, end: this.#tableAt.length + size };
      for (let count = 0; count < size; count++) this.#tableAt.push(extent);
    }
    this.#firstSmall = sum(this.sizes.filter((size) => size === this.sizes[0]));
    this.#smallSeats = countSmallSeats(players, request.earlier);

    // The small tables go to each stretch of the queue in turn, which shares them out evenly among players and teams.
    const queue = queueOf(request, this.#smallSeats);
    for (let count = 1; count <= request.rounds; count++) {
      const turn = (count * (players - this.#firstSmall)) % players;
      const order = [...queue.slice(turn), ...queue.slice(0, turn)];
      const places = Array<number>(players).fill(0);
      for (const [place, player] of order.entries()) places[player] = place;
      for (const player of order.slice(this.#firstSmall)) this.#smallSeats[player]!++;
      this.seatings.push({ round: request.earlier.length + count - 1, order, places });
    }
    const earlier = request.earlier.map((round) => round.map((table) => table.players));
    this.#meetings = new Meetings(players, [...earlier, ...this.rounds]);
    this.repeats = this.#meetings.initialRepeats;
  }

  get rounds(): Round[] {
    return this.seatings.map(({ order }) => cutInto(this.sizes, order));
  }

  /** The repeats if all pairs of rivals met as evenly as can be. No seating has fewer. */
  get fewestRepeats(): number {
    const { total } = this.#meetings;
    const pairs = (this.#players * (this.#players - this.#seats)) / 2;
    const each = Math.floor(total / pairs);
    return (pairs * each * (each - 1)) / 2 + (total % pairs) * each;
  }

  #sideOf(player: number): number {
    return Math.floor(player / this.#seats);
  }

  /**
   * How often, over all rounds, `player` meets the others at this place's table. It is `Infinity` if one is a teammate.
   */
  #meetingsBeside(order: readonly number[], place: number, player: number): number {
    const { start, end } = this.#tableAt[place]!;
    this.work += (end - start) * this.#meetings.rounds;
    let meetings = 0;
    for (let beside = start; beside < end; beside++) {
      if (beside === place) continue;
      if (this.#sideOf(order[beside]!) === this.#sideOf(player)) return Infinity;
      meetings += this.#meetings.between(player, order[beside]!);
    }
    return meetings;
  }

  /** How many other meetings the player in this place has with those at the same table. */
  #repeatsAt(order: readonly number[], place: number): number {
    const { start, end } = this.#tableAt[place]!;
    return this.#meetingsBeside(order, place, order[place]!) - (end - start - 1);
  }

  /** A small seat may only pass to a player, and to a team, that has had fewer. */
  #staysFair(leaving: number, coming: number): boolean {
    if (this.#smallSeats[leaving]! <= this.#smallSeats[coming]!) return false;
    const [from, to] = [this.#sideOf(leaving), this.#sideOf(coming)];
    return from === to || this.#smallSeatsOfSide(from) > this.#smallSeatsOfSide(to);
  }

  #smallSeatsOfSide(side: number): number {
    let total = 0;
    for (let seat = 0; seat < this.#seats; seat++) total += this.#smallSeats[side * this.#seats + seat]!;
    return total;
  }

  /**
   * The repeats that two places would have if their players swapped, minus those that `other` has now. It is `Infinity`
   * if the swap is not allowed.
   */
  #repeatsAfterSwap(order: readonly number[], one: number, other: number): number {
    if (this.#tableAt[one] === this.#tableAt[other]) return Infinity;
    const [front, back] = [Math.min(one, other), Math.max(one, other)];
    const movesSmallSeat = front < this.#firstSmall && back >= this.#firstSmall;
    if (movesSmallSeat && !this.#staysFair(order[back]!, order[front]!)) return Infinity;
    const after = this.#meetingsBeside(order, one, order[other]!) + this.#meetingsBeside(order, other, order[one]!);
    return after - this.#repeatsAt(order, other);
  }

  #seat({ round, order, places }: Seating, place: number, player: number): void {
    if (place >= this.#firstSmall) {
      this.#smallSeats[order[place]!]!--;
      this.#smallSeats[player]!++;
    }
    this.#meetings.seat(player, round, this.#tableAt[place]!.table);
    order[place] = player;
    places[player] = place;
  }

  /**
   * Picks a place to swap with. Half the time it is a teammate's, since only teammates can swap if every table has one
   * player of each team.
   */
  #otherPlace({ order, places }: Seating, place: number): number {
    if (this.#seats === 1 || this.#random(2) === 0) return this.#random(this.#players);
    return places[this.#sideOf(order[place]!) * this.#seats + this.#random(this.#seats)]!;
  }

  /** Moves the player in a place to another table, if they meet someone again and a swap is worth making. */
  improve(seating: Seating, place: number): void {
    const { order } = seating;
    const repeatsNow = this.#repeatsAt(order, place);
    if (repeatsNow === 0) return;
    let [cheapest, cost] = [place, Infinity];
    for (let count = 0; count < SWAPS_WEIGHED && cost >= 0; count++) {
      const other = this.#otherPlace(seating, place);
      const itsCost = this.#repeatsAfterSwap(order, place, other) - repeatsNow;
      if (itsCost < cost) [cheapest, cost] = [other, itsCost];
    }
    if (cost > 1 || (cost === 1 && this.#random(ODDS_OF_A_WORSE_SWAP) > 0)) return;
    const player = order[place]!;
    this.#seat(seating, place, order[cheapest]!);
    this.#seat(seating, cheapest, player);
    this.repeats += cost;
  }
}

/**
 * Draws rounds with as few repeated meetings as the search can find. Teammates never share a table, and no player or
 * team is given two more small seats than another.
 */
export function mixPlayers(request: MixingRequest): Round[] {
  let best = { repeats: Infinity, rounds: [] as Round[] };
  let workLeft = MOST_WORK;
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const mixing = new Mixing(request);
    const { seatings, sizes, fewestRepeats } = mixing;
    const isDone = (): boolean => mixing.repeats <= fewestRepeats || mixing.work >= workLeft || sizes.length === 1;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      for (const seating of seatings) {
        for (let place = 0; place < seating.order.length && !isDone(); place++) mixing.improve(seating, place);
      }
      if (mixing.repeats < best.repeats) best = { repeats: mixing.repeats, rounds: mixing.rounds };
      if (isDone()) return best.rounds;
    }
    workLeft -= mixing.work;
  }
  return best.rounds;
}
