import { WebSocket as NodeSocket } from 'ws';
import { newSeatKey, type RoomSettings } from '../../src/play/rooms/protocol.ts';
import { RoomClient } from '../../src/play/rooms/room-client.ts';

export type Player = RoomClient & {
  /** Cuts the connection, as a lost signal would. */
  drop(): void;
};

/** Joins a room as a page of that server would, or with `create` makes it. */
export function joinRoom(
  server: string,
  code: string,
  name: string,
  create?: RoomSettings,
  onMessage?,
): Promise<Player> {
  return new Promise((resolve, reject) => {
    let socket: NodeSocket;
    const client: RoomClient = new RoomClient({
      server,
      code,
      join: { name, key: newSeatKey(), create },
      open(url) {
        socket = new NodeSocket(url, { origin: server });
        return socket as unknown as WebSocket;
      },
      now: () => performance.now(),
      onChange(message) {
        onMessage?.(message);
        if (client.joined) resolve(Object.assign(client, { drop: () => socket.terminate() }));
        else if (client.closed) reject(new Error(client.error?.message));
      },
    });
  });
}
