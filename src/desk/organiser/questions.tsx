// A list of things to decide, each with one press. Its rows never move while the organiser works down it.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Fault } from '../../web/parts.tsx';
import { ActionButton, useAction } from './action.tsx';
import { postEdit, useDesk } from './context.ts';

export interface StableRow<T> {
  item: T;
  /** Whether the desk still lists it. */
  isOpen: boolean;
}

/**
 * Every item that has ever been among `items`, in the order in which they first appeared. A closed item keeps its place
 * and a new one goes last, so that a press never lands on a different item from the one that was just read. To start
 * afresh, give the component a new key.
 */
export function useStableRows<T>(items: readonly T[], idOf: (item: T) => string): StableRow<T>[] {
  const seen = useRef(new Map<string, T>()).current;
  for (const item of items) seen.set(idOf(item), item);
  const openIds = new Set(items.map(idOf));
  return Array.from(seen, ([id, item]) => ({ item, isOpen: openIds.has(id) }));
}

export interface Answer {
  label: string;
  primary?: boolean;
  /** The route and body of the request that gives this answer. */
  path: string;
  body: object;
}

interface Props {
  isOpen: boolean;
  answers: Answer[];
  /** A button that leads to more about it. */
  more?: ComponentChildren;
  children: ComponentChildren;
}

export function Question({ isOpen, answers, more, children }: Props): JSX.Element {
  const { client, showDone } = useDesk();
  const action = useAction();
  const [answered, setAnswered] = useState<{ label: string; number: number }>();
  // A closed question keeps its buttons, and with them its height.
  const offered = useRef(answers);
  if (isOpen) offered.current = answers;
  // If the answer is undone elsewhere, the question opens again, and this row must forget that it was answered.
  useEffect(() => {
    if (isOpen) setAnswered(undefined);
  }, [isOpen]);

  async function edit(path: string, body: object): Promise<number> {
    const { number, effects } = await postEdit(client, path, body);
    showDone(effects[0] ? { text: effects.join(' ') } : undefined);
    return number!;
  }
  async function give({ label, path, body }: Answer): Promise<void> {
    setAnswered({ label, number: await edit(path, body) });
  }
  async function undo(): Promise<void> {
    await edit('undo', { number: answered!.number });
    setAnswered(undefined);
  }
  const isClosed = answered !== undefined || !isOpen;
  return (
    <li class={isClosed ? 'question closed' : 'question'}>
      <div>{children}</div>
      <div class="answers">
        <div class="buttons">
          {offered.current.map((answer) => (
            <ActionButton
              key={answer.label}
              class={answered?.label === answer.label ? 'chosen' : answer.primary ? 'primary' : undefined}
              action={action}
              unavailable={isClosed}
              work={() => give(answer)}
            >
              {answer.label}
            </ActionButton>
          ))}
        </div>
        <div class="outcome">
          <span role="status">{answered ? '✓ Answered' : !isOpen && 'No longer open'}</span>
          {answered ? (
            <ActionButton action={action} work={undo}>
              Undo
            </ActionButton>
          ) : (
            more
          )}
        </div>
      </div>
      <Fault message={action.fault} />
    </li>
  );
}
