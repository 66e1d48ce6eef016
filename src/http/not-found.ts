import type { Context } from 'hono';
import { preferredType } from './accept.ts';
import { Problem, problemReply, respond } from './problem.ts';

/** It has its own styles, since it may be shown at any address, by either server. */
const pageWith = (advice: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Joggle: No such page</title>
<main style="font: 1.1rem/1.5 system-ui, sans-serif; max-width: 32rem; margin: 4rem auto; padding: 0 1rem">
<h1>There is no such page</h1>
<p>${advice}</p>
</main>
</html>
`;

/**
 * Answers a mistyped address: a browser with a page, and a program with a problem that says `detail`. `advice` gives the
 * page's HTML. Its `home` is the site's root as a relative address, which holds behind a proxy that adds a path.
 */
export function notFound(context: Context, detail: string, advice: (home: string) => string): Response {
  const { path } = context.req;
  const reply = problemReply(new Problem('not-found', detail));
  const headers = { ...reply.headers, vary: 'Accept' };
  const wantsPage = preferredType(context, ['application/json', 'text/html']) === 'text/html';
  if (!wantsPage || path.includes('/v1/')) return respond({ ...reply, headers });
  const home = '../'.repeat(path.split('/').length - 2) || './';
  const body = pageWith(advice(home));
  return respond({ ...reply, headers: { ...headers, 'content-type': 'text/html; charset=utf-8' }, body });
}
