// The controls with which the organiser begins a leg without the clock.
import type { JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { legKey } from '../../core/scorer/labels.ts';
import { capitalised, plural } from '../../core/wording.ts';
import type { LegLabels } from '../protocol.ts';
import { ActionButton } from './action.tsx';
import { useDesk } from './context.ts';
import { describeLeg, isToCome, type SeatWithStatus, seatsOf } from './seats.ts';

interface LegButtonProps {
  command: 'begin-leg' | 'take-back-leg';
  of: LegLabels;
}

function LegButton({ command, of: { round, leg } }: LegButtonProps): JSX.Element {
  const { client } = useDesk();
  const name = describeLeg({ round, leg });
  return (
    <ActionButton work={() => client.json('display', { do: command, round, leg })}>
      {command === 'begin-leg' ? `Begin ${name}` : `Take back the start of ${name}`}
    </ActionButton>
  );
}

const countSheets = (seats: readonly SeatWithStatus[]): number =>
  seats.filter((seat) => !isToCome(seat) && seat.state !== 'forfeited').length;

/** Offers the next leg, and any later one that has sheets although it has not begun. */
export function BeginLegs(): JSX.Element {
  const desk = useDesk();
  const { toCome, display } = desk.overview;
  const legs = groupBy(seatsOf(desk), legKey);
  const waiting = toCome.flatMap((key) => {
    const seats = legs.get(key);
    return seats && countSheets(seats) > 0 ? [seats] : [];
  });
  // An event with real dice follows its sheets until its organiser begins a leg, and so needs no button.
  const next = desk.event.rolled || display.begun.length > 0 ? legs.get(toCome[0] ?? '') : undefined;
  const last = legs.get(display.begun.at(-1) ?? '');
  return (
    <>
      {waiting.map((seats) => (
        <div key={legKey(seats[0]!)} class="notice">
          <p>
            {capitalised(describeLeg(seats[0]!))} has not begun, but has {plural(countSheets(seats), 'sheet')}. Begin it
            if it was played, so that the room sees its results. If not, check the leg on the papers.
          </p>
          <div class="buttons">
            <LegButton command="begin-leg" of={seats[0]!} />
          </div>
        </div>
      ))}
      <div class="buttons">
        {next && !waiting.includes(next) && <LegButton command="begin-leg" of={next[0]!} />}
        {last?.some(isToCome) && !display.clock && <LegButton command="take-back-leg" of={last[0]!} />}
      </div>
    </>
  );
}
