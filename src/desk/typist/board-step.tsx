// The step in which a typist types a table's board, or checks it against the paper. A typist who is looking at the
// paper may not notice this step, and type the sheet's words into the grid. So every key is recorded, and if the typing
// looks like words, it can be moved to the sheet.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatBoard } from '../../core/board/board.ts';
import { casedBoard } from '../../core/board/fit-board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { plural } from '../../core/wording.ts';
import { wordsOfText } from '../../sheets/cells.ts';
import { Fault } from '../../web/parts.tsx';
import type { BoardView, DeskSeat, EventView, OwnWord } from '../protocol.ts';
import { BoardGrid } from '../web/board-grid.tsx';
import { type BoardDraft, verdictsOf } from './drafts.ts';
import { DiscardButton } from './notices.tsx';
import { newUnsent } from './outbox.ts';
import type { Typist } from './typist.ts';
import { useCheck } from './use-desk.ts';

/**
 * Matches text that seems to end in a word: three letters and a separator. A space after Q only means that it has no u.
 */
const WORD_END = /\p{L}{3}(?<!q)[\s,;]$/iu;

/**
 * Whether a board that was typed in pieces may be words that each happen to fill a row. A true board's rows are seldom
 * words, so it is enough that the desk has found half of them to be none.
 */
function mayBeWordPerRow(keys: string, checked: readonly OwnWord[] = []): boolean {
  const pieces = wordsOfText(keys);
  const notWords = verdictsOf(pieces, checked).filter((verdict) => verdict === 'not-a-word');
  return pieces.length > 1 && pieces.every(({ length }) => length >= 3) && 2 * notWords.length < pieces.length;
}

interface BoardStepProps {
  typist: Typist;
  event: EventView;
  seat: DeskSeat;
  /** The board as the desk has it. It is absent until the desk has answered. */
  atDesk?: BoardView;
  doubtful?: number[];
  /** `words` is what was typed here, if it turns out to be the sheet's words. */
  onDone(words?: string): void;
}

export function BoardStep({ typist, event, seat, atDesk, doubtful, onDone }: BoardStepProps): JSX.Element {
  const [fault, setFault] = useState('');
  const key = typist.boardKey(seat);
  const deskBoard = atDesk?.board ? parseBoard(atDesk.board) : undefined;
  // A refused draft is ignored here. `BoardRefusals` shows it, and this step shows the desk's board.
  const keptDraft = (): BoardDraft | undefined =>
    typist.boards.get(key)?.refusal ? undefined : typist.boards.get(key);
  const kept = keptDraft();
  const { rows, columns } = deskBoard && kept?.faces.length !== event.rows * event.columns ? deskBoard : event;
  const untouched: BoardDraft = {
    key,
    seat,
    revision: atDesk?.revision ?? 0,
    unsent: [],
    isChanged: false,
    keys: '',
    overflows: false,
    faces: deskBoard ? [...deskBoard.faces] : Array(rows * columns).fill(''),
  };
  /** Several changes can be made between two renders, so handlers read the draft afresh. */
  const latest = (): BoardDraft => keptDraft() ?? untouched;
  const change = (fields: Partial<BoardDraft>): void => typist.boards.set(key, { ...latest(), ...fields });
  const { faces, isChanged, overflows, keys } = latest();
  const checked = useCheck(typist, seat, wordsOfText(keys));
  // A board that was saved here may be still on its way to the desk, or back from it.
  const isSavedHere = kept && (!isChanged || kept.unsent.length > 0 || kept.revision > (atDesk?.revision ?? 0));
  const isNew = !deskBoard && !isSavedHere;
  const mayChange = !deskBoard || atDesk?.mayChange || isChanged;

  const mayBeWords = overflows || (fault !== '' && keys.trim() !== '');

  const emptyCubes = (): number => latest().faces.filter((face) => face === '').length;

  function recordKey(character: string, isExtra = false): void {
    const draft = latest();
    const keys = draft.keys + character;
    // Nobody corrects a board by typing three letters and a space.
    const endsWord = WORD_END.test(keys) && (!isNew || emptyCubes() % columns !== 0);
    change({ keys, overflows: draft.overflows || isExtra, hasWordEnd: draft.hasWordEnd || endsWord });
  }

  function save(): void {
    const draft = latest();
    const empty = emptyCubes();
    setFault(empty > 0 ? `The board still has ${plural(empty, 'empty cube')}.` : '');
    if (empty > 0) return;
    if (draft.isChanged) {
      const unsent = [
        ...draft.unsent,
        newUnsent(formatBoard(casedBoard({ rows, columns, faces: draft.faces }, typist.event!.alphabet))),
      ];
      change({ unsent, isChanged: false, keys: '', overflows: false, hasWordEnd: false });
      typist.outbox.send();
    }
    onDone();
  }

  function leave(words?: string): void {
    if (kept?.unsent.length) change({ isChanged: false, faces: [...parseBoard(kept.unsent.at(-1)!.content).faces] });
    else if (kept) typist.boards.set(key, undefined);
    onDone(words);
  }

  return (
    <section class="board-step" aria-label="The board">
      <h2>{isNew ? 'First, the board' : 'Is this the board on the paper?'}</h2>
      <BoardGrid
        alphabet={event.alphabet}
        rows={rows}
        columns={columns}
        faces={faces}
        doubtful={doubtful}
        takesFocus
        onChange={mayChange ? (next) => change({ faces: next, isChanged: true }) : undefined}
        onTyped={recordKey}
        // If the typing looks like words, Enter must not save it as the board. Only the button can.
        onEnter={() => {
          if (kept) recordKey(' ');
          const isLikeWords = latest().hasWordEnd || mayBeWordPerRow(latest().keys, checked?.words);
          if (overflows) setFault('Too many letters were typed. If the board is right, press Save the board.');
          else if (isLikeWords && emptyCubes() === 0)
            setFault('That was typed like words. If it is the board, press Save the board.');
          else save();
        }}
      />
      <div>
        <p>
          {isNew && 'You are the first at this table. Type its letters row by row. '}
          {Boolean(doubtful?.length) && 'Several words would fit if a marked cube were different. '}
          Look twice at M and W, N and Z, and U and V.
        </p>
        {!mayChange && (
          <p class="notice">{atDesk?.typedBy ?? 'Someone else'} entered it. If it is wrong, tell the organiser.</p>
        )}
        <Fault message={fault} />
        <div class="actions">
          <button type="button" class="primary" onClick={save}>
            {isNew || isChanged ? 'Save the board' : mayChange ? 'The board is right' : 'Back to the words'}
          </button>
          {mayBeWords && (
            <button type="button" onClick={() => leave(latest().keys)}>
              I was typing the words
            </button>
          )}
          {(isNew || isChanged) && (
            <button type="button" onClick={() => leave()}>
              {isNew ? 'I don’t have the board' : 'Cancel'}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}

export function BoardRefusals({ typist }: { typist: Typist }): JSX.Element {
  const refused = typist.boards.all().filter(({ refusal }) => refusal);
  return (
    <>
      {refused.map(({ key, seat, faces, refusal }) => (
        <section key={key} class="fault refusal" aria-label="Board not saved">
          <p role="alert">
            <b>Your board for {describeGame(seat)} was not saved.</b> {refusal!.message} Show this to the organiser.
          </p>
          <p class="typed">
            {formatBoard(
              casedBoard({ rows: typist.event!.rows, columns: typist.event!.columns, faces }, typist.event!.alphabet),
            )}
          </p>
          <div class="actions">
            <DiscardButton label="Discard my board" onDiscard={() => typist.boards.set(key, undefined)} />
          </div>
        </section>
      ))}
    </>
  );
}
