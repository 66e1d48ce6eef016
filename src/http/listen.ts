import { createServer, IncomingMessage, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { JoggleError } from '../core/errors.ts';
import { type HostCheck, isLoopback, onlyThisComputer } from './host.ts';
import { LIMITS } from './limits.ts';
import { Problem, problemReply, problemResponse, rawProblem } from './problem.ts';

export interface Listening {
  url: string;
  /**
   * Stops taking connections, and resolves once the current requests are answered. After `withinMs` it cuts them off.
   */
  stop(withinMs?: number): Promise<void>;
}

export interface Address {
  host: string;
  port: number;
  /** Whether a proxy is in front, whose requests may have any Host header. */
  trustProxy?: boolean;
}

export const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Longer than a proxy keeps an idle connection, so that the proxy closes first and never sends on a closed one. */
const KEEP_ALIVE_MS = 65_000;
const STOP_WITHIN_MS = 25_000;

const upgrading = new WeakSet<IncomingMessage>();

/**
 * Node 20 hands every request with an Upgrade header to the rooms. Some clients offer HTTP/2 that way on any route, so
 * this request counts as an upgrade only if it is for WebSocket.
 */
class PlainOrSocketRequest extends IncomingMessage {
  get upgrade(): boolean {
    return upgrading.has(this) && /websocket/i.test(this.headers.upgrade ?? '');
  }

  set upgrade(wanted: boolean) {
    if (wanted) upgrading.add(this);
    else upgrading.delete(this);
  }
}

const malformed = (): Problem =>
  new Problem('bad-request', 'This is not a valid HTTP request. Check its address and headers.');

function onClientError({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const problems: Record<string, Problem> = {
    ERR_HTTP_REQUEST_TIMEOUT: new Problem(
      'timeout',
      `A request must arrive within ${LIMITS.requestSeconds} seconds, and its headers within ${LIMITS.headerSeconds}. Send it again.`,
    ),
    HPE_HEADER_OVERFLOW: new Problem(
      'headers-too-large',
      'The address and headers are past the limit of 16 KB. Send a large board by POST.',
    ),
  };
  if (socket.writable && code !== 'ECONNRESET') {
    socket.end(rawProblem(problems[code!] ?? malformed()), () => socket.destroy());
  } else socket.destroy();
}

function bind(server: Server, host: string, port: number): Promise<void> {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `Port ${port} needs more rights. Choose one above 1023 with --port.`,
  };
  return new Promise((resolve, reject) => {
    server.once('error', ({ code }: NodeJS.ErrnoException) =>
      reject(
        new JoggleError(
          'bad-address',
          causes[code!] ?? `${host} is no address of this machine. Try --host 127.0.0.1, or 0.0.0.0 for all.`,
        ),
      ),
    );
    server.listen(port, host, resolve);
  });
}

/**
 * Windows and macOS let a server take a port on every address while another program has it on loopback. That program
 * would then get all of this computer's own requests.
 */
async function refuseIfTakenOnLoopback(port: number): Promise<void> {
  const probe = createServer();
  await bind(probe, '127.0.0.1', port);
  await new Promise((resolve) => probe.close(resolve).closeAllConnections());
}

/** Serves the app. `attach` may add more to the server, such as WebSockets, and returns a function that closes them. */
export async function listenWith(
  app: Hono,
  { host, port, trustProxy }: Address,
  attach?: (server: Server, checkHost: HostCheck) => () => void,
): Promise<Listening> {
  const answer = getRequestListener(app.fetch, {
    hostname: 'localhost',
    errorHandler: () => problemResponse(malformed()),
  });
  let stopping = false;
  const settings = {
    IncomingMessage: PlainOrSocketRequest,
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: LIMITS.headerSeconds * 1000,
    requestTimeout: LIMITS.requestSeconds * 1000,
    connectionsCheckingInterval: 1000,
  };
  const server = createServer(settings);
  // This timeout frees the connection of a client that never reads its answer.
  server.setTimeout(2 * KEEP_ALIVE_MS).on('clientError', onClientError);
  if (EVERY_ADDRESS.includes(host)) await refuseIfTakenOnLoopback(port);
  await bind(server, host, port);

  const address = server.address() as AddressInfo;
  const checkHost: HostCheck = isLoopback(address.address) && !trustProxy ? onlyThisComputer(host) : () => undefined;
  server.on('request', (request, response) => {
    if (stopping) response.setHeader('connection', 'close');
    const refusal = checkHost(request);
    if (!refusal) return answer(request, response);
    const { status, headers, body } = problemReply(refusal);
    return response.writeHead(status, headers).end(body);
  });
  const detach = attach?.(server, checkHost);

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}`,
    async stop(withinMs = STOP_WITHIN_MS) {
      stopping = true;
      detach?.();
      const sweep = setInterval(() => server.closeIdleConnections(), 200);
      const deadline = setTimeout(() => server.closeAllConnections(), withinMs);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
