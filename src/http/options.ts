// These types are published with the library, so they must not refer to any of Node's types.

import type { Dictionary } from '../core/dictionary/dictionary.ts';

export interface GateOptions {
  /** If there is one, the `/v1` routes and `/metrics` need it as a bearer token. */
  token?: string;
  /**
   * How many `/v1` requests one address may make in a minute. By default there is no limit. The address comes from
   * `@hono/node-server`, so under any other server this needs `trustProxy`.
   */
  rateLimit?: number;
  /** Whether a proxy in front gives the client's address, last in X-Forwarded-For. The default is `false`. */
  trustProxy?: boolean;
  /** The origins whose pages may call the API, or `['*']` for all. By default, none may. */
  cors?: readonly string[];
}

export interface QueueOptions {
  /**
   * How many threads work on costly requests, from 1 to 256. Small requests get as many again. The default is one fewer
   * than the cores, but from 2 to 8.
   */
  threads?: number;
  /** How many costly requests may wait for a thread. The default is 64. */
  queue?: number;
}

/** One answered request. It holds no text from the client, so none can reach the log or the metrics' labels. */
export interface Served {
  /** Such as `GET`, or `other`. */
  method: string;
  /** A route's path, or `other`. */
  route: string;
  /** The answer's HTTP status. */
  status: number;
  /** How long it took to answer. */
  seconds: number;
}

export interface AppOptions extends GateOptions, QueueOptions {
  /** More dictionaries to offer, by name, in addition to `english` and `common`. */
  dictionaries?: Readonly<Record<string, Dictionary>>;
  /** Is called for each answered request. */
  log?: (served: Served) => void;
}
