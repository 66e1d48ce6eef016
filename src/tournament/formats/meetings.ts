import type { Round } from './format.ts';

/**
 * Records who shares a table with whom, over some rounds. It stores each player's tables and not a count for each pair,
 * since most pairs never meet.
 */
export class Meetings {
  readonly rounds: number;
  /** How many meetings there are in all. */
  readonly total: number = 0;
  /**
   * The repeats in the rounds as first given. A pair's second meeting adds one repeat, its third adds two, and so on.
   */
  readonly initialRepeats: number = 0;
  /**
   * The table of each player in each round, at `player * rounds + round`. A player who is away has a unique negative
   * number, and so meets nobody.
   */
  readonly #tables: Int32Array;

  /** A player sits at no more than one table of a round. */
  constructor(players: number, rounds: readonly Round[]) {
    this.rounds = rounds.length;
    this.#tables = new Int32Array(players * rounds.length);
    for (let index = 0; index < this.#tables.length; index++) this.#tables[index] = -1 - index;
    for (const [round, tables] of rounds.entries()) {
      for (const [table, seated] of tables.entries()) for (const player of seated) this.seat(player, round, table);
    }

    const timesMet = new Uint16Array(players);
    for (let player = 0; player < players; player++) {
      const ownTables = rounds.map((tables, round) => tables[this.#tables[player * rounds.length + round]!] ?? []);
      for (const table of ownTables) for (const other of table) timesMet[other] = 0;
      for (const table of ownTables) {
        for (const other of table) {
          if (other >= player) continue;
          this.total++;
          this.initialRepeats += timesMet[other]!++;
        }
      }
    }
  }

  seat(player: number, round: number, table: number): void {
    this.#tables[player * this.rounds + round] = table;
  }

  /** In how many rounds two players share a table. */
  between(player: number, other: number): number {
    const { rounds } = this;
    let meetings = 0;
    for (let round = 0; round < rounds; round++) {
      if (this.#tables[player * rounds + round] === this.#tables[other * rounds + round]) meetings++;
    }
    return meetings;
  }
}
