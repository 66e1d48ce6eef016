// A graph as two streams that compress well. docs/dictionaries.md describes them.
import { JoggleError } from '../errors.ts';
import { ALPHABET, MAX_WORD_LENGTH } from '../letters.ts';
import { ARC_SIZE, ENDS_WORD, FIRST, type Graph, LETTERS, MAX_WORDS, SKIPPED, WORDS } from './graph.ts';

const CODE = 31;
const LAST = 32;
/** Where an arc leads. */
const KIND = 192;
const NEW_NODE = 0;
const NEW_WORD_NODE = 64;
const OLD_NODE = 128;
const LEAF = 192;

/** A byte for each arc but the root's, then a number for each arc that leads to a node written earlier. */
export function encodeGraph(graph: Graph): Uint8Array {
  const labels: number[] = [];
  const references: number[] = [];
  const numbers = new Map<number, number>();

  function writeNode(arc: number): void {
    const start = labels.length;
    const letters = graph[arc * ARC_SIZE + LETTERS]! & ~ENDS_WORD;
    for (let code = 0; letters >>> code; code++) {
      if (letters & (1 << code)) labels.push(letters >>> code === 1 ? code | LAST : code);
    }
    for (let index = 0, count = labels.length - start; index < count; index++) {
      labels[start + index]! |= writeTarget(graph[arc * ARC_SIZE + FIRST]! + index);
    }
  }

  function writeTarget(arc: number): number {
    const letters = graph[arc * ARC_SIZE + LETTERS]!;
    const first = graph[arc * ARC_SIZE + FIRST]!;
    if (letters === ENDS_WORD) return LEAF;
    let number = numbers.get(first);
    if (number === undefined) {
      writeNode(arc);
      numbers.set(first, numbers.size);
      return letters < 0 ? NEW_WORD_NODE : NEW_NODE;
    }
    for (; number > 127; number >>>= 7) references.push((number & 127) | 128);
    references.push(number);
    return OLD_NODE;
  }

  writeNode(0);
  return Uint8Array.from(labels.concat(references));
}

export function damaged(cause: string): JoggleError {
  return new JoggleError('bad-dictionary', `The dictionary is damaged: ${cause}. Copy or build it again.`);
}

/** Trusts nothing: whatever the bytes, the result is a graph that the searches can walk safely, or an error. */
export function decodeGraph(bytes: Uint8Array, arcs: number): Graph {
  if (arcs < 2 || arcs - 1 > bytes.length) throw damaged('its size is wrong');
  const graph = new Int32Array(arcs * ARC_SIZE);
  /** By node number: an arc that leads to the node, and the most letters that can follow it. */
  const arcOf = new Int32Array(arcs);
  const heights = new Uint8Array(arcs);
  let nodes = 0;
  let nextArc = 1;
  let nextReference = arcs - 1;

  function readNode(arc: number, depth: number, own: number): number {
    const first = nextArc;
    let letters = 0;
    for (let label = 0; !(label & LAST); nextArc++) {
      label = bytes[nextArc - 1]!;
      const code = label & CODE;
      if (nextArc === arcs || code >= ALPHABET.length || letters >>> code) throw damaged('a letter is out of place');
      letters |= 1 << code;
    }
    let words = own;
    let height = 0;
    for (let child = first, end = nextArc; child < end; child++) {
      const kind = bytes[child - 1]! & KIND;
      const at = child * ARC_SIZE;
      let below = 0;
      if (kind === LEAF) {
        graph[at + LETTERS] = ENDS_WORD;
        graph[at + WORDS] = 1;
      } else if (kind === OLD_NODE) {
        let number = 0;
        for (let shift = 0, byte = 128; byte > 127 && shift < 28; shift += 7) {
          byte = bytes[nextReference++]!;
          number |= (byte & 127) << shift;
        }
        if (number >= nodes) throw damaged('an arc leads nowhere');
        const from = arcOf[number]! * ARC_SIZE;
        graph[at + LETTERS] = graph[from + LETTERS]!;
        graph[at + FIRST] = graph[from + FIRST]!;
        graph[at + WORDS] = graph[from + WORDS]!;
        below = heights[number]!;
      } else below = depth < MAX_WORD_LENGTH ? readNode(child, depth + 1, kind >> 6) : 1;
      if (below >= height) height = below + 1;
      graph[at + SKIPPED] = words;
      words += graph[at + WORDS]!;
    }
    if (words > MAX_WORDS || depth + height > MAX_WORD_LENGTH) throw damaged('it is past the limits of its format');
    graph[arc * ARC_SIZE + LETTERS] = letters | (own << 31);
    graph[arc * ARC_SIZE + FIRST] = first;
    graph[arc * ARC_SIZE + WORDS] = words;
    arcOf[nodes] = arc;
    heights[nodes++] = height;
    return height;
  }

  readNode(0, 0, 0);
  if (nextArc !== arcs || nextReference !== bytes.length) throw damaged('its size is wrong');
  return graph;
}
