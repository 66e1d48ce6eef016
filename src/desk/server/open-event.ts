// The event that a desk has open, kept in step with its folder.
import { join, resolve } from 'node:path';
import { JoggleError } from '../../core/errors.ts';
import { Problem } from '../../http/problem.ts';
import { marksOfFiles } from '../../sheets/disk/file-marks.ts';
import { type LoadedEvent, loadEvent } from '../../tournament/disk/load.ts';
import { JOURNAL_FILE } from '../../tournament/folder/journal.ts';
import type { EventSettings } from '../../tournament/folder/settings.ts';
import { DeskState } from '../actions/state.ts';
import { JournalFile } from './journal-file.ts';
import { Writer } from './writer.ts';

const load = (folder: string): Promise<LoadedEvent> => loadEvent({ folder, withoutJournal: true }, () => {});

export class OpenEvent {
  readonly writer: Writer;
  /** What its files hold, without the journal. */
  loaded: LoadedEvent;
  state: DeskState;
  /** Why the folder can't be read now, if it can't. */
  readFault?: JoggleError;
  readonly #folder: string;
  readonly #journal: JournalFile;
  readonly #onChange: () => void;
  /** The paths, sizes and times of the files when they were last read. If these differ now, some file has changed. */
  #marks: string;
  #queue: Promise<unknown> = Promise.resolve();
  /** Whether the desk has written a new draw to the files, but has not yet been able to read them back. */
  #hasUnreadDraw = false;

  /** Throws if the event can't be read. `onChange` is called after each edit, and after each change to a file. */
  static async open(folder: string, onChange: () => void): Promise<OpenEvent> {
    const marks = marksOf(folder, []);
    return new OpenEvent(folder, await load(folder), marks, onChange);
  }

  private constructor(folder: string, loaded: LoadedEvent, marks: string, onChange: () => void) {
    this.#folder = folder;
    this.#marks = marks;
    this.#onChange = onChange;
    this.loaded = loaded;
    this.#journal = new JournalFile(folder, Boolean(this.settings.journal));
    this.state = new DeskState(loaded.event, loaded.dictionaries, this.#journal.entries);
    this.writer = new Writer(this.#journal, () => this.#stateToEdit(), onChange);
  }

  get settings(): EventSettings {
    return this.loaded.settings!;
  }

  /** Why the folder can't be read or scored now. Typing still goes on, against the last event that could be read. */
  get fault(): JoggleError | undefined {
    return this.readFault ?? this.state.fault;
  }

  #stateToEdit(): DeskState {
    if (!this.#hasUnreadDraw) return this.state;
    throw new Problem('busy', "The draw has changed, and the event's folder can't be read yet. Send this again later.");
  }

  /** Work on the files is done one piece after another, so that an older reading never replaces a newer one. */
  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const finished = this.#queue.then(work);
    this.#queue = finished.catch(() => {});
    return finished;
  }

  /** Reads the files again if any has changed. */
  refresh(): Promise<void> {
    return this.#enqueue(() => this.#readAgain());
  }

  /**
   * Runs `change`, which writes a new draw into the files. The files are read just before it runs, and it must be
   * synchronous. Edits wait until the files have been read again, so that no edit is checked against seats that no
   * longer exist.
   */
  changeFiles<T>(change: () => T): Promise<T> {
    return this.#enqueue(async () => {
      await this.#readAgain();
      return this.writer.holdDuring(async () => {
        const before = this.#marksNow();
        if (before !== this.#marks)
          throw new Problem('conflict', 'A file of the event is being saved just now. Try again.');
        try {
          return change();
        } finally {
          // Even a change that failed may have written some of the files.
          this.#hasUnreadDraw ||= this.#marksNow() !== before;
          await this.#readAgain();
        }
      });
    });
  }

  #marksNow(): string {
    return marksOf(this.#folder, this.settings.dictionary);
  }

  /** Gives the reason if the journal needs to be written again, and can't be. */
  #restoreJournal(): JoggleError | undefined {
    try {
      this.#journal.restore();
      return undefined;
    } catch (error) {
      if (error instanceof JoggleError) return error;
      throw error;
    }
  }

  async #readAgain(): Promise<void> {
    const journalFault = this.#restoreJournal();
    const marks = this.#marksNow();
    // If a file could not be opened, try again even though nothing has changed: another program may have had it locked.
    if (marks === this.#marks && !journalFault && this.readFault?.code !== 'bad-file') return;
    const faultBefore = this.readFault?.message;
    const hadChanged = marks !== this.#marks;
    this.#marks = marks;
    try {
      if (journalFault) throw journalFault;
      const loaded = await load(this.#folder);
      // Edits may have been made while the files were read, so the entries are taken only now.
      this.state = new DeskState(loaded.event, loaded.dictionaries, this.state.entries);
      this.loaded = loaded;
      this.readFault = undefined;
      this.#hasUnreadDraw = false;
    } catch (error) {
      this.readFault =
        error instanceof JoggleError
          ? error
          : new JoggleError('bad-sheets', `Joggle itself failed, with "${error}". Check the file that was saved last.`);
    }
    if (hadChanged || faultBefore !== this.readFault?.message) this.#onChange();
  }

  close(): void {
    this.#restoreJournal();
  }
}

function marksOf(folder: string, dictionaries: readonly string[]): string {
  return marksOfFiles([folder, ...dictionaries], resolve(join(folder, JOURNAL_FILE)));
}
