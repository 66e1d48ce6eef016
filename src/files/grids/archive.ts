// Reads zip archives, which is what .xlsx and .ods workbooks are. The offsets are those of the zip specification,
// PKWARE's APPNOTE.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Inflate } from 'fflate';
import { crc32 } from '../../core/dictionary/dawg/crc32.ts';
import { JoggleError } from '../../core/errors.ts';
import { MEGABYTE } from '../limits.ts';
import { pastLimit } from './grid.ts';

const SIGNATURES = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const METHODS = { stored: 0, deflated: 8 };
/** In place of a size or an offset, this says that the number is among the entry's zip64 fields. */
const SEE_ZIP64 = 0xffffffff;

/** Enough for the 20,000 files that one run may score, and for the hidden companion file that macOS adds to each. */
const MAX_ENTRIES = 50_000;
/** Deflate expands about 1,000 times at most, so one step gives no more than 4 MB. */
const STEP_BYTES = 4096;
/**
 * Twice the longest uncompressed block of a deflate stream. If this much input gives no output, the stream has ended
 * early.
 */
const MAX_IDLE_BYTES = 131_072;

/** A file in an archive. */
export interface ArchiveEntry {
  /** Its path, with `/` between folders. It is as the archive gives it, so it is not safe as a path on a disk. */
  name: string;
  /** Its size once unpacked. */
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  checksum: number;
  isEncrypted: boolean;
}

export type NameDecoder = (bytes: Uint8Array) => string;

function damaged(): JoggleError {
  return new JoggleError('bad-file', 'The file is damaged, or was cut short. Open it and save it again.');
}

/** The little-endian number of `size` bytes at `offset`. */
function numberAt(bytes: Uint8Array, offset: number, size: number): number {
  if (offset < 0 || offset + size > bytes.length) throw damaged();
  let value = 0;
  for (let index = size - 1; index >= 0; index--) value = value * 256 + bytes[offset + index]!;
  return value;
}

export function isArchive(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && numberAt(bytes, 0, 4) === SIGNATURES.file;
}

/** Where the list of entries starts, and how many it holds. */
function findIndex(bytes: Uint8Array): { start: number; count: number } {
  let end = bytes.length - 22;
  while (bytes[end] !== 0x50 || numberAt(bytes, end, 4) !== SIGNATURES.end) if (--end < 0) throw damaged();
  if (end < 20 || numberAt(bytes, end - 20, 4) !== SIGNATURES.zip64Locator) {
    return { start: numberAt(bytes, end + 16, 4), count: numberAt(bytes, end + 10, 2) };
  }
  const zip64End = numberAt(bytes, end - 12, 8);
  return { start: numberAt(bytes, zip64End + 48, 8), count: numberAt(bytes, zip64End + 32, 8) };
}

function withZip64Fields(entry: ArchiveEntry, extras: Uint8Array): ArchiveEntry {
  const fields = (['size', 'packedSize', 'offset'] as const).filter((field) => entry[field] === SEE_ZIP64);
  if (fields.length === 0) return entry;
  let start = 0;
  while (numberAt(extras, start, 2) !== 1) start += 4 + numberAt(extras, start + 2, 2);
  const values = fields.map((field, index) => [field, numberAt(extras, start + 4 + 8 * index, 8)]);
  return { ...entry, ...Object.fromEntries(values) };
}

/** The archive's files, without its folders. Nothing is unpacked. */
function listEntries(bytes: Uint8Array, decodeName: NameDecoder = legacyHookDecode): ArchiveEntry[] {
  let { start, count } = findIndex(bytes);
  if (count > MAX_ENTRIES) throw pastLimit(MAX_ENTRIES, 'files in an archive');
  const entries: ArchiveEntry[] = [];
  for (; count > 0; count--) {
    const field = (offset: number, size: number): number => numberAt(bytes, start + offset, size);
    if (field(0, 4) !== SIGNATURES.entry) throw damaged();
    const nameEnd = start + 46 + field(28, 2);
    const extrasEnd = nameEnd + field(30, 2);
    const name = bytes.subarray(start + 46, nameEnd);
    const entry = {
      name: decodeName(name)
        .replaceAll('\\', '/')
        .replace(/^\.?\//, ''),
      isEncrypted: (field(8, 2) & 1) === 1,
      method: field(10, 2),
      checksum: field(16, 4),
      packedSize: field(20, 4),
      size: field(24, 4),
      offset: field(42, 4),
    };
    if (!entry.name.endsWith('/')) entries.push(withZip64Fields(entry, bytes.subarray(nameEnd, extrasEnd)));
    start = extrasEnd + field(32, 2);
  }
  return entries;
}

/** The entry that lists the tabs of an .xlsx file, by the names that writers give it. */
export const XLSX_MAIN_PART = /^(?:xl\/)?workbook\d*\.xml$/i;

/** The kind of workbook that these entries make, if they make one. */
export function workbookKind(entries: readonly ArchiveEntry[]): 'xlsx' | 'ods' | undefined {
  const has = (pattern: RegExp): boolean => entries.some(({ name }) => pattern.test(name));
  if (has(XLSX_MAIN_PART)) return 'xlsx';
  return has(/^content\.xml$/) ? 'ods' : undefined;
}

/** Tells a workbook from any other archive or file, by the names of its entries alone. It never throws. */
export function isWorkbook(bytes: Uint8Array): boolean {
  try {
    return isArchive(bytes) && workbookKind(listEntries(bytes)) !== undefined;
  } catch {
    return false;
  }
}

/** An archive whose entries share one budget of unpacked bytes. */
export class Archive {
  readonly entries: readonly ArchiveEntry[];
  readonly #bytes: Uint8Array;
  readonly #limit: number;
  readonly #Inflate: typeof Inflate;
  #spent = 0;

  /** `limit` is the most bytes that may be unpacked in all. The code that unpacks is loaded only now. */
  static async open(bytes: Uint8Array, limit: number, decodeName?: NameDecoder): Promise<Archive> {
    return new Archive(listEntries(bytes, decodeName), bytes, limit, (await import('fflate')).Inflate);
  }

  private constructor(entries: ArchiveEntry[], bytes: Uint8Array, limit: number, inflate: typeof Inflate) {
    this.entries = entries;
    this.#bytes = bytes;
    this.#limit = limit;
    this.#Inflate = inflate;
  }

  /** Refuses now if unpacking all of these would pass the budget later. */
  checkRoomFor(entries: readonly ArchiveEntry[]): void {
    const needed = entries.reduce((total, { size, packedSize }) => total + Math.max(size, packedSize), 0);
    if (this.#spent + needed <= this.#limit) return;
    const message = `The file unpacks past the limit of ${this.#limit / MEGABYTE} MB. Split it, or save it as CSV.`;
    throw new JoggleError('too-large', message);
  }

  /**
   * An entry's bytes, a piece at a time. The size that the entry claims is taken from the budget, and it is an error if
   * the entry unpacks to any other size.
   */
  *pieces(entry: ArchiveEntry): Generator<Uint8Array> {
    this.checkRoomFor([entry]);
    this.#spent += Math.max(entry.size, entry.packedSize);
    const packed = this.#packedBytes(entry);
    let size = 0;
    let checksum = 0;
    for (const piece of entry.method === METHODS.stored ? [packed] : this.#inflated(packed)) {
      size += piece.length;
      if (size > entry.size) throw damaged();
      checksum = crc32(piece, checksum);
      yield piece;
    }
    if (size !== entry.size || checksum !== entry.checksum) throw damaged();
  }

  /** An entry's bytes, whole. */
  unpack(entry: ArchiveEntry): Uint8Array {
    this.checkRoomFor([entry]);
    const whole = new Uint8Array(entry.size);
    let length = 0;
    for (const piece of this.pieces(entry)) {
      whole.set(piece, length);
      length += piece.length;
    }
    return whole;
  }

  #packedBytes({ offset, packedSize, method, isEncrypted }: ArchiveEntry): Uint8Array {
    if (isEncrypted) throw new JoggleError('bad-file', 'The file has a password. Save it without one.');
    if (!Object.values(METHODS).includes(method)) {
      throw new JoggleError('bad-file', 'The file is compressed by an unusual method. Save it again in the usual way.');
    }
    const bytes = this.#bytes;
    if (numberAt(bytes, offset, 4) !== SIGNATURES.file) throw damaged();
    const start = offset + 30 + numberAt(bytes, offset + 26, 2) + numberAt(bytes, offset + 28, 2);
    return bytes.subarray(start, start + packedSize);
  }

  *#inflated(packed: Uint8Array): Generator<Uint8Array> {
    const ready: Uint8Array[] = [];
    const inflater = new this.#Inflate((piece) => {
      if (piece.length > 0) ready.push(piece);
    });
    let idleBytes = 0;
    for (let start = 0; start < packed.length; start += STEP_BYTES) {
      try {
        inflater.push(packed.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= packed.length);
      } catch {
        throw damaged();
      }
      idleBytes = ready.length > 0 ? 0 : idleBytes + STEP_BYTES;
      if (idleBytes > MAX_IDLE_BYTES) throw damaged();
      yield* ready.splice(0);
    }
  }
}
