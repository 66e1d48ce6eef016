import { useState } from 'preact/hooks';
import { recall, remember } from '../../web/storage.ts';
import { type Answer, useAnswer } from '../../web/use-request.ts';
import type { DeskClient } from '../web/client.ts';

/** Fetches `path`, and again whenever `version` changes. A refusal takes the place of the earlier answer. */
export function useFetched<T>(client: DeskClient, path: string | undefined, version: unknown): Answer<T> {
  const { value, error } = useAnswer(path, version, () => client.json<T>(path!));
  return error ? { error } : { value };
}

/**
 * State that is stored for this tab, so that it survives a reload or a visit to another screen. A component must not
 * change the `name` that it passes.
 */
export function useTabState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => recall<T>(`organiser ${name}`, 'tab') ?? initial);
  function keep(next: T): void {
    remember(`organiser ${name}`, next, 'tab');
    setValue(next);
  }
  return [value, keep];
}
