import { useEffect, useRef, useState } from 'preact/hooks';
import { recall, remember } from '../../web/storage.ts';
import { type DeskClient, type DeskError, RETRY_AFTER_MS } from '../web/client.ts';

export interface Fetched<T> {
  /** The latest answer. It is kept while a newer one is on its way, and while the desk does not answer. */
  value?: T;
  /** The desk's refusal. */
  error?: DeskError;
}

/**
 * Fetches `path`, and again whenever `version` changes. Only one request is under way at a time, however often that is.
 */
export function useFetched<T>(client: DeskClient, path: string | undefined, version: unknown): Fetched<T> {
  const [last, setLast] = useState<Fetched<T> & { path?: string; version?: unknown }>({});
  const isWaiting = useRef(false);
  useEffect(() => {
    if (path === undefined || isWaiting.current || (last.path === path && last.version === version)) return;
    isWaiting.current = true;
    const settle = (next: typeof last): void => {
      isWaiting.current = false;
      setLast(next);
    };
    client.json<T>(path).then(
      (value) => settle({ path, version, value }),
      (error: DeskError) => {
        if (error.isWorthRetrying) setTimeout(() => settle({ ...last }), RETRY_AFTER_MS);
        else settle({ path, version, error });
      },
    );
  }, [client, path, version, last]);
  return last.path === path ? last : {};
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
