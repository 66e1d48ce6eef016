// The journal's file. Lines are only ever appended to it, and each is on the disk before it counts as saved.

import { closeSync, fdatasyncSync, fstatSync, fsyncSync, ftruncateSync, openSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import {
  JOURNAL_FILE,
  JOURNAL_HEADER,
  MAX_JOURNAL_BYTES,
  missingJournal,
  parseJournal,
} from '../../codecs/event/journal.ts';
import type { Entry } from '../../core/desk/journal.ts';
import { errorAt } from '../../core/errors.ts';
import { changeSettings } from '../event/settings.ts';
import { exists, onFile, readBytes } from '../io.ts';

/**
 * A new or renamed file survives a power cut only once its folder has been synced too. Windows can't sync a folder, and
 * does not need to.
 */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some network drives and removable drives can't sync a folder either.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  } finally {
    closeSync(descriptor);
  }
}

const LINE_FEED = 10;

export class JournalFile {
  /** The entries that the file held when it was opened. */
  readonly entries: readonly Entry[];
  /** How many bytes of the file hold complete entries. A crash may have left part of a line after them. */
  length: number;
  readonly #folder: string;
  readonly #path: string;
  #descriptor?: number;
  /** The size that the file should have now. It is `undefined` after a write that failed part of the way through. */
  #expectedSize?: number;
  #lacksLineEnd: boolean;

  /**
   * This only reads the file, so that a desk can start even on a full disk. `isExpected` says that `event.json` records
   * a journal, in which case a missing file is an error.
   */
  constructor(folder: string, isExpected: boolean) {
    this.#folder = folder;
    this.#path = join(folder, JOURNAL_FILE);
    if (isExpected && !exists(this.#path)) throw missingJournal();
    const bytes = exists(this.#path) ? readBytes(this.#path, MAX_JOURNAL_BYTES) : new Uint8Array();
    ({ entries: this.entries, length: this.length } = parseJournal(bytes));
    this.#expectedSize = bytes.length;
    this.#lacksLineEnd = this.length > 0 && bytes[this.length - 1] !== LINE_FEED;
  }

  #open(): number {
    const descriptor = openSync(this.#path, exists(this.#path) ? 'r+' : 'wx');
    try {
      // Mark the event as having a journal, so that an older release refuses the folder instead of ignoring the edits.
      syncFolder(this.#folder);
      changeSettings(this.#folder, { journal: true });
      syncFolder(this.#folder);
      return descriptor;
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
  }

  /** Throws if something else has moved, replaced or written to the file, since an edit appended now could be lost. */
  #refuseIfChanged(descriptor: number): void {
    const opened = fstatSync(descriptor, { bigint: true });
    const atPath = statSync(this.#path, { bigint: true, throwIfNoEntry: false });
    const hasExpectedSize = this.#expectedSize === undefined || Number(opened.size) === this.#expectedSize;
    if (atPath?.ino === opened.ino && hasExpectedSize) return;
    throw errorAt(
      this.#path,
      'bad-file',
      'Something else has changed this file. Start the desk again, and only one desk.',
    );
  }

  /** Adds these lines and waits for the disk. If it throws, none of them counts. */
  append(lines: string): void {
    onFile(this.#path, () => {
      this.#descriptor ??= this.#open();
      const descriptor = this.#descriptor;
      this.#refuseIfChanged(descriptor);
      if (this.#expectedSize !== this.length) ftruncateSync(descriptor, this.length);
      const header = this.length === 0 ? JOURNAL_HEADER : '';
      const missingLineEnd = this.#lacksLineEnd ? '\n' : '';
      const bytes = Buffer.from(header + missingLineEnd + lines);
      this.#expectedSize = undefined;
      try {
        for (let done = 0; done < bytes.length; )
          done += writeSync(descriptor, bytes, done, bytes.length - done, this.length + done);
        fdatasyncSync(descriptor);
      } catch (error) {
        // Some complete lines may have been written. Remove them, or they would count when the desk next starts.
        ftruncateSync(descriptor, this.length);
        throw error;
      }
      this.length += bytes.length;
      this.#expectedSize = this.length;
      this.#lacksLineEnd = false;
    });
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
