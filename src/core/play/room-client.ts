import { resumed } from './clock.ts';
import type { Answer } from './outcome.ts';
import type { Play } from './play.ts';
import {
  CLOSED_FOR_GOOD,
  type ClientMessage,
  type Join,
  ROOM_LIMITS,
  ROOMS_PATH,
  type RoomView,
  type ServerMessage,
} from './protocol.ts';

export interface RoomClientOptions {
  /** The server's address, as its pages have it. */
  server: string;
  code: string;
  join: Omit<Join, 'type'>;
  open(url: string): WebSocket;
  now(): number;
  onChange(message?: ServerMessage): void;
}

const RETRY_MS = [250, 500, 1000, 2000, 4000];

/** A player's end of a room. It comes back after a dropped connection, and sends again any word that had no answer. */
export class RoomClient implements Play {
  connected = false;
  /** The last error. With `closed`, it is why. */
  error?: { code: string; message: string };
  closed = false;
  readonly #options: RoomClientOptions;
  #socket?: WebSocket;
  #view?: RoomView;
  #answer?: Answer;
  /** Words without an answer yet, oldest first, and how many of them are on their way. */
  #unanswered: string[] = [];
  #sent = 0;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(options: RoomClientOptions) {
    this.#options = options;
    this.#connect();
  }

  get joined(): boolean {
    return this.#view !== undefined;
  }

  /** Only once it has joined. */
  view(): RoomView {
    return { ...this.#view!, answer: this.#view!.phase === 'playing' ? this.#answer : undefined };
  }

  enter(typed: string): void {
    if (this.#view?.phase !== 'playing' || typed.trim() === '') return;
    this.error = undefined;
    this.#unanswered.push(typed.trim().slice(0, 300));
    this.#flush();
  }

  send(message: ClientMessage): void {
    if (this.connected) this.#socket!.send(JSON.stringify(message));
  }

  close(): void {
    this.send({ type: 'leave' });
    this.closed = true;
    clearTimeout(this.#timer);
    this.#socket?.close();
  }

  /** One word at a time, so that they arrive in order however often the line drops. */
  #flush(): void {
    if (!this.connected || this.#sent > 0 || this.#unanswered.length === 0) return;
    this.#sent++;
    this.send({ type: 'word', word: this.#unanswered[0]! });
  }

  #connect(): void {
    const { server, code, join, open, onChange } = this.#options;
    const socket = open(new URL(ROOMS_PATH + code, server).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    // Coming back must not make a room anew that has closed.
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'join', ...join, ...(this.joined && { create: undefined }) }));
    socket.onerror = () => {};
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(String(data));
      this.#receive(message);
      onChange(message);
    };
    socket.onclose = ({ code: reason }) => {
      this.connected = false;
      if (this.closed) return;
      if (reason === CLOSED_FOR_GOOD || (!this.joined && this.#failures >= 2)) {
        this.closed = true;
        this.error ??= {
          code: 'unreachable',
          message: 'The server does not answer, or it refused the connection. Check the address.',
        };
      } else this.#timer = setTimeout(() => this.#connect(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
      onChange();
    };
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'room') {
      const { view } = message;
      if (!this.connected) [this.connected, this.#sent, this.#failures] = [true, 0, 0];
      if (view.phase !== this.#view?.phase || view.games !== this.#view.games) {
        [this.#unanswered, this.#sent, this.#answer, this.error] = [[], 0, undefined, undefined];
      }
      this.#view = { ...view, clock: view.phase === 'playing' ? resumed(view.clock, this.#options.now()) : view.clock };
    } else if (message.type === 'answer') {
      this.#answer = message.answer;
      this.#unanswered.shift();
      this.#sent = 0;
    } else if (message.type === 'error' && message.code === 'rate-limited') {
      this.#timer = setTimeout(() => {
        this.#sent = 0;
        this.#flush();
      }, 5000 / ROOM_LIMITS.messagesASecond);
    } else if (message.type === 'error') {
      this.error = message;
      this.#unanswered.splice(0, this.#sent);
      this.#sent = 0;
    }
    this.#flush();
  }
}
