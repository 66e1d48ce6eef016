import { type Listening, listenWith } from '../http/listen.ts';
import type { AppOptions } from '../http/options.ts';
import { startService } from '../http/service.ts';
import { attachRooms } from '../play/rooms/server/sockets.ts';
import { buildApp } from './app.ts';

/** Serves the API, its pages and the game's rooms. */
export function listen(host: string, port: number, options: AppOptions): Promise<Listening> {
  const service = startService(options);
  const address = { host, port, trustProxy: options.trustProxy };
  return listenWith(buildApp(service, options), address, (server, checkHost) =>
    attachRooms(server, service, checkHost),
  );
}
