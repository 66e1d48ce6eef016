// Reads an HTTP request into a `Call`, and refuses a body that is missing, too large or of the wrong type.
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { listed } from '../core/wording.ts';
import { MEGABYTE } from '../files/limits.ts';
import { preferredType } from './accept.ts';
import { checkPartCount } from './body-shape.ts';
import { LIMITS } from './limits.ts';
import { Problem } from './problem.ts';
import { type Call, JSON_TYPE, mediaType, type Route } from './route.ts';

const NO_BODY = new Uint8Array(0);

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    const limit = `${LIMITS.bodyBytes / MEGABYTE} MB`;
    throw new Problem('too-large', `The body is past the limit of ${limit}. Split the request.`, 'body');
  },
});

async function readBody(context: Context): Promise<Uint8Array> {
  const { req } = context;
  // Hono's limit turns the body into a stream, which costs more than solving a board. A small body can skip it.
  const isSmall = Number(req.header('content-length')) <= LIMITS.smallBytes && !req.header('transfer-encoding');
  if (!isSmall) await limitBody(context, async () => {});
  return new Uint8Array(await req.raw.arrayBuffer());
}

export async function readCall(context: Context, route: Route): Promise<Call> {
  const { req: request } = context;
  const { url } = request;
  const query = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
  if (!route.body) return { query, type: '', wanted: JSON_TYPE, body: NO_BODY };

  const body = await readBody(context).catch((error: unknown) => {
    throw error instanceof Problem
      ? error
      : new Problem('bad-request', 'The body was cut short. Send it again.', 'body');
  });
  const type = request.header('content-type') ?? '';
  const remedy = (): string => `Send ${listed(Object.keys(route.body!), 'or')}, and say which in Content-Type.`;
  if (body.length === 0) throw new Problem('no-body', `The request has no body. ${remedy()}`, 'body');
  if (!Object.hasOwn(route.body, mediaType(type))) {
    throw new Problem('unsupported-type', `This route can't read that type of body. ${remedy()}`, 'Content-Type');
  }
  if ((request.header('content-encoding') ?? 'identity') !== 'identity') {
    throw new Problem('unsupported-type', 'The body is compressed. Send it as it is.', 'Content-Encoding');
  }
  if (mediaType(type) === 'multipart/form-data') checkPartCount(body, type);
  const wanted = route.alsoGives ? preferredType(context, [JSON_TYPE, ...route.alsoGives]) : JSON_TYPE;
  return { query, type, wanted, body };
}
