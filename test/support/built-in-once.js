// What src/ imports as `#dictionary-bytes` in a test's own process. It decodes each built-in dictionary only once.
// Each copy takes megabytes of WebAssembly memory, and every few copies make V8 collect the whole of a worker's heap.
import { entryOf } from '../../src/core/collections.ts';
import * as real from '../../src/disk/dictionary-bytes.ts';

export * from '../../src/disk/dictionary-bytes.ts';

const files = new Map();
const dictionaries = new Map();

export const builtInFile = (name) => entryOf(files, name, () => real.builtInFile(name));

export function readDawg(bytes) {
  const isBuiltIn = [...files.values()].some((file) => file.bytes === bytes);
  return isBuiltIn ? entryOf(dictionaries, bytes, () => real.readDawg(bytes)) : real.readDawg(bytes);
}
