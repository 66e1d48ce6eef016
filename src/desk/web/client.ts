// How the desk's three pages send it requests, and follow its live views.
import { useEffect, useState } from 'preact/hooks';
import { randomCode } from '../../core/random.ts';
import { recall, remember } from '../../web/storage.ts';
import { DESK_LIMITS, HEADERS, type Live, type Role } from '../protocol.ts';

/** A network that goes silent gives no error, so every request has a time limit. */
const TIMEOUT_MS = 8_000;
export const RETRY_AFTER_MS = 1_500;

/** A refusal by the desk or, with a `status` of 0, no answer at all. */
export class DeskError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the fault is in the network or in the desk, and not in the request, which may therefore succeed later. */
  get isTemporary(): boolean {
    return this.isUnanswered || this.status >= 500;
  }

  get isUnanswered(): boolean {
    return this.status === 0;
  }

  /** A wrong key is worth retrying too, because opening a new link gives the page a new key without a reload. */
  get isWorthRetrying(): boolean {
    return this.isTemporary || this.status === 401;
  }
}

/**
 * The role's key, from the link or from an earlier visit. A link has its key after the `#`, which the browser never
 * sends to a server. Once the key is stored, it is taken out of the address bar.
 */
function keyOf(role: Role): string {
  const inLink = new URLSearchParams(location.hash.slice(1)).get('key');
  if (inLink) remember(`desk key ${role}`, inLink);
  // Where the browser stores nothing, the link must keep its key for a reload to work.
  if (inLink && recall(`desk key ${role}`) === inLink) history.replaceState(null, '', location.pathname);
  return inLink ?? recall<string>(`desk key ${role}`) ?? '';
}

function deviceSecret(): string {
  const secret = recall<string>('desk device') ?? randomCode(24);
  remember('desk device', secret);
  return secret;
}

interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT';
  /** Sent as JSON, unless it is a form. */
  body?: object;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export class DeskClient {
  /** The name of the person who is using this page, for the organiser's history. */
  name = '';
  #key: string;
  readonly #device = deviceSecret();

  constructor(role: Role) {
    this.#key = keyOf(role);
    // Opening a new link over this page changes only its `#`, which loads nothing.
    addEventListener('hashchange', () => {
      this.#key = keyOf(role);
    });
  }

  /** `path` follows `/v1/desk/`. `read` takes the body out of a good answer. */
  async #send<T>(path: string, options: RequestOptions, read: (response: Response) => Promise<T>): Promise<T> {
    const { method = 'GET', body, timeoutMs = TIMEOUT_MS, signal } = options;
    const isJson = body !== undefined && !(body instanceof FormData);
    const headers = {
      authorization: `Bearer ${this.#key}`,
      [HEADERS.device]: this.#device,
      [HEADERS.name]: encodeURIComponent(this.name),
      ...(isJson && { 'content-type': 'application/json' }),
    };
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const timer = setTimeout(stop, timeoutMs);
    signal?.addEventListener('abort', stop);
    try {
      const content = isJson ? JSON.stringify(body) : (body as FormData | undefined);
      // A browser lets one request at a time use an address's cache entry, so one tab's poll would hold up another's.
      const request = { method, headers, body: content, cache: 'no-store', signal: controller.signal } as const;
      const response = await fetch(`/v1/desk/${path}`, request);
      if (response.ok) return await read(response);
      const { code = 'failed', detail = 'The desk could not do that. Try again.' } = await response.json();
      throw new DeskError(response.status, code, detail);
    } catch (error) {
      throw error instanceof DeskError ? error : new DeskError(0, 'unreachable', 'The desk does not answer.');
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  json<T>(path: string, options: RequestOptions = {}): Promise<T> {
    return this.#send(path, options, (response) => response.json());
  }

  file(path: string): Promise<Blob> {
    return this.#send(path, { timeoutMs: 8 * TIMEOUT_MS }, (response) => response.blob());
  }
}

/** A path with a query string, leaving out the fields that have no value. */
export function withQuery(path: string, fields: Record<string, string | number | null | undefined>): string {
  const withValues = Object.entries(fields).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return `${path}?${new URLSearchParams(withValues)}`;
}

export interface LiveState<T> {
  /** The latest view that arrived. It is kept while the desk does not answer. */
  view?: T;
  /** Why the last request failed, if it did. */
  error?: DeskError;
}

/** Keeps asking for a live view until `signal` stops it. `pause` is the least time between two views, in milliseconds. */
export async function follow<T extends Live>(
  client: DeskClient,
  path: string,
  onUpdate: (live: LiveState<T>) => void,
  { signal, pause = 0 }: { signal?: AbortSignal; pause?: number } = {},
): Promise<void> {
  let live: LiveState<T> = {};
  while (!signal?.aborted) {
    const after = live.error ? undefined : live.view?.version;
    const timeoutMs = TIMEOUT_MS + (after === undefined ? 0 : 1000 * DESK_LIMITS.waitSeconds);
    live = await client.json<T>(withQuery(path, { after }), { timeoutMs, signal }).then(
      (view) => ({ view }),
      (error: DeskError) => ({ view: live.view, error }),
    );
    if (!signal?.aborted) onUpdate(live);
    await new Promise((resolve) => setTimeout(resolve, live.error ? RETRY_AFTER_MS : pause));
  }
}

export function useLive<T extends Live>(client: DeskClient, path: string, pause?: number): LiveState<T> {
  const [live, setLive] = useState<LiveState<T>>({});
  useEffect(() => {
    const controller = new AbortController();
    follow(client, path, setLive, { signal: controller.signal, pause });
    return () => controller.abort();
  }, [client, path, pause]);
  return live;
}
