import type { Alphabet } from '../letters/alphabet.ts';
import { codesOf, FIRST_HIGH_CODE, isWide, letterOf, NARROW_LETTERS } from '../letters/letters.ts';

/**
 * A dictionary's words as a minimal word graph (a DAWG): a tree of letters in which equal endings are stored only once.
 * It is one flat array of arcs. An arc is one letter of a word, and describes the node that it leads to. A node's arcs
 * stand side by side in alphabetical order. Arc 0 leads to the root.
 *
 * An arc's label is called a symbol. In an alphabet of up to 30 letters, a symbol is simply a letter's code. A wider
 * alphabet spells each of its high letters (those after the first 30) with two arcs: `ESCAPE`, and then the letter's
 * index among the high letters. That way every graph has the same layout. `follow` and `childrenOf` step over both arcs
 * at once.
 */
export type Graph = Int32Array;

/** Arc n is the four numbers that start at `n * ARC_SIZE`. The next four constants are their offsets. */
export const ARC_SIZE = 4;
/** A bit for each letter that can follow, by symbol. The sign bit is set if a word ends here. */
export const LETTERS = 0;
/** The number of the arc for the first of those letters. */
export const FIRST = 1;
/**
 * How many words of the parent node sort before those of this arc. Adding these up along a word's arcs gives its rank,
 * which is its index in the alphabetical list of all the words.
 */
export const SKIPPED = 2;
/** How many words end at this node or below it. Their ranks are consecutive. */
export const WORDS = 3;

export const ENDS_WORD = 1 << 31;
export const ESCAPE = NARROW_LETTERS;

/** The tuned search sorts words by three bytes of their rank, so this must stay below 2 ** 24. */
export const MAX_WORDS = 5_000_000;
/** The tuned search stores an arc's number in 23 bits. */
export const MAX_ARCS = 8_000_000;

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many symbols the graphs of this alphabet can have. */
export function symbolCount(alphabet: Alphabet): number {
  return isWide(alphabet) ? ESCAPE + 1 : alphabet.letters.length;
}

/** A word in the alphabet's letters, as a string of symbols. Such strings sort as their words do. */
export function symbolsOf(word: string, alphabet: Alphabet): string {
  const codes = codesOf(alphabet);
  const symbols: number[] = [];
  for (let index = 0; index < word.length; index++) {
    const code = codes[word.charCodeAt(index)]!;
    if (code < FIRST_HIGH_CODE) symbols.push(code);
    else symbols.push(ESCAPE, code - FIRST_HIGH_CODE);
  }
  return String.fromCharCode(...symbols);
}

/** Whether every escape is followed by a high letter of the alphabet. A graph that is read from a file needs this check. */
export function hasSoundEscapes(graph: Graph, alphabet: Alphabet): boolean {
  if (!isWide(alphabet)) return true;
  const highLetters = alphabet.letters.length - NARROW_LETTERS;
  for (let arc = 0; arc < graph.length / ARC_SIZE; arc++) {
    const escapeArc = followSymbol(graph, arc, ESCAPE);
    if (escapeArc >= 0 && graph[escapeArc * ARC_SIZE + LETTERS]! >>> highLetters !== 0) return false;
  }
  return true;
}

function followSymbol(graph: Graph, arc: number, symbol: number): number {
  const letters = graph[arc * ARC_SIZE + LETTERS]!;
  if (!(letters & (1 << symbol))) return -1;
  return graph[arc * ARC_SIZE + FIRST]! + bitCount(letters & ((1 << symbol) - 1));
}

/** The arc that follows `arc` with the letter of this code, or -1. */
export function follow(graph: Graph, arc: number, code: number): number {
  if (code < NARROW_LETTERS) return code < 0 ? -1 : followSymbol(graph, arc, code);
  const escapeArc = code < FIRST_HIGH_CODE ? -1 : followSymbol(graph, arc, ESCAPE);
  return escapeArc < 0 ? -1 : followSymbol(graph, escapeArc, code - FIRST_HIGH_CODE);
}

/** What a word's rank grows by on the way from `arc` to `child`, which follows it with the letter of this code. */
export function skippedBy(graph: Graph, arc: number, code: number, child: number): number {
  const skipped = graph[child * ARC_SIZE + SKIPPED]!;
  return code < FIRST_HIGH_CODE ? skipped : skipped + graph[followSymbol(graph, arc, ESCAPE) * ARC_SIZE + SKIPPED]!;
}

/** Each letter that can follow `arc`, in alphabetical order. */
export function childrenOf(graph: Graph, arc: number): [code: number, child: number][] {
  const children: [number, number][] = [];
  let child = graph[arc * ARC_SIZE + FIRST]!;
  for (let rest = graph[arc * ARC_SIZE + LETTERS]! & ~ENDS_WORD; rest !== 0; rest &= rest - 1, child++) {
    const symbol = 31 - Math.clz32(rest & -rest);
    if (symbol !== ESCAPE) children.push([symbol, child]);
    else for (const [second, target] of childrenOf(graph, child)) children.push([FIRST_HIGH_CODE + second, target]);
  }
  return children;
}

export function endsWord(graph: Graph, arc: number): boolean {
  return graph[arc * ARC_SIZE + LETTERS]! < 0;
}

/** The word's index in alphabetical order, from 0, or -1 if the graph lacks it. */
export function rankOf(graph: Graph, word: string, alphabet: Alphabet): number {
  const codes = codesOf(alphabet);
  let arc = 0;
  let rank = 0;
  for (let index = 0; index < word.length; index++) {
    const code = codes[word.charCodeAt(index)] ?? -1;
    const child = follow(graph, arc, code);
    if (child < 0) return -1;
    rank += skippedBy(graph, arc, code, child);
    arc = child;
  }
  return endsWord(graph, arc) ? rank : -1;
}

/**
 * Every word, in alphabetical order. For only the words with a prefix, pass it as `start`, and its last arc as `from`.
 */
export function* wordsOf(graph: Graph, alphabet: Alphabet, from = 0, start = ''): Generator<string> {
  const pending: [arc: number, prefix: string][] = [[from, start]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [arc, prefix] = next;
    if (endsWord(graph, arc)) yield prefix;
    let symbols = graph[arc * ARC_SIZE + LETTERS]! & ~ENDS_WORD;
    let child = graph[arc * ARC_SIZE + FIRST]! + bitCount(symbols);
    while (symbols) {
      const symbol = 31 - Math.clz32(symbols);
      symbols ^= 1 << symbol;
      child--;
      if (symbol !== ESCAPE) pending.push([child, prefix + alphabet.letters[symbol]]);
      else {
        for (const [second, target] of childrenOf(graph, child).reverse()) {
          pending.push([target, prefix + letterOf(alphabet, FIRST_HIGH_CODE + second)]);
        }
      }
    }
  }
}
