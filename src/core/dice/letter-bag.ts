// Boards of any size and language, with no dice: each cell draws a letter, as often as the dictionary's words have it.

import type { Board } from '../board/board.ts';
import type { Size } from '../board/size.ts';
import { entryOf, firstPlaceWhere } from '../collections.ts';
import { EDITIONS } from '../dictionary/built-in.ts';
import { checksumOf } from '../dictionary/dawg/file.ts';
import type { Dictionary } from '../dictionary/dictionary.ts';
import { ARC_SIZE, childrenOf, FIRST, follow, WORDS } from '../dictionary/graph.ts';
import { lettersInUse } from '../letters/alphabet.ts';
import { letterCode, letterOf } from '../letters/letters.ts';
import type { Random } from '../random.ts';
import type { Shaker } from './shaker.ts';

/**
 * If at least this share of the dictionary's Qs is followed by a U, a Q alone would be of little use, so the face is
 * Qu.
 */
const SHARE_OF_QU = 0.9;

/**
 * How often each face occurs in the dictionary's words. It walks the graph, which is far smaller than the list of
 * words. An arc's letter occurs once for each path from the root to the arc's node, times each word below the arc.
 */
export function letterCounts({ graph, alphabet }: Dictionary): Map<string, number> {
  // Arcs that lead to the same node have the same first child, so that number serves to identify the node.
  const nodeOf = (arc: number): number => graph[arc * ARC_SIZE + FIRST]!;
  const pathsTo = new Map<number, number>();
  // One arc for each node. A node is listed after all the nodes below it.
  const childrenFirst: number[] = [];
  const visit = (arc: number): void => {
    const children = childrenOf(graph, arc);
    if (children.length === 0 || pathsTo.has(nodeOf(arc))) return;
    pathsTo.set(nodeOf(arc), 0);
    for (const [, child] of children) visit(child);
    childrenFirst.push(arc);
  };
  visit(0);

  pathsTo.set(nodeOf(0), 1);
  const counts = new Map(lettersInUse(alphabet).map((letter) => [letter, 0]));
  let followedByU = 0;
  for (const arc of childrenFirst.reverse()) {
    const paths = pathsTo.get(nodeOf(arc))!;
    for (const [code, child] of childrenOf(graph, arc)) {
      const letter = letterOf(alphabet, code);
      counts.set(letter, (counts.get(letter) ?? 0) + paths * graph[child * ARC_SIZE + WORDS]!);
      if (childrenOf(graph, child).length > 0) pathsTo.set(nodeOf(child), pathsTo.get(nodeOf(child))! + paths);
      const toU = letter === 'q' ? follow(graph, child, letterCode('u', 0, alphabet)) : -1;
      if (toU >= 0) followedByU += paths * graph[toU * ARC_SIZE + WORDS]!;
    }
  }
  const faceOf = (letter: string, count: number): string =>
    letter === 'q' && followedByU >= SHARE_OF_QU * count ? 'qu' : letter;
  return new Map([...counts].filter(([, count]) => count > 0).map(([letter, count]) => [faceOf(letter, count), count]));
}

/** The counts of the built-in lists' edition 2. Today's edition draws by them too, so that a seed keeps its boards. */
const BUILT_IN_COUNTS = {
  english:
    'a184298 b43544 c97152 d78315 e266706 f27931 g64150 h58459 i216227 j3746 k20130 l126054 m68749 n161642 o160024 ' +
    'p71897 qu3960 r166375 s223954 t158140 u78731 v22178 w17126 x6665 y39153 z11735',
  common:
    'a22894 b5647 c12743 d13829 e38238 f4685 g11202 h6689 i28678 j587 k2832 l16077 m8238 n23433 o18322 ' +
    'p9255 qu636 r23167 s28354 t22470 u10435 v3457 w2913 x840 y4062 z1024',
};

/** How many of each face the dictionary's bag holds. */
export function bagOf(dictionary: Dictionary): Map<string, number> {
  for (const [name, counts] of Object.entries(BUILT_IN_COUNTS)) {
    if (EDITIONS.at(-1)![name] !== checksumOf(dictionary)) continue;
    return new Map(Array.from(counts.matchAll(/([a-z]+)(\d+)/g), ([, face, count]) => [face!, Number(count)]));
  }
  return letterCounts(dictionary);
}

const countsByDictionary = new WeakMap<Dictionary, Map<string, number>>();

/**
 * A shaker that draws letters without dice. The counts and the order of the draws must not change, or a seed would roll
 * different boards.
 */
export function letterBag({ rows, columns }: Size, dictionary: Dictionary): Shaker {
  const counts = entryOf(countsByDictionary, dictionary, () => bagOf(dictionary));
  const faces = [...counts.keys()];
  let total = 0;
  const runningTotals = Array.from(counts.values(), (count) => {
    total += count;
    return total;
  });
  function draw(random: Random): string {
    const ticket = random(total);
    return faces[firstPlaceWhere(runningTotals.length, (index) => runningTotals[index]! > ticket)]!;
  }
  const rollAround = (planted: ReadonlyMap<number, string> | undefined, random: Random): Board => ({
    rows,
    columns,
    faces: Array.from({ length: rows * columns }, (_, cell) => planted?.get(cell) ?? draw(random)),
  });
  return {
    rows,
    columns,
    faces: new Set([...faces, ...lettersInUse(dictionary.alphabet)]),
    roll: (random) => rollAround(undefined, random),
    rollAround,
  };
}
