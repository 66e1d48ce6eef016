import type { IncomingMessage, Server } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { MEGABYTE } from '../../../files/limits.ts';
import { rateLimited } from '../../../http/gate.ts';
import type { HostCheck } from '../../../http/host.ts';
import { Problem, rawProblem, retryLater } from '../../../http/problem.ts';
import type { Service } from '../../../http/service.ts';
import { CLOSED_FOR_GOOD, HEARTBEAT, ROOM_CODE, ROOM_LIMITS, ROOMS_PATH } from '../protocol.ts';
import { Hub, type Line } from './hub.ts';

const TICK_MS = 200;
/** A client with this many bytes still to receive has stopped reading. It is disconnected, and may connect again. */
const MOST_UNSENT = 4 * MEGABYTE;
const GOING_AWAY = 1001;

/** Serves rooms over WebSocket. Gives the function that closes them. */
export function attachRooms(server: Server, service: Service, checkHost: HostCheck): () => void {
  const hub = new Hub(service);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: ROOM_LIMITS.messageBytes });
  const silent = new WeakSet<WebSocket>();
  service.metrics.gauge('joggle_rooms', 'Open rooms.', () => hub.roomCount);
  service.metrics.gauge('joggle_room_connections', 'Connections to rooms.', () => sockets.clients.size);

  function refusalOf(request: IncomingMessage, code: string): Problem | undefined {
    if (!ROOM_CODE.test(code)) {
      return new Problem('not-found', `A room is at /${ROOMS_PATH}CODE, with 4 to 12 capitals or digits.`);
    }
    if (!service.gate.allowsOrigin(request)) {
      return new Problem(
        'forbidden',
        'Pages of that origin may not join. Ask whoever runs the server to allow it.',
        'Origin',
      );
    }
    if (sockets.clients.size >= ROOM_LIMITS.connections) {
      return retryLater('busy', 'The server has all the players that it can hold.', 60);
    }
    const delay = service.gate.delayFor(request);
    return delay > 0 ? rateLimited(delay) : undefined;
  }

  function serve(socket: WebSocket, code: string): void {
    const line: Line = {
      send: (message) =>
        socket.bufferedAmount > MOST_UNSENT ? socket.terminate() : socket.send(JSON.stringify(message)),
      hangUp: () => socket.close(CLOSED_FOR_GOOD),
    };
    hub.connect(line, code, performance.now());
    socket.on('message', (data) => hub.receive(line, data.toString(), performance.now()));
    socket.on('close', () => hub.disconnect(line, performance.now()));
    socket.on('pong', () => silent.delete(socket));
    // ws has already closed it, with the code that says why.
    socket.on('error', () => {});
  }

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const path = request.url!.split('?', 1)[0]!;
    const code = path.startsWith(`/${ROOMS_PATH}`) ? path.slice(ROOMS_PATH.length + 1) : '';
    const refusal = checkHost(request) ?? refusalOf(request, code);
    if (refusal) socket.end(rawProblem(refusal), () => socket.destroy());
    else sockets.handleUpgrade(request, socket, head, (upgraded) => serve(upgraded, code));
  });

  const ticks = setInterval(() => hub.tick(performance.now()), TICK_MS);
  const pings = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else if (socket.readyState === WebSocket.OPEN) socket.ping();
      silent.add(socket);
    }
  }, HEARTBEAT.serverMs);

  return () => {
    clearInterval(ticks);
    clearInterval(pings);
    hub.announceStop();
    for (const socket of sockets.clients) socket.close(GOING_AWAY);
    setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, 1000).unref();
  };
}
