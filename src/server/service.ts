import type { Hono } from 'hono';
import { BUILT_IN, loadDictionary } from '../files/dictionary.ts';
import { buildApp, type Service } from './app.ts';
import { Gate } from './gate.ts';
import { Metrics } from './metrics.ts';
import type { AppOptions } from './options.ts';

/** The HTTP API and its pages, to serve or to mount in another server. Rooms need `joggle serve`. */
export function createApp(options: AppOptions = {}): Hono {
  return buildApp(startService(options), options);
}

/** @internal */
export function startService(options: AppOptions): Service {
  const shelf = new Map([
    ...BUILT_IN.map((name) => [name, loadDictionary(name)] as const),
    ...Object.entries(options.dictionaries ?? {}),
  ]);
  return { shelf, gate: new Gate(options), metrics: new Metrics() };
}
