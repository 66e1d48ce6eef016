// The desk's HTTP app. It serves the three pages, and checks the key of each request before passing it to its route.
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { JoggleError } from '../../core/errors.ts';
import { tidyName } from '../../core/scorer/names.ts';
import { listed, thousands } from '../../core/wording.ts';
import { pageResponse } from '../../http/pages.ts';
import { Problem, problemReply, type Reply, respond } from '../../http/problem.ts';
import { json, jsonText } from '../../http/route.ts';
import { SEE_DOCS } from '../../http/validate.ts';
import { toJson } from '../../report/json.ts';
import type { Author } from '../../tournament/journal.ts';
import { DESK_LIMITS, HEADERS, type Role } from '../protocol.ts';
import { CHANGE_ROUTES } from './change-routes.ts';
import { type Desk, PAGE_PATHS } from './desk.ts';
import { DOWNLOAD_ROUTES } from './download-routes.ts';
import { ENCODING_ROUTES } from './encoding-routes.ts';
import { FILE_ROUTES } from './file-routes.ts';
import { JUDGING_ROUTES } from './judging-routes.ts';
import { digestOf } from './keys.ts';
import { MOVING_ROUTE } from './moving-route.ts';
import { ROOM_ROUTES } from './room-routes.ts';
import { type DeskRoute, Download, JsonBytes } from './route.ts';
import { SETUP_ROUTES } from './setup-routes.ts';
import { TYPING_ROUTES } from './typing-routes.ts';

export const DESK_ROUTES = [
  ...TYPING_ROUTES,
  MOVING_ROUTE,
  ...JUDGING_ROUTES,
  ...ROOM_ROUTES,
  ...FILE_ROUTES,
  ...ENCODING_ROUTES,
  ...DOWNLOAD_ROUTES,
  ...SETUP_ROUTES,
  ...CHANGE_ROUTES,
];

/** Each page's files are named after its role. */
const ASSETS = [
  ...Object.keys(PAGE_PATHS).flatMap((page) => [`${page}.js`, `${page}.css`]),
  'check-browser.js',
  'icon.svg',
  'THIRD-PARTY-NOTICES.txt',
];

/** The name that the history shows for a request that sends none. */
const DEFAULT_NAMES: Record<Role, string> = {
  organiser: 'The organiser',
  typist: 'A typist',
  projector: 'The projector',
};

/** The role of the request's key. It throws unless that is one of `roles`. */
function checkKey({ req }: Context, desk: Desk, roles: readonly Role[]): Role {
  const role = desk.keys.roleOf(/^Bearer +(.*)$/i.exec(req.header('authorization') ?? '')?.[1] ?? '');
  if (!role)
    throw new Problem(
      'unauthorized',
      'This needs a key of this desk. Open a current link, or send it as "Authorization: Bearer KEY".',
      'Authorization',
    );
  if (!roles.includes(role))
    throw new Problem('forbidden', `This is only for the ${listed(roles, 'or')}. Use that link.`);
  return role;
}

function authorOf({ req }: Context, role: Role): Author {
  const sent = req.header(HEADERS.name) ?? '';
  let name = sent;
  try {
    name = decodeURIComponent(sent);
  } catch {
    // The name is not percent-encoded, as may happen when a program sends it, so it is used as it is.
  }
  return {
    role: role === 'organiser' ? role : 'typist',
    name: [...tidyName(name)].slice(0, DESK_LIMITS.typistNameLength).join('') || DEFAULT_NAMES[role],
    device: digestOf(req.header(HEADERS.device) ?? '').toString('hex', 0, 12),
  };
}

async function runRoute(route: DeskRoute, context: Context, desk: Desk): Promise<Reply> {
  if (route.isLive) await desk.updates.waitForChange(context.req.query('after'), context.req.raw.signal);
  // The key is checked a second time, because the typists' key may have been replaced while the request was waiting.
  const by = authorOf(context, checkKey(context, desk, route.roles));
  const answered = await route.answer({ desk, by, context });
  const reply =
    answered instanceof Download || answered instanceof JsonBytes ? answered.reply : jsonText(toJson(answered));
  return { ...reply, headers: { ...reply.headers, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } };
}

function notFound({ req }: Context): Response {
  const allowed = DESK_ROUTES.filter(({ path }) => req.path === `/v1/desk${path}`).map(({ method }) => method);
  if (allowed.length === 0)
    return respond(problemReply(new Problem('not-found', 'The desk has no such page or route.')));
  const problem = new Problem('method-not-allowed', `This route takes ${listed(allowed, 'or')}. Use that.`);
  return respond(problemReply(problem, { allow: allowed.join(', ') }));
}

function onFailure(error: Error, { req }: Context): Response {
  // Validation errors point to /docs, which the API serves and the desk does not.
  if (error instanceof Problem) error.message = error.message.replace(SEE_DOCS, 'Correct it, and send it again.');
  // A phone may lose its connection in the middle of a request. That must not be reported as a failure of the desk.
  const isCutShort = !(error instanceof Problem || error instanceof JoggleError) && req.raw.signal.aborted;
  const problem = isCutShort ? new Problem('bad-request', 'The body was cut short. Send it again.', 'body') : error;
  const needsKey = error instanceof Problem && error.code === 'unauthorized';
  return respond(problemReply(problem, needsKey ? { 'www-authenticate': 'Bearer' } : {}));
}

export function buildDeskApp(desk: Desk): Hono {
  const app = new Hono();
  app.get('/healthz', () => respond(json({ status: 'ok' })));
  for (const [page, path] of Object.entries(PAGE_PATHS)) {
    app.get(path, (context) => pageResponse(context, `${page}.html`));
  }
  for (const name of ASSETS) app.get(`/assets/${name}`, (context) => pageResponse(context, name));

  for (const route of DESK_ROUTES) {
    const maxSize = route.takesFiles ? DESK_LIMITS.uploadBytes : DESK_LIMITS.jsonBytes;
    const onError = (): never => {
      throw new Problem(
        'too-large',
        `The body is past the limit of ${thousands(maxSize)} bytes. Send less at once.`,
        'body',
      );
    };
    app.on(
      route.method,
      `/v1/desk${route.path}`,
      (context, next) => {
        checkKey(context, desk, route.roles);
        return next();
      },
      route.method === 'GET' ? (_, next) => next() : bodyLimit({ maxSize, onError }),
      async (context) => respond(await runRoute(route, context, desk)),
    );
  }
  return app.notFound(notFound).onError(onFailure);
}
