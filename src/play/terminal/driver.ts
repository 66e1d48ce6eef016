import { randomCode, seededRandom } from '../../core/random.ts';
import type { Play, View } from '../play.ts';
import type { Solo } from '../solo.ts';

/** A game as the terminal drives it. A game that lacks an action leaves it out. */
export interface Driver extends Play {
  /** Lines about the game as a whole, such as a room's address. */
  notes(): string[];
  /** What is wrong at the moment, such as a lost connection. */
  trouble?(): string | undefined;
  /** What the player would lose by leaving now, if anything. */
  costOfLeaving?(): string | undefined;
  /** Begins a game, if this player may. */
  next(now: number): void;
  hint?(now: number): void;
  toggleWordsLeft?(now: number): void;
  togglePause?(now: number): void;
  end?(now: number): void;
  /** Seats the computer, or takes it up a level. */
  nextLevel?(): void;
  saveSheets?(): void;
  /** In a room, a word's answer comes some time after `enter`. This is called with each. */
  onAnswer?(text: string): void;
  /** In a room, the number of the game that is running or has just ended. */
  gameNumber?(): number;
  /** A finished game of a room. It gives nothing while a result that the player missed is still on its way. */
  resultOf?(game: number): View | undefined;
  /** Rejects with the reason, if the game can't go on. */
  lost?: Promise<never>;
}

export function soloDriver(start: (now: number) => Solo, now: number): Driver {
  const random = seededRandom(randomCode(16));
  let game = start(now);
  return {
    view: (time): View => game.view(time),
    enter: (word, time) => game.enter(word, time),
    notes: () => [],
    next(time) {
      game = start(time);
    },
    hint: (time) => game.askHint(time, random),
    toggleWordsLeft: (time) => game.toggleWordsLeft(time),
    togglePause: (time) => game.togglePause(time),
    end: (time) => game.end(time),
  };
}
