// Small pieces that several screens use.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../core/scorer/names.ts';
import { thousands } from '../../core/wording.ts';
import { verbatimName } from '../../web/verbatim.ts';
import { type SeatWithStatus, STATES } from './seats.ts';

/** Enough rows to fill a few screens, and few enough to render again after every change. */
const ROWS_AT_ONCE = 50;

export function NameField({ label, name, value }: { label: string; name: string; value?: string }): JSX.Element {
  return (
    <label>
      {label}
      <input ref={verbatimName} name={name} required maxLength={MAX_NAME_LENGTH} defaultValue={value} />
    </label>
  );
}

interface NumberProps
  extends Pick<JSX.IntrinsicElements['input'], 'min' | 'placeholder' | 'defaultValue' | 'required'> {
  label: string;
  name: string;
}

export function NumberField({ label, ...input }: NumberProps): JSX.Element {
  return (
    <label>
      {label}
      <input type="number" min={1} {...input} />
    </label>
  );
}

/** The coloured sign of a seat's state. Screen readers skip it, so the button that holds it must name the state. */
export function StateSign({ state }: Pick<SeatWithStatus, 'state'>): JSX.Element {
  return (
    <span class={`seat ${state}`} aria-hidden="true">
      {STATES[state].sign}
    </span>
  );
}

/** A list that shows its first rows, and more on request. `row` gives an `<li>`. */
export function LongList<T>({ items, row }: { items: readonly T[]; row(item: T): JSX.Element }): JSX.Element | null {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  if (items.length === 0) return null;
  return (
    <>
      <ul class="rows">{items.slice(0, shown).map(row)}</ul>
      {items.length > shown && (
        <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more ({thousands(items.length - shown)} left)
        </button>
      )}
    </>
  );
}

/** The time of day, with the date unless it is today. */
export function Time({ iso }: { iso: string }): JSX.Element {
  const time = new Date(iso);
  const isToday = time.toDateString() === new Date().toDateString();
  const text = time.toLocaleString([], { timeStyle: 'short', dateStyle: isToday ? undefined : 'medium' });
  return <time dateTime={iso}>{text}</time>;
}
