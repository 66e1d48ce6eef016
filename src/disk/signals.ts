// With no signal listener, Ctrl-C ends the process at once, even in the middle of a long computation. With a listener,
// it has to wait until the computation yields. So a command listens only while it has something to clean up.
import { setImmediate as nextTurn } from 'node:timers/promises';

/** The signals that ask a process to end. */
export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `work`, which must yield often. A signal takes effect only when it yields: `cleanUp` runs, and the process ends.
 */
export async function betweenSignals(work: () => void | Promise<void>, cleanUp = (): void => {}): Promise<void> {
  function stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    cleanUp();
    stopListening();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work();
  } finally {
    // Removing the listener now would lose a signal that came during the last step. Node is sure to have polled for
    // signals after two turns of the event loop.
    await nextTurn();
    await nextTurn();
    stopListening();
  }
}
