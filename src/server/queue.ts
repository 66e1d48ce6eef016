import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { startPool } from '../files/pool.ts';
import { LIMITS } from './limits.ts';
import { Problem, problemReply, type Reply } from './problem.ts';
import type { Call } from './route.ts';
import type { Shelf } from './shelf.ts';

export interface QueueOptions {
  /** Threads for costly requests. The default is one fewer than the cores, from 2 to 8. */
  threads?: number;
  /** How many costly requests may wait for a thread. */
  queue?: number;
  /** How long one request may work. */
  workSeconds?: number;
}

/** Runs costly requests on other threads, so that they stall nobody. The threads start with the first such request. */
export class WorkQueue {
  readonly #shelf: Shelf;
  readonly #options: Required<QueueOptions>;
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #pool?: Promise<Tinypool>;

  constructor(shelf: Shelf, options: QueueOptions) {
    // With two at least, one client's run of huge boards leaves a thread for everyone else.
    const {
      threads = Math.min(Math.max(availableParallelism() - 1, 2), 8),
      queue = LIMITS.queue,
      workSeconds = LIMITS.workSeconds,
    } = options;
    this.#shelf = shelf;
    this.#options = { threads, queue, workSeconds };
  }

  /** How many are at work or waiting. */
  get length(): number {
    return this.#running + this.#waiting.length;
  }

  async run(id: string, call: Call): Promise<Reply> {
    if (this.#running < this.#options.threads) this.#running++;
    else if (this.#waiting.length < this.#options.queue)
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    else
      return problemReply(new Problem('busy', 'Too many costly requests are waiting. Try again in a moment.'), {
        'retry-after': '1',
      });
    try {
      return await this.#work(id, call);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  async #work(id: string, call: Call): Promise<Reply> {
    const { threads, workSeconds } = this.#options;
    this.#pool ??= startPool('server-worker', threads, this.#shelf);
    const pool = await this.#pool;
    // Aborting a task ends its thread, and the pool starts another.
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), workSeconds * 1000);
    try {
      return await pool.run({ id, call }, { signal: overtime.signal });
    } catch (error) {
      const outOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!overtime.signal.aborted && !outOfMemory) throw error;
      const limit = outOfMemory ? 'memory' : `${workSeconds} seconds of work`;
      throw new Problem('too-much-work', `The request is past the limit of ${limit}. Split it, or ask for less.`);
    } finally {
      clearTimeout(timer);
    }
  }
}
