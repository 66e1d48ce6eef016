// The browser's version of src/disk/dictionary-bytes.ts, with the same exports. There is no disk to read, so the build
// puts the built-in dictionaries into the script.
import { Gunzip } from 'fflate';
import common from '#dict/common.dawg';
import commonAdded from '#dict/common-added.txt';
import commonRemoved from '#dict/common-removed.txt';
import english from '#dict/english.dawg';
import englishAdded from '#dict/english-added.txt';
import englishRemoved from '#dict/english-removed.txt';
import { JoggleError } from '../core/errors.ts';
import { quote } from '../core/wording.ts';

export { readDawg } from '../core/dictionary/dawg/file.ts';

/** Deflate unpacks to at most about a thousand times its size, so a piece this long can't overshoot the limit by much. */
const PIECE_BYTES = 4096;

/** The unpacked bytes, or nothing if there are more than `limit` of them. */
export function gunzip(bytes: Uint8Array, limit: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let start = 0; start < bytes.length && length <= limit; start += PIECE_BYTES) {
    stream.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  if (length > limit) return undefined;
  const whole = new Uint8Array(length);
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

export function builtInFile(name: string): { bytes: Uint8Array; storedSize: number } {
  const bytes = { english, common }[name]!;
  return { bytes, storedSize: bytes.length };
}

export function changeFiles(name: string): Uint8Array[] {
  return { english: [englishAdded, englishRemoved], common: [commonAdded, commonRemoved] }[name]!;
}

export function namedFile(path: string): never {
  throw new JoggleError(
    'bad-dictionary',
    `This page can't open ${quote(path)}. Put the dictionary in the event's folder.`,
  );
}
