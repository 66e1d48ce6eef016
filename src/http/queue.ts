import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { startPool } from '../disk/pool.ts';
import type { LoadedDictionaries } from './dictionaries.ts';
import { LIMITS } from './limits.ts';
import type { QueueOptions } from './options.ts';
import { Problem, type Reply, retryLater } from './problem.ts';
import type { Call } from './route.ts';

/**
 * How often to check whether a request's client has left, or its time is up. Stopping a thread costs more than
 * finishing a short request, so checking sooner would gain nothing.
 */
const CHECK_EVERY_MS = 500;

/**
 * Runs requests on other threads, so that the main thread stays free to answer. The threads start with the first
 * request.
 */
export class WorkQueue {
  readonly #dictionaries: LoadedDictionaries;
  readonly #options: Required<QueueOptions>;
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #pool?: Promise<Tinypool>;

  constructor(dictionaries: LoadedDictionaries, options: QueueOptions) {
    // There are at least two threads, so that one client's series of huge boards leaves a thread for everyone else.
    const { threads = Math.min(Math.max(availableParallelism() - 1, 2), 8), queue = LIMITS.queue } = options;
    this.#dictionaries = dictionaries;
    this.#options = { threads, queue };
  }

  /** How many requests are running or waiting. */
  get length(): number {
    return this.#running + this.#waiting.length;
  }

  /** `isGone` tells whether the client has stopped waiting. */
  async run(routeId: string, call: Call, isGone: () => boolean): Promise<Reply> {
    const since = performance.now();
    if (this.#running < this.#options.threads) this.#running++;
    else if (this.#waiting.length < this.#options.queue) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    } else throw retryLater('busy', 'Too many costly requests are waiting.', 1);
    try {
      if (performance.now() - since > CHECK_EVERY_MS && isGone()) throw abandoned();
      return await this.#work(routeId, call, isGone);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  async #work(routeId: string, call: Call, isGone: () => boolean): Promise<Reply> {
    this.#pool ??= startPool('server-worker', this.#options.threads, this.#dictionaries);
    const pool = await this.#pool;
    // Aborting a task ends its thread, and the pool starts another.
    const stop = new AbortController();
    const deadline = performance.now() + LIMITS.workSeconds * 1000;
    const timer = setInterval(() => {
      if (isGone()) stop.abort(abandoned());
      else if (performance.now() > deadline) stop.abort(pastLimit(`${LIMITS.workSeconds} seconds of work`));
    }, CHECK_EVERY_MS);
    try {
      return await pool.run({ id: routeId, call }, { signal: stop.signal });
    } catch (error) {
      if (stop.signal.aborted) throw stop.signal.reason;
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? pastLimit('memory') : error;
    } finally {
      clearInterval(timer);
    }
  }
}

function abandoned(): Problem {
  return new Problem('timeout', 'The client left before its answer was ready.');
}

function pastLimit(limit: string): Problem {
  return new Problem('too-much-work', `The request is past the limit of ${limit}. Split it, or ask for less.`);
}
