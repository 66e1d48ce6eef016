import { BUILT_IN } from '../core/dictionary/built-in.ts';
import { loadDictionary } from '../disk/dictionary.ts';
import { Gate } from '../http/gate.ts';
import type { AppOptions } from '../http/options.ts';
import type { Service } from './app.ts';
import { Metrics } from './metrics.ts';

export function startService(options: AppOptions): Service {
  const dictionaries = new Map([
    ...BUILT_IN.map((name) => [name, loadDictionary(name)] as const),
    ...Object.entries(options.dictionaries ?? {}),
  ]);
  return { dictionaries, gate: new Gate(options), metrics: new Metrics() };
}
