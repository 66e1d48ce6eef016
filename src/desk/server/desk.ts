// One running desk: its folder, its keys, what the room sees, and who is typing what.
import { mkdirSync } from 'node:fs';
import { onFile } from '../../disk/io.ts';
import { Problem } from '../../http/problem.ts';
import { isEvent } from '../../tournament/disk/settings.ts';
import { seatKey } from '../../tournament/event.ts';
import type { Author } from '../../tournament/journal.ts';
import { legsPlayed } from '../../tournament/secrecy.ts';
import type { SeatRecord } from '../actions/state.ts';
import { EMPTY_DISPLAY, withinSchedule } from '../projector/display.ts';
import { DESK_LIMITS, type Display, type Role } from '../protocol.ts';
import { Keys } from './keys.ts';
import { LiveUpdates } from './live-updates.ts';
import { lockFolder } from './lock.ts';
import { OpenEvent } from './open-event.ts';
import { readPrivate, VERSIONS, writePrivate } from './private-files.ts';
import { followsSheets, type Secrecy, type Sight, sightOf, typingOfLegs } from './sight.ts';
import { ViewThread } from './view-thread.ts';

export const PAGE_PATHS: Record<Role, string> = { organiser: '/', typist: '/type', projector: '/projector' };

const CHECK_EVERY_MS = 1_000;

/** Saves that arrive within this time of each other are scored together, and reach the pages as one update. */
const BATCH_UPDATES_MS = 25;

interface SheetBeingTyped {
  by: Author;
  until: number;
}

export class Desk {
  readonly folder: string;
  readonly keys: Keys;
  readonly updates = new LiveUpdates();
  readonly viewThread = new ViewThread();
  /** Absent until the folder has an event. */
  event?: OpenEvent;
  /** Where phones and the projector reach the desk, such as `http://192.0.2.7:3000`. */
  address = { url: '', onLan: false };
  #display: Display;
  /** False if the stored display is of version 1, or if there is none, as in a folder that was made from the zip. */
  readonly #knowsBegunLegs: boolean;
  /**
   * Who is typing each sheet now, keyed by `seatKey`. This only warns other typists off, so it need not survive a
   * restart.
   */
  readonly #typing = new Map<string, SheetBeingTyped>();
  readonly #unlock: () => void;
  readonly #timer: NodeJS.Timeout;
  #publishTimer?: NodeJS.Timeout;
  #opening?: Promise<void>;
  #lastSchedule?: unknown;

  static async start(folder: string, givenKeys: Partial<Record<Role, string>>): Promise<Desk> {
    onFile(folder, () => mkdirSync(folder, { recursive: true }));
    const unlock = await lockFolder(folder);
    let desk: Desk | undefined;
    try {
      desk = new Desk(folder, givenKeys, unlock);
      await desk.refresh();
      return desk;
    } catch (error) {
      if (desk) desk.stop();
      else unlock();
      throw error;
    }
  }

  private constructor(folder: string, givenKeys: Partial<Record<Role, string>>, unlock: () => void) {
    this.folder = folder;
    this.keys = new Keys(folder, givenKeys);
    const { formatVersion, ...stored } = readPrivate(folder, 'display');
    this.#display = { ...EMPTY_DISPLAY, ...stored };
    this.#knowsBegunLegs = formatVersion === VERSIONS.display;
    this.#unlock = unlock;
    this.#timer = setInterval(() => this.#checkFilesAndTypists(), CHECK_EVERY_MS);
  }

  #checkFilesAndTypists(): void {
    // Someone may still be writing a new event's files, so a failure is ignored and the next check tries again.
    this.refresh().catch(() => {});
    for (const [key, { until }] of this.#typing) {
      if (until >= Date.now()) continue;
      this.#typing.delete(key);
      this.changed();
    }
  }

  /** Reads any files that have changed, or opens the event if one has appeared in the folder. */
  async refresh(): Promise<void> {
    if (this.event) return this.event.refresh();
    if (!isEvent(this.folder)) return;
    this.#opening ??= OpenEvent.open(this.folder, () => this.#eventChanged())
      .then((event) => {
        if (!this.#knowsBegunLegs) this.#beginPlayedLegs(event);
        this.event = event;
        this.#eventChanged();
      })
      .finally(() => {
        this.#opening = undefined;
      });
    await this.#opening;
  }

  /** Stores the legs that were played before this desk opened the event. From then on, typists' sheets begin none. */
  #beginPlayedLegs({ state, settings }: OpenEvent): void {
    const { begun } = this.#display;
    const played = followsSheets({ rolled: settings.rolled, begun }) ? [] : legsPlayed(typingOfLegs(state));
    this.display = { ...this.#display, begun: [...new Set([...played, ...begun])] };
  }

  get secrecy(): Secrecy {
    return { rolled: this.openEvent.settings.rolled, begun: this.#display.begun };
  }

  /** What `by` may see now or, with no `by`, what the whole room may. */
  sightOf(by?: Author): Sight {
    return sightOf(this.openEvent.state, this.secrecy, by);
  }

  /** The event, for a request that can't do without one. Throws if there is none yet. */
  get openEvent(): OpenEvent {
    if (this.event) return this.event;
    throw new Problem('conflict', 'There is no event yet. The organiser sets one up first.');
  }

  #eventChanged(): void {
    const schedule = this.event?.state.layout.entrants.schedule;
    // Only the display in memory is corrected. The stored one need not be, since this also runs whenever the desk
    // starts.
    if (schedule && schedule !== this.#lastSchedule) this.#display = withinSchedule(this.#display, schedule);
    this.#lastSchedule = schedule;
    this.changed();
  }

  /** Tells the pages that something has changed. */
  changed(): void {
    this.updates.forgetViews();
    this.#publishTimer ??= setTimeout(() => {
      this.#publishTimer = undefined;
      this.updates.publish();
    }, BATCH_UPDATES_MS);
  }

  /** The address of a role's page, with its key. By default, it is at the address that phones use. */
  linkFor(role: Role, url = this.address.url): string {
    return `${url}${PAGE_PATHS[role]}#key=${encodeURIComponent(this.keys.keyFor(role))}`;
  }

  get display(): Display {
    return this.#display;
  }

  /** The display is written to disk before it takes effect, so that held standings stay held after a restart. */
  set display(display: Display) {
    writePrivate(this.folder, 'display', display);
    this.#display = display;
    this.changed();
  }

  /** Who is typing this sheet now, if anyone is. */
  typistOf({ scheduled }: SeatRecord): Author | undefined {
    return this.#typing.size > 0 ? this.#typing.get(seatKey(scheduled, scheduled))?.by : undefined;
  }

  /** By `seatKey`: the name of whoever is typing that sheet now. */
  get typists(): Map<string, string> {
    return new Map(Array.from(this.#typing, ([key, { by }]) => [key, by.name]));
  }

  /** The seats whose sheets someone is typing now. */
  get seatsBeingTyped(): SeatRecord[] {
    return [...this.#typing.keys()].flatMap((key) => this.openEvent.state.seatByKey(key) ?? []);
  }

  /** The seats whose sheets someone is typing now, on another device than this person's. */
  seatsTakenByOthers({ device }: Author): SeatRecord[] {
    const { state } = this.openEvent;
    return [...this.#typing].flatMap(([key, { by }]) => (by.device === device ? [] : (state.seatByKey(key) ?? [])));
  }

  /**
   * Records that `by` is typing a sheet, or has stopped. The first person to open a sheet counts as its typist until
   * they leave it, or their page stops saying that they are there.
   */
  setTyping({ scheduled }: SeatRecord, by: Author, typing: boolean): void {
    const key = seatKey(scheduled, scheduled);
    const current = this.#typing.get(key);
    if (current && current.by.device !== by.device) return;
    if (typing) this.#typing.set(key, { by, until: Date.now() + 1000 * DESK_LIMITS.typingSeconds });
    else this.#typing.delete(key);
    const wasTyping = current !== undefined;
    if (typing !== wasTyping) this.changed();
  }

  stop(): void {
    clearInterval(this.#timer);
    clearTimeout(this.#publishTimer);
    this.updates.publish();
    this.viewThread.stop();
    this.event?.close();
    this.#unlock();
  }
}
