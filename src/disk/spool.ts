import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { MEGABYTE } from '../files/limits.ts';
import { temporaryBeside } from './atomic-file.ts';
import { onFile } from './io.ts';

/** Most results are smaller than this, so they stay in memory until they are written to their file. */
const MOST_IN_MEMORY = 4 * MEGABYTE;

/**
 * Holds the future content of the file at `path` until all of it is known. Content past MOST_IN_MEMORY goes into an
 * overflow file. That file is unlinked as soon as it is opened, so the system frees it however the process ends.
 */
export class Spool {
  readonly #path: string;
  readonly #inMemory: Buffer[] = [];
  #size = 0;
  #overflowFile?: number;

  constructor(path: string) {
    this.#path = path;
  }

  write(data: string | Uint8Array): void {
    this.#size += data.length;
    if (this.#size <= MOST_IN_MEMORY || this.#inMemory.length === 0) this.#inMemory.push(Buffer.from(data));
    else onFile(this.#path, () => writeFileSync(this.#overflowFile ?? this.#openOverflow(), data));
  }

  /** Everything that was written, in parts. Each part may be overwritten by the next. */
  *parts(): Generator<Uint8Array> {
    yield Buffer.concat(this.#inMemory);
    if (this.#overflowFile === undefined) return;
    const buffer = Buffer.allocUnsafe(MEGABYTE);
    for (let position = 0; ; ) {
      const count = onFile(this.#path, () => readSync(this.#overflowFile!, buffer, 0, buffer.length, position));
      if (count === 0) return;
      position += count;
      yield buffer.subarray(0, count);
    }
  }

  close(): void {
    if (this.#overflowFile !== undefined) closeSync(this.#overflowFile);
    this.#overflowFile = undefined;
  }

  #openOverflow(): number {
    // On Windows the name may linger while the file is open, so it is not the one that AtomicFile uses.
    const name = `${temporaryBeside(this.#path)}.spool`;
    this.#overflowFile = openSync(name, 'w+');
    unlinkSync(name);
    return this.#overflowFile;
  }
}
