// Builds the word graph that graph.ts describes from a list of words.
import { JoggleError } from '../errors.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { codesOf, compareWords, isWide } from '../letters/letters.ts';
import { thousands } from '../wording.ts';
import {
  ARC_SIZE,
  ENDS_WORD,
  FIRST,
  type Graph,
  LETTERS,
  MAX_ARCS,
  MAX_WORDS,
  SKIPPED,
  symbolsOf,
  WORDS,
} from './graph.ts';

/** `letters`, `first` and `words` are the fields `LETTERS`, `FIRST` and `WORDS` of any arc that leads to this node. */
interface Node {
  id: number;
  letters: number;
  first: number;
  words: number;
}

/** The minimal graph of these words, which are spelled in the alphabet and come in any order. */
export function buildGraph(words: Iterable<string>, alphabet: Alphabet): Graph {
  // The words of a wide alphabet are first rewritten as symbols, since a high letter takes two. For any other alphabet
  // it is faster to keep the words as they are, and look up each letter's code when it is needed.
  const codes = isWide(alphabet) ? undefined : codesOf(alphabet);
  const sorted = codes
    ? [...new Set(words)].sort((a, b) => compareWords(a, b, alphabet))
    : Array.from(new Set(words), (word) => symbolsOf(word, alphabet)).sort();
  const symbolAt = (word: string, index: number): number => codes?.[word.charCodeAt(index)] ?? word.charCodeAt(index);
  if (sorted.length > MAX_WORDS) throw tooLarge(MAX_WORDS, 'words');
  const arcs: number[] = Array(ARC_SIZE).fill(0);
  const nodesByKey = new Map<string, Node>();

  function setArc(arc: number, node: Node, skipped: number): void {
    arcs[arc * ARC_SIZE + LETTERS] = node.letters;
    arcs[arc * ARC_SIZE + FIRST] = node.first;
    arcs[arc * ARC_SIZE + SKIPPED] = skipped;
    arcs[arc * ARC_SIZE + WORDS] = node.words;
  }

  /** The node for the words from `start` up to `end`, which share their first `depth` symbols. */
  function nodeFor(start: number, end: number, depth: number): Node {
    const wordsEndingHere = sorted[start]?.length === depth ? 1 : 0;
    const children: Node[] = [];
    let letters = wordsEndingHere ? ENDS_WORD : 0;
    for (let from = start + wordsEndingHere, to = from; from < end; from = to) {
      const code = symbolAt(sorted[from]!, depth);
      while (to < end && symbolAt(sorted[to]!, depth) === code) to++;
      letters |= 1 << code;
      children.push(nodeFor(from, to, depth + 1));
    }
    const key = `${letters} ${children.map((child) => child.id)}`;
    let node = nodesByKey.get(key);
    if (!node) {
      node = { id: nodesByKey.size, letters, first: arcs.length / ARC_SIZE, words: wordsEndingHere };
      nodesByKey.set(key, node);
      if (node.first + children.length > MAX_ARCS) throw tooLarge(MAX_ARCS, 'arcs');
      for (const child of children) {
        setArc(arcs.length / ARC_SIZE, child, node.words);
        node.words += child.words;
      }
    }
    return node;
  }

  setArc(0, nodeFor(0, sorted.length, 0), 0);
  return Int32Array.from(arcs);
}

function tooLarge(limit: number, unit: string): JoggleError {
  return new JoggleError(
    'too-large',
    `The dictionary is past the limit of ${thousands(limit)} ${unit}. Use fewer words.`,
  );
}
