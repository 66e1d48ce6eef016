// The desk's one writer. Every change to the event passes through here, one after another.

import { JoggleError } from '../../core/errors.ts';
import { Problem } from '../../http/problem.ts';
import { formatEntry, MAX_JOURNAL_BYTES, parseEntry } from '../../tournament/folder/journal.ts';
import type { Action, Author, Entry } from '../../tournament/journal.ts';
import type { DeskState } from '../actions/state.ts';
import type { JournalFile } from './journal-file.ts';

/** Typists may fill only this share of the journal's limit, so that the organiser can still undo and announce. */
const TYPISTS_SHARE = 0.9;

/**
 * Is called with the event's state when its turn comes. Gives the action to write, or `undefined` for none, or throws
 * to refuse.
 */
export type Proposal = (state: DeskState) => Action | undefined;

interface WaitingWrite {
  by: Author;
  propose: Proposal;
  resolve(number: number | undefined): void;
  reject(error: unknown): void;
}

/** The entry is parsed back from its line, so that the state can't differ from what `joggle score` reads in the file. */
export function toNextEntry(action: Action, by: Author, state: DeskState): { line: string; entry: Entry } {
  const number = state.entries.length + 1;
  const line = formatEntry({ ...action, number, time: new Date().toISOString(), by });
  return { line, entry: parseEntry(line, number) };
}

export class Writer {
  readonly #journal: JournalFile;
  readonly #state: () => DeskState;
  readonly #onWritten: () => void;
  #waiting: WaitingWrite[] = [];
  #isHeld = false;

  /** `state` throws if nothing may be written just now. */
  constructor(journal: JournalFile, state: () => DeskState, onWritten: () => void) {
    this.#journal = journal;
    this.#state = state;
    this.#onWritten = onWritten;
  }

  /** Resolves once the new entry is on the disk, with its number, or with `undefined` if there was nothing to write. */
  write(by: Author, propose: Proposal): Promise<number | undefined> {
    // Saves that arrive together share one wait for the disk.
    if (this.#waiting.length === 0) setImmediate(() => this.#writeWaiting());
    return new Promise((resolve, reject) => this.#waiting.push({ by, propose, resolve, reject }));
  }

  /** Keeps every edit waiting until `work` is over. Only one caller may hold the writer at a time. */
  async holdDuring<T>(work: () => Promise<T>): Promise<T> {
    this.#isHeld = true;
    try {
      return await work();
    } finally {
      this.#isHeld = false;
      setImmediate(() => this.#writeWaiting());
    }
  }

  #writeWaiting(): void {
    if (this.#isHeld) return;
    const batch = this.#waiting.splice(0);
    let state: DeskState;
    try {
      state = this.#state();
    } catch (error) {
      for (const { reject } of batch) reject(error);
      return;
    }
    this.#writeAll(batch, state);
  }

  /**
   * Adds one proposal's action to the state, and gives its line for the journal. Gives `''` if there is nothing to
   * write.
   */
  #addToState({ by, propose }: WaitingWrite, state: DeskState, bytesSoFar: number): string {
    const action = propose(state);
    if (!action) return '';
    const { line, entry } = toNextEntry(action, by, state);
    if (bytesSoFar + Buffer.byteLength(line) > MAX_JOURNAL_BYTES * (by.role === 'typist' ? TYPISTS_SHARE : 1)) {
      throw new Problem(
        'too-large',
        "The event's journal is full. Type the other sheets into a file, and put that in its folder.",
      );
    }
    state.add(entry);
    return line;
  }

  /** This is synchronous, so that no other request can see an edit that is in the state but not yet on the disk. */
  #writeAll(batch: readonly WaitingWrite[], state: DeskState): void {
    const countBefore = state.entries.length;
    let lines = '';
    let bytes = this.#journal.length;
    const outcomes = batch.map((waiting): (() => void) => {
      try {
        const line = this.#addToState(waiting, state, bytes);
        lines += line;
        bytes += Buffer.byteLength(line);
        const number = line ? state.entries.length : undefined;
        return () => waiting.resolve(number);
      } catch (error) {
        return () => waiting.reject(error);
      }
    });
    try {
      if (lines) this.#journal.append(lines);
    } catch (error) {
      // The whole batch fails, because even a refusal or a retry in it may depend on an edit that is now rolled back.
      state.rollBackTo(countBefore);
      for (const { reject } of batch) reject(notSaved(error));
      return;
    }
    for (const settle of outcomes) settle();
    if (lines) this.#onWritten();
  }
}

/** Reports a failure of the desk's disk. The request itself was not at fault, so the page may send it again. */
export function notSaved(error: unknown): unknown {
  return error instanceof JoggleError ? new Problem('not-saved', `This is not saved. ${error.message}`) : error;
}
