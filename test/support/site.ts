// One `joggle serve`, with no flags, for all the browser tests. A test that needs flags, or stops it, starts its own.
import type { TestProject } from 'vitest/node';
import { CHROMIUM } from './needs.ts';
import { startServer } from './processes.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** The server's address, as `inject('site')` gives it. */
    site: string;
  }
}

/** Vitest's global set-up. */
export default async function serveSite(project: TestProject) {
  if (!CHROMIUM) return;
  const server = await startServer();
  project.provide('site', server.url);
  return async () => void (await server.stop());
}
