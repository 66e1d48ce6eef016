// The step in which a typist moves a saved sheet to the seat that it belongs to, or withdraws it.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ApiError } from '../../web/api.ts';
import { Fault } from '../../web/parts.tsx';
import { type BoardView, type DeskSeat, type EventView, SEAT_STATES } from '../protocol.ts';
import { CodeForm } from './code-form.tsx';
import type { SheetDraft } from './drafts.ts';
import { DiscardButton } from './notices.tsx';
import { SeatsByLeg } from './seat-lists.tsx';
import type { Typist } from './typist.ts';
import { noSuchCode } from './wording.ts';

interface MoveStepProps {
  typist: Typist;
  event: EventView;
  draft: SheetDraft;
  seat: DeskSeat;
  board?: BoardView;
  onCancel(): void;
}

export function MoveStep({ typist, event, draft, seat, board, onCancel }: MoveStepProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState('');
  const [boardChoice, setBoardChoice] = useState<boolean>();
  const isEmpty = (other: DeskSeat): boolean => typist.stateOf(other) === SEAT_STATES.missing;
  const isOwnBoard = Boolean(board?.board && board.mayChange);
  // While the table has other sheets, the board is more likely to be theirs.
  const isAlone = typist.seatsAtTable(seat).every((other) => other.code === seat.code || isEmpty(other));
  const withBoard = isOwnBoard && (boardChoice ?? isAlone);

  function move(to?: DeskSeat): void {
    if (to && typist.draftOf(to)?.isChanged) setFault(`You have begun another sheet for ${to.player}. Open it first.`);
    else typist.move(draft, seat, to, withBoard).catch((error: ApiError) => setFault(error.message));
  }

  function enter(): void {
    const code = field.current!.value;
    const to = typist.seatWithCode(code);
    if (to) move(to);
    else setFault(noSuchCode(code));
  }

  return (
    <section class="picker" aria-label="Move the sheet">
      <CodeForm
        heading={<h2>Whose sheet is it? Type its code, or choose it below.</h2>}
        field={field}
        label="The right code"
        placeholder="The paper’s code"
        required
        submit="Move"
        onEnter={enter}
      >
        {isOwnBoard && (
          <label class="tick">
            <input type="checkbox" checked={withBoard} onChange={() => setBoardChoice(!withBoard)} />
            The board that I typed goes with it
          </label>
        )}
        <Fault message={fault} />
        <div class="actions">
          <DiscardButton label="Withdraw the sheet" question="Really withdraw?" onDiscard={() => move()} />
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        </div>
      </CodeForm>
      <section aria-label="Seats with no sheet">
        <SeatsByLeg typist={typist} seats={event.seats.filter(isEmpty)} near={seat} onOpen={move} />
      </section>
    </section>
  );
}
