// How the desk's three pages send it requests, and follow its live views.

import { useEffect, useState } from 'preact/hooks';
import { randomCode } from '../../core/random.ts';
import { labelsOf } from '../../core/scorer/labels.ts';
import { Api, type ApiError, RETRY_AFTER_MS } from '../../web/api.ts';
import { recall, remember } from '../../web/storage.ts';
import { DESK_LIMITS, HEADERS, type Live, type Role, type SeatAddress } from '../protocol.ts';

const TIMEOUT_MS = 8_000;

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

/** Its paths follow `/v1/desk/`. */
export class DeskClient extends Api {
  /** The name of the person who is using this page, for the organiser's history. */
  name = '';
  protected override readonly timeoutMs = TIMEOUT_MS;
  #key: string;
  readonly #device = deviceSecret();

  constructor(role: Role) {
    super(`${location.origin}/v1/desk/`);
    this.#key = keyOf(role);
    // Opening a new link over this page changes only its `#`, which loads nothing.
    addEventListener('hashchange', () => {
      this.#key = keyOf(role);
    });
  }

  protected override headers(): Record<string, string> {
    return {
      authorization: `Bearer ${this.#key}`,
      [HEADERS.device]: this.#device,
      [HEADERS.name]: encodeURIComponent(this.name),
    };
  }

  protected override describeSilence(): string {
    return 'The desk does not answer.';
  }
}

/** Just the fields by which a request names this seat. */
export function addressOf(seat: SeatAddress): SeatAddress {
  return { ...labelsOf(seat), team: seat.team, player: seat.player, code: seat.code };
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
  error?: ApiError;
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
    live = await client.json<T>(withQuery(path, { after }), undefined, { timeoutMs, signal }).then(
      (view) => ({ view }),
      (error: ApiError) => ({ view: live.view, error }),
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
