// Writes a file so that a reader, or a crash, finds either the whole old content or the whole new content.
// The packages `atomically` 2.1 and `write-file-atomic` 7.0 can't do this job. Both take a short write, as on a full
// disk, for a whole one, and replace the old file with part of the new. Merely importing `atomically` also adds signal
// listeners, which keep Ctrl-C from ending a long search.
import {
  closeSync,
  fchmodSync,
  fsync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { exists, fileError, onFile, pause } from './io.ts';

/**
 * The error codes with which Windows refuses to replace a file that a browser, a virus scanner or a backup is reading.
 */
const IN_USE = ['EPERM', 'EBUSY', 'EACCES'];
/** The waits between tries. Such a reader is soon done, and the total is short enough not to hold up Ctrl-C. */
const RENAME_WAITS_MS = [10, 20, 40, 80, 160];

export function renamePatiently(from: string, to: string): void {
  for (const wait of RENAME_WAITS_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      pause(wait);
    }
  }
  renameSync(from, to);
}

/**
 * The real file that a write to `path` replaces. It is undefined for a device or a named pipe, such as /dev/null, which
 * must be written in place.
 */
export function fileReplacedBy(path: string): string | undefined {
  if (!exists(path)) return path;
  return onFile(path, () => (statSync(path).isFile() ? realpathSync(path) : undefined));
}

/** A hidden name in the same folder, and so on the same disk, where a rename is atomic. */
export function temporaryBeside(path: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 40)}.${process.pid}.tmp`);
}

/** A file that takes the place of the old one only when it is whole. */
export class AtomicFile {
  readonly #path: string;
  readonly #descriptor: number;
  /** The rename that `finish` makes. There is none for a file that is written in place. */
  readonly #move?: { from: string; to: string };
  #open = true;

  constructor(path: string) {
    this.#path = path;
    const to = fileReplacedBy(path);
    this.#move = to === undefined ? undefined : { from: temporaryBeside(to), to };
    this.#descriptor = onFile(path, () => openSync(this.#move?.from ?? path, 'w'));
    if (to && exists(to)) onFile(path, () => fchmodSync(this.#descriptor, statSync(to).mode));
  }

  write(data: string | Uint8Array): void {
    onFile(this.#path, () => writeFileSync(this.#descriptor, data));
  }

  /**
   * Waits for the data to reach the disk, without blocking the thread. A later `finish` then has nothing to wait for.
   */
  async flush(): Promise<void> {
    if (this.#move)
      await promisify(fsync)(this.#descriptor).catch((error) => Promise.reject(fileError(this.#path, error)));
  }

  finish(): void {
    onFile(this.#path, () => {
      if (this.#move) fsyncSync(this.#descriptor);
      this.#close();
      if (this.#move) renamePatiently(this.#move.from, this.#move.to);
    });
  }

  /** Leaves the old file as it was. After `finish` it does nothing. */
  abandon(): void {
    this.#close();
    if (this.#move) onFile(this.#path, () => rmSync(this.#move!.from, { force: true }));
  }

  #close(): void {
    if (this.#open) closeSync(this.#descriptor);
    this.#open = false;
  }
}

export function writeAtomically(path: string, data: string | Uint8Array): void {
  const file = new AtomicFile(path);
  try {
    file.write(data);
    file.finish();
  } finally {
    file.abandon();
  }
}
