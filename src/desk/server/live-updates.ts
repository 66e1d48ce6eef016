import { randomCode } from '../../core/random.ts';
import { Problem } from '../../http/problem.ts';
import { DESK_LIMITS } from '../protocol.ts';

/** A limit on waiting requests, far above the number of pages that one room has open. */
const MOST_WAITING = 2_000;

/**
 * Keeps the pages up to date by long polling: a page's request is held until something changes, and is then answered.
 */
export class LiveUpdates {
  /**
   * A random id for this run of the desk. It is part of each version, because the count starts from 0 after a restart.
   */
  readonly #run = randomCode(6);
  #count = 0;
  readonly #waiting = new Set<() => void>();
  readonly #views = new Map<string, unknown>();

  get version(): string {
    return `${this.#run}-${this.#count}`;
  }

  /** Clears the cached views without waking anyone, so that a page which has just made an edit sees it at once. */
  forgetViews(): void {
    this.#views.clear();
  }

  /** Starts a new version, and wakes every request that is waiting. */
  publish(): void {
    this.#count++;
    this.forgetViews();
    for (const wake of this.#waiting) wake();
  }

  /** Resolves when the version differs from `known`, when the wait times out, or when the page abandons its request. */
  async waitForChange(known: string | undefined, abandoned: AbortSignal): Promise<void> {
    if (known !== this.version) return;
    if (this.#waiting.size >= MOST_WAITING)
      throw new Problem('busy', 'Too many pages are open. Close some, and try again.');
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, 1000 * DESK_LIMITS.waitSeconds);
      this.#waiting.add(wake);
      abandoned.addEventListener('abort', wake, { once: true });
    });
  }

  /** Caches a view, so that it is made once for each change, however many pages ask for it. */
  cachedView<T>(name: string, make: () => T): T {
    if (!this.#views.has(name)) this.#views.set(name, make());
    return this.#views.get(name) as T;
  }
}
