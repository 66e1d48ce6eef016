// The parts of loading a dictionary that need Node. This file is imported as `#dictionary-bytes`, so that the
// standalone page can use src/web/dictionary-bytes.ts in its place.
import { statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { JoggleError } from '../core/errors.ts';
import { quote } from '../core/wording.ts';
import { MAX_LIST_BYTES } from '../files/word-list/read.ts';
import { exists, nameOf, packagedFile, readBytes, STDIN } from './io.ts';

export { readDawg } from './dawg.ts';

/**
 * Returns undefined if the file unpacks to more than `limit` bytes. It stops at the limit, so a small file that would
 * unpack to gigabytes does no harm. It throws if the file is damaged.
 */
export function gunzip(bytes: Uint8Array, limit: number): Uint8Array | undefined {
  try {
    return gunzipSync(bytes, { maxOutputLength: limit });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
}

/**
 * A built-in dictionary's bytes, from the unpacked copy that the build leaves in dist/. Unpacking would take longer
 * than all the rest of solving one board. `storedSize` is the size of the packed file.
 */
export function builtInFile(name: string): { bytes: Uint8Array; storedSize: number } {
  const bytes = readBytes(packagedFile(`#dist/dict/${name}.dawg`), MAX_LIST_BYTES);
  return { bytes, storedSize: statSync(packagedFile(`#dict/${name}.dawg`)).size };
}

/** The lists of the words that a built-in dictionary has gained and lost since its first edition. */
export function changeFiles(name: string): Uint8Array[] {
  return ['added', 'removed'].map((kind) => readBytes(packagedFile(`#dict/${name}-${kind}.txt`), MAX_LIST_BYTES));
}

/** Reads a file that the user named. `name` is what messages call it. */
export function namedFile(path: string): { name: string; bytes: Uint8Array } {
  if (path !== STDIN && !exists(path)) {
    const remedy = 'Use english, common, a .dawg file or a word list.';
    throw new JoggleError('bad-dictionary', `There is no dictionary or file ${quote(path)}. ${remedy}`);
  }
  return { name: nameOf(path), bytes: readBytes(path, MAX_LIST_BYTES) };
}
