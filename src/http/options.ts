// These types are published with the library, so they must not refer to any of Node's types.

import type { Dictionary } from '../core/dictionary/dictionary.ts';

export interface GateOptions {
  /** If there is one, the `/v1` routes and `/metrics` need it as a bearer token. */
  token?: string;
  /** How many `/v1` requests one address may make in a minute. */
  rateLimit?: number;
  /** Whether a proxy in front gives the client's address, last in X-Forwarded-For. */
  trustProxy?: boolean;
  /** The origins whose pages may call the API, or `*`. */
  cors?: readonly string[];
}

export interface QueueOptions {
  /** Threads for each queue. The default is one fewer than the cores, from 2 to 8. */
  threads?: number;
  /** How many costly requests may wait for a thread. */
  queue?: number;
}

/** One answered request. It holds no text from the client, so none can reach the log or the metrics' labels. */
export interface Served {
  method: string;
  /** A route's path, or `other`. */
  route: string;
  status: number;
  seconds: number;
}

export interface AppOptions extends GateOptions, QueueOptions {
  /** More dictionaries to offer, by name, in addition to `english` and `common`. */
  dictionaries?: Readonly<Record<string, Dictionary>>;
  /** Is called for each answered request. */
  log?: (served: Served) => void;
}
