import {
  ARC_SIZE,
  bitCount,
  ESCAPE,
  FIRST,
  follow,
  type Graph,
  LETTERS,
  SKIPPED,
  skippedBy,
  WORDS,
} from '../dictionary/graph.ts';
import { FIRST_HIGH_CODE, MAX_WORD_LENGTH } from '../letters/letters.ts';
import { BLOCKED_CODE, type CodedBoard, tooMuchWork } from './search.ts';
import type { Tally } from './tally.ts';

/**
 * The general search when a word may not re-use a cell. It goes depth first, and skips any prefix whose words are all
 * found already. That is quick to tell, because their ranks are consecutive. dictionary/graph.ts explains arcs, symbols
 * and ranks.
 */
export function depthSearch(graph: Graph, board: CodedBoard, tally: Tally, maxSteps: number): void {
  const { rows, columns, firsts, seconds } = board;
  // The board is copied into a grid with a border of empty squares, so that no step has to test for an edge. A square
  // holds the bit for its face's first symbol. It holds 0 if it can't be entered: it is border, blocked, or on the
  // path.
  const width = columns + 2;
  const symbolBits = new Int32Array((rows + 2) * width);
  const cellAt = new Uint16Array(symbolBits.length);
  const neighbourOffsets = Int32Array.of(-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1);
  const squareOf = (cell: number): number => (Math.floor(cell / columns) + 1) * width + (cell % columns) + 1;
  for (let cell = 0; cell < rows * columns; cell++) {
    if (firsts[cell] !== BLOCKED_CODE) symbolBits[squareOf(cell)] = 1 << Math.min(firsts[cell]!, ESCAPE);
    cellAt[squareOf(cell)] = cell;
  }
  const path = new Uint16Array(MAX_WORD_LENGTH);
  let steps = 0;

  /** Extends the path onto a square whose first symbol is known to follow the arc `parent`. */
  function step(square: number, parent: number, parentRank: number, parentLength: number, depth: number): void {
    if (++steps > maxSteps) throw tooMuchWork(maxSteps);
    const bit = symbolBits[square]!;
    const cell = cellAt[square]!;
    let arc = graph[parent * ARC_SIZE + FIRST]! + bitCount(graph[parent * ARC_SIZE + LETTERS]! & (bit - 1));
    let rank = parentRank + graph[arc * ARC_SIZE + SKIPPED]!;
    let length = parentLength + 1;
    // In a wide alphabet, this letter takes a second arc.
    if (bit === 1 << ESCAPE) {
      arc = follow(graph, arc, firsts[cell]! - FIRST_HIGH_CODE);
      if (arc < 0) return;
      rank += graph[arc * ARC_SIZE + SKIPPED]!;
    }
    if (seconds[cell] !== 0) {
      const child = follow(graph, arc, seconds[cell]! - 1);
      if (child < 0) return;
      rank += skippedBy(graph, arc, seconds[cell]! - 1, child);
      arc = child;
      length++;
    }
    const missing = tally.nextMissing(rank);
    if (missing >= rank + graph[arc * ARC_SIZE + WORDS]!) return;

    const letters = graph[arc * ARC_SIZE + LETTERS]!;
    path[depth] = cell;
    // The sign bit says that a word ends here.
    if (letters < 0 && missing === rank) tally.add(rank, length, path, depth + 1);
    symbolBits[square] = 0;
    for (let direction = 0; direction < 8; direction++) {
      const next = square + neighbourOffsets[direction]!;
      if (letters & symbolBits[next]!) step(next, arc, rank, length, depth + 1);
    }
    symbolBits[square] = bit;
  }

  for (let square = 0; square < symbolBits.length; square++)
    if (graph[LETTERS]! & symbolBits[square]!) step(square, 0, 0, 0, 0);
}
