import { BUILT_IN } from '../core/dictionary/built-in.ts';
import { loadDictionary } from '../disk/dictionary.ts';
import type { LoadedDictionaries } from './dictionaries.ts';
import { Gate } from './gate.ts';
import { Metrics } from './metrics.ts';
import type { AppOptions } from './options.ts';

/** The state that the HTTP routes share with the game's rooms. */
export interface Service {
  dictionaries: LoadedDictionaries;
  gate: Gate;
  metrics: Metrics;
}

export function startService(options: AppOptions): Service {
  const dictionaries = new Map([
    ...BUILT_IN.map((name) => [name, loadDictionary(name)] as const),
    ...Object.entries(options.dictionaries ?? {}),
  ]);
  return { dictionaries, gate: new Gate(options), metrics: new Metrics() };
}
