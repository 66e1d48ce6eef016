// Types or corrects a sheet. The draft is kept apart from the saved sheet, so that no update from the desk can change
// it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeVerdict, isValid } from '../../core/scorer/verdict.ts';
import { plural } from '../../core/wording.ts';
import { wordsOfText } from '../../sheets/cells.ts';
import { verbatim } from '../../web/verbatim.ts';
import type { CheckedSheet, CheckRequest, PutSheet, SheetContent, SheetView } from '../protocol.ts';
import { addressOf } from '../web/client.ts';
import { playerOption } from '../web/player-option.tsx';
import { ActionForm } from './action.tsx';
import { useDesk, useDraft } from './context.ts';
import type { SeatWithStatus } from './seats.ts';
import { Differences } from './second-typing.tsx';

/** Longer than the gap between two keys, so that a word is seldom marked while it is half typed. */
const CHECK_AFTER_MS = 400;

function FailingWords({ sheet, board }: { sheet: CheckRequest; board: string | null }): JSX.Element {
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

const UNDER_OTHER_NAME =
  'A file has this sheet under a name that is not in the event. Answer that query before changing it.';

/** The fields as they are typed, and the state of the sheet that the typing began from. */
interface Draft extends Pick<SheetView, 'revision' | 'fingerprint'> {
  player: string;
  text: string;
  written: string;
}

function draftOf({ revision, fingerprint, content }: SheetView, seat: SeatWithStatus): Draft {
  const { player = seat.player, words = [], written } = content ?? {};
  return {
    revision,
    fingerprint,
    player,
    text: words.map((word) => `${word} `).join(''),
    written: String(written ?? ''),
  };
}

function contentOf({ player, text, written }: Draft, before: SheetContent | null): SheetContent {
  const words = wordsOfText(text);
  const confirmed = before?.confirmed?.filter((word) => words.includes(word));
  return { player, words, written: written === '' ? null : Number(written), confirmed };
}

function focusAtEnd(field: HTMLTextAreaElement | null): void {
  verbatim(field);
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

function useSheetDraft(code: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  return useDraft<Draft>(`draft ${useDesk().overview.folder} ${code}`);
}

/** Takes the place of a sheet whose round has been drawn again, and shows what was being typed for it. */
export function GoneSheet({ code }: { code: string }): JSX.Element {
  const [draft] = useSheetDraft(code);
  return (
    <>
      <h1>This sheet is no longer in the schedule</h1>
      {draft?.text && (
        <p class="notice">
          These words of {draft.player} were not saved. Copy them if they belong on another sheet: {draft.text}
        </p>
      )}
    </>
  );
}

export function SheetEditor({ seat, view }: { seat: SeatWithStatus; view: SheetView }): JSX.Element {
  const { client, event, showDone } = useDesk();
  const [draft, setDraft] = useSheetDraft(seat.code);
  const otherTypist = view.beingTypedBy && <p class="notice">{view.beingTypedBy} is typing this sheet now.</p>;
  if (!draft) {
    const isUnderOtherName = seat.state === 'queried';
    return (
      <>
        {!view.content && <p class="quiet">{isUnderOtherName ? UNDER_OTHER_NAME : 'This sheet has not been typed.'}</p>}
        {otherTypist}
        <div class="buttons">
          <button
            type="button"
            class={view.content || isUnderOtherName ? undefined : 'primary'}
            onClick={() => setDraft(draftOf(view, seat))}
          >
            {view.content ? `Change the words${event.individuals ? '' : ' or player'}` : 'Type this sheet'}
          </button>
        </div>
      </>
    );
  }

  // An individual's name may have been corrected since the draft began.
  const content = contentOf(event.individuals ? { ...draft, player: seat.player } : draft, view.content);
  const { words, written } = content;
  const hasChangedAtDesk = view.revision !== draft.revision || view.fingerprint !== draft.fingerprint;
  const teammates = event.roster.filter(({ team }) => team === seat.team);
  const onInput =
    (field: 'player' | 'text' | 'written') =>
    ({ currentTarget }: { currentTarget: { value: string } }): void =>
      setDraft({ ...draft, [field]: currentTarget.value });
  async function save(): Promise<void> {
    const { revision, fingerprint } = draft!;
    const body: PutSheet = { ...addressOf(seat), ...content, revision, fingerprint };
    await client.json('sheet', body, { method: 'PUT' });
    setDraft(undefined);
    showDone({ text: `The sheet of ${content.player} is saved.` });
  }
  const discard = (
    <button type="button" onClick={() => setDraft(undefined)}>
      Discard my changes
    </button>
  );
  return (
    <ActionForm submit={words.length > 0 ? 'Save the sheet' : 'Save as a blank sheet'} work={save} beside={discard}>
      {otherTypist}
      <label>
        The words, just as the paper has them, with spaces between
        <textarea ref={focusAtEnd} rows={5} value={draft.text} onInput={onInput('text')} />
      </label>
      <FailingWords sheet={{ ...addressOf(seat), player: content.player, words }} board={view.board.board} />
      <div class="fields">
        {!event.individuals && (
          <label>
            Played by
            <select value={draft.player} onChange={onInput('player')}>
              {teammates.map(playerOption)}
            </select>
          </label>
        )}
        <label>
          The paper's own count, if it has one
          <input type="number" min={0} value={draft.written} onInput={onInput('written')} />
        </label>
      </div>
      <p class={written === null || written === words.length ? 'quiet' : 'notice'}>
        {plural(words.length, 'word')} typed
        {written !== null && written !== words.length && `, but the paper counts ${written}`}.
      </p>
      {hasChangedAtDesk && (
        <div class="notice stack" role="alert">
          <p>
            <strong>This sheet has changed since you began.</strong> What you typed is still here, and is not saved.
          </p>
          <Differences
            copies={[
              { title: 'Only in yours', content },
              { title: 'Only in the saved sheet', content: view.content ?? { player: content.player, words: [] } },
            ]}
          />
          <div class="buttons">
            <button
              type="button"
              onClick={() => setDraft({ ...draft, revision: view.revision, fingerprint: view.fingerprint })}
            >
              Keep my version
            </button>
          </div>
        </div>
      )}
    </ActionForm>
  );
}
