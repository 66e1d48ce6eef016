import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Context } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { HTTPException } from 'hono/http-exception';
import { entryOf } from '../core/collections.ts';
import type { GateOptions } from './options.ts';
import { Problem, problemReply, type Reply } from './problem.ts';

const MINUTE = 60_000;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Controls access to the server: its token, the origins that it allows, and its rate limit. */
export class Gate {
  readonly #options: GateOptions;
  readonly #token?: Buffer;
  /** For each client's address, its current minute and its requests in that minute. The oldest minute comes first. */
  readonly #minutes = new Map<string, { ends: number; requests: number }>();
  readonly #demandToken = bearerAuth({ verifyToken: (token) => this.admits(token) });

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

  async #hasToken(context: Context): Promise<boolean> {
    try {
      await this.#demandToken(context, async () => {});
      return true;
    } catch (error) {
      if (!(error instanceof HTTPException)) throw error;
      // Hono calls a token malformed if it holds a space or a sign such as "!", but a server's token may be any text.
      return error.status === 400 && this.admits(/^Bearer +(.*)$/i.exec(context.req.header('authorization')!)?.[1]);
    }
  }

  /** The error to send if this request may not use the API. Otherwise undefined. */
  async refusal(context: Context): Promise<Reply | undefined> {
    const delay = this.delayFor((context.env as { incoming?: IncomingMessage } | undefined)?.incoming);
    if (delay > 0) return problemReply(rateLimited(delay), { 'retry-after': String(delay) });
    if (!this.#token || (await this.#hasToken(context))) return undefined;
    const problem = new Problem(
      'unauthorized',
      'This server needs its token. Send it as "Authorization: Bearer TOKEN".',
      'Authorization',
    );
    return problemReply(problem, { 'www-authenticate': 'Bearer' });
  }
}

export function rateLimited(delay: number): Problem {
  return new Problem('rate-limited', `There were too many requests from this address. Try again in ${delay} s.`);
}
