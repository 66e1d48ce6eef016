import { randomCode } from '../../core/random.ts';
import { plural } from '../../core/wording.ts';
import { resumed } from '../clock.ts';
import type { Answer, Outcome } from '../outcome.ts';
import type { Play } from '../play.ts';
import {
  type ClientMessage,
  ROOM_LIMITS,
  type RoomFault,
  type RoomResult,
  type RoomView,
  type ServerMessage,
} from './protocol.ts';
import { type RoomAddress, RoomConnection } from './room-connection.ts';

/** The words that a player has entered and the room has not taken. A page stores this, so that a reload loses none. */
export interface UnsettledWords {
  /** The words that have no answer yet, oldest first. `game` is the number of the game that each was entered in. */
  waiting: { id: string; word: string; game: number }[];
  /** The words that reached the server after their `game` had ended, and the game during which the player was told. */
  late: { word: string; game: number; toldInGame: number }[];
}

export interface RoomClientOptions extends RoomAddress {
  /** What an earlier client for this seat left unsettled. */
  unsettled?: UnsettledWords;
  now(): number;
  onChange(message?: ServerMessage): void;
  /** Called with the result of each game that the player took part in, even if they were cut off when it ended. */
  onResult?(result: RoomResult): void;
}

/** No word is this long, and the message stays within the server's limit. */
const LONGEST_ENTRY = 300;
/** Long enough for the server to allow five more messages. */
const RATE_LIMIT_PAUSE_MS = 5000 / ROOM_LIMITS.messagesASecond;

/** The number of the game that is running or has just ended. The first is 1, and before it this is 0. */
export function gameNumberOf({ phase, games }: RoomView): number {
  return phase === 'playing' ? games + 1 : games;
}

function hasPlayed(name: string, { sheets }: Outcome): boolean {
  return sheets.some(({ player }) => player === name);
}

/** A player's end of a room. It keeps every word until the server has answered it, however often the connection is lost. */
export class RoomClient implements Play {
  /** The last error. Once `closed` is true, it says why. */
  error?: RoomFault;
  closed = false;
  readonly unsettled: UnsettledWords;
  readonly #options: RoomClientOptions;
  readonly #connection: RoomConnection;
  #view?: RoomView;
  /** The answers since the player last had no word waiting. After a lost connection, several come at once. */
  #answers: Answer[] = [];
  /** Whether the oldest waiting word has been sent on this connection. */
  #isWordInFlight = false;
  /** The requests that have no reply yet, by the type of that reply. They are sent again after a lost connection. */
  readonly #requests = new Map<ServerMessage['type'], ClientMessage>();
  /** False on a new connection, and after the server has refused messages for coming too fast. */
  #haveRequestsBeenSent = false;
  /** The result of an earlier game that ended while the player was cut off. */
  #missedResult?: RoomResult;

  constructor(options: RoomClientOptions) {
    this.#options = options;
    this.unsettled = options.unsettled ?? { waiting: [], late: [] };
    this.#connection = new RoomConnection(options, {
      onMessage: (message) => {
        this.#receive(message);
        this.#sendNextWord();
        this.#sendUnsentRequests();
        options.onChange(message);
      },
      onLost: (fault) => {
        this.#isWordInFlight = this.#haveRequestsBeenSent = false;
        this.closed = fault !== undefined;
        this.error = fault;
        options.onChange();
      },
    });
  }

  get connected(): boolean {
    return this.#connection.isOpen;
  }

  get joined(): boolean {
    return this.#view !== undefined;
  }

  /** Whether the result of a game that ended while the player was cut off is still on its way. */
  get isFetchingResult(): boolean {
    return this.#requests.has('result');
  }

  /** What the player would lose by leaving now, if anything. */
  get costOfLeaving(): string | undefined {
    const { length } = this.unsettled.waiting;
    if (this.closed) return undefined;
    if (length > 0) return `The room has not yet received ${plural(length, 'word')} of yours.`;
    return this.#view?.phase === 'playing' ? 'The game will go on without you.' : undefined;
  }

  /** Call this only once `joined` is true. */
  view(): RoomView {
    const view = this.#view!;
    const { waiting, late } = this.unsettled;
    const answers = view.phase === 'playing' ? this.#answers : [];
    return {
      ...view,
      answer: answers.at(-1),
      delivery: {
        waiting: waiting.map(({ word }) => word),
        late,
        refused: answers.slice(0, -1).filter(({ verdict }) => verdict !== 'scored'),
        missedResult: this.#missedResult,
      },
    };
  }

  enter(typed: string): void {
    const word = typed.trim().slice(0, LONGEST_ENTRY);
    if (this.#view?.phase !== 'playing' || word === '') return;
    if (!this.closed) this.error = undefined;
    if (this.unsettled.waiting.length === 0) this.#answers = [];
    this.unsettled.waiting.push({ id: randomCode(8), word, game: gameNumberOf(this.#view) });
    this.#sendNextWord();
    this.#options.onChange();
  }

  /** Unlike a word, this message is dropped if the connection is down. */
  send(message: ClientMessage): void {
    this.#connection.send(message);
  }

  /** The reply is a message of the type `sheets`. It comes even if the connection is lost meanwhile. */
  askForSheets(): void {
    this.#request({ type: 'sheets' });
  }

  close(): void {
    this.send({ type: 'leave' });
    this.closed = true;
    this.#connection.close();
  }

  /** Words go one at a time. They then arrive in order, and only the last can have been taken without an answer. */
  #sendNextWord(): void {
    const [oldest] = this.unsettled.waiting;
    if (!this.connected || this.#isWordInFlight || !oldest) return;
    this.#isWordInFlight = true;
    this.send({ type: 'word', ...oldest });
  }

  #request(message: ClientMessage & { type: 'sheets' | 'result' }): void {
    this.#requests.set(message.type, message);
    if (this.#haveRequestsBeenSent) this.send(message);
  }

  #sendUnsentRequests(): void {
    if (!this.connected || this.#haveRequestsBeenSent) return;
    this.#haveRequestsBeenSent = true;
    for (const message of this.#requests.values()) this.send(message);
  }

  #receive(message: ServerMessage): void {
    this.#requests.delete(message.type);
    if (message.type === 'room') this.#show(message.view);
    else if (message.type === 'result') this.#onMissedResult(message.result);
    else if (message.type === 'error') this.#onError(message);
    else if (message.type === 'answer' && message.typed === this.unsettled.waiting[0]?.word) {
      this.#answers.push(message.answer);
      this.#settleOldestWord();
    }
  }

  #show(view: RoomView): void {
    const before = this.#view;
    if (view.phase !== before?.phase || gameNumberOf(view) !== gameNumberOf(before)) this.#onNewPhase(before, view);
    // The server sends the time that has run. From here on, this device's own clock counts.
    this.#view = { ...view, clock: view.phase === 'playing' ? resumed(view.clock, this.#options.now()) : view.clock };
  }

  /** A game has begun or ended, or this is the client's first sight of the room. */
  #onNewPhase(before: RoomView | undefined, view: RoomView): void {
    const game = gameNumberOf(view);
    this.#answers = [];
    this.error = undefined;
    // The host may start the next game before anyone has read a notice, so only the end of a later game removes one.
    if (view.phase === 'ended') this.#missedResult = undefined;
    this.unsettled.late = this.unsettled.late.filter(({ toldInGame }) => toldInGame >= view.games);

    const { outcome } = view;
    if (outcome && hasPlayed(view.you, outcome)) this.#options.onResult?.({ ...view, game, outcome });
    // After a reload, only a waiting word shows which game the player was in.
    const lastPlayed = before?.phase === 'playing' ? gameNumberOf(before) : this.unsettled.waiting[0]?.game;
    if (lastPlayed !== undefined && lastPlayed < game) this.#request({ type: 'result', game: lastPlayed });
  }

  #onMissedResult(result: RoomResult): void {
    this.#missedResult = hasPlayed(result.you, result.outcome) ? result : undefined;
    if (this.#missedResult) this.#options.onResult?.(result);
  }

  #onError(fault: RoomFault): void {
    if (fault.code === 'rate-limited') {
      setTimeout(() => {
        this.#isWordInFlight = this.#haveRequestsBeenSent = false;
        this.#sendNextWord();
        this.#sendUnsentRequests();
      }, RATE_LIMIT_PAUSE_MS);
    } else if (fault.code === 'not-playing') {
      const late = this.#settleOldestWord();
      if (late) this.unsettled.late.push({ word: late.word, game: late.game, toldInGame: gameNumberOf(this.#view!) });
    } else if (fault.code === 'internal' && this.#isWordInFlight) {
      this.error = { ...fault, message: `The server failed on ${this.#settleOldestWord()?.word}. Enter it again.` };
    } else this.error = fault;
  }

  #settleOldestWord(): UnsettledWords['waiting'][number] | undefined {
    this.#isWordInFlight = false;
    return this.unsettled.waiting.shift();
  }
}
