// Choosing the next sheet: by its printed code, or from those still to come.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../../core/wording.ts';
import { Fault } from '../../web/parts.tsx';
import { isTouchScreen } from '../../web/verbatim.ts';
import { type DeskSeat, type EventView, SEAT_STATES } from '../protocol.ts';
import { BoardRefusals } from './board-step.tsx';
import { useFocusOnTyping } from './browser.ts';
import { CodeForm } from './code-form.tsx';
import { type SheetDraft, wordsToAsk } from './drafts.ts';
import { StrayWords } from './notices.tsx';
import { Collapsible, SeatRow, SeatsByLeg } from './seat-lists.tsx';
import type { Typist } from './typist.ts';
import { noSuchCode, whereSeated } from './wording.ts';

const TO_COME: string[] = [SEAT_STATES.missing, SEAT_STATES.beingTyped];

/** What is still to be done about a draft, in words, or `undefined` if nothing is. */
function statusOf(draft: SheetDraft): string | undefined {
  if (draft.refusal) return 'Refused: open it';
  if (draft.isChanged) return 'Not saved yet';
  if (draft.unsent.length > 0) return 'Waiting to be sent';
  const questions = wordsToAsk(draft, draft.verdicts).length;
  return questions > 0 ? `Saved, with ${plural(questions, 'word')} to check` : undefined;
}

export function Picker({ typist, event }: { typist: Typist; event: EventView }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  useFocusOnTyping(field);
  useLayoutEffect(() => {
    // On a phone the keyboard would cover the list.
    if (!isTouchScreen()) field.current!.focus();
  }, []);

  function open(seat: DeskSeat): void {
    const leftInField = field.current!.value.trim();
    if (/\s/.test(leftInField)) typist.keepStray(leftInField);
    field.current!.value = '';
    setFault(typist.open(seat));
  }

  /** A typist may not notice that the code was wrong, and go on to type the sheet's words here. Those are kept. */
  function enter(): void {
    const typed = field.current!.value.trim();
    field.current!.value = '';
    const seat = typist.seatWithCode(typed);
    if (seat) open(seat);
    else if (/\s/.test(typed) || (typed && fault)) typist.keepStray(typed);
    else if (typed) setFault(noSuchCode(typed));
  }

  const isToCome = (seat: DeskSeat): boolean => TO_COME.includes(typist.stateOf(seat)) && !typist.draftOf(seat);
  const isFree = (seat: DeskSeat): boolean => isToCome(seat) && typist.stateOf(seat) === SEAT_STATES.missing;
  const { lastSaved } = typist;
  const toCome = event.seats.filter(isToCome);
  const atSameTable = lastSaved ? typist.seatsAtTable(lastSaved).filter(isFree) : [];
  const withState = (state: string): DeskSeat[] =>
    event.seats.filter((seat) => typist.stateOf(seat) === state && !typist.draftOf(seat));
  const [wantedAgain, own] = [withState(SEAT_STATES.wantedAgain), withState(SEAT_STATES.own)];
  // While a second typing is wanted, the draft of the first typing is not listed, so that it can't be copied.
  const isHidden = ({ seat, isSecondTyping }: SheetDraft): boolean =>
    !isSecondTyping && typist.stateOf(seat) === SEAT_STATES.wantedAgain;
  const drafts = typist.sheets.all().filter((draft) => statusOf(draft) && (draft.isChanged || !isHidden(draft)));
  const rows = (seats: DeskSeat[]): JSX.Element => (
    <ul class="seats">
      {seats.map((seat) => (
        <SeatRow key={seat.code} seat={seat} detail={whereSeated(seat)} onOpen={() => open(seat)} />
      ))}
    </ul>
  );

  return (
    <div class="picker">
      <CodeForm
        heading={<h1>Which sheet is next?</h1>}
        field={field}
        label="Sheet code"
        placeholder="The sheet’s code"
        submit="Open"
        onEnter={enter}
        onInput={({ currentTarget: { value } }) => /\s$/.test(value) && typist.seatWithCode(value) && enter()}
        onKeyDown={({ key }) => key === 'ArrowDown' && document.querySelector<HTMLElement>('.seat')?.focus()}
      >
        <Fault message={fault} />
        {lastSaved && !fault && !typist.draftOf(lastSaved) && typist.stateOf(lastSaved) === SEAT_STATES.own && (
          <p role="status" class="saved">
            The sheet of {lastSaved.player} is saved.
          </p>
        )}
      </CodeForm>
      <StrayWords typist={typist} />
      <BoardRefusals typist={typist} />
      {atSameTable.length > 0 && <Section title="Next at the same table">{rows(atSameTable)}</Section>}
      {drafts.length > 0 && (
        <Section title="Not finished">
          <ul class="seats">
            {drafts.map((draft) => (
              <SeatRow
                key={draft.key}
                seat={draft.seat}
                detail={whereSeated(draft.seat)}
                status={statusOf(draft)}
                onOpen={() => typist.show(draft.key)}
              />
            ))}
          </ul>
        </Section>
      )}
      {wantedAgain.length > 0 && <Section title="To be typed a second time">{rows(wantedAgain)}</Section>}
      <Section title="Still to come">
        {toCome.length === 0 && <p class="quiet">No sheet is left. Thank you!</p>}
        <SeatsByLeg typist={typist} seats={toCome} near={lastSaved} onOpen={open} />
      </Section>
      {own.length > 0 && (
        <Collapsible title="Typed by you" count={own.length}>
          {() => rows(own)}
        </Collapsible>
      )}
      <p class="quiet signature">
        <span>You are typing as {typist.name}.</span>
        <button
          type="button"
          onClick={() => {
            typist.name = '';
          }}
        >
          Change name
        </button>
      </p>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
