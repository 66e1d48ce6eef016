// The step in which a typist moves a saved sheet to the seat that it belongs to, or withdraws it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ApiError } from '../../web/api.ts';
import { verbatim } from '../../web/verbatim.ts';
import { type BoardView, type DeskSeat, type EventView, SEAT_STATES } from '../protocol.ts';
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
  const [code, setCode] = useState('');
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

  return (
    <section class="picker" aria-label="Move the sheet">
      <form
        class="card"
        onSubmit={(submit) => {
          submit.preventDefault();
          const to = typist.seatWithCode(code);
          if (to) move(to);
          else setFault(noSuchCode(code));
        }}
      >
        <h2>Whose sheet is it? Type its code, or choose it below.</h2>
        <div class="link">
          <input
            ref={verbatim}
            class="code"
            aria-label="The right code"
            placeholder="The paper’s code"
            enterkeyhint="go"
            required
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
          <button type="submit" class="primary">
            Move
          </button>
        </div>
        {isOwnBoard && (
          <label class="tick">
            <input type="checkbox" checked={withBoard} onChange={() => setBoardChoice(!withBoard)} />
            The board that I typed goes with it
          </label>
        )}
        {fault && (
          <p role="alert" class="fault">
            {fault}
          </p>
        )}
        <div class="actions">
          <DiscardButton label="Withdraw the sheet" question="Really withdraw?" onDiscard={() => move()} />
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        </div>
      </form>
      <section aria-label="Seats with no sheet">
        <SeatsByLeg typist={typist} seats={event.seats.filter(isEmpty)} near={seat} onOpen={move} />
      </section>
    </section>
  );
}
