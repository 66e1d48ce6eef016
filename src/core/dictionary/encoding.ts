// Writes a word graph as bytes that compress well, and reads it back. The bytes are two streams: a label for each arc,
// and then references to nodes that were written earlier.
//
// The writer walks the graph depth first from the root. At each node that is new to it, it writes the labels of all the
// node's arcs, and then follows those arcs in turn. Nodes are numbered from 0, in the order in which the walk finishes
// them, and a reference is such a number in LEB128. kernels/streams.as.ts gives the bits of a label, and graph.ts the
// symbol that stands for each letter.

import { JoggleError } from '../errors.ts';
import { grow, type Kernel, startKernel } from '../kernels/start.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { MAX_WORD_LENGTH } from '../letters/letters.ts';
import { ARC_SIZE, ENDS_WORD, FIRST, type Graph, hasSoundEscapes, LETTERS, MAX_WORDS, symbolCount } from './graph.ts';

/** An arc takes one byte for its label, and at most four for a reference. */
export const MOST_BYTES_AN_ARC = 5;

/** Set in the label of a node's last arc. The five bits below it hold the arc's symbol. */
const LAST_ARC = 32;
/** The top two bits of a label say which kind of node the arc leads to. */
const NEW_NODE = 0;
const NEW_WORD_NODE = 64;
const OLD_NODE = 128;
const LEAF = 192;

/** A byte for each arc but the root's, then a number for each arc that leads to a node written earlier. */
export function encodeGraph(graph: Graph): Uint8Array {
  const labels: number[] = [];
  const references: number[] = [];
  const nodeNumbers = new Map<number, number>();

  function writeNode(arc: number): void {
    const start = labels.length;
    const letters = graph[arc * ARC_SIZE + LETTERS]! & ~ENDS_WORD;
    for (let code = 0; letters >>> code; code++) {
      if (letters & (1 << code)) labels.push(letters >>> code === 1 ? code | LAST_ARC : code);
    }
    for (let index = 0, count = labels.length - start; index < count; index++) {
      labels[start + index]! |= writeTarget(graph[arc * ARC_SIZE + FIRST]! + index);
    }
  }

  function writeTarget(arc: number): number {
    const letters = graph[arc * ARC_SIZE + LETTERS]!;
    const first = graph[arc * ARC_SIZE + FIRST]!;
    if (letters === ENDS_WORD) return LEAF;
    let number = nodeNumbers.get(first);
    if (number === undefined) {
      writeNode(arc);
      nodeNumbers.set(first, nodeNumbers.size);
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

interface Decoder extends Kernel {
  decode(arcs: number, size: number, letters: number, maxWords: number, maxLength: number): number;
}

/** What the fault codes of the WebAssembly decoders mean: -1 is the first, -2 the second, and so on. */
const FAULTS = [
  'its size is wrong',
  'a letter is out of place',
  'an arc leads nowhere',
  'it is past the limits of its format',
];

export function faultOf(code: number): JoggleError {
  return damaged(FAULTS[-1 - code]!);
}

/** Reads a graph. Whatever the bytes are, it either gives a graph that the searches can walk safely, or throws. */
export function decodeGraph(bytes: Uint8Array, arcs: number, alphabet: Alphabet): Graph {
  if (arcs < 2 || arcs - 1 > bytes.length || bytes.length > arcs * MOST_BYTES_AN_ARC) throw damaged(FAULTS[0]!);
  const decoder = startKernel<Decoder>('decode');
  const streamsOffset = 20 * arcs;
  const memory = grow(decoder, streamsOffset + bytes.length);
  new Uint8Array(memory).set(bytes, streamsOffset);
  const fault = decoder.decode(arcs, bytes.length, symbolCount(alphabet), MAX_WORDS, MAX_WORD_LENGTH);
  if (fault < 0) throw faultOf(fault);
  const graph = new Int32Array(memory, 0, arcs * ARC_SIZE);
  if (!hasSoundEscapes(graph, alphabet)) throw damaged(FAULTS[1]!);
  return graph;
}
