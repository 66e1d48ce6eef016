// The typist's page: a line that says what is saved, above the screen for the step that the typist is at.
import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { tidyName } from '../../core/scorer/names.ts';
import { capitalised, listed, plural } from '../../core/wording.ts';
import { verbatimName } from '../../web/verbatim.ts';
import { DESK_LIMITS } from '../protocol.ts';
import { hasOnlyQuestions } from './drafts.ts';
import { Picker } from './picker.tsx';
import { SheetScreen } from './sheet-screen.tsx';
import type { Typist } from './typist.ts';

export function App({ typist }: { typist: Typist }): JSX.Element {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  typist.onChange = refresh;
  return (
    <>
      <header>
        <span class="event">{typist.event?.name ?? 'Joggle'}</span>
        <SaveStatus typist={typist} />
      </header>
      <main>
        <ErrorNotice typist={typist} />
        <Screen typist={typist} />
      </main>
    </>
  );
}

function Screen({ typist }: { typist: Typist }): JSX.Element {
  const { event, openDraft } = typist;
  if (!event) {
    return (
      <section class="card narrow">
        <h1>{event === null ? 'Nothing to type yet' : 'Looking for the desk'}</h1>
        <p>{event === null && 'The organiser is still setting up the event. '}This page will go on by itself.</p>
      </section>
    );
  }
  if (!typist.name) return <NameForm typist={typist} />;
  if (!openDraft) return <Picker typist={typist} event={event} />;
  return <SheetScreen key={openDraft.key} typist={typist} event={event} draft={openDraft} />;
}

function NameForm({ typist }: { typist: Typist }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    verbatimName(field.current);
    // Unlike a player's name, the typist's own is one that the browser may know and offer.
    field.current!.autocomplete = 'given-name';
    field.current!.focus();
  }, []);
  return (
    <form
      class="card narrow"
      onSubmit={(event) => {
        event.preventDefault();
        typist.name = tidyName(field.current!.value);
      }}
    >
      <h1>Thank you for typing</h1>
      <p>Type each sheet just as it is written, mistakes and all. Your name tells the organiser who has the paper.</p>
      <label>
        Your name
        <input ref={field} required maxLength={DESK_LIMITS.typistNameLength} />
      </label>
      <button type="submit" class="primary large">
        Start
      </button>
    </form>
  );
}

function SaveStatus({ typist }: { typist: Typist }): JSX.Element {
  const [sheets, boards] = [typist.sheets.all(), typist.boards.all()];
  const counted = (isCounted: (draft: (typeof sheets | typeof boards)[number]) => boolean): string => {
    const counts = { sheet: sheets.filter(isCounted).length, board: boards.filter(isCounted).length };
    return listed(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [plural(count, noun)] : [])));
  };
  const waiting = counted(({ unsent }) => unsent.length > 0);
  const refused = counted(({ refusal }) => refusal !== undefined);
  const unsaved = counted(({ isChanged, refusal }) => isChanged && !refusal);
  const toCheck = sheets.filter(hasOnlyQuestions).length;
  const parts = [
    refused && `${refused} refused`,
    waiting && `${waiting} waiting to be sent`,
    unsaved && `${unsaved} not saved yet`,
    typist.strayText && 'some words are on no sheet',
    toCheck > 0 && `${plural(toCheck, 'saved sheet')} to check`,
  ].filter(Boolean);
  const tone = refused ? 'bad' : parts.length > 0 ? 'pending' : 'good';
  return (
    <p role="status" class={`save-status ${tone}`}>
      {capitalised(parts.join(', ')) || 'Everything is saved'}
    </p>
  );
}

function errorTextOf({ error, event, sheets }: Typist): string | undefined {
  const kept = sheets.isOnlyInMemory ? 'Keep this page open.' : 'What you type is kept on this device.';
  if (error?.status === 401) return `This link no longer works. Ask the organiser, and scan the new code. ${kept}`;
  if (error?.isUnanswered && !event) return 'The desk does not answer. Check that you are on the same Wi-Fi.';
  if (error?.isUnanswered) return `The desk does not answer, but you can go on. ${kept}`;
  if (error && event !== null) return `${error.message} Tell the organiser. ${kept}`;
  return sheets.isOnlyInMemory ? 'This browser stores nothing. Keep this page open until all is saved.' : undefined;
}

function ErrorNotice({ typist }: { typist: Typist }): JSX.Element | null {
  const text = errorTextOf(typist);
  return text ? (
    <p role="alert" class="notice">
      {text}
    </p>
  ) : null;
}
