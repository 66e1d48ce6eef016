import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CONTROLS } from '../../report/hints.ts';
import type { PageProps } from '../../web/api.ts';
import { type Dropped, DropZone } from '../../web/drop.tsx';
import { asksForEncoding, EncodingChoice } from '../../web/encoding-choice.tsx';
import { filesOfBox } from '../../web/files/purpose.ts';
import { changedSettings, Settings } from '../../web/files/settings.tsx';
import { uploadOf } from '../../web/files/upload.ts';
import { FaultInView, RequestButton } from '../../web/request-button.tsx';
import { useRequest } from '../../web/use-request.ts';
import { verbatim } from '../../web/verbatim.ts';
import { Result, type Scored } from './result.tsx';

export function ScorePage({ api, dictionaries }: PageProps): JSX.Element {
  const [files, setFiles] = useState<Dropped[]>([]);
  const [scored, setScored] = useState<Scored>();
  const request = useRequest();

  // Scores of other files or rules must not be shown, whether they are on the screen or still on their way.
  function onSettingChanged(): void {
    // An error stays, since the user may be following its advice.
    if (request.busy) request.cancel();
    setScored(undefined);
  }
  function onFiles(changed: Dropped[]): void {
    setFiles(changed);
    request.cancel();
    setScored(undefined);
  }
  async function score(form: HTMLFormElement): Promise<Scored> {
    if (filesOfBox('sheets', files).length === 0) throw new Error('There are no sheets yet. Add their files above.');
    const upload = await uploadOf(changedSettings(form), files);
    return { scores: await api.json('v1/score', upload), upload };
  }
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    setScored(undefined);
    request.run(() => score(event.target as HTMLFormElement), setScored);
  }

  const fault = request.fault ?? scored?.scores.warnings.map(({ message }) => message).find(asksForEncoding);
  // Once it has been asked for, the choice stays out of the folded settings, so that it keeps its value.
  const wasEncodingAsked = useRef(false);
  wasEncodingAsked.current ||= asksForEncoding(fault);

  const everyZone = { many: true, files, onFiles };
  return (
    <>
      <h1>Score word sheets</h1>
      <form class="card" onSubmit={onSubmit} onInput={onSettingChanged}>
        <div class="drops">
          <DropZone
            box="sheets"
            label="Sheets"
            note="Drop or choose CSV, text or workbooks in any layout, or an event's whole folder, or a zip of it"
            {...everyZone}
          />
          <DropZone
            box="boards"
            label={CONTROLS.boards}
            note="Files of round, leg, table and board. They take the place of an event's own"
            {...everyZone}
          />
          <DropZone
            box="rulings"
            label={CONTROLS.rulings}
            note="If the judge made any. They count besides an event's own"
            {...everyZone}
          />
        </div>
        <label>
          {CONTROLS.board}
          <input name="board" placeholder="TEAR/SOIL/QuIDN/SPEM" ref={verbatim} />
        </label>
        <Settings dictionaries={dictionaries}>{!wasEncodingAsked.current && <EncodingChoice />}</Settings>
        {wasEncodingAsked.current && <EncodingChoice />}
        <RequestButton class="primary large" busy={request.busy} busyText="Scoring…">
          Score
        </RequestButton>
        <FaultInView message={fault} />
      </form>
      {scored && <Result api={api} scored={scored} />}
    </>
  );
}
