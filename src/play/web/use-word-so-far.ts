import { useMemo, useRef } from 'preact/hooks';
import { BLOCKED, type Board, type Path } from '../../core/board/board.ts';
import { isQuickToTrace, pathOf } from '../../core/board/trace.ts';
import { fold } from '../../core/dictionary/spelling.ts';
import { alphabetOf, lowerCased } from '../../core/letters/alphabet.ts';
import { LANGUAGES } from '../../core/letters/languages.ts';
import { isSpelled } from '../../core/letters/letters.ts';
import type { Touches } from '../../web/tray.tsx';
import { Gesture } from './gesture.ts';
import { EMPTY_FIELD, type ScreenState } from './kept-game.ts';

/** The word that the player has begun, and every way to change it. */
export interface WordSoFar {
  /** Its cubes. This is empty if the text in the field is not on the board. */
  path: Path;
  touches: Touches;
  type(text: string): void;
  undo(): void;
  enter(text: string): void;
  /** The language whose capitals the field must use, if they are not the page's. */
  language?: string;
}

interface Options {
  board: Board;
  reuse: boolean;
  screen: ScreenState;
  onScreen(change: Partial<ScreenState>): void;
  onEnter(word: string): void;
}

type Field = Pick<ScreenState, 'typed' | 'tapped'>;

/** A view has no alphabet, so a word is folded only if the board's letters fit just one language, as Hebrew's do. */
function spellingOn({ faces, hasDotlessI = false }: Board): (typed: string) => string {
  const letters = faces.filter((face) => face !== BLOCKED).join('');
  const [only, another] = LANGUAGES.map(alphabetOf).filter((alphabet) => isSpelled(letters, alphabet));
  return (typed) => (only && !another ? fold(typed, only) : lowerCased(typed, hasDotlessI));
}

/** The text in the field decides which cubes are lit, so the two can't get out of step, whatever changed the text. */
export function useWordSoFar({ board, reuse, screen, onScreen, onEnter }: Options): WordSoFar {
  const gesture = useRef<Gesture | undefined>(undefined);
  // A wrong tap can replace the whole word, so Undo needs to know what was there.
  const lastTouch = useRef<{ before: Field; after: string } | undefined>(undefined);
  const spelling = (cells: Path): string => cells.map((cell) => board.faces[cell]).join('');

  const spell = useMemo(() => spellingOn(board), [board]);

  const { typed } = screen;
  const tapped = screen.tapped && spelling(screen.tapped) === typed ? screen.tapped : undefined;
  const traced = (): Path | undefined =>
    isQuickToTrace(board) ? pathOf(board, spell(typed.trim()), reuse) : undefined;
  const path = tapped ?? traced() ?? [];

  function show(field: Field): void {
    lastTouch.current = undefined;
    onScreen({ ...EMPTY_FIELD, ...field });
  }
  const showCubes = (cells: Path): void => show({ typed: spelling(cells), tapped: cells });

  function type(text: string): void {
    if (!tapped || !typed.startsWith(spell(text))) show({ typed: text });
    // Backspace takes whole cubes off a tapped word, so that no Q is left of a Qu.
    else showCubes(tapped.filter((_, step) => spelling(tapped.slice(0, step + 1)).length <= text.length));
  }
  function undo(): void {
    if (lastTouch.current?.after === typed) show(lastTouch.current.before);
    else type([...typed].slice(0, -1).join(''));
  }
  function enter(text: string): void {
    show({ typed: '' });
    onEnter(text);
  }

  const touches: Touches = {
    press(cell) {
      gesture.current = new Gesture(cell, path, board, reuse);
      showCubes(gesture.current.path);
      lastTouch.current = { before: { typed, tapped }, after: spelling(gesture.current.path) };
    },
    dragTo(cell) {
      const before = gesture.current!.path;
      gesture.current!.dragTo(cell);
      if (gesture.current!.path !== before) showCubes(gesture.current!.path);
    },
    release() {
      const { entersWord, path: cells } = gesture.current!;
      // A second tap on a word of one cube only clears it.
      if (entersWord) enter(cells.length > 1 ? spelling(cells) : '');
    },
  };
  return { path, touches, type, undo, enter, language: board.hasDotlessI ? 'tr' : undefined };
}
