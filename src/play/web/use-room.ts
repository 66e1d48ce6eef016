import { useEffect, useState } from 'preact/hooks';
import type { Api } from '../../web/api.ts';
import { recall, remember } from '../../web/storage.ts';
import type { RoomFault, RoomSettings, ServerMessage } from '../rooms/protocol.ts';
import { RoomClient, type UnsettledWords } from '../rooms/room-client.ts';
import { recordRoomResult } from './history.ts';

export interface RoomPass {
  name: string;
  /** The secret that brings the player back to this seat. */
  key: string;
}

export interface RoomVisit {
  api: Api;
  code: string;
  seat: RoomPass;
  /** Only for the player who makes the room. */
  create?: RoomSettings;
  onJoined(): void;
  /** The server would not give the player a seat, or could not be reached. */
  onRefused(fault: RoomFault): void;
}

const UNSETTLED_VERSION = 1;

type StoredWords = UnsettledWords & { formatVersion: number };

/** Joins a room for as long as the component is shown. The words that the room has not taken are stored in the browser. */
export function useRoom(
  { api, code, seat, create, onJoined, onRefused }: RoomVisit,
  onMessage: (message: ServerMessage) => void,
): RoomClient {
  const [, setChanges] = useState(0);
  const store = `room ${code} words ${seat.key}`;
  function storeWords({ waiting, late }: UnsettledWords): void {
    const isEmpty = waiting.length + late.length === 0;
    remember(store, isEmpty ? undefined : { formatVersion: UNSETTLED_VERSION, waiting, late });
  }
  const [client] = useState((): RoomClient => {
    const stored = recall<StoredWords>(store);
    return new RoomClient({
      server: api.server,
      code,
      join: { ...seat, token: api.token, create },
      unsettled: stored?.formatVersion === UNSETTLED_VERSION ? stored : undefined,
      open: (url) => new WebSocket(url),
      now: Date.now,
      onResult: recordRoomResult,
      onChange(message) {
        // Once this client is closed, another tab may have the seat, and with it the words.
        if (!client.closed) storeWords(client.unsettled);
        if (client.joined) onJoined();
        else if (client.closed) onRefused(client.error!);
        if (message) onMessage(message);
        setChanges((changes) => changes + 1);
      },
    });
  });
  useEffect(() => () => client.close(), []);
  return client;
}
