import { neighboursOf } from '../board/board.ts';
import { ARC_SIZE, endsWord, follow, type Graph, skippedBy, WORDS } from '../dictionary/graph.ts';
import { MAX_WORD_LENGTH } from '../letters/letters.ts';
import { type CodedBoard, tooMuchWork } from './search.ts';
import type { Tally } from './tally.ts';

/**
 * The slots on which one prefix can end. Each takes a pair of numbers: the slot, and the index of the pair that led to
 * it in the `Ends` of the prefix that is one letter shorter.
 */
type Ends = number[];

/**
 * The general search when a word may re-use a cell. Where a path may go next then depends only on where it ends, and
 * not on the cells behind it. So this visits each prefix once, with all the slots on which it can end.
 *
 * A slot is one letter on the board: slot n is the first letter of cell n, and slot `cells + n` is its second.
 */
export function reuseSearch(graph: Graph, board: CodedBoard, tally: Tally, maxSteps: number): void {
  const { firsts, seconds } = board;
  const cells = board.rows * board.columns;
  const everyCell = Array.from({ length: cells }, (_, cell) => cell);
  const neighbours = everyCell.map((cell) => neighboursOf(board, cell));
  const isMidFace = (slot: number): boolean => slot < cells && seconds[slot] !== 0;
  // For each slot, the number of the last prefix that was extended onto it, so that no prefix lists a slot twice.
  const lastListedBy = new Float64Array(2 * cells);
  // For each length, the ends of the current prefix's first letters. A word's path is read back through them.
  const endsByLength: Ends[] = [];
  const path = new Uint16Array(MAX_WORD_LENGTH);
  let prefixNumber = 0;
  let steps = 0;

  function addWord(rank: number, length: number): void {
    let pair = endsByLength[length]!.findIndex((slot, index) => index % 2 === 0 && !isMidFace(slot));
    if (pair < 0) return;
    const backwards: number[] = [];
    for (let level = length; level > 0; pair = endsByLength[level--]![pair + 1]!) {
      if (endsByLength[level]![pair]! < cells) backwards.push(endsByLength[level]![pair]!);
    }
    path.set(backwards.reverse());
    tally.add(rank, length, path, backwards.length);
  }

  function visit(arc: number, rank: number, length: number, ends: Ends): void {
    const missing = tally.nextMissing(rank);
    if (missing >= rank + graph[arc * ARC_SIZE + WORDS]!) return;
    steps += ends.length / 2;
    if (steps > maxSteps) throw tooMuchWork(maxSteps);
    endsByLength[length] = ends;
    if (endsWord(graph, arc) && missing === rank) addWord(rank, length);

    const byLetter = new Map<number, Ends>();
    prefixNumber++;
    for (let pair = 0; pair < ends.length; pair += 2) {
      const slot = ends[pair]!;
      const nextSlots = length === 0 ? everyCell : isMidFace(slot) ? [cells + slot] : neighbours[slot % cells]!;
      for (const next of nextSlots) {
        const code = next < cells ? firsts[next]! : seconds[next - cells]! - 1;
        if (lastListedBy[next] === prefixNumber || follow(graph, arc, code) < 0) continue;
        lastListedBy[next] = prefixNumber;
        const longer = byLetter.get(code);
        if (longer) longer.push(next, pair);
        else byLetter.set(code, [next, pair]);
      }
    }
    for (const [code, longer] of byLetter) {
      const child = follow(graph, arc, code);
      visit(child, rank + skippedBy(graph, arc, code, child), length + 1, longer);
    }
  }

  // The empty prefix has one end, whose slot is never used.
  visit(0, 0, 0, [0, 0]);
}
