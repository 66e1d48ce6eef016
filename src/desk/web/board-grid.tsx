// A grid of fields for typing a board, one cell at a time. Its styles are in styles/board-grid.css.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeAssumed } from '../../core/board/assumed-cells.ts';
import { BLOCKED, LONGEST_FACE, OTHER_BLOCKED_SIGNS, showFace } from '../../core/board/board.ts';
import { lowerFace } from '../../core/board/faces.ts';
import { fitBoard, spelledFace } from '../../core/board/fit-board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { JoggleError } from '../../core/errors.ts';
import { type Alphabet, describeAlphabet, readsIAsDotless } from '../../core/letters/alphabet.ts';
import { isSpelled } from '../../core/letters/letters.ts';
import { keepFocus, verbatim } from '../../web/verbatim.ts';

interface BoardGridProps {
  /** The letters that a cell takes. */
  alphabet: Alphabet;
  rows: number;
  columns: number;
  /** The face of each cell, as in a `Board`, but with `''` for a cell that is still empty. */
  faces: readonly string[];
  /** If this is left out, the board is read-only. */
  onChange?(faces: string[]): void;
  /** Enter was pressed in a cell. */
  onEnter?(): void;
  /**
   * Is called with each character as it was typed. `isExtra` says that the board was already full, so no cell changed.
   */
  onTyped?(character: string, isExtra: boolean): void;
  /** The cells to mark, from 0. */
  doubtful?: readonly number[];
  /** Whether the first marked or empty cell takes the focus when the grid appears. */
  takesFocus?: boolean;
}

/**
 * What the next letter is expected to be: part of a cube with two letters, or the u of a Qu that is already filled in.
 * When nothing is expected, a letter fills the cell and the cursor moves on.
 */
type Expecting = 'first-of-two' | 'second-of-two' | 'u-after-q';

export function BoardGrid(props: BoardGridProps): JSX.Element {
  const { alphabet, rows, columns, faces, onChange, onEnter, onTyped, doubtful = [], takesFocus } = props;
  const grid = useRef<HTMLFieldSetElement>(null);
  /**
   * Where the next letter goes. After the last cell, `cell` is one past the end, so that an extra letter overwrites
   * nothing. `replacing` says that the field's whole text was selected before the latest input.
   */
  const cursor = useRef<{ cell: number; expecting?: Expecting; replacing?: boolean }>({ cell: 0 }).current;
  const [note, setNote] = useState('');
  const size = rows * columns;

  function moveTo(cell: number, expecting?: Expecting): void {
    const field = grid.current!.querySelectorAll('input')[Math.min(cell, size - 1)]!;
    field.focus();
    field.select();
    Object.assign(cursor, { cell, expecting });
  }

  useLayoutEffect(() => {
    if (takesFocus) moveTo(doubtful[0] ?? Math.max(faces.indexOf(''), 0));
  }, []);

  function type(text: string): void {
    const next = [...faces];
    setNote('');
    for (const character of text.normalize('NFC')) {
      const { cell, expecting } = cursor;
      const lower = OTHER_BLOCKED_SIGNS.includes(character)
        ? BLOCKED
        : lowerFace(character, alphabet.letters.includes('ı'));
      const letter = spelledFace(lower, alphabet) ?? lower;
      const isFace = isSpelled(letter, alphabet) || letter === BLOCKED;
      // Q fills a cell with Qu, but many people type the u as well, so it is skipped. If that u was really the next
      // cube, the board ends one cell short, which the typist will notice.
      const isUOfQu = expecting === 'u-after-q' && letter === 'u';
      const isExtra = isFace && !isUOfQu && cell === size;
      onTyped?.(character, isExtra);
      if (isExtra) setNote(`That is more than the ${size} cubes of the board. Check each row.`);
      else if (!isFace && /\p{L}/u.test(letter)) {
        setNote(
          `The dictionary has no letter ${showFace(letter)}: its alphabet is ${describeAlphabet(alphabet)}. Check the cube, and the language of the keyboard.`,
        );
        moveTo(cell, expecting);
      } else if (isUOfQu) moveTo(cell);
      else if (letter === '[') moveTo(cell, 'first-of-two');
      else if (expecting === 'second-of-two') {
        if (isSpelled(letter, alphabet)) next[cell] = (next[cell] + letter).slice(0, LONGEST_FACE);
        moveTo(cell + 1);
      } else if (expecting === 'first-of-two' && isSpelled(letter, alphabet)) {
        next[cell] = letter;
        moveTo(cell, 'second-of-two');
      } else if (isFace) {
        next[cell] = letter === 'q' ? 'qu' : letter;
        moveTo(cell + 1, letter === 'q' ? 'u-after-q' : undefined);
      } else moveTo(cell);
    }
    onChange?.(next);
  }

  function paste(text: string): void {
    try {
      const board = fitBoard(parseBoard(text), alphabet);
      const fits = board.rows === rows && board.columns === columns;
      setNote(
        fits
          ? (describeAssumed(board) ?? '')
          : `That board is ${board.rows} by ${board.columns}, and this one is ${rows} by ${columns}.`,
      );
      if (!fits) return;
      onChange?.([...board.faces]);
      moveTo(size);
    } catch (error) {
      if (!(error instanceof JoggleError)) throw error;
      setNote(error.message);
    }
  }

  function clear(cell: number): void {
    setNote('');
    onChange?.(faces.map((face, index) => (index === cell ? '' : face)));
    moveTo(cell);
  }

  /** A phone's keyboard does not report which key was pressed, so that is worked out from the change in the field. */
  function onInput(field: HTMLInputElement, cell: number, inputType = ''): void {
    const shown = showFace(faces[cell] ?? '', readsIAsDotless(alphabet));
    const typed = cursor.replacing ? field.value : field.value.replace(shown, '');
    field.value = shown;
    if (inputType.startsWith('delete')) clear(cell);
    else if (typed.length > LONGEST_FACE) paste(typed);
    else type(typed);
  }

  function onKeyDown(event: KeyboardEvent, cell: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (event.key === 'Enter' && onEnter) onEnter();
    else if (event.key === 'Backspace' && onChange) clear(faces[cell] ? cell : Math.max(cell - 1, 0));
    else if (step && cell + step >= 0 && cell + step < size) moveTo(cell + step);
    else return;
    event.preventDefault();
  }

  return (
    <div class="board-grid" style={{ '--columns': columns }}>
      <fieldset ref={grid} aria-label="Board">
        {Array.from({ length: size }, (_, cell) => (
          <input
            key={cell}
            ref={verbatim}
            class={faces[cell] === BLOCKED ? 'blocked' : undefined}
            aria-label={`Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`}
            aria-invalid={doubtful.includes(cell)}
            readOnly={!onChange}
            enterkeyhint="done"
            value={showFace(faces[cell] ?? '', readsIAsDotless(alphabet))}
            onFocus={() => Object.assign(cursor, { cell, expecting: undefined })}
            onClick={() => moveTo(cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
              cursor.replacing = selectionStart === 0 && selectionEnd === value.length;
            }}
            onInput={(event) => onInput(event.currentTarget, cell, event.inputType)}
            onPaste={(event) => {
              const text = event.clipboardData?.getData('text') ?? '';
              if (!onChange || text.length <= LONGEST_FACE) return;
              event.preventDefault();
              paste(text);
            }}
          />
        ))}
      </fieldset>
      {onChange && (
        <div class="actions">
          <button
            type="button"
            onMouseDown={keepFocus}
            onClick={() => {
              moveTo(Math.min(cursor.cell, size - 1), 'first-of-two');
              setNote('Type both letters of this cube. For a Q with no u, type Q and a space.');
            }}
          >
            Two letters
          </button>
          <button type="button" data-quick-taps onMouseDown={keepFocus} onClick={() => type(BLOCKED)}>
            Blocked cube
          </button>
        </div>
      )}
      <p role="status">{note}</p>
    </div>
  );
}
