import { JoggleError } from '../../../core/errors.ts';
import { Problem } from '../../../http/problem.ts';
import type { Service } from '../../../http/service.ts';
import {
  type ClientMessage,
  type Join,
  ROOM_LIMITS,
  RoomError,
  type RoomFault,
  type RoomSettings,
  type ServerMessage,
} from '../protocol.ts';
import { Room, type RoomSeat } from '../room.ts';
import { readMessage } from './messages.ts';
import { roomSetup } from './setup.ts';
import { sheetsMessage } from './sheets.ts';

/** One client's connection. */
export interface Line {
  send(message: ServerMessage): void;
  /** Closes it for good. */
  hangUp(): void;
}

interface OpenRoom {
  room: Room;
  settings: RoomSettings;
  lines: Map<RoomSeat, Line>;
  /** The version that the players have seen. */
  shown: number;
  lastHeard: number;
}

interface Guest {
  code: string;
  since: number;
  /** How many more messages it may send at once, as of `lastHeard`. */
  allowance: number;
  lastHeard: number;
  place?: { open: OpenRoom; seat: RoomSeat };
}

const MINUTE = 60_000;

/** Every room of one server, in memory. Time comes in as an argument. */
export class Hub {
  readonly #service: Pick<Service, 'dictionaries' | 'gate'>;
  readonly #rooms = new Map<string, OpenRoom>();
  readonly #guests = new Map<Line, Guest>();

  constructor(service: Pick<Service, 'dictionaries' | 'gate'>) {
    this.#service = service;
  }

  get roomCount(): number {
    return this.#rooms.size;
  }

  connect(line: Line, code: string, now: number): void {
    this.#guests.set(line, { code, since: now, allowance: ROOM_LIMITS.burst, lastHeard: now });
  }

  disconnect(line: Line, now: number, forGood = false): void {
    const { open, seat } = this.#guests.get(line)?.place ?? {};
    this.#guests.delete(line);
    if (!open || open.lines.get(seat!) !== line) return;
    open.lines.delete(seat!);
    open.room.leave(seat!, forGood);
    open.lastHeard = now;
  }

  /** Acts on one message. A bad one gets an error, and does not disturb the room. */
  receive(line: Line, text: string, now: number): void {
    const guest = this.#guests.get(line);
    if (!guest) return;
    const { burst, messagesASecond } = ROOM_LIMITS;
    guest.allowance = Math.min(burst, guest.allowance + ((now - guest.lastHeard) * messagesASecond) / 1000) - 1;
    guest.lastHeard = now;
    let message: ClientMessage | undefined;
    try {
      if (guest.allowance < 0) {
        throw new RoomError('rate-limited', `A player may send ${messagesASecond} messages a second. Slow down.`);
      }
      message = readMessage(text);
      this.#act(line, guest, message, now);
    } catch (error) {
      const known = error instanceof RoomError || error instanceof Problem || error instanceof JoggleError;
      if (!known) console.error(error);
      const fault = known ? error : new RoomError('internal', 'The server failed. Try again.');
      if (guest.allowance < -burst || (message?.type === 'join' && !guest.place)) this.#dismiss(line, fault, now);
      else line.send({ type: 'error', code: fault.code, message: fault.message });
    }
  }

  /** Rooms end with their server, so the players are told not to wait for it. */
  announceStop(): void {
    for (const line of this.#guests.keys()) {
      line.send({ type: 'error', code: 'room-closed', message: 'The server has stopped, so the room has closed.' });
    }
  }

  /** Runs the clocks, shows the players what changed, and closes what is idle. */
  tick(now: number): void {
    for (const [code, open] of this.#rooms) {
      open.room.tick(now);
      this.#show(open, now);
      if (now - open.lastHeard < (open.room.isEmpty ? ROOM_LIMITS.emptyMinutes : ROOM_LIMITS.idleMinutes) * MINUTE) {
        continue;
      }
      for (const line of open.lines.values()) {
        this.#dismiss(line, new RoomError('room-closed', 'The room was idle, and has closed. Make a new one.'), now);
      }
      this.#rooms.delete(code);
    }
    for (const [line, { place, since }] of this.#guests) {
      if (!place && now - since > ROOM_LIMITS.joinSeconds * 1000) {
        this.#dismiss(line, new RoomError('not-joined', 'No join message came. Connect again.'), now);
      }
    }
  }

  #act(line: Line, guest: Guest, message: ClientMessage, now: number): void {
    // A ping does not count as activity, or a page that was left open would keep its room for ever.
    if (message.type === 'ping') line.send({ type: 'pong' });
    else if (message.type === 'join' && !guest.place) {
      guest.place = this.#join(line, guest.code, message, now);
      this.#show(guest.place.open, now);
    } else if (message.type === 'join' || !guest.place) {
      throw new RoomError('bad-message', 'Send one join message, before any other.');
    } else this.#actInRoom(line, guest.place, message, now);
  }

  #actInRoom(line: Line, { open, seat }: NonNullable<Guest['place']>, message: ClientMessage, now: number): void {
    const { room } = open;
    open.lastHeard = now;
    switch (message.type) {
      case 'word':
        line.send({ type: 'answer', typed: message.word, answer: room.enter(seat, message, now) });
        // The others hear at the next tick, so that a full room does not send sixteen messages for each word.
        line.send({ type: 'room', view: room.viewFor(seat, now) });
        break;
      case 'start':
        room.start(seat, now);
        this.#show(open, now);
        break;
      case 'computer':
        room.seatComputer(seat, message.level);
        break;
      case 'result':
        line.send({ type: 'result', result: room.resultFor(seat, message.game) });
        break;
      case 'sheets':
        line.send(sheetsMessage(room, open.settings, this.#service.dictionaries));
        break;
      case 'leave':
        this.disconnect(line, now, true);
        line.hangUp();
    }
  }

  #join(line: Line, code: string, { name, key, token, create }: Join, now: number): NonNullable<Guest['place']> {
    if (!this.#service.gate.admits(token)) throw new RoomError('unauthorized', 'This server needs its token.');
    const existing = this.#rooms.get(code);
    if (existing && create && !existing.room.knows(key)) {
      throw new RoomError('code-taken', `The code ${code} is taken. Propose another.`);
    }
    if (!existing && !create) {
      throw new RoomError(
        'no-room',
        `There is no room ${code}. Check the code: a room ends when it is idle, or when its server stops.`,
      );
    }
    if (!existing && this.#rooms.size >= ROOM_LIMITS.rooms) {
      throw new RoomError('busy', 'The server has all the rooms that it can hold. Try later.');
    }

    const open = existing ?? {
      room: new Room(roomSetup(code, create!, this.#service.dictionaries)),
      settings: create!,
      lines: new Map(),
      shown: -1,
      lastHeard: now,
    };
    const seat = open.room.join(name, key);
    if (!existing && create!.computer) open.room.seatComputer(seat, create!.computer);
    const old = open.lines.get(seat);
    open.lines.set(seat, line);
    open.lastHeard = now;
    if (old) this.#dismiss(old, new RoomError('replaced', 'You have joined this room from somewhere else.'), now);
    this.#rooms.set(code, open);
    return { open, seat };
  }

  #show(open: OpenRoom, now: number): void {
    if (open.shown === open.room.version) return;
    open.shown = open.room.version;
    for (const [seat, line] of open.lines) line.send({ type: 'room', view: open.room.viewFor(seat, now) });
  }

  #dismiss(line: Line, { code, message }: RoomFault, now: number): void {
    line.send({ type: 'error', code, message });
    this.disconnect(line, now);
    line.hangUp();
  }
}
