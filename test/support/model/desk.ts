// A desk with no port and no scoring thread, and the three places from which its event can be scored.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { buildDeskApp } from '../../../src/desk/server/app.ts';
import { Desk } from '../../../src/desk/server/desk.ts';
import { overviewOf, viewContextOf } from '../../../src/desk/server/overview.ts';
import { toScores } from '../../../src/report/findings/warnings.ts';
import { toJson } from '../../../src/report/json.ts';
import { loadEvent } from '../../../src/tournament/disk/load.ts';
import { scoreEvent } from '../../../src/tournament/score-event.ts';

export const ORGANISER = 'The organiser';

async function scoresOf(folder: string) {
  const { event, dictionaries } = await loadEvent({ folder }, () => {});
  return JSON.parse(toJson(toScores(scoreEvent(event, dictionaries), 'command')));
}

const entryOf = (path: string, bytes: Uint8Array) => `${path}\n${Buffer.from(bytes)}`;

function filesIn(scratch: string, folder: string): string[] {
  return readdirSync(join(scratch, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(scratch, path) : entryOf(path, readFileSync(join(scratch, path)));
  });
}

export class QuickDesk {
  readonly folder: string;
  #desk!: Desk;
  #app!: ReturnType<typeof buildDeskApp>;

  /** Everything is written under `scratch`. */
  constructor(readonly scratch: string) {
    this.folder = join(scratch, 'event');
  }

  async start() {
    this.#desk = await Desk.start(this.folder, {});
    this.#app = buildDeskApp(this.#desk);
  }

  stop() {
    this.#desk?.stop();
  }

  /** Anyone but the organiser is a typist. */
  async call(who: string, route: string, body?: object) {
    const [method, path] = route.split(' ');
    const key = this.#desk.keys.keyFor(who === ORGANISER ? 'organiser' : 'typist');
    const response = await this.#app.request(`/v1/desk${path}`, {
      method,
      headers: { authorization: `Bearer ${key}`, 'joggle-name': who, 'joggle-device': who },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: await (isJson ? response.json() : response.arrayBuffer()) };
  }

  async get(path: string, query = {}) {
    const { status, body } = await this.call(ORGANISER, `GET ${path}?${new URLSearchParams(query)}`);
    if (status !== 200) throw new Error(`GET ${path} gave ${status}: ${body.detail}`);
    return body;
  }

  /** The number of the latest edit. */
  get edits() {
    return this.#desk.event?.state.entries.length ?? 0;
  }

  /** What `GET /overview` gives, without the wait for a thread to start. */
  get overview() {
    return overviewOf(this.#desk.openEvent.state, viewContextOf(this.#desk));
  }

  /** The path and text of every file in the event's folder. */
  get files() {
    return filesIn(this.scratch, 'event').sort();
  }

  async #zip() {
    return new Uint8Array(await this.get('/download/event.zip'));
  }

  /** As `files`, for the zip. */
  async filesInZip() {
    return Object.entries(unzipSync(await this.#zip()))
      .map(([path, bytes]) => entryOf(path, bytes))
      .sort();
  }

  scoresOfFolder() {
    return scoresOf(this.folder);
  }

  async scoresOfZip() {
    const path = join(this.scratch, 'event.zip');
    writeFileSync(path, await this.#zip());
    return scoresOf(path);
  }
}
