// A desk inside the test's own process. It starts many times sooner than the command does, but it can't be killed.
import { serveDesk } from '../../src/desk/server/serve.ts';
import { accessTo, KEYS } from './desk.ts';

/** The caller stops it, as with `onTestFinished(desk.stop)`. Stopping twice is harmless. */
export async function startDeskHere(folder: string) {
  const desk = await serveDesk(folder, { host: '127.0.0.1', port: 0 }, KEYS);
  let stopped: Promise<void> | undefined;
  return { ...accessTo(desk.url), stop: () => (stopped ??= desk.stop(0)) };
}
