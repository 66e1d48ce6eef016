import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import { startPool } from '../../disk/pool.ts';
import { type BatchJob, ChunkSolver, type SolvedChunk } from './chunk-solver.ts';

/** How many chunks a thread is given at a time, so that it never waits for its next one. */
const CHUNKS_PER_THREAD = 3;
/**
 * How many results may wait for an earlier, slower chunk, for each thread. This bounds the memory that a batch uses.
 */
const BACKLOG_PER_THREAD = 8;
/**
 * The size of a thread's heap for new objects. Few objects outlive one board, and at its default size this heap would
 * be most of the thread's memory.
 */
const YOUNG_OBJECTS_MB = 4;

/** Starts other threads, so that there are this many with this one. They need no job yet, and this does not wait for them. */
export async function startOtherThreads(threads: number): Promise<Tinypool | undefined> {
  if (threads < 2) return undefined;
  return startPool('batch-worker', threads - 1, undefined, {
    concurrentTasksPerWorker: CHUNKS_PER_THREAD,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_OBJECTS_MB },
  });
}

/** Shares chunks between this thread and others, and delivers their results in order. */
export class BatchThreads {
  readonly #job: BatchJob;
  readonly #solver: ChunkSolver;
  readonly #deliver: (solved: SolvedChunk) => Promise<void>;
  readonly #backlog: Promise<void>[] = [];
  #pool?: Tinypool;
  #failure?: unknown;
  /** How many other threads are ready for chunks. */
  #otherThreads = 0;
  /** How many chunks the other threads have not yet answered. */
  #chunksSent = 0;

  constructor(job: BatchJob, deliver: (solved: SolvedChunk) => Promise<void>) {
    this.#job = job;
    this.#solver = new ChunkSolver(job);
    this.#deliver = deliver;
  }

  /**
   * Gives the job to each thread of the pool. Later calls do nothing. They get no chunk until they are ready: results go
   * out in order, so a chunk that waited for a thread to start would fill the backlog, and leave this thread idle.
   */
  shareWith(pool: Tinypool): void {
    if (this.#pool) return;
    this.#pool = pool;
    // Tinypool prefers a thread that has no task, so each gets one of these.
    Promise.all(pool.threads.map(() => pool.run(this.#job, { name: 'takeJob' }))).then(
      ({ length }) => (this.#otherThreads = length),
      (error) => (this.#failure = error),
    );
  }

  async add(chunk: Uint8Array, checkOnly: boolean): Promise<void> {
    if (this.#failure) throw this.#failure;
    const canSend = !checkOnly && this.#chunksSent < this.#otherThreads * CHUNKS_PER_THREAD;
    const solving = canSend ? this.#send(chunk) : this.#solver.solve(chunk, checkOnly);
    const delivery = Promise.all([solving, this.#backlog.at(-1)]).then(([solved]) => this.#deliver(solved));
    // A failure is thrown later, where the backlog is awaited. Until then it must not count as unhandled.
    delivery.catch(() => {});
    this.#backlog.push(delivery);
    if (this.#backlog.length > this.#otherThreads * BACKLOG_PER_THREAD) await this.#backlog.shift();
    // Lets the other threads' answers come in.
    if (this.#pool) await nextTurn();
  }

  /** Waits until every result is delivered. */
  async drain(): Promise<void> {
    await this.#backlog.at(-1);
  }

  #send(chunk: Uint8Array): Promise<SolvedChunk> {
    this.#chunksSent++;
    // The chunk is a view of a larger buffer, and transferring it would transfer all of that. So a copy is sent.
    const copy = new Uint8Array(chunk);
    return this.#pool!.run(copy, { transferList: [copy.buffer] }).finally(() => this.#chunksSent--);
  }
}
