import { printable } from '../core/wording.ts';

const EVERY_MS = 200;

/** A line of progress on a terminal, which is rewritten in place. It appears only once the work has taken a while. */
export class Progress {
  readonly #enabled: boolean;
  #nextUpdate = performance.now() + 3 * EVERY_MS;
  #shown = false;

  constructor(wanted = true) {
    this.#enabled = wanted && Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
  }

  show(describe: () => string): void {
    if (!this.#enabled || performance.now() < this.#nextUpdate) return;
    this.#nextUpdate = performance.now() + EVERY_MS;
    this.#shown = true;
    process.stderr.write(`\r${printable(describe()).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.#shown) process.stderr.write('\r\x1b[K');
    this.#shown = false;
  }
}
