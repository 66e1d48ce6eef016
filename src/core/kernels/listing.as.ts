// AssemblyScript, compiled with search.as.ts. Sorts the words that it found, and writes them out as text. In
// JavaScript this took five times as long as the search.
import { ARCS, FACES, FOUND, MAX_CELLS, PROBED, rankAt, SECONDS, STEPS } from './search.as';

export * from './search.as';

// A search that succeeds uses only the start of its list of steps. The rest serves here.
/** For sorting: by byte, where the next entry with that byte goes. */
const PLACES: u32 = STEPS + (1 << 19);
/** One word's slots, in order. */
const PATH: u32 = PLACES + 1024;
/** Out: the text. */
export const TEXT: u32 = PATH + 1024;
const TEXT_SIZE: u32 = 1 << 16;

// In: short texts, each with its length in the last byte of its record. They lie between the search's slots and states.
/** By letter code, 4 bytes each. */
export const LETTER_TEXTS: u32 = 24576;
/** By slot, 4 bytes each: its part of a path. */
export const CELL_TEXTS: u32 = LETTER_TEXTS + 128;
/** What opens a word, and what closes it, 16 bytes each. */
export const END_TEXTS: u32 = CELL_TEXTS + 512;
/** By word length, 48 bytes each: what stands between the spelling and the path. These lie just below the graph. */
export const MIDDLE_TEXTS: u32 = ARCS - 256 * 48;

/** One byte of an entry's place in the order: longest first, then alphabetical. */
function sortByte(word: u32, shift: u32): u32 {
  return ((((~word & 0xff000000) | rankAt(word)) >> shift) & 255) << 2;
}

/** Sorts the entries of FOUND, a byte at a time. PROBED is free by now, and serves as the second list. */
export function sort(count: u32): void {
  for (let shift: u32 = 0; shift < 32; shift += 8) {
    const from = shift & 8 ? PROBED : FOUND;
    const end = from + (count << 2);
    memory.fill(PLACES, 0, 1024);
    for (let next = from; next < end; next += 4) {
      const byte = sortByte(load<u32>(next), shift);
      store<u32>(byte, load<u32>(byte, PLACES) + 4, PLACES);
    }
    for (let byte: u32 = 0, place = shift & 8 ? FOUND : PROBED; byte < 1024; byte += 4) {
      const size = load<u32>(byte, PLACES);
      store<u32>(byte, place, PLACES);
      place += size;
    }
    for (let next = from; next < end; next += 4) {
      const word = load<u32>(next);
      const byte = sortByte(word, shift);
      const place = load<u32>(byte, PLACES);
      store<u32>(place, word);
      store<u32>(byte, place + 4, PLACES);
    }
  }
}

let written: u32 = 0;

/**
 * Writes the entries of FOUND from `first` on, until TEXT is full, and gives the next one to write. Each text is copied
 * with its whole record, and the next one overwrites the spill.
 */
export function write(first: u32, count: u32): u32 {
  let at = TEXT;
  let entry = first;
  for (; entry < count && at < TEXT + TEXT_SIZE; entry++) {
    const word = load<u32>(entry << 2, FOUND);
    const length = word >> 24;
    for (let index = length, step = word & 0xffffff; index > 0; step = u32(load<u16>(step, STEPS + 2)) << 2) {
      store<u8>(--index, load<u16>(step, STEPS) >> 6, PATH);
    }

    v128.store(at, v128.load(END_TEXTS));
    at += load<u8>(END_TEXTS + 15);
    for (let index: u32 = 0; index < length; index++) {
      const slot = u32(load<u8>(index, PATH));
      const code: u32 = slot < MAX_CELLS ? load<u8>(slot, FACES) : load<u8>(slot - MAX_CELLS, SECONDS) - 1;
      const text = load<u32>(code << 2, LETTER_TEXTS);
      store<u32>(at, text);
      at += text >> 24;
    }
    v128.store(at, v128.load(length * 48, MIDDLE_TEXTS));
    v128.store(at, v128.load(length * 48, MIDDLE_TEXTS + 16), 16);
    v128.store(at, v128.load(length * 48, MIDDLE_TEXTS + 32), 32);
    at += load<u8>(length * 48, MIDDLE_TEXTS + 47);
    for (let index: u32 = 0; index < length; index++) {
      const text = load<u32>(u32(load<u8>(index, PATH)) << 2, CELL_TEXTS);
      store<u32>(at, text);
      at += text >> 24;
    }
    // Over the last cell's comma.
    v128.store(at - 1, v128.load(END_TEXTS + 16));
    at += load<u8>(END_TEXTS + 31) - 1;
  }
  written = at - TEXT;
  return entry;
}

/** How many bytes the last `write` gave. */
export function textLength(): u32 {
  return written;
}
