// What a room's clients and its server say to each other. about.ts puts it into words, for /docs.
import type { DiceName } from '../../core/dice/sets.ts';
import { randomCode } from '../../core/random.ts';
import type { LetterPoints, Preset, Rules } from '../../core/rules/rules.ts';
import { thousands } from '../../core/wording.ts';
import type { Level } from '../computer.ts';
import type { Answer, Outcome } from '../outcome.ts';
import type { View } from '../play.ts';
import type { Standing } from '../standings.ts';

export const ROOM_LIMITS = {
  rooms: 1_000,
  connections: 5_000,
  seats: 16,
  games: 100,
  name: 24,
  seconds: 1_200,
  /** A room closes after this long with no message but pings. */
  idleMinutes: 60,
  /** A room closes after this long with nobody in it. */
  emptyMinutes: 10,
  /** A new connection must send its join message within this time. */
  joinSeconds: 10,
  messageBytes: 2_048,
  messagesASecond: 20,
  /** How many messages a client may send at once, before `messagesASecond` holds it back. */
  burst: 100,
} as const;

/**
 * A client sends a ping after `quietMs` without a message, and takes the connection for lost after `answerMs` more. The
 * server pings every `serverMs`, and drops a client that left the last one unanswered, so that a silent host does not
 * hold up a room.
 */
export const HEARTBEAT = { quietMs: 2_000, answerMs: 4_000, serverMs: 10_000 } as const;

export const ROOM_CODE = /^[A-Z0-9]{4,12}$/;

/** The code is in the path so that a proxy can send all of a room's players to one replica. */
export const ROOMS_PATH = 'v1/rooms/';

export function newRoomCode(): string {
  return randomCode(6).toUpperCase();
}

export function newSeatKey(): string {
  return randomCode(24);
}

/** `server` ends with a slash. */
export function roomLink(server: string, code: string): string {
  return `${server}?room=${code}`;
}

export interface RoomSettings {
  dice?: DiceName;
  seconds?: number;
  dictionary?: string;
  rules?: Preset;
  minLength?: number;
  reuse?: boolean;
  shared?: Rules['shared'];
  /** A table, or text such as `q=10,z=8`. */
  letterPoints?: LetterPoints | string;
  computer?: Level;
  /** Lets the computer play rude words, and the end of a game list them as missed. */
  rude?: boolean;
  seed?: string;
  /** The board of the first game. Later games roll the dice. */
  board?: string;
}

export interface RoomView extends View {
  code: string;
  summary: string;
  host: string;
  computer: Level | null;
  /** How many games are finished. */
  games: number;
  /** Over the finished games, the leader first. */
  standings?: Standing[];
}

/** A finished game of a room, as one player sees it. */
export interface RoomResult extends View {
  code: string;
  summary: string;
  /** The game's number, from 1. */
  game: number;
  outcome: Outcome;
}

export interface Join {
  type: 'join';
  name: string;
  /** A secret that the client makes up. The same key gives the same seat. */
  key: string;
  token?: string;
  /** Given only by the player who makes the room. */
  create?: RoomSettings;
}

export interface WordMessage {
  type: 'word';
  word: string;
  /** Any text that differs from the last word's. If the last word's `id` comes again, so does its answer. */
  id?: string;
  /** The number of the game that the word is for, from 1. The word then can't count in a later game. */
  game?: number;
}

export interface RoomFault {
  code: string;
  message: string;
}

export type ClientMessage =
  | Join
  | WordMessage
  | { type: 'computer'; level: Level | null }
  | { type: 'result'; game: number }
  | { type: 'start' | 'sheets' | 'leave' | 'ping' };

export type ServerMessage =
  | { type: 'room'; view: RoomView }
  | { type: 'result'; result: RoomResult }
  | { type: 'answer'; typed: string; answer: Answer }
  | { type: 'sheets'; csv: string; flags: string }
  | { type: 'pong' }
  | ({ type: 'error' } & RoomFault);

/** The close code that the server uses when connecting again would be of no use. */
export const CLOSED_FOR_GOOD = 4000;

export type RoomErrorCode =
  | 'unauthorized'
  | 'no-room'
  | 'code-taken'
  | 'busy'
  | 'room-full'
  | 'bad-name'
  | 'name-taken'
  | 'bad-board'
  | 'not-joined'
  | 'bad-message'
  | 'rate-limited'
  | 'not-host'
  | 'playing'
  | 'not-playing'
  | 'room-finished'
  | 'replaced'
  | 'room-closed'
  | 'internal';

export class RoomError extends Error {
  readonly code: RoomErrorCode;

  constructor(code: RoomErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Every front checks this before it connects, and the server checks it again. */
export function checkRoomSeconds(seconds: number | undefined): void {
  if (seconds === undefined || (seconds >= 1 && seconds <= ROOM_LIMITS.seconds)) return;
  const most = `${thousands(ROOM_LIMITS.seconds)} seconds (${ROOM_LIMITS.seconds / 60} minutes)`;
  throw new RoomError('bad-message', `A room's games need a limit, of 1 to ${most}. Choose another time.`);
}
