// AssemblyScript. Packs a graph's labels and references (see streams.as.ts) into the body of a dictionary file of
// format 2, and unpacks them again. It is the model that tells the range coder how likely each choice is. Any
// change to the model makes a new file format.
//
// All odds start out even, and the writer and the reader adapt them alike, so the file holds no table of them. The labels
// are all coded first, and then the references.
// - A label's symbol is coded bit by bit from the highest. Its odds depend on the symbol that leads to its node, the
//   symbol of the node's previous arc, and the bits so far.
// - Its three high bits follow. Their odds depend on the symbol that leads to its node, its own symbol, whether it is the
//   node's first arc, and the bits so far.
// - A reference starts with a bit that says whether its node is new to the arc's symbol. The bit is left out while that
//   symbol has led to no node. For a new one, all the nodes so far are equally likely. Otherwise, a node is as likely as
//   the number of arcs with this symbol that have led to it.
//
// A function whose name starts with "code" writes when packing and reads when unpacking. An instance packs or unpacks
// only once, because it relies on its memory starting as zeros. A fault is one of the negative codes in streams.as.ts.
import {
  codeBit,
  codeBits,
  codeShares,
  finishWriting,
  hasRunOut,
  isReading,
  position,
  shareRead,
  startReading,
  startWriting,
} from './range-coder.as';
import { kindOf, LAST, LEAF, OLD_NODE, PAST_LIMITS, symbolOf, WRONG_ARC, WRONG_LETTER, WRONG_SIZE } from './streams.as';

/** A label's low bits are its symbol. Its high bits are its shape: whether it is its node's last arc, and its kind. */
const SYMBOL_BITS: u32 = 5;
const SHAPE_BITS: u32 = 3;
const SYMBOLS: u32 = 1 << SYMBOL_BITS;
/**
 * No arc has this symbol. It stands in where a context needs one that is missing: above the root, or before a first
 * arc.
 */
const NO_SYMBOL: u32 = SYMBOLS - 1;
const ODDS_SIZE: u32 = 4;
/** An odd number whose bits are well mixed, so that multiplying by it spreads keys over a hash table. */
const HASH_FACTOR: u32 = 0x9e3779b1;

/**
 * The nodes that arcs of one symbol have led to so far. Each such node is an entry, numbered from 1 in order of first
 * use, with a count of the arcs that led to it. A node that was used often is likely to be used again, so the counts
 * serve as its odds.
 */
@unmanaged
class Targets {
  /** How many arcs have this symbol, which is the most entries that there can be. */
  arcCount: u32;
  entries: u32;
  /** The sum of the entries' counts. */
  total: u32;
  /**
   * The address of a Fenwick tree of the counts, which gives the sum of the counts before an entry in logarithmic time.
   * Its element n holds the sum of the `n & -n` counts that end with entry n's.
   */
  sums: u32;
  /** The addresses of two arrays, by entry: its count, and its node's number. */
  counts: u32;
  nodes: u32;
}

let maxDepth: u32 = 0;
let nextLabel: u32 = 0;
let labelsEnd: u32 = 0;
let nextReference: u32 = 0;
let nodeCount: u32 = 0;

/** The addresses of the odds for a label's symbol, for its shape, and for whether a node is new to a symbol. */
let symbolOdds: u32 = 0;
let shapeOdds: u32 = 0;
let noveltyOdds: u32 = 0;
let targetsBySymbol: u32 = 0;
/**
 * Only for packing: the address of a hash table that finds the entry for a symbol and a node. Each of its slots has 4
 * bytes for the key, which is 0 if the slot is empty, and 4 for the entry.
 */
let entryTable: u32 = 0;
let entryTableBits: u32 = 0;

/** Allocates this many bytes of zeros, and returns their address. */
export function reserve(bytes: u32): u32 {
  return u32(heap.alloc(bytes));
}

function targetsOf(symbol: u32): Targets {
  return changetype<Targets>(targetsBySymbol + symbol * u32(offsetof<Targets>()));
}

/** Codes the labels of one node, and then those of each new node below it. Returns 0, or a fault. */
function codeLabels(parentSymbol: u32, depth: u32): i32 {
  if (depth >= maxDepth) return PAST_LIMITS;
  const first = nextLabel;
  for (let label: u32 = 0, previousSymbol = NO_SYMBOL; !(label & LAST); nextLabel++) {
    if (nextLabel === labelsEnd || hasRunOut()) return WRONG_SIZE;
    label = load<u8>(nextLabel);
    const symbolContext = parentSymbol * SYMBOLS + previousSymbol;
    const symbol = codeBits(symbolOdds + (symbolContext << SYMBOL_BITS) * ODDS_SIZE, SYMBOL_BITS, symbolOf(label));
    if (symbol === NO_SYMBOL) return WRONG_LETTER;
    const shapeContext = (parentSymbol * SYMBOLS + symbol) * 2 + u32(previousSymbol === NO_SYMBOL);
    const shape = codeBits(shapeOdds + (shapeContext << SHAPE_BITS) * ODDS_SIZE, SHAPE_BITS, label >> SYMBOL_BITS);
    label = (shape << SYMBOL_BITS) | symbol;
    store<u8>(nextLabel, label);
    targetsOf(symbol).arcCount++;
    previousSymbol = symbol;
  }
  for (let address = first, end = nextLabel; address < end; address++) {
    const label = u32(load<u8>(address));
    const fault = kindOf(label) < OLD_NODE ? codeLabels(symbolOf(label), depth + 1) : 0;
    if (fault) return fault;
  }
  return 0;
}

function keyAt(index: u32): u32 {
  return load<u32>(entryTable + (index << 3));
}

/** The address at which the hash table keeps the entry for this symbol and node. It holds 0 if there is none yet. */
function entrySlot(symbol: u32, node: u32): u32 {
  const key = node * SYMBOLS + symbol + 1;
  let index = (key * HASH_FACTOR) >> (32 - entryTableBits);
  while (keyAt(index) !== 0 && keyAt(index) !== key) index = (index + 1) & ((1 << entryTableBits) - 1);
  store<u32>(entryTable + (index << 3), key);
  return entryTable + (index << 3) + 4;
}

function countArc(targets: Targets, entry: u32): void {
  targets.total++;
  store<u32>(targets.counts + (entry << 2), load<u32>(targets.counts + (entry << 2)) + 1);
  for (let element = entry; element <= targets.arcCount; element += element & -element) {
    store<u32>(targets.sums + (element << 2), load<u32>(targets.sums + (element << 2)) + 1);
  }
}

function addEntry(symbol: u32, node: u32): void {
  const targets = targetsOf(symbol);
  const entry = ++targets.entries;
  store<u32>(targets.nodes + (entry << 2), node);
  if (!isReading) store<u32>(entrySlot(symbol, node), entry);
  countArc(targets, entry);
}

/** Codes one of the entries, each of which has a share of the range in proportion to its count. Returns its node. */
function codeEntry(targets: Targets, entry: u32): u32 {
  const share = isReading ? shareRead(targets.total) : 0;
  let entriesBefore: u32 = 0;
  let sharesBefore: u32 = 0;
  // Descends the Fenwick tree: to the given entry when packing, and to the owner of `share` when unpacking.
  for (let step: u32 = 1 << (31 - clz(targets.entries)); step > 0; step >>= 1) {
    const element = entriesBefore + step;
    if (element > targets.entries) continue;
    const shares = sharesBefore + load<u32>(targets.sums + (element << 2));
    const isBefore = select<bool>(shares <= share, element < entry, isReading);
    entriesBefore = select<u32>(element, entriesBefore, isBefore);
    sharesBefore = select<u32>(shares, sharesBefore, isBefore);
  }
  entry = entriesBefore + 1;
  codeShares(sharesBefore, load<u32>(targets.counts + (entry << 2)), targets.total);
  countArc(targets, entry);
  return load<u32>(targets.nodes + (entry << 2));
}

function takeReference(): u32 {
  let node: u32 = 0;
  for (let shift: u32 = 0, byte: u32 = 128; byte > 127; shift += 7) {
    byte = load<u8>(nextReference++);
    node |= (byte & 127) << shift;
  }
  return node;
}

function putReference(node: u32): void {
  for (; node > 127; node >>= 7) store<u8>(nextReference++, node | 128);
  store<u8>(nextReference++, node);
}

/** Codes which earlier node an arc of this symbol leads to. Returns 0, or a fault. */
function codeReference(symbol: u32): i32 {
  if (hasRunOut()) return WRONG_SIZE;
  if (nodeCount === 0) return WRONG_ARC;
  const targets = targetsOf(symbol);
  let node = isReading ? 0 : takeReference();
  const entry = isReading ? 0 : load<u32>(entrySlot(symbol, node));
  const isNewPairing = targets.entries === 0 || codeBit(noveltyOdds + symbol * ODDS_SIZE, u32(entry === 0)) === 1;
  if (isNewPairing) {
    if (isReading) node = shareRead(nodeCount);
    codeShares(node, 1, nodeCount);
    addEntry(symbol, node);
  } else {
    node = codeEntry(targets, entry);
  }
  if (isReading) putReference(node);
  return 0;
}

/** Walks the labels a second time, and codes the references of one node and those below it. Returns 0, or a fault. */
function codeReferences(): i32 {
  const first = nextLabel;
  while (!(load<u8>(nextLabel) & LAST)) nextLabel++;
  nextLabel++;
  for (let address = first, end = nextLabel; address < end; address++) {
    const label = u32(load<u8>(address));
    if (kindOf(label) === LEAF) continue;
    const fault = kindOf(label) === OLD_NODE ? codeReference(symbolOf(label)) : codeReferences();
    if (fault) return fault;
    if (kindOf(label) < OLD_NODE) addEntry(symbolOf(label), nodeCount++);
  }
  return 0;
}

function codeStreams(streams: u32): i32 {
  nextLabel = streams;
  const fault = codeLabels(NO_SYMBOL, 0);
  if (fault) return fault;
  if (nextLabel !== labelsEnd) return WRONG_SIZE;
  for (let symbol: u32 = 0; symbol < SYMBOLS; symbol++) {
    const targets = targetsOf(symbol);
    const bytes = (targets.arcCount + 1) << 2;
    targets.sums = reserve(bytes);
    targets.counts = reserve(bytes);
    targets.nodes = reserve(bytes);
  }
  nextLabel = streams;
  nextReference = labelsEnd;
  return codeReferences();
}

/** Must be called before `pack` or `unpack`. `depthLimit` is the most arcs that a path may have. */
export function prepare(depthLimit: u32): void {
  maxDepth = depthLimit;
  symbolOdds = reserve(((SYMBOLS * SYMBOLS) << SYMBOL_BITS) * ODDS_SIZE);
  shapeOdds = reserve(((SYMBOLS * SYMBOLS * 2) << SHAPE_BITS) * ODDS_SIZE);
  noveltyOdds = reserve(SYMBOLS * ODDS_SIZE);
  targetsBySymbol = reserve(SYMBOLS * u32(offsetof<Targets>()));
}

/**
 * Returns the size of the body, or a fault. `streams` and `body` are addresses, and `labels` is the number of labels.
 * The streams must come from a valid graph.
 */
export function pack(streams: u32, labels: u32, body: u32): i32 {
  labelsEnd = streams + labels;
  // The hash table is never more than half full.
  entryTableBits = 33 - clz(labels);
  entryTable = reserve(8 << entryTableBits);
  startWriting(body);
  const fault = codeStreams(streams);
  if (fault) return fault;
  finishWriting();
  return position - body;
}

/**
 * Returns the size of the streams, or a fault. Even from a damaged body, it writes at most one reference for each
 * label.
 */
export function unpack(streams: u32, labels: u32, body: u32, bodySize: u32): i32 {
  labelsEnd = streams + labels;
  startReading(body, bodySize);
  const fault = codeStreams(streams);
  if (fault) return fault;
  return position === body + bodySize ? nextReference - streams : WRONG_SIZE;
}
