// Every edit, with who made it and when.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../core/wording.ts';
import { Fault } from '../../web/parts.tsx';
import type { HistoryItem } from '../protocol.ts';
import { withQuery } from '../web/client.ts';
import { ActionButton } from './action.tsx';
import { useDesk, useEdit, useFetched } from './context.ts';
import { Time } from './parts.tsx';

export function EditRow({ item }: { item: HistoryItem }): JSX.Element {
  const { number, time, by, what, undone, changesDraw } = item;
  const edit = useEdit();
  const { goTo } = useDesk();
  return (
    <li class={undone ? 'edit undone' : 'edit'}>
      <div>
        <p>{what}</p>
        <small class="facts">
          <Time iso={time} /> · {by} · edit {number}
        </small>
      </div>
      {undone ? (
        <span class="quiet">Undone</span>
      ) : changesDraw ? (
        <button type="button" onClick={() => goTo({ screen: 'draw' })}>
          Open the draw
        </button>
      ) : (
        <ActionButton label={`Undo edit ${number}`} work={() => edit('undo', { number }, `Edit ${number} is undone.`)}>
          Undo
        </ActionButton>
      )}
    </li>
  );
}

export function HistoryScreen(): JSX.Element {
  const { client, overview } = useDesk();
  // Newer edits are shown only when the organiser asks. If they appeared at the top by themselves, the rows would move,
  // and the organiser could press the wrong Undo.
  const [newest, setNewest] = useState(overview.edits);
  const [before, setBefore] = useState<number>();
  const path = withQuery('history', { before: before ?? newest + 1 });
  const { value: items, error } = useFetched<HistoryItem[]>(client, path, overview.edits);
  const oldest = items?.at(-1)?.number ?? 1;
  const unseen = overview.edits - newest;
  function showNewest(): void {
    setNewest(overview.edits);
    setBefore(undefined);
  }
  function showEarlier(): void {
    setBefore(oldest);
    scrollTo(0, 0);
  }
  return (
    <>
      <div class="heading">
        <h1>History</h1>
        <button type="button" disabled={unseen === 0 && before === undefined} onClick={showNewest}>
          {unseen > 0 ? `Show ${plural(unseen, 'new edit')}` : 'Show the newest'}
        </button>
      </div>
      <Fault message={error?.message} />
      {items && (
        <section class="card" aria-label="Edits">
          {items.length === 0 && <p>Nothing has been typed or changed yet.</p>}
          <ul class="rows">
            {items.map((item) => (
              <EditRow key={item.number} item={item} />
            ))}
          </ul>
          {oldest > 1 && (
            <button type="button" onClick={showEarlier}>
              Show earlier edits
            </button>
          )}
        </section>
      )}
    </>
  );
}
