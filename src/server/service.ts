import type { Hono } from 'hono';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { BUILT_IN, loadDictionary } from '../files/dictionary.ts';
import { buildApp, type Service, type ServiceOptions } from './app.ts';
import { Gate } from './gate.ts';
import { Metrics } from './metrics.ts';

export interface AppOptions extends ServiceOptions {
  /** By name, beside `english` and `common`. */
  dictionaries?: Readonly<Record<string, Dictionary>>;
}

/** The HTTP API and its pages, to serve or to mount in another server. Rooms need `joggle serve`. */
export function createApp(options: AppOptions = {}): Hono {
  return buildApp(startService(options), options);
}

export function startService(options: AppOptions): Service {
  const shelf = new Map([
    ...BUILT_IN.map((name) => [name, loadDictionary(name)] as const),
    ...Object.entries(options.dictionaries ?? {}),
  ]);
  return { shelf, gate: new Gate(options), metrics: new Metrics() };
}
