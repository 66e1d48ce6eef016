// The journal's file. Lines are only ever appended to it, and each is on the disk before it counts as saved.

import { createHash } from 'node:crypto';
import {
  type BigIntStats,
  closeSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  statSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { errorAt, JoggleError } from '../../core/errors.ts';
import { writeAtomically } from '../../disk/atomic-file.ts';
import { exists, onFile, readBytes } from '../../disk/io.ts';
import { changeSettings } from '../../tournament/disk/settings.ts';
import {
  JOURNAL_FILE,
  JOURNAL_HEADER,
  MAX_JOURNAL_BYTES,
  missingJournal,
  parseJournal,
} from '../../tournament/folder/journal.ts';
import type { Entry } from '../../tournament/journal.ts';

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

/** A text that changes when the file is replaced or written to. It is empty if there is no file. */
const markOf = (stat?: BigIntStats): string => (stat ? `${stat.ino} ${stat.size} ${stat.mtimeNs} ${stat.ctimeNs}` : '');

const startsWith = (whole: Buffer, start: Buffer): boolean => whole.subarray(0, start.length).equals(start);

function isSound(journal: Buffer): boolean {
  try {
    parseJournal(journal);
    return true;
  } catch (error) {
    if (error instanceof JoggleError) return false;
    throw error;
  }
}

export class JournalFile {
  /** The entries that the file held when it was opened. */
  readonly entries: readonly Entry[];
  /** How many bytes of the file hold complete entries. A crash may have left part of a line after them. */
  length: number;
  readonly #folder: string;
  readonly #path: string;
  /** Those bytes, from which the file can be written again. */
  readonly #held: Buffer[];
  /** The file's mark when it was last known to hold them. */
  #mark: string;
  #isRecordedInSettings = false;

  /**
   * This only reads the file, so that a desk can start even on a full disk. `isExpected` says that `event.json` records
   * a journal, in which case a missing file is an error.
   */
  constructor(folder: string, isExpected: boolean) {
    this.#folder = folder;
    this.#path = join(folder, JOURNAL_FILE);
    if (isExpected && !exists(this.#path)) throw missingJournal();
    this.#mark = this.#markNow();
    const bytes = this.#read();
    ({ entries: this.entries, length: this.length } = parseJournal(bytes));
    this.#held = [bytes.subarray(0, this.length)];
  }

  #markNow(): string {
    return markOf(onFile(this.#path, () => statSync(this.#path, { bigint: true, throwIfNoEntry: false })));
  }

  #read(): Buffer {
    return exists(this.#path) ? readBytes(this.#path, MAX_JOURNAL_BYTES) : Buffer.alloc(0);
  }

  /**
   * Writes the file again if something has replaced, cut or deleted it. What was found in its place is first kept as a
   * copy, which scoring asks about, unless it is only the start of what this desk holds.
   */
  restore(): void {
    const mark = this.#markNow();
    if (mark === this.#mark) return;
    const [found, held] = [this.#read(), Buffer.concat(this.#held)];
    if (startsWith(found, held) && isSound(found)) {
      // Nothing of this desk's is lost. To put its older version back would undo the work of the other desk.
      if (parseJournal(found).length > held.length)
        throw errorAt(this.#path, 'bad-file', 'Another desk has added to this file. Close both, and start only one.');
      this.#mark = mark;
      return;
    }
    if (!startsWith(held, found)) {
      // The name comes from the contents, so a version that a syncing program keeps bringing back is kept only once.
      const hash = createHash('sha256').update(found).digest('hex').slice(0, 12);
      this.#replace(join(this.#folder, `journal (conflicted copy ${hash}).jsonl`), found);
    }
    this.#replace(this.#path, held);
    this.#mark = this.#markNow();
  }

  #replace(path: string, bytes: Buffer): void {
    writeAtomically(path, bytes);
    onFile(path, () => syncFolder(this.#folder));
  }

  /** An earlier release would take a newer kind of entry for damage, so the header must say to upgrade. */
  #raiseVersion(): void {
    const stored = this.#held[0]!;
    const header = stored.subarray(0, 100).indexOf('{"journalVersion":1}');
    if (header < 0) return;
    const raised = Buffer.from(stored);
    raised.write(JOURNAL_HEADER.trimEnd(), header);
    this.#replace(this.#path, raised);
    this.#held[0] = raised;
    this.#mark = this.#markNow();
  }

  /** Marks the event as having a journal, so that it is never scored without the edits. */
  #recordInSettings(): void {
    syncFolder(this.#folder);
    changeSettings(this.#folder, { journal: true });
    syncFolder(this.#folder);
    this.#isRecordedInSettings = true;
  }

  #write(descriptor: number, bytes: Buffer): void {
    try {
      if (!this.#isRecordedInSettings) this.#recordInSettings();
      if (fstatSync(descriptor).size > this.length) ftruncateSync(descriptor, this.length);
      for (let done = 0; done < bytes.length; )
        done += writeSync(descriptor, bytes, done, bytes.length - done, this.length + done);
      fdatasyncSync(descriptor);
    } catch (error) {
      // Some complete lines may have been written. Remove them, or they would count when the desk next starts.
      ftruncateSync(descriptor, this.length);
      throw error;
    } finally {
      this.#mark = markOf(fstatSync(descriptor, { bigint: true }));
    }
  }

  /** Adds these lines and waits for the disk. If it throws, none of them counts. */
  append(lines: string): void {
    onFile(this.#path, () => {
      this.restore();
      this.#raiseVersion();
      const missingLineEnd = this.#held.at(-1)!.at(-1) === LINE_FEED ? '' : '\n';
      const bytes = Buffer.from((this.length === 0 ? JOURNAL_HEADER : missingLineEnd) + lines);
      const descriptor = openSync(this.#path, this.#mark ? 'r+' : 'wx');
      try {
        this.#write(descriptor, bytes);
      } finally {
        closeSync(descriptor);
      }
      this.#held.push(bytes);
      this.length += bytes.length;
    });
  }
}
