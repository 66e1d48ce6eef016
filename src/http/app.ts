// Puts routes on an app, for the API and the desk alike.
import { OpenAPIHono } from '@hono/zod-openapi';
import type { Handler } from 'hono';
import type { BlankEnv } from 'hono/types';
import { groupBy } from '../core/collections.ts';
import { listed } from '../core/wording.ts';
import { Problem, problemResponse } from './problem.ts';
import type { Route } from './route.ts';

export type App = OpenAPIHono<BlankEnv>;
export type Endpoint = Route & { handler: Handler };

export function newApp(): App {
  const app = new OpenAPIHono<BlankEnv>();
  app.onError((error) => problemResponse(error));
  return app;
}

/**
 * This stands in for `app.openapi`, which would also add the library's validators. Those parse a body on the main
 * thread, describe every fault of a huge one, and refuse JSON that is sent to the desk with a plain `curl -d`.
 */
export function addRoutes(app: App, endpoints: readonly Endpoint[]): void {
  for (const { middleware = [], handler, hide, responses = {}, ...route } of endpoints) {
    if (!hide) app.openAPIRegistry.registerPath({ ...route, responses });
    app.on([route.method], [route.path], ...middleware, handler);
  }
  for (const [path, atPath] of groupBy(endpoints, (endpoint) => endpoint.path)) {
    const allowed = atPath.flatMap(({ method }) => (method === 'get' ? ['GET', 'HEAD'] : method.toUpperCase())).sort();
    const detail = `${path} takes ${listed(allowed, 'or')}. Use that.`;
    app.all(path, () => {
      throw new Problem('method-not-allowed', detail, undefined, { allow: allowed.join(', ') });
    });
  }
}
