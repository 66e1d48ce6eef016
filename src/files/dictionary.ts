import type { Dictionary } from '../core/dictionary/dictionary.ts';

export interface LoadOptions {
  /** Hears of anything doubtful in a word list. */
  onWarning?: (message: string) => void;
}

export function loadDictionary(_names: string | readonly string[] = 'english', _options: LoadOptions = {}): Dictionary {
  throw new Error('todo');
}
