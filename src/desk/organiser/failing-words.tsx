// Lists the invalid words of a sheet as the organiser types it, so that a slip is seen while the paper is still at
// hand.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeVerdict, isValid } from '../../core/scorer/verdict.ts';
import type { CheckedSheet, CheckRequest } from '../protocol.ts';
import { useDesk } from './context.ts';

/** Longer than the gap between two keys, so that a word is seldom marked while it is half typed. */
const CHECK_AFTER_MS = 400;

export function FailingWords({ sheet, board }: { sheet: CheckRequest; board: string | null }): JSX.Element {
  const { client } = useDesk();
  const [checked, setChecked] = useState<CheckedSheet>();
  useEffect(() => {
    const superseded = new AbortController();
    const timer = setTimeout(() => {
      // If the desk does not answer or refuses the words, saving will say so.
      client.json<CheckedSheet>('check', sheet, { signal: superseded.signal }).then(setChecked, () => {});
    }, CHECK_AFTER_MS);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [client, JSON.stringify(sheet), board]);

  const failing = checked?.words.filter(({ typed, verdict }) => !isValid(verdict) && sheet.words.includes(typed)) ?? [];
  return (
    <div role="status" class="failing">
      {failing.length > 0 && (
        <p>
          Check against the paper:{' '}
          {failing.map(({ typed, verdict }, index) => (
            <span key={index} class="failing-word">
              {typed} <small>{describeVerdict(verdict)}</small>
            </span>
          ))}
        </p>
      )}
      {failing.length > 0 && checked?.doubtfulCells && (
        <p>These words suggest that the board was mistyped. Check the board too.</p>
      )}
    </div>
  );
}
