import { inCapitals } from '../core/board/board.ts';
import { parseBoard } from '../core/board/parse-board.ts';
import { groupBy, sum } from '../core/collections.ts';
import { JoggleError } from '../core/errors.ts';
import { pick, type Random } from '../core/random.ts';
import { plural } from '../core/wording.ts';
import { elapsed, paused, resumed, startClock, timeLeft } from './clock.ts';
import { COMPUTER, computerFinds, type Level } from './computer.ts';
import { type Answer, answerTo, type Outcome, outcomeOf } from './outcome.ts';
import { DEFAULT_SECONDS, MAX_PLAY_SIDE, type Play, type View } from './play.ts';
import { GAME_VERSION, type SavedGame } from './saved-game.ts';
import { offeredWords, type PlayWord, type Puzzle } from './words.ts';

const YOU = 'You';

export function checkPlayable({ rows, columns }: { rows: number; columns: number }): void {
  if (Math.max(rows, columns) <= MAX_PLAY_SIDE) return;
  throw new JoggleError(
    'too-large',
    `A game's board is at most ${MAX_PLAY_SIDE} by ${MAX_PLAY_SIDE}. Use a smaller one.`,
  );
}

function sizeOf(board: string): { rows: number; columns: number } {
  const { rows, columns } = parseBoard(board);
  return { rows, columns };
}

/** Such as "9 words left, 4 of them common. By length: 6 with 3 letters, 3 with 4 letters." */
function describeWordsLeft(left: readonly PlayWord[]): string {
  if (left.length === 0) return 'No words are left to find.';
  const byLength = [...groupBy(left, ({ word }) => word.length)]
    .sort(([a], [b]) => a - b)
    .map(([length, words]) => `${words.length} with ${plural(length, 'letter')}`);
  const common = left.filter((word) => word.common).length;
  return `${plural(left.length, 'word')} left, ${common} of them common. By length: ${byLength.join(', ')}.`;
}

/** One player's game, alone or against the computer. Time and chance come in as arguments. */
export class Solo implements Play {
  readonly saved: SavedGame;
  #answer?: Answer;
  #outcome?: Outcome;

  constructor(saved: SavedGame) {
    this.saved = saved;
  }

  /** Without a limit of `seconds`, the computer still has only the usual time. */
  static start(puzzle: Puzzle, seconds: number | null, level: Level | undefined, now: number, random: Random): Solo {
    const computer = level ? { level, finds: computerFinds(puzzle, level, seconds ?? DEFAULT_SECONDS, random) } : null;
    return new Solo({
      formatVersion: GAME_VERSION,
      puzzle,
      clock: startClock(seconds, now),
      ended: false,
      found: [],
      computer,
      hints: [],
      wordsLeft: 'never-shown',
    });
  }

  enter(typed: string, now: number): void {
    if (this.#phase(now) !== 'playing' || typed.trim() === '') return;
    this.#answer = answerTo(typed, this.saved.found, this.saved.puzzle);
    if (this.#answer.verdict === 'scored') this.saved.found.push(this.#answer.word);
  }

  /** Gives the start of a word that is still to find, or one more letter of it. */
  askHint(now: number, random: Random): void {
    const { hints } = this.saved;
    if (this.#phase(now) !== 'playing') return;
    this.#answer = undefined;
    const open = this.#openHint();
    if (open && open.letters < open.word.length) {
      open.letters++;
      return;
    }
    const left = this.#wordsLeft().filter(({ word }) => word !== open?.word);
    const common = left.filter((word) => word.common);
    if (left.length > 0) hints.push({ word: pick(common.length > 0 ? common : left, random).word, letters: 1 });
  }

  /** Shows or hides the count of the words that are still to find. Like a hint, it marks the game as assisted. */
  toggleWordsLeft(now: number): void {
    if (this.#phase(now) === 'playing') this.saved.wordsLeft = this.saved.wordsLeft === 'shown' ? 'hidden' : 'shown';
  }

  togglePause(now: number): void {
    const phase = this.#phase(now);
    if (phase !== 'ended') this.saved.clock = (phase === 'paused' ? resumed : paused)(this.saved.clock, now);
  }

  /** The computer still gets all its time, or ending early would be the way to beat it. */
  end(now: number): void {
    this.saved.clock = paused(this.saved.clock, now);
    this.saved.ended = true;
  }

  view(now: number): View {
    const { puzzle, clock, found, computer, hints, wordsLeft } = this.saved;
    const phase = this.#phase(now);
    const theirs = computer?.finds
      .filter(({ at }) => phase === 'ended' || at <= elapsed(clock, now))
      .map(({ word }) => word);
    const sheets = new Map([[YOU, found], ...(theirs ? [[COMPUTER, theirs] as const] : [])]);
    if (phase === 'ended') this.#outcome ??= outcomeOf(puzzle, sheets);
    return {
      phase,
      you: YOU,
      board: phase === 'paused' ? null : puzzle.board,
      boardSize: phase === 'paused' ? sizeOf(puzzle.board) : undefined,
      reuse: puzzle.rules.reuse,
      clock,
      found: found.map((word) => puzzle.words.find((known) => known.word === word)!),
      players: [...sheets].map(([name, words]) => ({ name, count: words.length })),
      answer: phase === 'playing' ? this.#answer : undefined,
      hint: phase === 'playing' ? this.#hint() : undefined,
      wordsLeft: phase === 'playing' && wordsLeft === 'shown' ? this.#countOfWordsLeft() : undefined,
      assisted: hints.length > 0 || wordsLeft !== 'never-shown',
      outcome: this.#outcome,
    };
  }

  #phase(now: number): View['phase'] {
    const { ended, clock } = this.saved;
    return ended || timeLeft(clock, now) === 0 ? 'ended' : clock.since === null ? 'paused' : 'playing';
  }

  #wordsLeft(): PlayWord[] {
    const { puzzle, found } = this.saved;
    return offeredWords(puzzle, puzzle.alphabet.language).filter(({ word }) => !found.includes(word));
  }

  #countOfWordsLeft(): View['wordsLeft'] {
    const left = this.#wordsLeft();
    return { count: left.length, text: describeWordsLeft(left) };
  }

  /** The last hint, unless its word has been found. */
  #openHint(): SavedGame['hints'][number] | undefined {
    const last = this.saved.hints.at(-1);
    return last && !this.saved.found.includes(last.word) ? last : undefined;
  }

  #hint(): View['hint'] {
    const open = this.#openHint();
    if (!open) return undefined;
    const { word, letters } = open;
    const { board, words } = this.saved.puzzle;
    const { faces, hasDotlessI } = parseBoard(board);
    const wholePath = words.find((known) => known.word === word)!.path;
    // A face such as Qu holds two letters, so the cubes to light can be fewer than the letters given.
    const lettersBefore = (step: number): number => sum(wholePath.slice(0, step).map((cell) => faces[cell]!.length));
    const path = wholePath.filter((_, step) => lettersBefore(step) < letters);
    const given = inCapitals(word.slice(0, letters), hasDotlessI);
    return {
      text: letters < word.length ? `Hint: ${word.length} letters, starting ${given}` : `Hint: the word is ${given}`,
      path,
    };
  }
}
