// Buttons and forms that send the desk a request. Each is busy until the answer comes, and shows any error beside
// itself.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../../web/api.ts';
import { asksForEncoding, EncodingChoice } from '../../web/encoding-choice.tsx';
import { valuesOf } from '../../web/fields.tsx';
import { Fault } from '../../web/parts.tsx';
import { type RequestState, useRequest } from '../../web/use-request.ts';
import { Declined } from './ask-first.tsx';

const NO_ANSWER =
  'The desk did not answer, so this may not have been done. When it is back, look before you try again.';

function describe(error: Error): string | undefined {
  if (error instanceof Declined) return undefined;
  return error instanceof ApiError && error.isUnanswered ? NO_ANSWER : error.message;
}

export function useAction(): RequestState {
  return useRequest({ oneAtATime: true, describe });
}

interface ButtonProps {
  work(): unknown;
  children: ComponentChildren;
  class?: string;
  label?: string;
  /** Unlike a disabled button, an unavailable one keeps the keyboard's focus. */
  unavailable?: boolean;
  /** An action that several buttons share, so that only one of them works at a time. Its owner must show its fault. */
  action?: RequestState;
}

export function ActionButton({ work, children, label, unavailable, action, ...rest }: ButtonProps): JSX.Element {
  const own = useAction();
  const { busy, run } = action ?? own;
  function onClick({ detail: clicksInARow }: MouseEvent): void {
    // The second half of a double click would land on whatever has taken the first button's place.
    if (!unavailable && clicksInARow <= 1) run(work);
  }
  return (
    <>
      <button
        type="button"
        class={rest.class}
        aria-label={label}
        aria-busy={busy}
        aria-disabled={busy || unavailable}
        onClick={onClick}
      >
        {children}
      </button>
      <Fault message={own.fault} />
    </>
  );
}

interface FormProps {
  /** The button's text. */
  submit: string;
  work(values: Record<string, string>, form: HTMLFormElement): unknown;
  /** More buttons, to go beside the one that submits. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export function ActionForm({ submit, work, beside, children }: FormProps): JSX.Element {
  const { busy, fault, run } = useAction();
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    run(() => work(valuesOf(form), form));
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <Fault message={fault} />
      {asksForEncoding(fault) && <EncodingChoice />}
      <div class="buttons">
        <button type="submit" class="primary" aria-busy={busy} aria-disabled={busy}>
          {submit}
        </button>
        {beside}
      </div>
    </form>
  );
}

interface ConfirmButtonProps {
  /** The texts of the button that asks, and of the one that goes ahead. */
  ask: string;
  yes: string;
  work(): unknown;
  class?: string;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button that asks for confirmation, for a step that would affect other people in the room. */
export function ConfirmButton({ ask, yes, work, children, ...rest }: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  async function goAhead(): Promise<void> {
    await work();
    setAsking(false);
  }
  return (
    <div class="stack">
      <div class="buttons">
        <button
          type="button"
          class={isAsking ? undefined : rest.class}
          aria-expanded={isAsking}
          onClick={() => setAsking(true)}
        >
          {ask}
        </button>
      </div>
      {isAsking && (
        <div class="notice stack" role="alert">
          {children}
          <div class="buttons">
            <ActionButton class="primary" work={goAhead}>
              {yes}
            </ActionButton>
            <button type="button" onClick={() => setAsking(false)}>
              Not now
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
