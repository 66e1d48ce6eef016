// Traces one word on a board: finds the touching cells that spell it. The solver, by contrast, finds every word.
import { entryOf } from '../collections.ts';
import { tooMuchWork } from '../solver/search.ts';
import { type Board, neighboursOf, type Path } from './board.ts';

/** Only a long word on a board whose cells are nearly all alike comes near this limit. */
const MAX_TRACE_STEPS = 2_000_000;

/** Past this many cells, listing every cell's neighbours costs more than tracing a word does. */
const MOST_CELLS_CACHED = 100;

/** A word up to this long has too few paths for a count of the board's letters to save time. */
const SHORT_WORD = 12;

/** How far a word can be traced. */
export interface Trace {
  /** The cells that spell the whole word or, if it is not on the board, as much of its start as can be traced. */
  path: Path;
  /** How many of the word's letters the path spells. */
  letters: number;
}

const listsByShape = new Map<number, number[][]>();

/** For each cell, the cells that touch it. The lists for small boards are cached, since an event traces many words. */
export function neighbourLists(board: Board): number[][] {
  const make = (): number[][] => board.faces.map((_, cell) => neighboursOf(board, cell));
  if (board.faces.length > MOST_CELLS_CACHED) return make();
  return entryOf(listsByShape, board.rows * (MOST_CELLS_CACHED + 1) + board.columns, make);
}

/** Traces one word, whether or not any dictionary holds it. It gives the same path as the solver does. */
export function trace(board: Board, word: string, reuse: boolean): Trace {
  // On a large board, only the cells that the word reaches are worth listing.
  const neighbours = board.faces.length > MOST_CELLS_CACHED ? [] : neighbourLists(board);
  const path: Path = [];
  // With re-use, the path so far does not limit the rest. So a cell that failed at one position in the word would fail
  // there again, and need not be tried twice.
  const tried = reuse ? new Set<number>() : undefined;
  let best: Trace = { path: [], letters: 0 };
  let steps = 0;

  function extend(cell: number, lettersDone: number): boolean {
    const face = board.faces[cell]!;
    if (face.charCodeAt(0) !== word.charCodeAt(lettersDone) || !word.startsWith(face, lettersDone)) return false;
    const key = lettersDone * board.faces.length + cell;
    if (tried ? tried.has(key) : path.includes(cell)) return false;
    tried?.add(key);
    if (++steps > MAX_TRACE_STEPS) throw tooMuchWork(MAX_TRACE_STEPS);
    const letters = lettersDone + face.length;
    path.push(cell);
    if (letters === reachable) return true;
    neighbours[cell] ??= neighboursOf(board, cell);
    const around = neighbours[cell];
    for (let index = 0; index < around.length; index++) if (extend(around[index]!, letters)) return true;
    if (letters > best.letters) best = { path: path.slice(), letters };
    path.pop();
    return false;
  }

  const reachable = word.length > SHORT_WORD ? lettersInStock(board, word, reuse) : word.length;
  for (let cell = 0; cell < board.faces.length && reachable > 0; cell++) {
    if (extend(cell, 0)) return { path, letters: reachable };
  }
  return best;
}

/**
 * How many of the word's first letters the board has enough cubes for. No path can spell more, so the search stops
 * there. Otherwise it would try every path on a board that shows one letter many times.
 */
function lettersInStock(board: Board, word: string, reuse: boolean): number {
  const stock = new Map<string, number>();
  for (const letter of board.faces.join('')) stock.set(letter, (stock.get(letter) ?? 0) + 1);
  for (let index = 0; index < word.length; index++) {
    const left = stock.get(word[index]!) ?? 0;
    if (left === 0) return index;
    if (!reuse) stock.set(word[index]!, left - 1);
  }
  return word.length;
}

/** The word's path, if it is on the board. */
export function pathOf(board: Board, word: string, reuse: boolean): Path | undefined {
  const { path, letters } = trace(board, word, reuse);
  return letters === word.length && letters > 0 ? path : undefined;
}

export function isOnBoard(board: Board, word: string, reuse: boolean): boolean {
  return pathOf(board, word, reuse) !== undefined;
}

/**
 * An ordinary board is no larger than the built-in dice make. `mostAlike` is the most cells that may show the same
 * face, and the average number of cells for a face must be below `meanAlike`.
 */
const ORDINARY_BOARD = { cells: 36, mostAlike: 6, meanAlike: 3 };

/** Whether any word can be traced quickly. Tracing is slow only where many cells show the same face. */
export function isQuickToTrace({ faces }: Board): boolean {
  return (
    faces.length <= ORDINARY_BOARD.cells &&
    faces.length < new Set(faces).size * ORDINARY_BOARD.meanAlike &&
    faces.every((face) => faces.filter((other) => other === face).length <= ORDINARY_BOARD.mostAlike)
  );
}
