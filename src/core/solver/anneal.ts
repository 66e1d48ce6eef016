// The search behind `joggle best`. Simulated annealing makes small random changes to a board. It keeps each change that
// gains points, and sometimes one that loses points, so as not to get stuck. The temperature says how large a loss is
// likely to be kept, and it falls during a run.

import { type Board, formatBoard } from '../board/board.ts';
import { casedBoard } from '../board/fit-board.ts';
import { type Dice, rollBoard } from '../dice/dice.ts';
import { matchCubes } from '../dice/matching.ts';
import { JoggleError } from '../errors.ts';
import { pick, type Random } from '../random.ts';
import { type CodedBoard, encodeBoard, setFace } from './search.ts';
import type { Solver, Totals } from './solver.ts';

/** The boards among which to search. */
export interface BoardSpace {
  rows: number;
  columns: number;
  /** If there are dice, only boards that they can show count. */
  dice?: Dice;
}

/**
 * The temperature at the start of a run, and at its end. A change that loses this share of the points is kept with a
 * chance of about 1 in e, or 37%. Boards of more than 16 cells run cooler, since one cell matters less to them.
 */
const START_TEMPERATURE = 0.09;
const END_TEMPERATURE = 0.02;
/** The length of a run. Many short runs find the best board sooner than one long run does. */
const TRIES_PER_CELL = 600;

/**
 * The faces to try: those of the dice or, without dice, each letter about as often as the dictionary's words use it.
 */
function facePool({ dictionary }: Solver, dice: Dice | undefined): string[] {
  if (dice) return dice.cubes.flat();
  const counts = new Map<string, number>();
  let letters = 0;
  for (const word of dictionary.words()) {
    for (const letter of word) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    letters += word.length;
  }
  return [...counts].flatMap(([letter, count]) =>
    Array(Math.ceil((100 * count) / letters)).fill(letter === 'q' ? 'qu' : letter),
  );
}

/** Looks for the highest-scoring board by simulated annealing, from one random start after another. */
export class Annealer {
  best?: Totals;
  tries = 0;
  readonly #solver: Solver;
  readonly #space: BoardSpace;
  readonly #random: Random;
  readonly #pool: string[];
  #faces: string[] = [];
  #coded!: CodedBoard;
  #points = 0;
  /** The number of tries, and the time, at which the current run began. */
  #run?: { tries: number; time: number };

  constructor(solver: Solver, space: BoardSpace, random: Random) {
    this.#solver = solver;
    this.#space = space;
    this.#random = random;
    this.#pool = facePool(solver, space.dice);
  }

  /**
   * Tries one change: it swaps two cells, or gives one cell a new face. A run ends after its usual number of tries, or
   * at the `deadline` if that is sooner.
   */
  step(now: number, deadline: number): void {
    const run = this.#run ?? this.#restart(now);
    const progress = Math.max(
      (this.tries - run.tries) / (TRIES_PER_CELL * this.#faces.length),
      (now - run.time) / (deadline - run.time),
    );
    if (progress >= 1) this.#run = undefined;

    const random = this.#random;
    const [a, b] = [random(this.#faces.length), random(this.#faces.length)];
    const [oldA, oldB] = [this.#faces[a]!, this.#faces[b]!];
    const swapping = random(2) === 0;
    const face = swapping ? oldB : pick(this.#pool, random);
    this.tries++;
    if (face === oldA) return;
    this.#set(a, face);
    if (swapping) this.#set(b, oldA);

    const { dice } = this.#space;
    const canBeRolled = swapping || !dice || matchCubes(dice.cubes, this.#faces);
    const points = canBeRolled ? this.#score() : -1;
    const temperature =
      START_TEMPERATURE * (END_TEMPERATURE / START_TEMPERATURE) ** progress * Math.min(1, 16 / this.#faces.length);
    const chance = (random(1e9) + 1) / 1e9;
    if (points >= this.#points * chance ** temperature) this.#points = points;
    else {
      this.#set(a, oldA);
      this.#set(b, oldB);
    }
  }

  get #board(): Board {
    const { rows, columns } = this.#space;
    return casedBoard({ rows, columns, faces: this.#faces }, this.#solver.dictionary.alphabet);
  }

  #restart(now: number): { tries: number; time: number } {
    const { rows, columns, dice } = this.#space;
    this.#faces = dice
      ? rollBoard(dice, this.#random).faces.slice(0, rows * columns)
      : Array.from({ length: rows * columns }, () => pick(this.#pool, this.#random));
    this.#coded = encodeBoard(this.#board, this.#solver.dictionary.alphabet);
    this.#points = Math.max(0, this.#score());
    this.#run = { tries: this.tries, time: now };
    return this.#run;
  }

  #set(cell: number, face: string): void {
    this.#faces[cell] = face;
    setFace(this.#coded, cell, face);
  }

  /** The current board's points, or -1 if it is too much work to solve. It also keeps `best` up to date. */
  #score(): number {
    try {
      const { count, points } = this.#solver.search(this.#coded);
      if (points > (this.best?.points ?? -1)) this.best = { board: formatBoard(this.#board), points, count };
      return points;
    } catch (error) {
      if (error instanceof JoggleError) return -1;
      throw error;
    }
  }
}
