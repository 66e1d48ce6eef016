// The desk's HTTP app. It serves the three pages, and checks the key of each request before passing it to its route.
import type { Context, Hono, MiddlewareHandler } from 'hono';
import { tidyName } from '../../core/scorer/names.ts';
import { listed, thousands } from '../../core/wording.ts';
import { addRoutes, type Endpoint, newApp } from '../../http/app.ts';
import { checkPartCount, limitBody, readBody } from '../../http/call.ts';
import { bearerOf } from '../../http/gate.ts';
import { notFound } from '../../http/not-found.ts';
import { pageResponse } from '../../http/pages.ts';
import { Problem, problemResponse } from '../../http/problem.ts';
import { JSON_TYPE, jsonText } from '../../http/route.ts';
import { send } from '../../http/send.ts';
import { fieldsIn, parseJson, SEE_DOCS, validated } from '../../http/validate.ts';
import { toJson } from '../../report/json.ts';
import type { Author } from '../../tournament/journal.ts';
import { DESK_LIMITS, HEADERS, type Role } from '../protocol.ts';
import { CHANGE_ROUTES } from './change-routes.ts';
import { type Desk, PAGE_PATHS } from './desk.ts';
import { DOWNLOAD_ROUTES } from './download-routes.ts';
import { FILE_ROUTES } from './file-routes.ts';
import { JUDGING_ROUTES } from './judging-routes.ts';
import { digestOf } from './keys.ts';
import { ROOM_ROUTES } from './room-routes.ts';
import { type DeskRoute, type Form, Written } from './route.ts';
import { SETUP_ROUTES } from './setup-routes.ts';
import { TYPING_ROUTES } from './typing-routes.ts';

export const DESK_ROUTES: DeskRoute[] = [
  ...TYPING_ROUTES,
  ...JUDGING_ROUTES,
  ...ROOM_ROUTES,
  ...FILE_ROUTES,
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
function checkKey(context: Context, desk: Desk, roles: readonly Role[]): Role {
  const role = desk.keys.roleOf(bearerOf(context));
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

async function readForm(context: Context): Promise<Form> {
  const body = await readBody(context);
  const type = context.req.header('content-type') ?? '';
  checkPartCount(body, type);
  const form = await new Response(body, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Problem('bad-request', 'This route takes a form. Send multipart/form-data.', 'body');
  });
  return [...(form as unknown as Form)];
}

/** The body is read as JSON whatever its Content-Type says, and no body counts as an empty object. */
async function readSent(context: Context, { body }: DeskRoute['request'] = {}): Promise<unknown> {
  if (!body) return undefined;
  const bytes = await readBody(context);
  return validated(body.content[JSON_TYPE].schema, bytes.length > 0 ? parseJson(bytes) : {});
}

function toEndpoint({ roles, formBytes, isLive, answer, ...route }: DeskRoute, desk: Desk): Endpoint {
  const demandRole: MiddlewareHandler = (context, next) => {
    checkKey(context, desk, roles);
    return next();
  };
  const waitForChange: MiddlewareHandler = async ({ req }, next) => {
    await desk.updates.waitForChange(req.query('after'), req.raw.signal);
    return next();
  };
  const maxSize = formBytes ?? DESK_LIMITS.jsonBytes;
  const limit = limitBody(maxSize, `${thousands(maxSize)} bytes. Send less at once.`);
  return {
    ...route,
    path: `/v1/desk${route.path}`,
    middleware: [demandRole, ...(route.method === 'get' ? [] : [limit]), ...(isLive ? [waitForChange] : [])],
    async handler(context) {
      // The key is checked a second time, because the typists' key may have been replaced while the request waited.
      const by = authorOf(context, checkKey(context, desk, roles));
      const sent = await (formBytes ? readForm(context) : readSent(context, route.request));
      const fields = route.request?.query;
      const query = fields && validated(fields, fieldsIn(new URL(context.req.url).searchParams, fields));
      const answered = await answer({ desk, by, sent, query });
      const reply = answered instanceof Written ? answered.reply : jsonText(toJson(answered));
      const headers = { ...reply.headers, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
      return send(context, { ...reply, headers });
    },
  };
}

function onFailure(error: Error): Response {
  // Validation errors point to /docs, which the API serves and the desk does not.
  if (error instanceof Problem) error.message = error.message.replace(SEE_DOCS, 'Correct it, and send it again.');
  return problemResponse(error);
}

function adviceFrom(home: string): string {
  const links = Object.entries(PAGE_PATHS).map(([role, path]) => `<a href="${home}${path.slice(1)}">the ${role}</a>`);
  return `Open the link that you were given, or scan its QR code. The desk has a page each for ${listed(links)}.`;
}

export function buildDeskApp(desk: Desk): Hono {
  const app = newApp();
  app.get('/healthz', (context) => context.json({ status: 'ok' }));
  for (const [page, path] of Object.entries(PAGE_PATHS)) {
    app.get(path, (context) => pageResponse(context, `${page}.html`));
  }
  for (const name of ASSETS) app.get(`/assets/${name}`, (context) => pageResponse(context, name));
  const endpoints = DESK_ROUTES.map((route) => toEndpoint(route, desk));
  addRoutes(app, endpoints);
  return app
    .notFound((context) => notFound(context, 'The desk has no such page or route.', adviceFrom))
    .onError(onFailure);
}
