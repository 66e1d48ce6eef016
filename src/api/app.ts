import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from '@hono/zod-openapi';
import type { Context, Hono, MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { basePath } from 'hono/route';
import { packagedFile } from '../disk/io.ts';
import { MEGABYTE } from '../files/limits.ts';
import { type App, addRoutes, type Endpoint, newApp } from '../http/app.ts';
import { limitBody, readCall } from '../http/call.ts';
import { ruleSettings } from '../http/inputs.ts';
import { LIMITS } from '../http/limits.ts';
import { notFound } from '../http/not-found.ts';
import type { AppOptions } from '../http/options.ts';
import { PAGES, pageResponse } from '../http/pages.ts';
import type { Reply } from '../http/problem.ts';
import { WorkQueue } from '../http/queue.ts';
import { json } from '../http/route.ts';
import { send } from '../http/send.ts';
import type { Service } from '../http/service.ts';
import { ABOUT, PROBLEM_RESPONSE } from './about.ts';
import { withFieldComments } from './field-comments.ts';
import { ROUTES } from './routes/index.ts';
import { problem } from './routes/outputs.ts';
import { gives } from './routes/route.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'OPTIONS'];

let turn: Promise<void> | undefined;

/**
 * Resolves at the end of this turn of the event loop. Requests that arrive together wait for it, so that they are all
 * solved and then all sent. On a busy machine that takes over a third less processor time than handling each in full.
 */
function endOfTurn(): Promise<void> {
  turn ??= nextTurn().then(() => {
    turn = undefined;
  });
  return turn;
}

const securityFor = ({ token }: AppOptions): Endpoint['security'] => (token ? [{ token: [] }] : []);

/** The routes of `ROUTES`, each behind the middleware that it needs. */
function apiEndpoints({ dictionaries, gate, metrics }: Service, options: AppOptions): Endpoint[] {
  // Small requests have threads of their own, so that they never wait behind a costly one.
  const costly = new WorkQueue(dictionaries, options);
  const small = new WorkQueue(dictionaries, { threads: options.threads, queue: LIMITS.smallQueue });
  metrics.gauge('joggle_queue_length', 'Requests at work on a thread, or waiting.', () => costly.length + small.length);
  const limit = limitBody(LIMITS.bodyBytes, `${LIMITS.bodyBytes / MEGABYTE} MB. Split the request.`);

  return ROUTES.map(({ openEnded, quick, slow, ...route }) => {
    const isGuarded = route.path.startsWith('/v1/');
    return {
      ...route,
      tags: [isGuarded ? 'Words' : 'Operating'],
      security: isGuarded ? securityFor(options) : [],
      responses: { ...route.responses, default: { $ref: '#/components/responses/Problem' } },
      middleware: [
        ...(isGuarded ? [...gate.limitRate, ...gate.demandToken] : []),
        ...(route.request?.body ? [limit] : []),
      ],
      async handler(context) {
        const call = await readCall(context, route);
        await endOfTurn();
        const queue = openEnded || call.body.length + call.query.length > LIMITS.smallBytes ? costly : small;
        const isGone = (): boolean => context.req.raw.signal.aborted;
        return send(context, quick?.(call, dictionaries) ?? (await queue.run(route.operationId, call, isGone)));
      },
    };
  });
}

function openApiOf(app: App): Reply {
  const comments = JSON.parse(readFileSync(packagedFile('#dist/field-comments.json'), 'utf8'));
  return json(withFieldComments(app.getOpenAPI31Document(ABOUT), comments));
}

/** The pages, and the routes that tell about the server itself. */
function ownEndpoints(app: App, { gate, metrics: { registry } }: Service, options: AppOptions): Endpoint[] {
  const operating = { method: 'get' as const, tags: ['Operating'], security: [] };
  const docs = { operationId: 'docs', summary: 'This document as a page', responses: gives(z.string(), 'text/html') };
  let document: Reply | undefined;
  return [
    {
      ...operating,
      operationId: 'metrics',
      path: '/metrics',
      summary: 'Counts and timings for Prometheus',
      description: 'They are labelled only by route, method and status.',
      security: securityFor(options),
      middleware: gate.demandToken,
      responses: gives(z.string(), 'text/plain'),
      handler: async (context) => context.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
    },
    {
      ...operating,
      operationId: 'openapi',
      path: '/openapi.json',
      summary: 'This document',
      responses: gives(z.looseObject({})),
      handler(context) {
        document ??= openApiOf(app);
        return send(context, document);
      },
    },
    ...[...PAGES].map(
      ([path, file]): Endpoint => ({
        ...operating,
        ...(path === '/docs' ? docs : { hide: true }),
        path,
        handler: (context) => pageResponse(context, file),
      }),
    ),
  ];
}

const linksFrom = (home: string): string =>
  `You can <a href="${home}">play</a>, <a href="${home}solve">solve a board</a>, <a href="${home}score">score sheets</a> or read about <a href="${home}docs">the API</a>.`;

/**
 * `mountable` adds the routes that are needed when the app is mounted under a path of another app. They are optional
 * because they slow every other request.
 */
export function buildApp(service: Service, options: AppOptions, mountable = false): Hono {
  const app = newApp();
  const registry = app.openAPIRegistry;
  registry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  // This goes first, so that the name Rules gets the full description of the rules and not that of `uncheckedRules`.
  // Only a schema that is made after the library has loaded can be registered, so each is made again.
  registry.register('Rules', z.strictObject(ruleSettings.shape));
  registry.register('Problem', z.object(problem.shape).describe('What went wrong'));
  registry.registerComponent('responses', 'Problem', PROBLEM_RESPONSE);

  /** Counts and logs each request under the name `route`. */
  const measure =
    (route: string): MiddlewareHandler =>
    async (context, next) => {
      const start = performance.now();
      await next();
      const method = METHODS.includes(context.req.method) ? context.req.method : 'other';
      const served = { method, route, status: context.res.status, seconds: (performance.now() - start) / 1000 };
      service.metrics.count(served);
      options.log?.(served);
    };
  /** For a request that has no path of its own to put `measure` on. */
  async function measured(
    route: string,
    context: Context,
    answer: () => Response | Promise<Response>,
  ): Promise<Response> {
    await measure(route)(context, async () => {
      context.res = await answer();
    });
    return context.res;
  }

  if (options.cors?.length) {
    const origin = options.cors.includes('*') ? '*' : [...options.cors];
    app.use(
      cors({ origin, allowMethods: ['GET', 'POST'], exposeHeaders: ['Retry-After', 'Joggle-Warnings'], maxAge: 3600 }),
    );
  }
  if (mountable) {
    // The game's page uses relative links, so its own address must end with a slash. Hono drops that slash from a
    // mounted route, so this handles both forms of the address itself.
    app.get('/*', (context, next) => {
      const [base, { path, url }] = [basePath(context).replace(/\/$/, ''), context.req];
      if (path === base) return context.redirect(`./${base.split('/').at(-1)}/${new URL(url).search}`);
      return path === `${base}/` ? measured('/', context, () => pageResponse(context, PAGES.get('/')!)) : next();
    });
  }
  const endpoints = [...apiEndpoints(service, options), ...ownEndpoints(app, service, options)];
  for (const path of new Set(endpoints.map((endpoint) => endpoint.path))) app.use(path, measure(path));
  addRoutes(app, endpoints);

  const mistyped = (context: Context): Promise<Response> =>
    measured('other', context, () => notFound(context, 'There is no such route. /docs lists them.', linksFrom));
  if (mountable) app.all('/v1/*', mistyped);
  return app.notFound(mistyped);
}
