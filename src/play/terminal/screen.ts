import type { Key } from 'node:readline';
import { parseBoard } from '../../core/board/parse-board.ts';
import { printable } from '../../core/wording.ts';
import { type Screen, style, wrapped } from '../../report/text.ts';
import type { ListedWord } from '../../web/word-list.tsx';
import { clockFace } from '../clock.ts';
import { playerLines, revealedLists, tallyOf, type WordList, withoutTotals, wordsOf } from '../lists.ts';
import {
  AWAITING_RESULT,
  isAwaitingResult,
  lateWordsNotice,
  missedResultNotice,
  waitingWordsNotice,
} from '../notices.ts';
import { headline } from '../outcome.ts';
import type { View } from '../play.ts';
import type { Driver } from './driver.ts';
import { beside, boardPane, CELL_WIDTH, fit, ListPane } from './panes.ts';
import { type FullScreenApp, ringBell } from './terminal.ts';

const LONGEST_ENTRY = 60;
const NARROWEST_LIST = 12;
const PAGE = 10;
const MOVES: Record<string, number> = {
  up: -1,
  down: 1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

/** The game on a whole terminal. */
export class GameScreen implements FullScreenApp {
  readonly #game: Driver;
  readonly #styled: boolean;
  #typed = '';
  #turns = 0;
  /** Your words, and those that the end reveals. */
  #panes = [new ListPane(), new ListPane()] as const;
  #phase?: View['phase'];
  /** Whether the last key asked to leave, and must be pressed again. */
  #isLeaving = false;

  constructor(game: Driver, styled: boolean) {
    this.#game = game;
    this.#styled = styled;
  }

  draw(columns: number, rows: number): string[] {
    const now = performance.now();
    const view = this.#view(now);
    const screen: Screen = { styled: this.#styled, columns };
    const own = wordsOf(view.you, view);
    const status = view.outcome
      ? headline(view.outcome, view.you)
      : view.phase === 'waiting'
        ? 'Waiting for the start'
        : tallyOf(own);
    const head = ` ${style(`Joggle  ${clockFace(view.clock, now)}`, 'bold', screen)}  ${printable(status)}${view.assisted ? ' (assisted)' : ''}`;
    const foot = this.#foot(view, now, screen);
    const height = rows - foot.length - 3;

    const board = view.board === null ? undefined : parseBoard(view.board);
    const side = board ? Math.max(board.rows, board.columns) : 0;
    if (height < Math.max(side, 2) || columns < side * CELL_WIDTH + NARROWEST_LIST + 3) {
      return [head, ' Make the window larger.', ...foot];
    }
    const left = Math.max(side * CELL_WIDTH, Math.min(40, columns - 2 * (NARROWEST_LIST + 11)), 20);
    const players =
      view.players.length > 1 || view.phase === 'waiting'
        ? playerLines(withoutTotals(view)).map(({ name, status }) => fit(status ? `${name}: ${status}` : name, left))
        : [];
    const path = this.#chosen(view)?.path ?? view.answer?.path ?? view.hint?.path ?? [];
    const spaced = 2 * side + Math.min(players.length, 4) <= height;
    const gap = ' '.repeat(left - (board ? (this.#turns % 2 ? board.rows : board.columns) * CELL_WIDTH : 0));
    const picture = board
      ? boardPane(board, this.#turns, path, spaced, screen).map((line) => line + gap)
      : view.phase === 'paused'
        ? [fit('Paused', left)]
        : [];

    const all = view.phase === 'waiting' ? [] : [...this.#lists(view).entries()];
    // A narrow window shows one list at a time, and Tab changes it.
    const both = columns - left - 6 >= 2 * NARROWEST_LIST;
    const listWidth = Math.max(NARROWEST_LIST, Math.min(26, both ? (columns - left - 6) >> 1 : columns - left - 3));
    const lists = (both ? all : all.slice(this.#active, this.#active + 1)).map(([index, shown]): [string[], number] => [
      this.#panes[index]!.draw(shown, listWidth, height, view.phase !== 'ended', screen),
      listWidth,
    ]);
    return [
      head,
      '',
      ...beside([[[...picture, ...players], left], ...lists], height),
      ...foot,
      style(` ${this.#keys(view)}`, 'dim', screen),
    ];
  }

  /** The lines under the board: notes about the game, the last answer, and the word that is being typed. */
  #foot(view: View, now: number, screen: Screen): string[] {
    const cost = this.#isLeaving ? this.#game.costOfLeaving?.() : undefined;
    const notes = [
      ...this.#game.notes(),
      this.#game.trouble?.(),
      isAwaitingResult(view, now) ? AWAITING_RESULT : undefined,
      missedResultNotice(view),
      lateWordsNotice(view),
      view.wordsLeft?.text,
      ...(view.delivery?.refused.map(({ text }) => text) ?? []),
      cost && `${cost} Press Esc again to leave.`,
    ];
    const lines = notes.flatMap((note) => (note ? wrapped(' ', printable(note).split(' '), screen) : []));
    if (view.phase !== 'playing') return lines;
    const answer = waitingWordsNotice(view) ?? view.answer?.text ?? '';
    const prompt = [...(view.hint ? [view.hint.text] : []), answer, `> ${this.#typed}_`];
    return [...lines, ...prompt.map((line) => ` ${printable(line)}`)];
  }

  onKey({ name = '', ctrl, meta, sequence = '' }: Key, quit: () => void): void {
    const now = performance.now();
    const view = this.#view(now);
    const game = this.#game;
    const running = view.phase === 'playing' || view.phase === 'paused';
    const isEscape = name === 'escape' || (ctrl && name === 'd');
    this.#isLeaving = Boolean(isEscape && !this.#isLeaving && game.costOfLeaving?.());
    if (this.#isLeaving) return;
    if (isEscape) running && game.end ? game.end(now) : quit();
    else if (ctrl) this.#onControl(name, running, now);
    else if (name in MOVES) this.#move(view, MOVES[name]!);
    else if (name === 'tab' || name === 'left' || name === 'right') this.#switchList(view, name);
    else if (view.phase !== 'playing') return;
    else if (name === 'backspace') this.#typed = [...this.#typed].slice(0, -1).join('');
    else if (sequence === '?' && game.hint) game.hint(now);
    else if (name === 'return' || name === 'enter' || name === 'space') {
      game.enter(this.#typed, now);
      this.#typed = '';
      this.#panes[0].chosen = -1;
    } else if (!meta && /^\P{C}+$/u.test(sequence)) this.#typed = (this.#typed + sequence).slice(0, LONGEST_ENTRY);
  }

  /** Commands take Ctrl, so that a word still being typed when the time runs out starts nothing. */
  #onControl(name: string, running: boolean, now: number): void {
    if (name === 'r') this.#turns++;
    else if (name === 'l') this.#game.toggleWordsLeft?.(now);
    else if (name === 'p') this.#game.togglePause?.(now);
    else if (name === 'u' || name === 'w') this.#typed = '';
    else if (running) return;
    else if (name === 'n') this.#game.next(now);
    else if (name === 'b') this.#game.nextLevel?.();
    else if (name === 'e') this.#game.saveSheets?.();
  }

  #view(now: number): View {
    const view = this.#game.view(now);
    const phase = view.phase === 'paused' ? 'playing' : view.phase;
    if (phase !== this.#phase) {
      if (phase === 'ended' && this.#phase === 'playing') ringBell();
      this.#phase = phase;
      this.#typed = '';
      this.#panes = [new ListPane(), new ListPane()];
    }
    return view;
  }

  #lists(view: View): WordList[][] {
    return [[{ title: 'Found', words: wordsOf(view.you, view) }], ...(view.outcome ? [revealedLists(view)] : [])];
  }

  #wordsIn(view: View, pane: number): ListedWord[] {
    return this.#lists(view)[pane]?.flatMap(({ words }) => words) ?? [];
  }

  get #active(): number {
    return this.#panes[1].chosen >= 0 ? 1 : 0;
  }

  #chosen(view: View): ListedWord | undefined {
    return this.#wordsIn(view, this.#active)[this.#panes[this.#active]!.chosen];
  }

  #move(view: View, by: number): void {
    const index = this.#wordsIn(view, this.#active).length > 0 ? this.#active : 1;
    const { length } = this.#wordsIn(view, index);
    const pane = this.#panes[index]!;
    const from = pane.chosen < 0 && by < 0 ? length : pane.chosen;
    pane.chosen = Math.min(Math.max(from + by, 0), length - 1);
  }

  #switchList(view: View, key: string): void {
    const to = key === 'tab' ? 1 - this.#active : Number(key === 'right');
    if (this.#wordsIn(view, to).length === 0) return;
    for (const [index, pane] of this.#panes.entries()) pane.chosen = index === to ? Math.max(pane.chosen, 0) : -1;
  }

  #keys({ phase }: View): string {
    const inRoom = !this.#game.end;
    if (phase === 'waiting') return '^N start  ^B computer  Esc leave';
    if (phase === 'ended') {
      return `↑↓ path  Tab list  ^R rotate  ^N new game  ${inRoom ? '^B computer  ^E save  ' : ''}Esc quit`;
    }
    return inRoom
      ? 'Enter add  ↑↓ path  ^R rotate  Esc leave'
      : 'Enter add  ? hint  ^L words left  ↑↓ path  ^R rotate  ^P pause  Esc end';
  }
}
