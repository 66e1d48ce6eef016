import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Context, MiddlewareHandler } from 'hono';
import { entryOf } from '../core/collections.ts';
import type { GateOptions } from './options.ts';
import { Problem, problemResponse, retryLater } from './problem.ts';

const MINUTE = 60_000;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Controls access to the server: its token, the origins that it allows, and its rate limit. */
export class Gate {
  readonly #options: GateOptions;
  readonly #token?: Buffer;
  /** For each client's address, its current minute and its requests in that minute. The oldest minute comes first. */
  readonly #minutes = new Map<string, { ends: number; requests: number }>();

  constructor(options: GateOptions) {
    this.#options = options;
    this.#token = options.token ? digest(options.token) : undefined;
  }

  admits(token: string | undefined): boolean {
    return !this.#token || timingSafeEqual(this.#token, digest(token ?? ''));
  }

  /** Whether a page of this origin may join rooms. A client that is not a browser sends no origin, and is allowed. */
  allowsOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    const { cors = [] } = this.#options;
    return (
      origin === undefined ||
      cors.includes(origin) ||
      cors.includes('*') ||
      (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase())
    );
  }

  /** Counts a request against the rate limit. Returns how many seconds its client must wait, or 0. */
  delayFor(incoming: IncomingMessage | undefined, now = performance.now()): number {
    const { rateLimit, trustProxy } = this.#options;
    if (!rateLimit) return 0;
    for (const [address, { ends }] of this.#minutes) {
      if (ends > now) break;
      this.#minutes.delete(address);
    }
    const forwarded = trustProxy
      ? String(incoming?.headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-1)!
          .trim()
      : '';
    const address = forwarded || (incoming?.socket.remoteAddress ?? '');
    const minute = entryOf(this.#minutes, address, () => ({ ends: now + MINUTE, requests: 0 }));
    return ++minute.requests > rateLimit ? Math.ceil((minute.ends - now) / 1000) : 0;
  }

  /** Refuses a request that is past the rate limit, if there is one. */
  get limitRate(): MiddlewareHandler[] {
    const limitRate: MiddlewareHandler = async (context, next) => {
      const delay = this.delayFor(context.env?.incoming);
      return delay > 0 ? problemResponse(rateLimited(delay)) : next();
    };
    return this.#options.rateLimit ? [limitRate] : [];
  }

  /** Refuses a request that lacks the token, if there is one. */
  get demandToken(): MiddlewareHandler[] {
    const demandToken: MiddlewareHandler = (context, next) => {
      if (this.admits(bearerOf(context))) return next();
      const detail = 'This server needs its token. Send it as "Authorization: Bearer TOKEN".';
      throw new Problem('unauthorized', detail, 'Authorization');
    };
    return this.#token ? [demandToken] : [];
  }
}

/** A token or key may be any text, whereas Hono's `bearerAuth` refuses one with a space or a sign such as "!". */
export function bearerOf({ req }: Context): string {
  return /^Bearer +(.*)$/i.exec(req.header('authorization') ?? '')?.[1] ?? '';
}

export function rateLimited(delay: number): Problem {
  return retryLater('rate-limited', 'There were too many requests from this address.', delay);
}
