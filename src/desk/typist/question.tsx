import type { ComponentChildren, JSX } from 'preact';
import { keepFocus } from '../../web/verbatim.ts';

/** One thing that is asked of the typist. It never takes the focus, and no key that types a word answers it. */
export interface Question {
  text: ComponentChildren;
  reason: string;
  /** Ctrl+Enter gives this answer too. */
  yes: { label: string; answer(): void };
  no?: { label: string; shortcut?: string; answer(): void };
}

export function QuestionBox({ question: { text, reason, yes, no } }: { question: Question }): JSX.Element {
  return (
    <section class="question" aria-label="Question">
      <p role="alert">
        <span>{text}</span> <small>{reason}</small>
      </p>
      <div class="actions">
        <button type="button" onMouseDown={keepFocus} onClick={yes.answer}>
          {yes.label}
          <Shortcut keys="Ctrl+Enter" />
        </button>
        {no && (
          <button type="button" onMouseDown={keepFocus} onClick={no.answer}>
            {no.label}
            {no.shortcut && <Shortcut keys={no.shortcut} />}
          </button>
        )}
      </div>
    </section>
  );
}

function Shortcut({ keys }: { keys: string }): JSX.Element {
  return (
    <span aria-hidden="true" class="shortcut">
      <kbd>{keys}</kbd>
    </span>
  );
}
