// A desk inside the test's own process. It starts many times sooner than the command does, but it can't be killed.
import { serveDesk } from '../../src/desk/server/serve.ts';
import { ViewThread } from '../../src/desk/server/view-thread.ts';
import { accessTo, KEYS } from './desk.ts';

// Starting a thread takes longer than most tests of a desk do, so the desks of this process share one. It is sent a
// desk's whole state whenever it last served another. A desk that the command runs still starts and stops its own.
ViewThread.prototype.make = ViewThread.prototype.make.bind(new ViewThread());

/** The caller stops it, as with `onTestFinished(desk.stop)`. Stopping twice is harmless. */
export async function startDeskHere(folder: string) {
  const desk = await serveDesk(folder, { host: '127.0.0.1', port: 0 }, KEYS);
  let stopped: Promise<void> | undefined;
  return { ...accessTo(desk.url), stop: () => (stopped ??= desk.stop(0)) };
}
