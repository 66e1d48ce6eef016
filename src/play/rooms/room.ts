import type { Board } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import type { Random } from '../../core/random.ts';
import { nameKey, tidyName } from '../../core/scorer/names.ts';
import type { ScoredSheet } from '../../core/scorer/scores.ts';
import { quote } from '../../core/wording.ts';
import { type Clock, elapsed, startClock, timeLeft } from '../clock.ts';
import { COMPUTER, type ComputerFind, computerFinds, type Level } from '../computer.ts';
import { type Answer, answerTo, type Outcome, outcomeOf, outcomeWith } from '../outcome.ts';
import { type Standing, standingsOf } from '../standings.ts';
import type { Puzzle } from '../words.ts';
import { ROOM_LIMITS, RoomError, type RoomResult, type RoomView, type WordMessage } from './protocol.ts';

export interface RoomSetup {
  code: string;
  seconds: number;
  reuse: boolean;
  /** The rules in a few words, for the players to read. */
  summary: string;
  /** The board for each game, from 0. */
  boardFor(game: number): Board;
  solve(board: Board): Puzzle;
  random: Random;
}

export interface RoomSeat {
  name: string;
  /** The secret that brings its player back. */
  key: string;
  present: boolean;
  /** Kept in case the answer was lost on its way, and the player sends the word again. */
  lastWord?: { id: string; answer: Answer };
}

interface RoomGame {
  puzzle: Puzzle;
  clock: Clock;
  /** By name. */
  found: Map<string, string[]>;
  computer: ComputerFind[];
  outcome?: Outcome;
}

/**
 * Whether two names are one player's, as they would be when the room's sheets are scored. Letter case and spacing don't
 * matter there, and neither does a leading apostrophe, which a spreadsheet drops.
 */
export function isSameName(a: string, b: string): boolean {
  const keyOf = (name: string): string => nameKey(tidyName(name)).replace(/^'+/, '');
  return keyOf(a) === keyOf(b);
}

/** A room's players, games and scores. It knows nothing of sockets, and time comes in as an argument. */
export class Room {
  /** Grows with every change that the players should see. */
  version = 0;
  /** The finished games. */
  readonly played: { board: string; sheets: ScoredSheet[] }[] = [];
  readonly #setup: RoomSetup;
  readonly #seats: RoomSeat[] = [];
  #standings: Standing[] = [];
  #level: Level | null = null;
  #game?: RoomGame;

  constructor(setup: RoomSetup) {
    this.#setup = setup;
  }

  get code(): string {
    return this.#setup.code;
  }

  get isEmpty(): boolean {
    return !this.#host;
  }

  /** Whoever has been in the room longest, of those who are here. So the room outlives its maker. */
  get #host(): RoomSeat | undefined {
    return this.#seats.find(({ present }) => present);
  }

  get #running(): RoomGame | undefined {
    return this.#game?.outcome ? undefined : this.#game;
  }

  knows(key: string): boolean {
    return this.#seats.some((seat) => seat.key === key);
  }

  /** A known `key` gives its old seat back. Any other becomes the key of a new seat. */
  join(typedName: string, key: string): RoomSeat {
    const seat = this.#seats.find((taken) => taken.key === key) ?? this.#newSeat(tidyName(typedName), key);
    seat.present = true;
    if (this.#running && !this.#running.found.has(seat.name)) this.#running.found.set(seat.name, []);
    this.version++;
    return seat;
  }

  /** The seat stays theirs, unless they leave for good before they have played. */
  leave(seat: RoomSeat, forGood: boolean): void {
    seat.present = false;
    if (forGood) this.#free(seat);
    this.version++;
  }

  seatComputer(by: RoomSeat, level: Level | null): void {
    this.#checkHost(by);
    this.#level = level;
    this.version++;
  }

  start(by: RoomSeat, now: number): void {
    this.tick(now);
    this.#checkHost(by);
    if (this.played.length >= ROOM_LIMITS.games) {
      throw new RoomError('room-finished', `A room has at most ${ROOM_LIMITS.games} games. Make a new one.`);
    }
    const { seconds, boardFor, solve, random } = this.#setup;
    const puzzle = solve(boardFor(this.played.length));
    const names = [
      ...this.#seats.filter(({ present }) => present).map(({ name }) => name),
      ...(this.#level ? [COMPUTER] : []),
    ];
    const computer = this.#level ? computerFinds(puzzle, this.#level, seconds, random) : [];
    this.#game = { puzzle, clock: startClock(seconds, now), found: new Map(names.map((name) => [name, []])), computer };
    this.version++;
  }

  enter(seat: RoomSeat, { word, id, game: gameNumber }: WordMessage, now: number): Answer {
    this.tick(now);
    if (id !== undefined && id === seat.lastWord?.id) return seat.lastWord.answer;
    const game = this.#running;
    const isForAnotherGame = gameNumber !== undefined && gameNumber !== this.played.length + 1;
    if (!game || isForAnotherGame) {
      throw new RoomError('not-playing', "The word's game is not running, so the word does not count.");
    }
    const found = game.found.get(seat.name)!;
    const answer = answerTo(word, found, game.puzzle);
    if (id !== undefined) seat.lastWord = { id, answer };
    if (answer.verdict === 'scored') {
      found.push(answer.word);
      this.version++;
    }
    return answer;
  }

  /** Lets the computer find its words, and ends the game when its time is up. */
  tick(now: number): void {
    const game = this.#running;
    if (!game) return;
    while (game.computer[0] && game.computer[0].at <= elapsed(game.clock, now)) {
      game.found.get(COMPUTER)!.push(game.computer.shift()!.word);
      this.version++;
    }
    if (timeLeft(game.clock, now) > 0) return;
    game.outcome = outcomeOf(game.puzzle, game.found);
    this.played.push({ board: game.puzzle.board, sheets: game.outcome.sheets });
    const allSheets = this.played.flatMap(({ sheets }) => sheets);
    this.#standings = standingsOf(allSheets, game.puzzle.rules.tieBreak);
    this.version++;
  }

  /** All that this player may know: no board before the start, and nobody else's words before the end. */
  viewFor({ name }: RoomSeat, now: number): RoomView {
    const { code, seconds, reuse, summary } = this.#setup;
    const game = this.#game;
    const computer =
      this.#level || this.#standingOf(COMPUTER) ? [{ name: COMPUTER, present: this.#level !== null }] : [];
    const own = game?.found.get(name) ?? [];
    return {
      code,
      summary,
      phase: !game ? 'waiting' : game.outcome ? 'ended' : 'playing',
      you: name,
      host: this.#host?.name ?? name,
      computer: this.#level,
      games: this.played.length,
      standings: this.#standings,
      board: game?.puzzle.board ?? null,
      reuse,
      clock: { seconds, spent: game ? elapsed(game.clock, now) : 0, since: null },
      found:
        game?.puzzle.words
          .filter(({ word }) => own.includes(word))
          .sort((a, b) => own.indexOf(a.word) - own.indexOf(b.word)) ?? [],
      players: [...this.#seats, ...computer].map((seat) => ({
        name: seat.name,
        present: seat.present,
        count: game?.found.get(seat.name)?.length ?? 0,
        total: this.#standingOf(seat.name)?.points ?? 0,
      })),
      assisted: false,
      outcome: game?.outcome,
    };
  }

  /** A finished game, for a player who did not see its end. Its board is solved again, since storing every word is costly. */
  resultFor({ name }: RoomSeat, game: number): RoomResult {
    const played = this.played[game - 1];
    if (!played) throw new RoomError('bad-message', `The room has no finished game ${game}. Ask for an earlier one.`);
    const { code, seconds, reuse, summary, solve } = this.#setup;
    const { board, sheets } = played;
    return {
      code,
      summary,
      game,
      phase: 'ended',
      you: name,
      board,
      reuse,
      clock: { seconds, spent: seconds * 1000, since: null },
      found: [],
      players: sheets.map(({ player, words }) => ({ name: player, count: words.length })),
      assisted: false,
      outcome: outcomeWith(solve(parseBoard(board)), sheets),
    };
  }

  #standingOf(name: string): Standing | undefined {
    return this.#standings.find(({ player }) => player === name);
  }

  #newSeat(name: string, key: string): RoomSeat {
    if (name.length > ROOM_LIMITS.name || !/[\p{L}\p{N}]/u.test(name) || /\p{C}/u.test(name)) {
      throw new RoomError(
        'bad-name',
        `A name needs a letter, and has at most ${ROOM_LIMITS.name} plain characters. Choose another.`,
      );
    }
    if (isSameName(name, COMPUTER) || this.#seats.some((seat) => isSameName(name, seat.name))) {
      throw new RoomError('name-taken', `The name ${quote(name)} is taken. Choose another.`);
    }
    const isFull = (): boolean => this.#seats.length >= ROOM_LIMITS.seats;
    for (const seat of this.#seats.filter(({ present }) => !present)) if (isFull()) this.#free(seat);
    if (isFull()) throw new RoomError('room-full', `The room has its ${ROOM_LIMITS.seats} players. Make another.`);
    const seat = { name, key, present: true };
    this.#seats.push(seat);
    return seat;
  }

  /** Only a seat that has never played is given up. */
  #free(seat: RoomSeat): void {
    if (!this.#standingOf(seat.name) && !this.#game?.found.has(seat.name)) {
      this.#seats.splice(this.#seats.indexOf(seat), 1);
    }
  }

  #checkHost(seat: RoomSeat): void {
    if (seat !== this.#host) throw new RoomError('not-host', `Only the host, ${this.#host!.name}, can do that.`);
    if (this.#running) throw new RoomError('playing', 'A game is running. Wait for its end.');
  }
}
