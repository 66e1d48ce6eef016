// Small pieces that many pages show.
import type { ComponentChildren, JSX } from 'preact';
import { type Html, html, list } from '../report/html/html.ts';

/** The props that fill an element with what a report's writer made. An `Html` has had all its text escaped. */
export function filledWith({ text }: Html): { dangerouslySetInnerHTML: { __html: string } } {
  return { dangerouslySetInnerHTML: { __html: text } };
}

interface CardProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, children, class: className = '' }: CardProps): JSX.Element {
  return (
    <section class={`card ${className}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface NotesProps {
  title: string;
  notes: readonly string[];
  className: 'warnings' | 'quiet';
}

/** A list in a card, or nothing if the list is empty. */
export function Notes({ title, notes, className }: NotesProps): JSX.Element | null {
  if (notes.length === 0) return null;
  const content = html`<h2>${title}</h2>${list(notes)}`;
  return <section class={`card ${className}`} aria-label={title} {...filledWith(content)} />;
}

/** An error message, which a screen reader reads out at once. It shows nothing if there is no message. */
export function Fault({ message }: { message?: string }): JSX.Element | null {
  return message ? (
    <p class="fault" role="alert">
      {message}
    </p>
  ) : null;
}
