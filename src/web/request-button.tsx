// What a page shows around a request: a button that says when it is busy, and an outcome in view.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Fault } from './parts.tsx';

interface ButtonProps {
  busy: boolean;
  /** What the button shows while it is busy, and what a screen reader then says, such as "Scoring…". */
  busyText: string;
  class?: string;
  /** Without it, the button submits its form. */
  onClick?(): void;
  children: ComponentChildren;
}

/** It is never disabled, because a disabled button loses the keyboard's focus. */
export function RequestButton({ busy, busyText, onClick, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <>
      <button type={onClick ? 'button' : 'submit'} class={rest.class} aria-busy={busy} onClick={onClick}>
        {busy ? busyText : children}
      </button>
      <span class="unseen" role="status">
        {busy && busyText}
      </span>
    </>
  );
}

/** An error that scrolls into view. The focus stays where it was, so that the user can try again from there. */
export function FaultInView({ message }: { message?: string }): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [message]);
  return message ? (
    <div class="outcome" ref={box}>
      <Fault message={message} />
    </div>
  ) : null;
}

/** A result that scrolls into view when it appears. Its heading of class `result`, with a `tabIndex`, gets the focus. */
export function ResultInView({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current!.querySelector<HTMLElement>('.result')!.focus({ preventScroll: true });
    box.current!.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div class="outcome" ref={box}>
      {children}
    </div>
  );
}
