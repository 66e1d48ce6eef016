// The overview and the projector's view are made on a thread of their own, so that no save waits for scoring.
import type { Tinypool } from 'tinypool';
import type { Dictionaries } from '../../core/dictionary/dictionary.ts';
import { startPool } from '../../disk/pool.ts';
import { Problem } from '../../http/problem.ts';
import type { Event } from '../../tournament/event.ts';
import type { Entry } from '../../tournament/journal.ts';
import type { DeskState } from '../actions/state.ts';
import type { Display, Overview } from '../protocol.ts';
import type { Secrecy } from './sight.ts';

export type ViewName = 'overview' | 'projector';

/**
 * Everything that the views need besides the event's state. It is plain data, so that it can be sent to another thread.
 */
export interface ViewContext extends Pick<Overview, 'folder' | 'links'> {
  display: Display;
  /** By `seatKey`: the name of whoever is typing that sheet now. */
  typists: Map<string, string>;
  /** Absent until the folder has an event. */
  event?: { title: string; edition: string; secrecy: Secrecy; readFault?: string; files: Overview['files'] };
}

/**
 * A request to the thread for one view. The thread has its own copy of the desk's state, which each request updates.
 */
export interface ViewRequest {
  name: ViewName;
  context: ViewContext;
  /** What the state was made from. It is sent only if the thread has no copy of this state yet. */
  initial?: { event: Event; dictionaries: Dictionaries; entries: Entry[] };
  /** The journal's entries that the thread has not been sent yet. */
  entries: Entry[];
}

export class ViewThread {
  #pool?: Promise<Tinypool>;
  /** The state that the thread has a copy of, and how many of its entries have been sent. */
  #sent?: { state: DeskState; entries: number };
  #isStopped = false;

  #requestFor(name: ViewName, state: DeskState | undefined, context: ViewContext): ViewRequest {
    if (!state) return { name, context, entries: [] };
    const sent = this.#sent?.state === state ? this.#sent.entries : undefined;
    const { inFiles: event, dictionaries, entries, entriesAtOpening } = state;
    this.#sent = { state, entries: entries.length };
    const initial =
      sent === undefined ? { event, dictionaries, entries: entries.slice(0, entriesAtOpening) } : undefined;
    return { name, context, initial, entries: entries.slice(sent ?? entriesAtOpening) };
  }

  /**
   * The view as JSON, including every edit so far. The one thread takes requests in order, so none misses an earlier
   * edit.
   */
  async make(name: ViewName, state: DeskState | undefined, context: ViewContext): Promise<Uint8Array> {
    const request = this.#requestFor(name, state, context);
    this.#pool ??= startPool('desk-worker', 1, undefined);
    try {
      return await (await this.#pool).run(request);
    } catch (error) {
      // The thread may have lost its copy of the state, so the next request sends all of it again.
      this.#sent = undefined;
      throw this.#isStopped ? new Problem('busy', 'The desk has stopped. Start it again.') : error;
    }
  }

  stop(): void {
    this.#isStopped = true;
    void this.#pool?.then((pool) => pool.destroy());
  }
}
