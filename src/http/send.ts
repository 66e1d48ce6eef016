// Sends an answer, which is compressed if it is large and the client asks for that.
import type { Context } from 'hono';
import { compress } from 'hono/compress';
import { LIMITS } from './limits.ts';
import { type Reply, respond } from './problem.ts';

const compressOnRequest = compress();

/**
 * Hono's `compress` is called here, and is not put on the routes, because it can't tell the size of an answer that has
 * no Content-Length yet. It would compress the smallest, which takes longer than solving a board.
 */
export async function send(context: Context, reply: Reply): Promise<Response> {
  if (reply.body.length < LIMITS.compressedBytes) return respond(reply);
  context.res = respond(reply);
  await compressOnRequest(context, async () => {});
  return context.res;
}
