// Notices about typing that could not be saved. Each is shown until the typist says what to do with the words.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keepFocus } from '../../web/verbatim.ts';
import type { SheetView } from '../protocol.ts';
import type { SheetDraft } from './drafts.ts';
import type { Typist } from './typist.ts';

interface DiscardProps {
  label: string;
  question?: string;
  onDiscard(): void;
}

/** Takes two presses, because a typist can't undo it. */
export function DiscardButton({ label, question = 'Really discard?', onDiscard }: DiscardProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <button type="button" onMouseDown={keepFocus} onClick={() => (isAsking ? onDiscard() : setAsking(true))}>
      {isAsking ? question : label}
    </button>
  );
}

/** `onAdd` is given where a sheet is open. */
export function StrayWords({ typist, onAdd }: { typist: Typist; onAdd?(text: string): void }): JSX.Element | null {
  const text = typist.strayText;
  if (!text) return null;
  const add = (): void => {
    onAdd?.(text);
    typist.dropStray();
  };
  return (
    <section class="notice" aria-label="Words with no sheet">
      <p>
        <b>These words are on no sheet.</b> {!onAdd && 'Open their sheet to add them to it.'}
      </p>
      <p class="typed">{text}</p>
      <div class="actions">
        {onAdd && (
          <button type="button" onMouseDown={keepFocus} onClick={add}>
            Add them to this sheet
          </button>
        )}
        <DiscardButton label="Discard them" onDiscard={() => typist.dropStray()} />
      </div>
    </section>
  );
}

interface RefusalProps {
  typist: Typist;
  draft: SheetDraft;
  view?: SheetView;
}

export function SheetRefusal({ typist, draft, view }: RefusalProps): JSX.Element | null {
  if (!draft.refusal) return null;
  return (
    <section class="fault refusal" aria-label="Not saved">
      <p role="alert">
        <b>This sheet was not saved.</b> {draft.refusal.message} Your words are kept below.
        {draft.refusal.isConflict && ' Check the name on the paper, and show this to the organiser.'}
      </p>
      {view?.content && <p class="typed">The desk has: {view.content.words.join(' ') || 'no words'}</p>}
      <div class="actions">
        <button type="button" onClick={() => typist.moveWordsToStray(draft)}>
          Wrong sheet
        </button>
        <DiscardButton label="Discard my copy" onDiscard={() => typist.discard(draft.key)} />
      </div>
    </section>
  );
}
