// AssemblyScript. A level-by-level search for small boards; docs/solver.md explains its shape.
//
// A slot is one letter on the board. Slot n is the first letter of cell n, and slot MAX_CELLS + n its second, if it has
// one. So a level of the search is a word length, whatever the faces.
//
// state (16 bytes): letters that can follow | address of the first child arc | rank (3 bytes), free cells (5 bytes)
// step   (4 bytes): offset of a slot's record | number of the parent state. Step n makes state n.

export const MAX_CELLS: u32 = 40;
const MAX_STATES: u32 = 65535;

/** In: by cell, the first letter's code. 48 bytes on, the second letter's code plus one, or 0. */
export const FACES: u32 = 0;
export const SECONDS: u32 = 48;
/** In: by word length, thousandths of a point, as f64. */
export const POINTS: u32 = 256;
/** By cell: the cell that lies in each of eight directions, or 255. */
const NEIGHBOURS: u32 = 2304;
/** By cell: the fixed half of its slot's two probe vectors. */
const FREE_PROBES: u32 = 3072;
/** By set of directions: how far on each one's slot record lies, as eight i32. */
const MOVES: u32 = 8192;

/** A record of 64 bytes for each slot. */
const SLOTS: u32 = 16384;
/** For each direction, which byte of a state, and which bit of it, says that the letter there can follow; then the same for the cell's being free. */
const PROBE_BYTES: u32 = SLOTS;
const PROBE_BITS: u32 = SLOTS + 16;
/** The bits of a state that survive a step onto this slot. */
const KEPT: u32 = SLOTS + 32;
/** The letters before this slot's own. */
const BELOW: u32 = SLOTS + 48;
/** The record that moves are counted from. */
const ORIGIN: u32 = SLOTS + 52;

const STATES: u32 = 32768;
/** By state: the result of its probes. */
export const PROBED: u32 = STATES + 16 * 65536 + 1024;
/** Out: for each word, its length << 24 | the offset of its step. */
export const FOUND: u32 = PROBED + 4 * 65536 + 1024;
/** A level is checked against MAX_STATES only once it is listed, so there is room for eight times as many. */
export const STEPS: u32 = FOUND + 4 * 65536 + 1024;
/** In: the graph. */
export const ARCS: u32 = 4 << 20;

/** By rank: the stamp of the last board that had the word. */
let seen: u32 = 0;
let wordCount: u32 = 0;
let stamp: u32 = 0;
let cells: u32 = 0;
let firstMove: i32 = 0;
let total: f64 = 0;

/** Readies the graph that was copied to ARCS. A byte for each word must follow it. */
export function setGraph(arcs: u32): void {
  wordCount = load<u32>(ARCS + 12);
  seen = ARCS + (arcs << 4);
  for (let arc = ARCS; arc < seen; arc += 16) {
    store<u32>(arc, load<u32>(arc, 4) << 4, 4);
    store<u32>(arc, 0, 12);
  }
}

export function setShape(rows: i32, columns: i32, reuse: bool): void {
  cells = rows * columns;
  firstMove = (-columns - 1) << 6;
  memory.fill(MOVES, 0, 256 * 32);
  for (let direction = 0; direction < 8; direction++) {
    const around = direction + i32(direction > 3);
    const down = around / 3 - 1;
    const across = (around % 3) - 1;
    for (let open = 0; open < 256; open++) {
      const before = popcnt(open & ((1 << direction) - 1));
      if (open & (1 << direction)) store<i32>((open << 5) + (before << 2), (down * columns + across) << 6, MOVES);
    }
    for (let cell = 0; cell < rows * columns; cell++) {
      const row = cell / columns + down;
      const column = (cell % columns) + across;
      const inside = u32(row) < u32(rows) && u32(column) < u32(columns);
      const other = row * columns + column;
      store<u8>((cell << 3) + direction, inside ? other : 255, NEIGHBOURS);
      store<u8>((cell << 5) + direction, inside ? 11 + (other >> 3) : 255, FREE_PROBES + 8);
      store<u8>((cell << 5) + direction, u8(i32(1) << (other & 7)), FREE_PROBES + 24);
    }
  }
  for (let cell: u32 = 0; cell < cells; cell++) {
    memory.fill(KEPT + (cell << 6), 255, 16);
    if (!reuse) store<u8>((cell << 6) + (cell >> 3), u8(~(u32(1) << (cell & 7))), KEPT + 11);
  }
}

/** Fills in the slots' records for the board at FACES. */
function layOut(): void {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  for (let cell: u32 = 0; cell < cells; cell++) {
    const slot = cell << 6;
    const others = v128.load64_zero(cell << 3, NEIGHBOURS);
    let codes = i8x16.swizzle(v128.load(FACES), others);
    codes = v128.or(codes, i8x16.swizzle(v128.load(FACES + 16), i8x16.sub(others, i8x16.splat(16))));
    codes = v128.or(codes, i8x16.swizzle(v128.load(FACES + 32), i8x16.sub(others, i8x16.splat(32))));
    v128.store(slot, v128.load(cell << 5, FREE_PROBES), PROBE_BYTES);
    v128.store(slot, v128.load(cell << 5, FREE_PROBES + 16), PROBE_BITS);
    v128.store64_lane(slot, i8x16.shr_u(codes, 3), 0, PROBE_BYTES);
    v128.store64_lane(slot, i8x16.swizzle(bits, v128.and(codes, i8x16.splat(7))), 0, PROBE_BITS);
    store<u32>(slot, (1 << u32(load<u8>(cell, FACES))) - 1, BELOW);
    store<u32>(slot, slot, ORIGIN);
    store<i32>(slot, -1, KEPT);
    if (load<u8>(cell, SECONDS)) addSecondLetter(slot, u32(load<u8>(cell, SECONDS)) - 1);
  }
}

/** The second slot takes over the cell's neighbours. The first ends no word, and leads only to the second. */
function addSecondLetter(slot: u32, code: u32): void {
  const second = slot + (MAX_CELLS << 6);
  memory.copy(SLOTS + second, SLOTS + slot, 64);
  store<u32>(second, (1 << code) - 1, BELOW);
  v128.store(slot, i8x16.splat(-1), PROBE_BYTES);
  for (let half: u32 = 0; half < 16; half += 8) {
    store<u8>(slot + half, code >> 3, PROBE_BYTES);
    store<u8>(slot + half, u8(u32(1) << (code & 7)), PROBE_BITS);
  }
  store<u32>(slot, second - firstMove, ORIGIN);
  store<u32>(slot, 0x7fffffff, KEPT);
}

/** Lists the words' paths at FOUND. Gives the list's size in bytes, or -1 if there are too many steps. */
function walk(minLength: u32): i32 {
  const inherited = i32x4(0, 0, -1, -1);
  v128.store(0, v128.or(v128.load(ARCS), i32x4(0, 0, 0xff000000, -1)), STATES);
  let end: u32 = 4;
  for (let cell: u32 = 0; cell < cells; cell++) {
    store<u32>(end, cell << 6, STEPS);
    end += ((load<u32>(ARCS) >> u32(load<u8>(cell, FACES))) & 1) << 2;
  }

  let found: u32 = 0;
  for (let start: u32 = 4, length: u32 = 1; start < end; length++) {
    if (end > MAX_STATES << 2) return -1;

    // Take every step of this level. No store's address depends on a load, so the loads overlap.
    for (let step = start; step < end; step += 4) {
      const slot = u32(load<u16>(step, STEPS));
      const parent = u32(load<u16>(step, STEPS + 2)) << 4;
      const arc = load<u32>(parent, STATES + 4) + (popcnt(load<u32>(parent, STATES) & load<u32>(slot, BELOW)) << 4);
      const sum = i32x4.add(v128.and(v128.load(parent, STATES), inherited), v128.load(arc, ARCS));
      const state = v128.and(sum, v128.load(slot, KEPT));
      const bits = v128.load(slot, PROBE_BITS);
      const probed = v128.and(i8x16.swizzle(state, v128.load(slot, PROBE_BYTES)), bits);
      v128.store(step << 2, state, STATES);
      store<u32>(step, i8x16.bitmask(i8x16.eq(probed, bits)), PROBED);
    }

    // Keep the words and list the next level's steps. Always write, and advance only to keep: nothing branches.
    const last = end;
    for (let step = start; step < last; step += 4) {
      const open = u32(load<u8>(step, PROBED)) & u32(load<u8>(step, PROBED + 1));
      const from = i32x4.splat((step << 14) + load<u32>(load<u16>(step, STEPS), ORIGIN));
      v128.store(end, i32x4.add(from, v128.load(open << 5, MOVES)), STEPS);
      v128.store(end, i32x4.add(from, v128.load(open << 5, MOVES + 16)), STEPS + 16);
      end += popcnt(open) << 2;
      store<u32>(found, (length << 24) | step, FOUND);
      found += (load<u32>(step << 2, STATES) >>> 31) << 2;
    }
    if (length < minLength) found = 0;
    start = last;
  }
  return found;
}

/** Searches the board at FACES. Gives the number of words, which FOUND then lists once each, or -1 if it gave up. */
export function search(minLength: u32): i32 {
  layOut();
  const found = walk(minLength);
  if (found < 0) return -1;

  if (++stamp === 256) {
    memory.fill(seen, 0, wordCount);
    stamp = 1;
  }
  const marks = seen;
  const mark = stamp;
  let kept: u32 = 0;
  for (let next: u32 = 0; next < u32(found); next += 4) {
    const word = load<u32>(next, FOUND);
    const at = marks + rankAt(word);
    store<u32>(kept, word, FOUND);
    kept += u32(u32(load<u8>(at)) !== mark) << 2;
    store<u8>(at, mark);
  }
  let sum: f64 = 0;
  for (let next: u32 = 0; next < kept; next += 4) sum += load<f64>(u32(load<u8>(next, FOUND + 3)) << 3, POINTS);
  total = sum;
  return kept >> 2;
}

/** The alphabetical rank of an entry of FOUND. */
export function rankAt(word: u32): u32 {
  return load<u32>((word & 0xffffff) << 2, STATES + 8) & 0xffffff;
}

/** The last board's points, in thousandths. */
export function points(): f64 {
  return total;
}
