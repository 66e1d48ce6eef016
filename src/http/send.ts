// Sends an answer, which is compressed if it is large and the client asks for that.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context } from 'hono';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { acceptsGzip } from './accept.ts';
import { LIMITS } from './limits.ts';
import { type Reply, respond } from './problem.ts';

const gzipped = promisify(gzip);

/** The reply with the Vary header that it needs, if it is one that may be compressed. */
export function withVary(reply: Reply): Reply {
  const { body, headers } = reply;
  if (body.length < LIMITS.compressedBytes || !COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers['content-type']!))
    return reply;
  return { ...reply, headers: { ...headers, vary: `${headers.vary ? `${headers.vary}, ` : ''}Accept-Encoding` } };
}

/**
 * Hono's own `compress` turns an answer into a stream, even for a client that does not ask, and that takes longer than
 * solving a board.
 */
export function send(context: Context, reply: Reply): Response | Promise<Response> {
  const varied = withVary(reply);
  if (varied === reply || !acceptsGzip(context)) return respond(varied);
  const headers = { ...varied.headers, 'content-encoding': 'gzip' };
  return gzipped(reply.body).then((body) => respond({ ...varied, headers, body }));
}
