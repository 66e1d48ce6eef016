import type { Alphabet } from '../letters/alphabet.ts';
import { ARC_SIZE, ENDS_WORD, FIRST, type Graph, LETTERS, SKIPPED, symbolsOf, WORDS } from './graph.ts';

/** Stands for a node that has no words left. */
const EMPTY = 0;

/** An odd number whose bits are well mixed, so that multiplying by it spreads nodes over the hash table. */
const HASH_FACTOR = 0x9e3779b1;

/** Stands for an arc that the graph lacks. */
const NO_ARC = -1;

/**
 * Removes each of `words` that the graph has, and adds each that it lacks. A word that is given twice stays as it
 * is, as it must if one edition added it and a later one took it out. The result is the same minimal graph that
 * `buildGraph` would give. It copies each node once and never spells out the other words, which makes it far faster than
 * building again.
 */
export function toggleWords(graph: Graph, words: readonly string[], alphabet: Alphabet): Graph {
  const toggled = words.map((word) => symbolsOf(word, alphabet));
  // A word can make a new node at each of its letters, and a node has fewer than 32 arcs.
  const mostNewNodes = toggled.reduce((sum, word) => sum + word.length + 1, 1);
  const nodes = new NodeStore(graph.length / ARC_SIZE + 32 * mostNewNodes);
  /** The copies of the nodes whose words don't change, by the number of their first arc. */
  const copies = new Int32Array(graph.length / ARC_SIZE);
  const noWords: readonly string[] = [];

  /** Copies the node that `arc` leads to. `below` are the toggled words whose first `depth` symbols lead there. */
  function copy(arc: number, below: readonly string[], depth: number): number {
    const oldLetters = arc === NO_ARC ? 0 : graph[arc * ARC_SIZE + LETTERS]!;
    const oldFirst = arc === NO_ARC ? 0 : graph[arc * ARC_SIZE + FIRST]!;
    const isReusable = below.length === 0 && oldLetters !== ENDS_WORD;
    if (isReusable && copies[oldFirst] !== EMPTY) return copies[oldFirst]!;

    let letters = oldLetters & ENDS_WORD;
    let rest = oldLetters & ~ENDS_WORD;
    for (const word of below) {
      if (word.length === depth) letters ^= ENDS_WORD;
      else rest |= 1 << word.charCodeAt(depth);
    }
    const children: number[] = [];
    for (let nextArc = oldFirst; rest !== 0; rest &= rest - 1) {
      const code = 31 - Math.clz32(rest & -rest);
      const withLetter = below.length > 0 ? below.filter((word) => word.charCodeAt(depth) === code) : noWords;
      const child = copy(oldLetters & (1 << code) ? nextArc++ : NO_ARC, withLetter, depth + 1);
      if (child === EMPTY) continue;
      letters |= 1 << code;
      children.push(child);
    }
    const node = letters === 0 ? EMPTY : nodes.nodeWith(letters, children);
    if (isReusable) copies[oldFirst] = node;
    return node;
  }

  return nodes.toGraph(copy(0, toggled, 0));
}

/** The nodes of a new graph, numbered from 1. No two are alike, which is what keeps a graph minimal. */
class NodeStore {
  readonly #arcs: Int32Array;
  /** The node that each arc leads to. */
  readonly #targets: Int32Array;
  /** For each node, the fields of an arc that leads to it, in the same layout as a graph's arcs. */
  readonly #nodes: Int32Array;
  /** A hash table of the nodes, never more than half full. If a node's slot is taken, it goes in the next free one. */
  readonly #slots: Int32Array;
  #arcCount = 1;
  #nodeCount = 1;

  constructor(mostArcs: number) {
    this.#arcs = new Int32Array(mostArcs * ARC_SIZE);
    this.#targets = new Int32Array(mostArcs);
    this.#nodes = new Int32Array(mostArcs * ARC_SIZE);
    this.#slots = new Int32Array(2 * mostArcs);
  }

  nodeWith(letters: number, children: readonly number[]): number {
    let hash = Math.imul(letters, HASH_FACTOR);
    for (const child of children) hash = Math.imul(hash ^ (hash >>> 15) ^ child, HASH_FACTOR);
    for (let slot = (hash >>> 2) % this.#slots.length; ; slot = (slot + 1) % this.#slots.length) {
      const node = this.#slots[slot]!;
      if (node === EMPTY) {
        this.#slots[slot] = this.#add(letters, children);
        return this.#slots[slot]!;
      }
      if (this.#isAlike(node, letters, children)) return node;
    }
  }

  toGraph(root: number): Graph {
    this.#setArc(0, root, 0);
    return this.#arcs.slice(0, this.#arcCount * ARC_SIZE);
  }

  #isAlike(node: number, letters: number, children: readonly number[]): boolean {
    if (this.#nodes[node * ARC_SIZE + LETTERS] !== letters) return false;
    const first = this.#nodes[node * ARC_SIZE + FIRST]!;
    return children.every((child, index) => this.#targets[first + index] === child);
  }

  #add(letters: number, children: readonly number[]): number {
    const node = this.#nodeCount++;
    this.#nodes[node * ARC_SIZE + LETTERS] = letters;
    this.#nodes[node * ARC_SIZE + FIRST] = this.#arcCount;
    let words = letters & ENDS_WORD ? 1 : 0;
    for (const child of children) {
      this.#setArc(this.#arcCount++, child, words);
      words += this.#nodes[child * ARC_SIZE + WORDS]!;
    }
    this.#nodes[node * ARC_SIZE + WORDS] = words;
    return node;
  }

  #setArc(arc: number, node: number, skipped: number): void {
    this.#targets[arc] = node;
    for (let field = 0; field < ARC_SIZE; field++) {
      this.#arcs[arc * ARC_SIZE + field] = this.#nodes[node * ARC_SIZE + field]!;
    }
    this.#arcs[arc * ARC_SIZE + SKIPPED] = skipped;
  }
}
