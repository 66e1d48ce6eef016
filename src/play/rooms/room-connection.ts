// Keeps a player connected to a room: it joins, notices when the server has gone silent, and connects again.
import {
  CLOSED_FOR_GOOD,
  type ClientMessage,
  HEARTBEAT,
  type Join,
  ROOM_LIMITS,
  ROOMS_PATH,
  type RoomFault,
  type ServerMessage,
} from './protocol.ts';

export interface RoomAddress {
  /** The server's address, ending with a slash. */
  server: string;
  code: string;
  join: Omit<Join, 'type'>;
  /** Makes a socket. Browsers and Node do this differently. */
  open(url: string): WebSocket;
  /** How long to go on trying after the connection is lost. By default there is no limit. */
  giveUpAfterSeconds?: number;
}

interface ConnectionListener {
  onMessage(message: ServerMessage): void;
  /** The connection was lost. `fault` is given if there will be no further attempt. */
  onLost(fault?: RoomFault): void;
}

/** The pause before each new attempt. The last one repeats. */
const RETRY_MS = [250, 500, 1000, 2000];
const MOST_FIRST_ATTEMPTS = 3;
/** WebSocket's own close code for a message that is too large. */
const MESSAGE_TOO_LARGE = 1009;

const UNREACHABLE: RoomFault = {
  code: 'unreachable',
  message: 'The server does not answer, or it refused the connection. Check the address.',
};
const TOO_LARGE: RoomFault = {
  code: 'bad-message',
  message: `The room's settings take more than ${ROOM_LIMITS.messageBytes} bytes. Use a shorter seed or board.`,
};

type Timer = ReturnType<typeof setTimeout>;

export class RoomConnection {
  /** Whether the player has their seat now, as far as can be told. */
  isOpen = false;
  readonly #address: RoomAddress;
  readonly #listener: ConnectionListener;
  #socket?: WebSocket;
  #hasJoined = false;
  #failures = 0;
  /** The last message, if it was an error. The server sends one to say why before it closes for good. */
  #lastFault?: RoomFault;
  /** Runs the next step: a ping, giving up on this socket, or a new attempt. */
  #nextStep?: Timer;
  #giveUp?: Timer;

  constructor(address: RoomAddress, listener: ConnectionListener) {
    this.#address = address;
    this.#listener = listener;
    this.#connect();
  }

  send(message: ClientMessage): void {
    if (this.isOpen) this.#socket!.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.#giveUp);
    this.#abandonSocket();
  }

  #connect(): void {
    const { server, code, join, open } = this.#address;
    const socket = open(new URL(ROOMS_PATH + code, server).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    // A player who comes back must not make the room a second time, if it has closed meanwhile.
    const create = this.#hasJoined ? undefined : join.create;
    socket.onopen = () => socket.send(JSON.stringify({ type: 'join', ...join, create }));
    // Every error is followed by a close event.
    socket.onerror = () => {};
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(String(data)));
    socket.onclose = ({ code: closeCode }) => {
      if (closeCode === CLOSED_FOR_GOOD) this.#end(this.#lastFault ?? UNREACHABLE);
      else if (closeCode === MESSAGE_TOO_LARGE && !this.#hasJoined) this.#end(TOO_LARGE);
      else this.#lose();
    };
    this.#awaitAnswer();
  }

  #hear(message: ServerMessage): void {
    this.#lastFault = message.type === 'error' ? message : undefined;
    if (message.type === 'error' && (!this.isOpen || message.code === 'room-closed')) {
      this.#end(message);
      return;
    }
    if (message.type === 'room') {
      this.isOpen = this.#hasJoined = true;
      this.#failures = 0;
      clearTimeout(this.#giveUp);
    }
    this.#schedule(HEARTBEAT.quietMs, () => {
      this.send({ type: 'ping' });
      this.#awaitAnswer();
    });
    if (message.type !== 'pong') this.#listener.onMessage(message);
  }

  /** A network can stop passing packets without closing the socket, so silence is the only sign of it. */
  #awaitAnswer(): void {
    this.#schedule(HEARTBEAT.answerMs, () => this.#lose());
  }

  #lose(): void {
    const { giveUpAfterSeconds } = this.#address;
    if (this.isOpen && giveUpAfterSeconds !== undefined) {
      const message = `The server has not answered for ${giveUpAfterSeconds} seconds. Check that it is running.`;
      this.#giveUp = setTimeout(() => this.#end({ code: 'unreachable', message }), giveUpAfterSeconds * 1000);
    }
    this.#failures++;
    if (!this.#hasJoined && this.#failures >= MOST_FIRST_ATTEMPTS) {
      this.#end(UNREACHABLE);
      return;
    }
    this.#abandonSocket();
    this.#schedule(RETRY_MS[this.#failures - 1] ?? RETRY_MS.at(-1)!, () => this.#connect());
    this.#listener.onLost();
  }

  #end(fault: RoomFault): void {
    this.close();
    this.#listener.onLost(fault);
  }

  /** On a silent network a socket takes minutes to close, so nothing waits for that. */
  #abandonSocket(): void {
    clearTimeout(this.#nextStep);
    this.isOpen = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #schedule(delay: number, step: () => void): void {
    clearTimeout(this.#nextStep);
    this.#nextStep = setTimeout(step, delay);
  }
}
