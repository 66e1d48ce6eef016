// AssemblyScript. The tuned search: it finds the words on up to eight small boards at once. solver/simd-search.ts drives
// it, and tree.as.ts explains the tree of prefixes that it walks.
//
// A depth-first search keeps the processor waiting for mispredicted branches, and for the next node to load. This search
// makes all paths of one letter, then all paths of two letters, and so on, in loops that have almost no branches. A
// level keeps its paths in order, so of those that spell a word, the one with the lowest cell numbers comes first.
//
// Its terms:
// - A slot is one letter on a board. Slot n is the first letter of cell n. Slot MAX_CELLS + n is the second letter of
//   that cell, if it shows a face such as Qu.
// - A state describes a path whose letters begin some word. State 0 is the empty path.
// - A step extends a state, which is called its parent, onto one more slot. Step n makes state n.
// - A level is all the steps whose paths have the same number of letters.
// - A direction is one of the eight ways out of a cell, numbered in reading order: 0 is up and left, 7 down and right.
// - A probe tests one bit of a state. A direction has two: whether the letter there can follow, and whether the cell there
//   is still free. A direction that passes both is open.
//
// For each level, `search` calls:
// 1. `takeSteps`, through `takeLevel`, which makes the level's states and probes their directions.
// 2. `sortOutStates`, which picks out the states that end a word, and those that have an open direction.
// 3. `countWords`, which adds the words that are new to each board's totals.
// 4. `listSteps`, which lists a step of the next level for each open direction.
//
// Nothing is allocated. Each table has a fixed address, which is a constant below. Those marked "Input" are filled by the
// caller, and those marked "Output" are read by it. `load<u16>(offset, TABLE)` reads from the address TABLE + offset, so
// loops count in bytes. In particular a variable called `step` holds twice the step's number, because the lists of steps
// have two bytes for each.
//
// With ENABLE2K, a rolled 4 by 4 board takes about 480 steps: 16, 57, 145, 158, 79, 23 and 5 by level. `takeSteps` is two
// thirds of the time, and half of that is the wait for a node. These ideas were measured on such boards, on an AMD EPYC
// processor, and do not pay:
// - Taking the first two levels from a table of letter pairs: at most 3% faster, since their nodes are always at hand.
// - Walking the graph with its arcs squeezed from 16 bytes into 8: 4% slower to 9% faster, as unpacking them eats the
//   gain, and a large dictionary does not fit.
// - Keeping each level's nodes together, or the states in two buffers that take turns: no faster.
// - Loading a level's nodes in one loop and probing in another, or touching them a loop ahead: 3 to 17% slower.
// - Searching two or four boards at once: 5% slower.
// - Having V8 optimise the kernel at once, and not when it gets hot: no faster over a long batch.
// - Skipping a node if the board lacks a letter that every word below it needs: only 3% fewer steps.
// - Skipping a step by the letters two steps on: only 7% fewer steps.
import { BUD, branchOut, FIRST_CHILD, isBare, LETTERS, MARK, plant, rankOf, TREE } from './tree.as';

export { reserveTree } from './tree.as';

/** A state has five bytes for its free cells, with a bit for each cell. */
export const MAX_CELLS: u32 = 40;
/** The most boards in one search. They must all have the same rows and columns. */
export const MAX_BOARDS: u32 = 8;
/** The lists hold a state's number in two bytes. A search that needs more states gives up. */
const MAX_STATES: u32 = 65535;

/**
 * Input: FACES_SIZE bytes for each board. They start with the code of each cell's first letter. From the offset SECONDS
 * on, they hold the code of each cell's second letter plus one, or 0 if it has none.
 */
export const FACES: u32 = 0;
export const SECONDS: u32 = 48;
export const FACES_SIZE: u32 = 96;
/** Input: for each word length, what such a word is worth in thousandths of a point, as an f64. */
export const POINTS: u32 = 1024;
/** Output, 8 bytes for each board: COUNTS has its number of words, and TOTALS its thousandths of a point as an f64. */
export const COUNTS: u32 = 3072;
export const TOTALS: u32 = COUNTS + 8 * MAX_BOARDS;
/** 8 bytes for each board: the running count of words on all boards, as it stood after this board's latest word. */
const COUNTED: u32 = TOTALS + 8 * MAX_BOARDS;
/** 8 bytes for each cell: its neighbour in each direction, or 255 at the edge of the board. */
const NEIGHBOURS: u32 = 3584;
/** 64 bytes for each cell: the parts of its slot's record that depend on the board's shape and not on its letters. */
const BLANK_SLOTS: u32 = 4096;
/**
 * Eight i16 for each of the 256 sets of directions. For each direction in the set, they give the distance in bytes from
 * a slot's record to the record of the neighbour in that direction.
 */
const MOVES: u32 = 8192;
/** Eight i16 for each value of a byte. They list the positions of the bits that are set in it. */
const SET_BITS: u32 = 12288;

/** A record of 64 bytes for each slot of each board. Its fields are PROBE_BYTES to BOARD, below. */
const SLOTS: u32 = 16384;
const BOARD_SLOTS_SIZE: u32 = 2 * MAX_CELLS * 64;
/**
 * The slot's 16 probes: PROBE_BYTES says which byte of a state each one tests, and PROBE_BITS which bit of that byte.
 * Probes 0 to 7 test whether the letter in each direction can follow, and 8 to 15 whether the cell there is free. A
 * probe of byte 255 reads zero, and so always fails.
 */
const PROBE_BYTES: u32 = 0;
const PROBE_BITS: u32 = 16;
/** A mask of the bits of a state that survive a step onto this slot. Without re-use, it marks the cell as taken. */
const KEPT_BITS: u32 = 32;
/** A bit for each letter that comes before this slot's letter in the alphabet. */
const EARLIER_LETTERS: u32 = 48;
/** The offset to which MOVES are added. It is the cell's own record, except as `addSecondLetter` explains. */
const ORIGIN: u32 = 52;
/** The board's offset in COUNTS, TOTALS and COUNTED. It also serves as the board's mark on a word. */
const BOARD: u32 = 56;

/** 16 bytes for each state: a copy of its node, with LETTERS and FIRST_CHILD but no MARK, and then FREE_CELLS. */
const STATES: u32 = 65536;
/** 5 bytes: a bit for each cell that the path may still enter. */
const FREE_CELLS: u32 = 8;

/**
 * The size of a list with two bytes for each step. The extra 1,088 bytes leave room for a vector that is stored past
 * the end, and stagger the lists so that they don't compete for the same lines of the processor's cache.
 */
const LIST_SIZE: u32 = 2 * 65536 + 1088;
/** For each step, the results of its 16 probes, a bit each. `sortOutStates` replaces them with the open directions. */
const PROBED: u32 = STATES + 16 * 65536 + 1088;
/** For each step, the top two bytes of its state's LETTERS, which are negative if the state ends a word. */
const ENDS_WORD: u32 = PROBED + LIST_SIZE;
/** The numbers of this level's states that have an open direction. */
const LIVE: u32 = ENDS_WORD + LIST_SIZE;
/** The numbers of the states that end a word, from every level. */
const WORDS: u32 = LIVE + LIST_SIZE;
/** For each entry of WORDS: the word's length, or 0 if an earlier path spells the same word on the same board. */
const LENGTHS: u32 = WORDS + LIST_SIZE;
/** Once a search is over, listing.as.ts uses the room of PROBED and ENDS_WORD for sorting. It is as large as FOUND. */
export const SPARE: u32 = PROBED;
/** Output of `listFound`, 4 bytes for each word: its length in the top byte, and its state's number in the low two. */
export const FOUND: u32 = LENGTHS + LIST_SIZE;
/** 4 bytes for each step: the node that it reaches. */
const STEP_NODES: u32 = FOUND + 2 * LIST_SIZE;
/**
 * For each step: STEP_SLOTS has the offset of its slot's record, and STEP_PARENTS the number of its parent. A word's
 * path is read by following the parents back. A level is checked against MAX_STATES only after it is listed, and a
 * state can have eight steps, so these lists are eight times the usual size.
 */
export const STEP_SLOTS: u32 = STEP_NODES + 2 * LIST_SIZE;
export const STEP_PARENTS: u32 = STEP_SLOTS + 8 * LIST_SIZE;
/** From here up to the tree, the memory is for listing.as.ts and rows.as.ts. */
export const SEARCH_END: u32 = STEP_PARENTS + 8 * LIST_SIZE;

/** The mark of a word that no board has had yet. */
const NO_BOARD: u32 = 255;

export let cells: u32 = 0;
export let rowLength: u32 = 0;
/** The entry of MOVES for direction 0. */
let firstMove: i32 = 0;

/** Must be called once, after the graph has been copied to the place that `reserveTree` gave. */
export function setUp(): void {
  plant();
  for (let byte: u32 = 0; byte < 256; byte++) {
    for (let rest = byte, at = byte << 4; rest; rest &= rest - 1, at += 2) store<u16>(at, ctz(rest), SET_BITS);
  }
}

/** Fills the tables that depend only on the board's rows and columns, and on whether a word may re-use a cell. */
export function setShape(rows: i32, columns: i32, reuse: bool): void {
  cells = rows * columns;
  rowLength = columns;
  firstMove = (-columns - 1) << 6;
  for (let direction = 0; direction < 8; direction++) {
    // The directions are the cells of a 3 by 3 square, without the one in the middle.
    const inSquare = direction + i32(direction > 3);
    const down = inSquare / 3 - 1;
    const across = (inSquare % 3) - 1;
    for (let open = 0; open < 256; open++) {
      const before = popcnt(open & ((1 << direction) - 1));
      if (open & (1 << direction)) store<i16>((open << 4) + (before << 1), (down * columns + across) << 6, MOVES);
    }
    for (let cell = 0; cell < rows * columns; cell++) {
      const row = cell / columns + down;
      const column = (cell % columns) + across;
      const inside = u32(row) < u32(rows) && u32(column) < u32(columns);
      const neighbour = row * columns + column;
      store<u8>((cell << 3) + direction, inside ? neighbour : 255, NEIGHBOURS);
      store<u8>((cell << 6) + direction, inside ? FREE_CELLS + (neighbour >> 3) : 255, BLANK_SLOTS + PROBE_BYTES + 8);
      store<u8>((cell << 6) + direction, u8(i32(1) << (neighbour & 7)), BLANK_SLOTS + PROBE_BITS + 8);
    }
  }
  for (let cell: u32 = 0; cell < cells; cell++) {
    v128.store(cell << 6, i8x16.splat(-1), BLANK_SLOTS + KEPT_BITS);
    store<u8>(cell << 6, 0, BLANK_SLOTS + KEPT_BITS + MARK);
    if (!reuse) store<u8>((cell << 6) + (cell >> 3), u8(~(u32(1) << (cell & 7))), BLANK_SLOTS + KEPT_BITS + FREE_CELLS);
  }
}

/**
 * Fills in one board's slots, and lists a first step for each cell whose letter begins a word. `end` is where the list
 * of steps ends so far. Returns its new end.
 */
function layOut(board: u32, end: u32): u32 {
  const faces = FACES + board * FACES_SIZE;
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const cellCount = cells;
  for (let cell: u32 = 0; cell < cellCount; cell++) {
    const blank = cell << 6;
    const slot = board * BOARD_SLOTS_SIZE + blank;
    const neighbours = v128.load64_zero(cell << 3, NEIGHBOURS);
    // Gathers the neighbours' first letters. A swizzle picks from 16 bytes, and gives 0 for an index beyond them.
    let codes = i8x16.swizzle(v128.load(faces), neighbours);
    if (cellCount > 16) {
      codes = v128.or(codes, i8x16.swizzle(v128.load(faces, 16), i8x16.sub(neighbours, i8x16.splat(16))));
      codes = v128.or(codes, i8x16.swizzle(v128.load(faces, 32), i8x16.sub(neighbours, i8x16.splat(32))));
    }
    v128.store(slot, v128.load(blank, BLANK_SLOTS + PROBE_BYTES), SLOTS + PROBE_BYTES);
    v128.store(slot, v128.load(blank, BLANK_SLOTS + PROBE_BITS), SLOTS + PROBE_BITS);
    v128.store(slot, v128.load(blank, BLANK_SLOTS + KEPT_BITS), SLOTS + KEPT_BITS);
    // The probe for a letter tests byte `code / 8` of a state's LETTERS, at bit `code % 8`.
    v128.store64_lane(slot, i8x16.add(i8x16.shr_u(codes, 3), i8x16.splat(i8(LETTERS))), 0, SLOTS + PROBE_BYTES);
    v128.store64_lane(slot, i8x16.swizzle(bits, v128.and(codes, i8x16.splat(7))), 0, SLOTS + PROBE_BITS);
    const code = u32(load<u8>(faces + cell));
    store<u32>(slot, (1 << code) - 1, SLOTS + EARLIER_LETTERS);
    store<u32>(slot, slot, SLOTS + ORIGIN);
    store<u32>(slot, board << 3, SLOTS + BOARD);
    const second = u32(load<u8>(faces + cell, SECONDS));
    if (second) addSecondLetter(slot, second - 1);

    // The step is always written, but the list grows to include it only if a word begins with this letter.
    store<u16>(end, slot, STEP_SLOTS);
    store<u16>(end, 0, STEP_PARENTS);
    end += ((load<u32>(STATES + LETTERS) >> code) & 1) << 1;
  }
  return end;
}

/**
 * Adds the slot for the second letter of a face such as Qu. It is a copy of the first slot, so it has the cell's
 * neighbours. The first slot is then changed so that it leads only to the second: its direction 0 probes for the second
 * letter, its other probes fail, and its ORIGIN makes a move in direction 0 land on the second slot.
 */
function addSecondLetter(slot: u32, code: u32): void {
  const second = slot + (MAX_CELLS << 6);
  for (let part: u32 = 0; part < 64; part += 16) v128.store(second + part, v128.load(slot + part, SLOTS), SLOTS);
  store<u32>(second, (1 << code) - 1, SLOTS + EARLIER_LETTERS);
  v128.store(slot, i8x16.splat(-1), SLOTS + PROBE_BYTES);
  for (let half: u32 = 0; half < 16; half += 8) {
    store<u8>(slot + half, LETTERS + (code >> 3), SLOTS + PROBE_BYTES);
    store<u8>(slot + half, u8(u32(1) << (code & 7)), SLOTS + PROBE_BITS);
  }
  store<u32>(slot, second - firstMove, SLOTS + ORIGIN);
  // A word can't end in the middle of a face.
  store<u32>(slot, 0x7fffffff, SLOTS + KEPT_BITS + LETTERS);
}

/**
 * Makes the states of one level. No step depends on another, so the processor can overlap their loads. It stops early at
 * a step whose parent is a bud, since a call in this loop would slow every step. Returns where it stopped.
 */
function takeSteps(start: u32, end: u32): u32 {
  for (let step = start; step < end; step += 2) {
    const slot = u32(load<u16>(step, STEP_SLOTS));
    const parent = u32(load<u16>(step, STEP_PARENTS)) << 4;
    const firstChild = load<u32>(parent, STATES + FIRST_CHILD);
    if (firstChild & BUD) return step;
    // Children are in alphabetical order, so counting the earlier letters that can follow finds this letter's child.
    const earlier = popcnt(load<u32>(parent, STATES + LETTERS) & load<u32>(slot, SLOTS + EARLIER_LETTERS));
    const node = firstChild + (earlier << 3);
    store<u32>(step << 1, node, STEP_NODES);
    const moved = v128.load64_lane(node, v128.load(parent, STATES), 0, TREE);
    const state = v128.and(moved, v128.load(slot, SLOTS + KEPT_BITS));
    const bits = v128.load(slot, SLOTS + PROBE_BITS);
    const probed = v128.and(i8x16.swizzle(state, v128.load(slot, SLOTS + PROBE_BYTES)), bits);
    // `step` is twice the step's number, so this offset is 16 bytes for each state.
    v128.store(step << 3, state, STATES);
    v128.store16_lane(step, state, 1, ENDS_WORD);
    store<u16>(step, i8x16.bitmask(i8x16.eq(probed, bits)), PROBED);
  }
  return end;
}

function nodeAt(state: u32): u32 {
  return load<u32>(state << 2, STEP_NODES);
}

/** Takes all the steps of a level, and grows the tree as they need. Returns false if the tree is full. */
function takeLevel(start: u32, end: u32): bool {
  for (let step = takeSteps(start, end); step < end; step = takeSteps(step, end)) {
    const parent = u32(load<u16>(step, STEP_PARENTS));
    const firstChild = branchOut(nodeAt(parent));
    if (firstChild === 0) return false;
    store<u32>(parent << 4, firstChild, STATES + FIRST_CHILD);
  }
  return true;
}

/** The sizes of LIVE and WORDS, in bytes. */
let liveSize: u32 = 0;
let wordsSize: u32 = 0;

/**
 * Goes through a level eight states at a time. It lists in LIVE those that have an open direction, adds to WORDS those
 * that end a word, and leaves each state's open directions in PROBED.
 */
function sortOutStates(start: u32, end: u32): void {
  const zero = i16x8.splat(0);
  // The last group of eight may reach past the level, where it must find nothing.
  v128.store(end, zero, PROBED);
  v128.store(end, zero, ENDS_WORD);
  let live: u32 = 0;
  let words = wordsSize;
  for (let step = start; step < end; step += 16) {
    const firstState = i16x8.splat(i16(step >> 1));
    const probed = v128.load(step, PROBED);
    const open = v128.and(probed, i16x8.shr_u(probed, 8));
    v128.store(step, open, PROBED);
    const liveMask = i16x8.bitmask(i16x8.gt_s(open, zero));
    v128.store(live, i16x8.add(firstState, v128.load(liveMask << 4, SET_BITS)), LIVE);
    live += popcnt(liveMask) << 1;
    const wordMask = i16x8.bitmask(v128.load(step, ENDS_WORD));
    v128.store(words, i16x8.add(firstState, v128.load(wordMask << 4, SET_BITS)), WORDS);
    words += popcnt(wordMask) << 1;
  }
  liveSize = live;
  wordsSize = words;
}

/**
 * Lists the steps out of the LIVE states, starting at `end`, and returns the list's new end. It stores eight entries
 * for each state, with the open directions first, and the next state's entries overwrite the rest.
 */
function listSteps(end: u32): u32 {
  for (let next: u32 = 0, size = liveSize; next < size; next += 2) {
    const step = u32(load<u16>(next, LIVE)) << 1;
    const open = u32(load<u16>(step, PROBED));
    const origin = v128.load16_splat(load<u16>(step, STEP_SLOTS), SLOTS + ORIGIN);
    const slots = i16x8.add(origin, v128.load(open << 4, MOVES));
    const parents = v128.load16_splat(next, LIVE);
    v128.store(end, slots, STEP_SLOTS);
    v128.store(end, parents, STEP_PARENTS);
    end += popcnt(open) << 1;
  }
  return end;
}

/**
 * Adds one level's words, which are the entries of WORDS from `start` on, to the boards' totals. `countBefore` is the
 * number of words on all boards so far, and it returns the new number.
 *
 * One mark for each word is enough for several boards. All paths that spell a word are in the same level, and a level
 * lists all of one board's states before those of the next.
 */
function countWords(boards: u32, length: u32, start: u32, countBefore: u32): u32 {
  const end = wordsSize;
  for (let entry = start; entry < end; entry += 2) store<u8>(nodeAt(load<u16>(entry, WORDS)), NO_BOARD, TREE + MARK);
  let counted = countBefore;
  for (let entry = start; entry < end; entry += 2) {
    const state = u32(load<u16>(entry, WORDS));
    const node = nodeAt(state);
    const board = load<u32>(load<u16>(state << 1, STEP_SLOTS), SLOTS + BOARD);
    const isNew = u32(u32(load<u8>(node, TREE + MARK)) !== board);
    store<u8>(node, board, TREE + MARK);
    store<u16>(entry, isNew * length, LENGTHS);
    counted += isNew;
    store<u32>(board, counted, COUNTED);
  }
  // A board's new words are the rise in the running count since the board before it.
  const points = load<f64>(length << 3, POINTS);
  for (let board: u32 = 0, from = countBefore; board < boards << 3; board += 8) {
    const to = max(from, load<u32>(board, COUNTED));
    store<u32>(board, load<u32>(board, COUNTS) + to - from, COUNTS);
    store<f64>(board, load<f64>(board, TOTALS) + f64(i32(to - from)) * points, TOTALS);
    from = to;
  }
  return counted;
}

/**
 * Searches this many boards from FACES, and fills in their COUNTS and TOTALS. Returns the number of words on all of
 * them, or -1 if they need more than MAX_STATES states, or more nodes than the tree can hold.
 */
export function search(boards: u32, minLength: u32): i32 {
  const wasBare = isBare();
  // State 0 is the root with every cell free, so the steps start at number 1.
  v128.store(0, v128.load64_lane(0, i8x16.splat(-1), 0, TREE), STATES);
  let end: u32 = 2;
  for (let board: u32 = 0; board < boards; board++) {
    end = layOut(board, end);
    store<u32>(board << 3, 0, COUNTS);
    store<f64>(board << 3, 0, TOTALS);
    store<u32>(board << 3, 0, COUNTED);
  }

  let counted: u32 = 0;
  wordsSize = 0;
  for (let start: u32 = 2, length: u32 = 1; start < end && end <= MAX_STATES << 1; length++) {
    const shorterWords = wordsSize;
    if (!takeLevel(start, end)) {
      // Earlier boards have filled the tree, unless these did so by themselves.
      plant();
      return wasBare ? -1 : search(boards, minLength);
    }
    sortOutStates(start, end);
    if (length >= minLength) counted = countWords(boards, length, shorterWords, counted);
    else wordsSize = 0;
    start = end;
    end = listSteps(end);
  }
  return end > MAX_STATES << 1 ? -1 : counted;
}

/** Fills FOUND with the last search's words. Of the paths that spell a word, it keeps the one that was found first. */
export function listFound(): void {
  for (let entry: u32 = 0, found: u32 = 0, size = wordsSize; entry < size; entry += 2) {
    const length = u32(load<u16>(entry, LENGTHS));
    store<u32>(found, (length << 24) | u32(load<u16>(entry, WORDS)), FOUND);
    found += u32(length !== 0) << 2;
  }
}

/** The alphabetical rank of the word that this state spells. */
export function rankAt(state: u32): u32 {
  return rankOf(nodeAt(state));
}
