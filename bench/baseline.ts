// The search that Joggle is compared with on boards larger than 4 by 4. It is plain JavaScript, and goes depth first
// over a flat trie, with bit masks for letters and cells. baseline.mjs is about 1.4 times as fast, but takes only 4 by
// 4 boards.

import { type Board, neighboursOf } from '../src/core/board/board.ts';
import { bitCount } from '../src/core/dictionary/graph.ts';
import { ENGLISH } from '../src/core/letters/alphabet.ts';
import { letterCode } from '../src/core/letters/letters.ts';
import { type CodedBoard, encodeBoard } from '../src/core/solver/search.ts';
import { STANDARD_POINTS } from '../test/support/plain.ts';

/**
 * Each node is four numbers: a bit for each of its children's letters, the index of its first child, the points of the
 * word that ends there, and the number of the last board on which that word was found.
 */
function flatTrie(words: readonly string[]): Int32Array {
  const nodes = [0, 0, 0, 0];
  function fill(node: number, from: number, to: number, depth: number): void {
    const endsWord = words[from]!.length === depth;
    if (endsWord && depth >= 3) nodes[node + 2] = STANDARD_POINTS(words[from]!);
    const starts: number[] = [];
    for (let index = from + Number(endsWord); index < to; index++) {
      const bit = 1 << letterCode(words[index]!, depth, ENGLISH);
      if (!(nodes[node]! & bit)) starts.push(index);
      nodes[node]! |= bit;
    }
    const first = nodes.length;
    nodes[node + 1] = first;
    for (const _ of starts) nodes.push(0, 0, 0, 0);
    for (const [child, start] of starts.entries()) fill(first + 4 * child, start, starts[child + 1] ?? to, depth + 1);
  }
  fill(0, 0, words.length, 0);
  return Int32Array.from(nodes);
}

let trie: Int32Array;
let firsts: Uint8Array;
let seconds: Uint8Array;
/** By cell: its neighbours among cells 0 to 31, and among cells 32 to 63. */
let near: Int32Array;
let boardNumber = 0;
let points = 0;

function visit(cell: number, parent: number, free: number, freeHigh: number): void {
  let node = trie[parent + 1]! + 4 * bitCount(trie[parent]! & ((1 << firsts[cell]!) - 1));
  if (seconds[cell] !== 0) {
    const bit = 1 << (seconds[cell]! - 1);
    if (!(trie[node]! & bit)) return;
    node = trie[node + 1]! + 4 * bitCount(trie[node]! & (bit - 1));
  }
  if (trie[node + 2] !== 0 && trie[node + 3] !== boardNumber) {
    trie[node + 3] = boardNumber;
    points += trie[node + 2]!;
  }
  const letters = trie[node]!;
  if (letters === 0) return;
  for (let untried = near[2 * cell]! & free; untried !== 0; untried &= untried - 1) {
    const bit = untried & -untried;
    const next = 31 - Math.clz32(bit);
    if (letters & (1 << firsts[next]!)) visit(next, node, free ^ bit, freeHigh);
  }
  for (let untried = near[2 * cell + 1]! & freeHigh; untried !== 0; untried &= untried - 1) {
    const bit = untried & -untried;
    const next = 63 - Math.clz32(bit);
    if (letters & (1 << firsts[next]!)) visit(next, node, free, freeHigh ^ bit);
  }
}

function neighbourMasks(board: Board): Int32Array {
  const masks = new Int32Array(2 * board.faces.length);
  for (const cell of board.faces.keys()) {
    for (const other of neighboursOf(board, cell)) masks[2 * cell + (other >> 5)]! |= 1 << other;
  }
  return masks;
}

/** `words` are in alphabetical order. */
export function loadBaseline(words: readonly string[]): void {
  trie = flatTrie(words);
}

/**
 * Does all the preparation, so that only the search is timed. The function that it gives adds up the points of all the
 * boards.
 */
export function baselineFor(boards: readonly Board[]): () => number {
  const shapes = new Map<string, Int32Array>();
  const ready = boards.map((board): [CodedBoard, Int32Array] => {
    const shape = `${board.rows} ${board.columns}`;
    if (!shapes.has(shape)) shapes.set(shape, neighbourMasks(board));
    return [encodeBoard(board, ENGLISH), shapes.get(shape)!];
  });
  return () => {
    points = 0;
    for (const [board, masks] of ready) {
      ({ firsts, seconds } = board);
      near = masks;
      boardNumber++;
      for (let cell = 0; cell < firsts.length; cell++) {
        if (trie[0]! & (1 << firsts[cell]!)) {
          visit(cell, 0, cell < 32 ? ~(1 << cell) : -1, cell < 32 ? -1 : ~(1 << cell));
        }
      }
    }
    return points;
  };
}
