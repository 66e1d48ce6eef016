import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board, Path } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { fitAboveKeyboard } from '../../web/keyboard.ts';
import { LookUp } from '../../web/look-up.tsx';
import { blankBoard, type Mood, type Touches, Tray } from '../../web/tray.tsx';
import { isField, isTouchScreen } from '../../web/verbatim.ts';
import { WordList } from '../../web/word-list.tsx';
import { elapsed } from '../clock.ts';
import { revealedLists, wordsOf } from '../lists.ts';
import { isAwaitingResult } from '../notices.ts';
import type { View } from '../play.ts';
import { useAttentiveEffect } from './attention.ts';
import type { ScreenState } from './kept-game.ts';
import { Meter } from './meter.tsx';
import { Players } from './players.tsx';
import { useWordSoFar } from './use-word-so-far.ts';
import { WordField } from './word-field.tsx';

interface Props {
  view: View;
  now: number;
  screen: ScreenState;
  onScreen(change: Partial<ScreenState>): void;
  /** Left out when the game can take no more words, as in a room that has closed. */
  onEnter?(word: string): void;
  /** The buttons that this kind of game has. */
  children: ComponentChildren;
  /** What is holding up the player's words. It is the first line under the word field, so nothing scrolls to show it. */
  trouble?: string;
  /** Shown right under the board and the word field, where a player on a phone sees it. */
  notices?: ComponentChildren;
  /** What one of the buttons has opened. It is under them on a phone, and beside the board on a wide screen. */
  opened?: ComponentChildren;
  /** Shown between the players and the lists of words. */
  aside?: ComponentChildren;
}

const JUST_BEGUN_MS = 3000;
const LATE_TAP_MS = 2000;

/** True for a moment after the game ends. Buttons then appear where the cubes were, under a finger that is still tapping. */
function useJustEnded(hasEnded: boolean): boolean {
  const [hadEndedAWhileAgo, setHadEndedAWhileAgo] = useState(hasEnded);
  useEffect(() => {
    const timer = setTimeout(() => setHadEndedAWhileAgo(hasEnded), hasEnded ? LATE_TAP_MS : 0);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return hasEnded && !hadEndedAWhileAgo;
}

/** The board to draw. While a pause hides its letters, this is blank cubes in the same shape. */
function useBoard({ board, boardSize }: View): Board {
  return useMemo(() => (board ? parseBoard(board) : blankBoard(boardSize ?? { rows: 4, columns: 4 })), [board]);
}

/** A game in progress or finished, alone or in a room. */
export function GameScreen({
  view,
  now,
  screen,
  onScreen,
  onEnter,
  children,
  trouble,
  notices,
  opened,
  aside,
}: Props): JSX.Element {
  const { phase, reuse, answer, hint, outcome } = view;
  const board = useBoard(view);
  const takesWords = phase === 'playing' && onEnter !== undefined && !isAwaitingResult(view, now);
  const word = useWordSoFar({ board, reuse, screen, onScreen, onEnter: (text) => onEnter?.(text) });
  const justEnded = useJustEnded(phase === 'ended');
  const revealed = useMemo(() => revealedLists(view), [outcome]);
  const field = useRef<HTMLInputElement>(null);
  const stage = useRef<HTMLDivElement>(null);

  /**
   * On a touch screen, focusing the field would open a keyboard over the cubes. There the board takes the focus instead,
   * so that the letters of a real keyboard still reach `onKeyDown`.
   */
  function focusField(): void {
    if (!takesWords) return;
    if (!isTouchScreen()) field.current!.focus({ preventScroll: true });
    else if (!stage.current!.matches(':focus-within')) stage.current!.focus({ preventScroll: true });
  }
  useAttentiveEffect(focusField, [takesWords, hint?.text, Boolean(view.wordsLeft), screen.turns]);
  // The button that starts a game may lie far down the page.
  useAttentiveEffect(() => {
    if (takesWords && elapsed(view.clock, now) < JUST_BEGUN_MS) stage.current!.scrollIntoView({ block: 'nearest' });
  }, [takesWords]);

  /** A browser keeps only the field clear of a phone's keyboard. The player needs the board and the answer too. */
  function showAboveKeyboard(): void {
    if (!field.current?.matches('[data-short] :focus')) return;
    stage.current!.scrollIntoView({ block: 'start' });
    field.current.form!.scrollIntoView({ block: 'nearest' });
  }
  useLayoutEffect(() => fitAboveKeyboard(stage.current!.parentElement!, showAboveKeyboard), []);
  useEffect(showAboveKeyboard, [answer, trouble]);

  /** A letter or Backspace goes to the word field, whichever button was pressed last. */
  function onKeyDown({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
    const isTyping = /^(?:\p{L}|Backspace)$/u.test(key) && !ctrlKey && !metaKey && !altKey;
    if (takesWords && isTyping && !isField(target)) field.current!.focus({ preventScroll: true });
  }
  const touches: Touches = {
    ...word.touches,
    press(cell) {
      focusField();
      word.touches.press(cell);
    },
  };

  const chosen = (outcome?.words ?? view.found).find((entry) => entry.word === screen.chosen);
  function highlight(): [path: Path | undefined, mood?: Mood] {
    if (phase === 'paused') return [undefined];
    if (chosen || phase !== 'playing') return [chosen?.path];
    if (screen.typed) return [word.path, 'hint'];
    return answer ? [answer.path ?? undefined, answer.verdict === 'scored' ? 'good' : 'bad'] : [hint?.path, 'hint'];
  }
  const [path, mood] = highlight();
  const choosing = { chosen: screen.chosen, onChoose: (next: string | undefined) => onScreen({ chosen: next }) };
  const own = wordsOf(view.you, view);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only passes on keys from the controls inside it
    <div class={`game-screen ${phase}`} onKeyDown={onKeyDown}>
      <div class="stage" ref={stage} tabIndex={-1}>
        <Meter view={view} now={now} />
        <div class="felt">
          <Tray
            board={board}
            turns={screen.turns}
            path={path}
            mood={mood}
            mute={phase === 'paused'}
            touches={takesWords ? touches : undefined}
          />
          {phase === 'paused' && <p class="cover">Paused</p>}
          {outcome && <LookUp word={chosen?.word} language={outcome.language} />}
        </div>
        {!outcome && (
          <WordField
            view={view}
            field={field}
            typed={screen.typed}
            word={word}
            takesWords={takesWords}
            trouble={trouble}
          />
        )}
        {notices}
        <fieldset class="actions" disabled={justEnded}>
          <button type="button" data-quick-taps onClick={() => onScreen({ turns: (screen.turns + 1) % 4 })}>
            Rotate
          </button>
          {children}
        </fieldset>
      </div>
      <div class="side">
        {opened}
        {view.players.length > 1 && <Players view={view} />}
        {aside && (
          <fieldset class="side" disabled={justEnded}>
            {aside}
          </fieldset>
        )}
        <div class="card lists">
          <WordList title="Your words" words={outcome ? own : own.toReversed()} empty="None yet." {...choosing} />
        </div>
        {revealed.length > 0 && (
          <div class="card lists">
            {revealed.map(({ title, words }) => (
              <WordList key={title} title={title} words={words} {...choosing} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
