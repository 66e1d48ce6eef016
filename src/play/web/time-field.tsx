import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SECONDS } from '../clock.ts';

const TIMES = [
  ['30', '30 seconds'],
  ['60', '1 minute'],
  ['90', '90 seconds'],
  ['120', '2 minutes'],
  ['180', '3 minutes'],
  ['300', '5 minutes'],
  ['0', 'No limit'],
] as const;
const OTHER = 'other';

/** Gives its form the field `seconds`: one of the usual times, or any number that the player types. */
export function TimeField({ seconds }: { seconds: string }): JSX.Element {
  const [chosen, setChosen] = useState(TIMES.some(([time]) => time === seconds) ? seconds : OTHER);
  const isOther = chosen === OTHER;
  return (
    <>
      <label>
        Time
        <select
          name={isOther ? undefined : 'seconds'}
          value={chosen}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          {TIMES.map(([time, text]) => (
            <option key={time} value={time}>
              {text}
            </option>
          ))}
          <option value={OTHER}>Other…</option>
        </select>
      </label>
      {isOther && (
        <label>
          Seconds
          <input name="seconds" type="number" min={0} max={MAX_SECONDS} defaultValue={seconds} required />
        </label>
      )}
    </>
  );
}
