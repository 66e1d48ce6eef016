// Lists of seats to choose from.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../core/collections.ts';
import { describeGame, gameKey, legKey } from '../../core/scorer/labels.ts';
import { plural } from '../../core/wording.ts';
import { type DeskSeat, SEAT_STATES } from '../protocol.ts';
import type { Typist } from './typist.ts';
import { gameTitle, whereSeated } from './wording.ts';

interface SeatsProps {
  typist: Typist;
  seats: DeskSeat[];
  onOpen(seat: DeskSeat): void;
}

/** The leg of `near` starts open, or else the first. */
export function SeatsByLeg({ typist, seats, near, onOpen }: SeatsProps & { near?: DeskSeat }): JSX.Element {
  const legs = [...groupBy(seats, legKey)];
  const likelyLeg = legs.find(([key]) => near && key === legKey(near)) ?? legs[0];
  return (
    <>
      {legs.map((leg) => {
        const [key, inLeg] = leg;
        const title = gameTitle({ ...inLeg[0]!, table: null });
        return (
          <Collapsible key={key} title={title} count={inLeg.length} startsOpen={leg === likelyLeg}>
            {() => <Tables typist={typist} seats={inLeg} onOpen={onOpen} />}
          </Collapsible>
        );
      })}
    </>
  );
}

interface CollapsibleProps {
  title: string;
  count: number;
  startsOpen?: boolean;
  /** Called only while it is open, as an event may have thousands of sheets. */
  children(): JSX.Element;
}

export function Collapsible({ title, count, startsOpen = false, children }: CollapsibleProps): JSX.Element {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? startsOpen;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setChosen(currentTarget.open)}>
      <summary>
        <b>{title}</b> · {plural(count, 'sheet')}
      </summary>
      {isOpen && children()}
    </details>
  );
}

function Tables({ typist, seats, onOpen }: SeatsProps): JSX.Element {
  return (
    <>
      {[...groupBy(seats, gameKey)].map(([key, atTable]) => (
        <ul key={key} class="seats" aria-label={describeGame(atTable[0]!)}>
          {atTable.map((seat) => (
            <SeatRow
              key={seat.code}
              seat={seat}
              detail={whereSeated({ ...seat, round: null, leg: null })}
              status={typist.stateOf(seat) === SEAT_STATES.beingTyped ? 'Someone is typing it' : undefined}
              onOpen={() => onOpen(seat)}
            />
          ))}
        </ul>
      ))}
    </>
  );
}

interface SeatRowProps {
  seat: DeskSeat;
  detail: string;
  status?: string;
  onOpen(): void;
}

export function SeatRow({ seat, detail, status, onOpen }: SeatRowProps): JSX.Element {
  return (
    <li>
      <button type="button" class="seat" onClick={onOpen}>
        <span>
          {seat.player} <small>{detail}</small> {status && <em>{status}</em>}
        </span>{' '}
        <code>{seat.code}</code>
      </button>
    </li>
  );
}
