import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { basePath } from 'hono/route';
import { groupBy } from '../core/collections.ts';
import { listed } from '../core/wording.ts';
import { readCall } from '../http/call.ts';
import { LIMITS } from '../http/limits.ts';
import type { AppOptions } from '../http/options.ts';
import { PAGES, pageResponse } from '../http/pages.ts';
import { Problem, problemReply, type Reply, respond } from '../http/problem.ts';
import { WorkQueue } from '../http/queue.ts';
import { json, type Route } from '../http/route.ts';
import type { Service } from '../http/service.ts';
import { openApiDocument } from './openapi.ts';
import { ROUTES } from './routes/index.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'OPTIONS'];

type Answer = (context: Context) => Reply | Promise<Reply | Response>;

let turn: Promise<void> | undefined;

/**
 * Resolves at the end of this turn of the event loop. Requests that arrive together wait for it, so that they are all
 * solved and then all sent. That takes a tenth less time than handling each in full.
 */
function endOfTurn(): Promise<void> {
  turn ??= nextTurn().then(() => {
    turn = undefined;
  });
  return turn;
}

/**
 * `mountable` adds the routes that are needed when the app is mounted under a path of another app. They are optional
 * because they slow every other request.
 */
export function buildApp({ dictionaries, gate, metrics }: Service, options: AppOptions, mountable = false): Hono {
  const app = new Hono();
  // Small requests have threads of their own, so that they never wait behind a costly one.
  const costly = new WorkQueue(dictionaries, options);
  const small = new WorkQueue(dictionaries, { threads: options.threads, queue: LIMITS.smallQueue });
  metrics.gauge('joggle_queue_length', 'Requests at work on a thread, or waiting.', () => costly.length + small.length);

  /**
   * Wraps an answer, to turn errors into replies and to count and log it. As middleware, this would slow every request.
   */
  function handler(route: string, answer: Answer): (context: Context) => Promise<Response> {
    return async (context) => {
      const start = performance.now();
      let reply: Reply | Response;
      try {
        reply = await answer(context);
      } catch (error) {
        reply = problemReply(error);
      }
      const served = {
        method: METHODS.includes(context.req.method) ? context.req.method : 'other',
        route,
        status: reply.status,
        seconds: (performance.now() - start) / 1000,
      };
      metrics.count(served);
      options.log?.(served);
      return 'ok' in reply ? reply : respond(reply);
    };
  }

  function answerOf(route: Route): Answer {
    const guarded = route.path.startsWith('/v1/') && Boolean(options.token || options.rateLimit);
    return async (context) => {
      const refusal = guarded && (await gate.refusal(context));
      if (refusal) return refusal;
      const call = await readCall(context, route);
      await endOfTurn();
      const isCostly = route.openEnded || call.body.length + call.query.length > LIMITS.smallBytes;
      const queue = isCostly ? costly : small;
      return route.quick?.(call, dictionaries) ?? queue.run(route.id, call, () => context.req.raw.signal.aborted);
    };
  }

  let document: Reply | undefined;
  const get = (path: string, answer: Answer): { method: string; path: string; answer: Answer } => ({
    method: 'GET',
    path,
    answer,
  });
  const endpoints = [
    ...ROUTES.map((route) => ({ method: route.method.toUpperCase(), path: route.path, answer: answerOf(route) })),
    ...[...PAGES].map(([path, file]) => get(path, (context) => pageResponse(context, file))),
    get('/metrics', async () => ({
      status: 200,
      headers: { 'content-type': metrics.registry.contentType },
      body: await metrics.registry.metrics(),
    })),
    get('/openapi.json', () => {
      document ??= json(openApiDocument(Boolean(options.token)));
      return document;
    }),
  ];

  if (options.cors?.length) {
    const origin = options.cors.includes('*') ? '*' : [...options.cors];
    app.use(
      cors({ origin, allowMethods: ['GET', 'POST'], exposeHeaders: ['Retry-After', 'Joggle-Warnings'], maxAge: 3600 }),
    );
  }
  if (mountable) {
    // The game's page uses relative links, so its own address must end with a slash. Hono drops that slash from a
    // mounted route, so this handles both forms of the address itself.
    const home = handler('/', (context) => pageResponse(context, PAGES.get('/')!));
    app.get('/*', (context, next) => {
      const [base, { path, url }] = [basePath(context).replace(/\/$/, ''), context.req];
      if (path === base) return context.redirect(`./${base.split('/').at(-1)}/${new URL(url).search}`);
      return path === `${base}/` ? home(context) : next();
    });
  }
  for (const [path, atPath] of groupBy(endpoints, (endpoint) => endpoint.path)) {
    const allowed = atPath.flatMap(({ method }) => (method === 'GET' ? ['GET', 'HEAD'] : method)).sort();
    const answers = new Map(
      allowed.map((method) => [
        method,
        atPath.find((endpoint) => endpoint.method === method.replace('HEAD', 'GET'))!.answer,
      ]),
    );
    const refuse = (): Reply =>
      problemReply(new Problem('method-not-allowed', `${path} takes ${listed(allowed, 'or')}. Use that.`), {
        allow: allowed.join(', '),
      });
    app.all(
      path,
      handler(path, (context) => (answers.get(context.req.method) ?? refuse)(context)),
    );
  }
  const notFound = handler('other', () =>
    problemReply(new Problem('not-found', 'There is no such route. /docs lists them.')),
  );
  if (mountable) app.all('/v1/*', notFound);
  return app.notFound(notFound);
}
