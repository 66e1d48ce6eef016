import { WebSocket as NodeSocket } from 'ws';
import { JoggleError } from '../core/errors.ts';
import { quote } from '../core/wording.ts';
import { writeAtomically } from '../disk/atomic-file.ts';
import { exists } from '../disk/io.ts';
import { LEVELS } from '../play/computer.ts';
import { CONNECTION_LOST, unansweredWordsNotice } from '../play/notices.ts';
import {
  newRoomCode,
  newSeatKey,
  ROOM_CODE,
  ROOMS_PATH,
  type RoomResult,
  type RoomSettings,
  roomLink,
  type ServerMessage,
} from '../play/rooms/protocol.ts';
import { gameNumberOf, RoomClient } from '../play/rooms/room-client.ts';
import { standingsLine } from '../play/standings.ts';
import type { Driver } from '../play/terminal/driver.ts';
import { usageError } from './flags.ts';

const UNWATCHED_GIVE_UP_SECONDS = 10;

const REMEDIES: Record<string, string> = {
  unauthorized: 'Set JOGGLE_TOKEN to it.',
  'name-taken': 'Use --name, or --key if the seat is yours.',
};

export interface Joining {
  url: string;
  name: string;
  key?: string;
  /** For a room that this player makes. */
  settings: RoomSettings;
  /** Whether a person is watching, who can decide when to stop waiting for a lost server. */
  isWatched: boolean;
}

interface RoomDriver extends Driver {
  /** Gives the command that would bring this player back, unless the room has closed. */
  leave(): string | undefined;
}

/** A room's link, or its socket's address, or the server's alone. */
export function readLink(typed: string): { server: string; code?: string } {
  const text = /^\w+:\/\//.test(typed) ? typed.replace(/^ws/, 'http') : `http://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [path = '', inPath] = url?.pathname.split(ROOMS_PATH) ?? [];
  const code = (url?.searchParams.get('room') ?? inPath)?.toUpperCase();
  if (!url || !/^https?:$/.test(url.protocol) || (code !== undefined && !ROOM_CODE.test(code))) {
    throw usageError(
      `--join can't be ${quote(typed)}. Give a room's link, as in http://host:3000/?room=K7QX2M, or a server's to make a room.`,
    );
  }
  return { server: url.origin + path.replace(/\/?$/, '/'), code };
}

function saveSheets(code: string, { csv, flags }: ServerMessage & { type: 'sheets' }): string {
  let path = `room-${code}.csv`;
  for (let copy = 2; exists(path); copy++) path = `room-${code}-${copy}.csv`;
  try {
    writeAtomically(path, csv);
    return `Saved. Score it with: joggle score ${path} ${flags}`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The server has only a moment to confirm a close, or a silent one would keep this process alive for 30 seconds. */
function openSocket(url: string): WebSocket {
  const options = { handshakeTimeout: 5000, closeTimeout: 500 };
  return new NodeSocket(url, options) as unknown as WebSocket;
}

/** Joins the room in the link, or makes one if the link names none. */
export async function joinRoom({ url, name, key = newSeatKey(), settings, isWatched }: Joining): Promise<RoomDriver> {
  const { server, code: given } = readLink(url);
  const code = given ?? newRoomCode();
  const link = roomLink(server, code);
  let saved = '';
  let onJoined = (): void => {};
  let onLost = (_error: JoggleError): void => {};
  const joined = new Promise<void>((resolve) => {
    onJoined = resolve;
  });
  const lost = new Promise<never>((_, reject) => {
    onLost = reject;
  });
  lost.catch(() => {});
  const results: RoomResult[] = [];

  const client: RoomClient = new RoomClient({
    server,
    code,
    join: { name, key, token: process.env.JOGGLE_TOKEN, create: given ? undefined : settings },
    open: openSocket,
    giveUpAfterSeconds: isWatched ? undefined : UNWATCHED_GIVE_UP_SECONDS,
    now: () => performance.now(),
    onResult: (result) => results.push(result),
    onChange(message) {
      if (message?.type === 'room') onJoined();
      if (message?.type === 'answer') driver.onAnswer?.(message.answer.text);
      if (message?.type === 'sheets') saved = saveSheets(code, message);
      if (!client.closed || !client.error) return;
      const unanswered = client.unsettled.waiting.map(({ word }) => word);
      const sentences = [client.error.message, REMEDIES[client.error.code], unansweredWordsNotice(unanswered)];
      onLost(new JoggleError('bad-address', `${link}: ${sentences.filter(Boolean).join(' ')}`));
    },
  });
  const driver: RoomDriver = {
    lost,
    gameNumber: () => gameNumberOf(client.view()),
    resultOf(game) {
      const result = results.find((known) => known.game === game);
      if (result || client.isFetchingResult) return result;
      throw new JoggleError(
        'bad-address',
        `${link}: The server did not send the result of game ${game}. Ask the host for it.`,
      );
    },
    view: () => client.view(),
    enter: (word) => client.enter(word),
    notes() {
      const { phase, host, you, summary, standings, games } = client.view();
      const lobby = [
        `Room ${code}: ${link}`,
        summary,
        host === you ? 'You are the host, and start each game.' : `${host} starts each game.`,
        `If this window closes, come back with --key ${key}`,
        standings?.length ? standingsLine(standings, games) : '',
        saved,
      ];
      return phase === 'playing' ? [] : lobby.filter(Boolean);
    },
    trouble: () => (client.connected ? client.error?.message : CONNECTION_LOST),
    costOfLeaving: () => client.costOfLeaving,
    next: () => client.send({ type: 'start' }),
    nextLevel: () =>
      client.send({ type: 'computer', level: LEVELS[LEVELS.indexOf(client.view().computer!) + 1] ?? null }),
    saveSheets: () => client.askForSheets(),
    leave() {
      client.close();
      return client.error?.code === 'room-closed' ? undefined : `joggle play --join '${link}' --key ${key}`;
    },
  };
  await Promise.race([joined, lost]);
  return driver;
}
