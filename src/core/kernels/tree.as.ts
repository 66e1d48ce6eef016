// AssemblyScript, compiled with search.as.ts. The tree of prefixes that the search walks.
//
// A dictionary is a graph in which words share their endings (see dictionary/graph.ts), so only a path through it names
// a word. In the tree each prefix has a node of its own. That spares the search a sum at each step, lets it mark a word
// in the node that it has just loaded, and makes a node half the size of an arc. The search mostly waits for nodes to
// load, so this gains a tenth when the processor is quiet, and a quarter when other programs crowd its caches.
//
// The whole tree could be far larger than the graph, and one board needs very little of it. So it starts as a bare
// root, and a node gets its children when a search first asks for one. Common prefixes come first, and so lie together.

/** 8 bytes for each node. Its fields are LETTERS to MARK, below. A node is named by its offset, and the root is 0. */
export const TREE: u32 = 5 << 20;
const MAX_NODES: u32 = 1 << 20;
/** 4 bytes: a bit for each letter that can follow. The top bit is set if the prefix is a word. */
export const LETTERS: u32 = 0;
/**
 * 3 bytes: the node for the first of those letters, which the others follow in alphabetical order. A bud is a node whose
 * children are not made yet. It holds BUD, and above that bit the number of the graph's arc for the first letter.
 */
export const FIRST_CHILD: u32 = 4;
export const BUD: u32 = 1;
/** 1 byte, in which the search notes the last board that had this word. */
export const MARK: u32 = 7;

/** The fields of an arc of the graph, which has 16 bytes. */
const ARC_LETTERS: u32 = 0;
const ARC_FIRST: u32 = 4;
const ARC_SKIPPED: u32 = 8;

/** The address of 4 bytes for each node: the alphabetical rank of the first word that begins with its prefix. */
let ranks: u32 = 0;
/** The address of the graph. */
let arcs: u32 = 0;
let treeEnd: u32 = 0;

/** Sets aside room for the tree of this many words. Returns the address after it, to which the graph must be copied. */
export function reserveTree(words: u32): u32 {
  // A word has fewer than 256 prefixes.
  const nodes = min((words + 1) << 8, MAX_NODES);
  ranks = TREE + (nodes << 3);
  arcs = ranks + (nodes << 2);
  return arcs;
}

function addBud(arc: u32, parentRank: u32): void {
  store<u32>(treeEnd, load<u32>(arcs + (arc << 4), ARC_LETTERS), TREE + LETTERS);
  store<u32>(treeEnd, (load<u32>(arcs + (arc << 4), ARC_FIRST) << 1) | BUD, TREE + FIRST_CHILD);
  store<u32>(ranks + (treeEnd >> 1), parentRank + load<u32>(arcs + (arc << 4), ARC_SKIPPED));
  treeEnd += 8;
}

/** Starts the tree anew, as a bare root. */
export function plant(): void {
  treeEnd = 0;
  addBud(0, 0);
}

export function isBare(): bool {
  return treeEnd === 8;
}

/** Returns the node's first child, after making its children if it is a bud. Returns 0 if they don't fit. */
export function branchOut(node: u32): u32 {
  const first = load<u32>(node, TREE + FIRST_CHILD) & 0xffffff;
  if (!(first & BUD)) return first;
  const children = popcnt(load<u32>(node, TREE + LETTERS) & 0x7fffffff);
  const firstChild = treeEnd;
  if (TREE + firstChild + (children << 3) > ranks) return 0;
  for (let child: u32 = 0; child < children; child++) addBud((first >> 1) + child, rankOf(node));
  store<u32>(node, firstChild, TREE + FIRST_CHILD);
  return firstChild;
}

export function rankOf(node: u32): u32 {
  return load<u32>(ranks + (node >> 1));
}
