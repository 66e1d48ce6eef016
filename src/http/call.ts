// Reads an HTTP request into a `Call`, and refuses a body that is missing, too large or of the wrong type.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { listed } from '../core/wording.ts';
import { preferredType } from './accept.ts';
import { pastLimit } from './body-shape.ts';
import { LIMITS } from './limits.ts';
import { Problem } from './problem.ts';
import { type Call, JSON_TYPE, mediaType, type Route } from './route.ts';

const NO_BODY = new Uint8Array(0);

function cutShort(error: unknown): never {
  throw error instanceof Problem ? error : new Problem('bad-request', 'The body was cut short. Send it again.', 'body');
}

/** `limitAndRemedy` ends the sentence that refuses a larger body. */
export function limitBody(maxSize: number, limitAndRemedy: string): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError() {
      throw new Problem('too-large', `The body is past the limit of ${limitAndRemedy}`, 'body');
    },
  });
  return (context, next) => {
    const { req } = context;
    // Hono's limit turns the body into a stream, which costs more than solving a board. A small body can skip it.
    const isSmall = Number(req.header('content-length')) <= LIMITS.smallBytes && !req.header('transfer-encoding');
    return isSmall ? next() : limit(context, next).catch(cutShort);
  };
}

export async function readBody({ req }: Context): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await req.raw.arrayBuffer().catch(cutShort));
}

export async function readCall(context: Context, route: Route): Promise<Call> {
  const { req: request } = context;
  const { url } = request;
  const query = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
  const gives = Object.keys((route.responses![200] as { content: object }).content);
  const wanted = gives.length > 1 ? preferredType(context, gives) : JSON_TYPE;
  const takes = route.request?.body?.content;
  if (!takes) return { query, type: '', wanted, body: NO_BODY };

  const body = await readBody(context);
  const type = request.header('content-type') ?? '';
  const remedy = (): string => `Send ${listed(Object.keys(takes), 'or')}, and say which in Content-Type.`;
  if (body.length === 0) throw new Problem('no-body', `The request has no body. ${remedy()}`, 'body');
  if (!Object.hasOwn(takes, mediaType(type))) {
    throw new Problem('unsupported-type', `This route can't read that type of body. ${remedy()}`, 'Content-Type');
  }
  if ((request.header('content-encoding') ?? 'identity') !== 'identity') {
    throw new Problem('unsupported-type', 'The body is compressed. Send it as it is.', 'Content-Encoding');
  }
  if (mediaType(type) === 'multipart/form-data') checkPartCount(body, type);
  return { query, type, wanted, body };
}

/** Throws if an upload has too many parts. `type` is its Content-Type, which names the boundary between them. */
export function checkPartCount(body: Uint8Array, type: string): void {
  const [, quoted, bare] = /;\s*boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(type) ?? [];
  const boundary = quoted ?? bare;
  if (!boundary) return;
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const partEnd = Buffer.from(`\r\n--${boundary}`);
  for (let parts = 0, end = bytes.indexOf(partEnd); end >= 0; end = bytes.indexOf(partEnd, end + partEnd.length)) {
    if (++parts > LIMITS.files) throw pastLimit(LIMITS.files, 'parts');
  }
}
