// Reads .dawg files with the help of Node's zlib. A file of format 1 needs its Brotli.
import { brotliDecompressSync, crc32 } from 'node:zlib';
import { readDawg as readWith, type Tools } from '../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';

const NODE_TOOLS: Tools = {
  crc32,
  inflateBrotli: (body, limit) => brotliDecompressSync(body, { maxOutputLength: limit, chunkSize: 1 << 19 }),
};

/** The dictionary in the bytes of a `.dawg` file of any format. */
export function readDawg(file: Uint8Array): Dictionary {
  return readWith(file, NODE_TOOLS);
}
