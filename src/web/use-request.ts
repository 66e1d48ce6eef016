// A component's requests: those that a button starts, and those that keep what it shows up to date.
import { useEffect, useRef, useState } from 'preact/hooks';
import { type ApiError, RETRY_AFTER_MS } from './api.ts';

export interface RequestState {
  /** Whether the latest run is still waiting for its answer. */
  busy: boolean;
  /** Why the latest run failed. The next run, or `cancel`, clears it. */
  fault?: string;
  /** Starts `work`. `onAnswer` gets its answer, unless another run has started or `cancel` was called in the meantime. */
  run<T>(work: () => T | Promise<T>, onAnswer?: (answer: T) => void): void;
  /** Stops waiting. The work itself goes on, but its answer or error is ignored. */
  cancel(): void;
}

interface RequestRules {
  /** Whether to ignore a new run while one is waiting, as work that changes something must. */
  oneAtATime?: boolean;
  /** The fault to show for an error, if any. */
  describe?(error: Error): string | undefined;
}

/** Answers can arrive in any order, so only the latest run's answer or error counts. Leaving the screen cancels it. */
export function useRequest({ oneAtATime, describe = ({ message }) => message }: RequestRules = {}): RequestState {
  const [state, setState] = useState<{ busy: boolean; fault?: string }>({ busy: false });
  const waitingFor = useRef<symbol>(undefined);
  useEffect(() => cancel, []);

  async function run<T>(work: () => T | Promise<T>, onAnswer?: (answer: T) => void): Promise<void> {
    if (oneAtATime && waitingFor.current) return;
    const thisRun = Symbol();
    waitingFor.current = thisRun;
    setState({ busy: true });
    let fault: string | undefined;
    try {
      const answer = await work();
      if (waitingFor.current === thisRun) onAnswer?.(answer);
    } catch (error) {
      fault = describe(error as Error);
    }
    // `onAnswer` may itself have started another run.
    if (waitingFor.current !== thisRun) return;
    waitingFor.current = undefined;
    setState({ busy: false, fault });
  }

  function cancel(): void {
    waitingFor.current = undefined;
    setState((old) => (old.busy || old.fault ? { busy: false } : old));
  }

  return { ...state, run, cancel };
}

export interface Answer<T> {
  /** The latest answer about the subject. It is kept until a newer one comes. */
  value?: T;
  /** The server's refusal of the latest request. */
  error?: ApiError;
}

/**
 * Asks about `subject`, if there is one, and again whenever `version` changes. A request is retried until it is
 * answered. Only one is under way at a time, so that answers arrive in order and none pile up while the network is down.
 */
export function useAnswer<T>(subject: string | undefined, version: unknown, ask: () => Promise<T>): Answer<T> {
  const [last, setLast] = useState<Answer<T> & { subject?: string; version?: unknown }>({});
  const isWaiting = useRef(false);
  const known = last.subject === subject ? last : {};
  useEffect(() => {
    if (subject === undefined || isWaiting.current || (known === last && last.version === version)) return;
    isWaiting.current = true;
    const settle = (next: typeof last): void => {
      isWaiting.current = false;
      setLast(next);
    };
    ask().then(
      (value) => settle({ subject, version, value }),
      (error: ApiError) => {
        if (error.isWorthRetrying) setTimeout(() => settle({ ...last }), RETRY_AFTER_MS);
        else settle({ ...known, subject, version, error });
      },
    );
  }, [subject, version, last]);
  return known;
}
