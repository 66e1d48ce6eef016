import type { JSX } from 'preact';
import { checklistOf } from '../../report/checklist.ts';
import { describeReading } from '../../report/reading.ts';
import { leaderLine } from '../../report/score-tables.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import type { FileReading } from '../../sheets/accounts.ts';
import type { Api } from '../../web/api.ts';
import { download } from '../../web/fields.tsx';
import { Notes } from '../../web/parts.tsx';
import { FaultInView, RequestButton, ResultInView } from '../../web/request-button.tsx';
import { PapersToCheck, Standings, WhatIsSettled } from '../../web/scores.tsx';
import { useRequest } from '../../web/use-request.ts';

export interface Scored {
  scores: Scores & { files: FileReading[] };
  /** The request that gave these scores. A download sends it again, and asks for another format. */
  upload: FormData;
}

interface Props {
  api: Api;
  scored: Scored;
}

const DOWNLOADS = [
  ['html', 'Download the report'],
  ['xlsx', 'Workbook'],
  ['csv', 'CSV'],
] as const;

/** Each button has a request of its own, so that starting one download does not cancel another. */
function DownloadButton({ api, scored, format, text }: Props & { format: string; text: string }): JSX.Element {
  const { busy, fault, run } = useRequest();
  const fileName = `standings.${format}`;
  function onClick(): void {
    run(
      () => api.file(`v1/score?format=${format}`, scored.upload),
      (content) => download(fileName, content),
    );
  }
  return (
    <>
      <RequestButton
        class={format === 'html' ? 'primary' : undefined}
        busy={busy}
        busyText="Preparing…"
        onClick={onClick}
      >
        {text}
      </RequestButton>
      <FaultInView message={fault && `${fileName} was not downloaded. ${fault}`} />
    </>
  );
}

export function Result({ api, scored }: Props): JSX.Element {
  const { scores } = scored;
  const checklist = checklistOf(scores);
  return (
    <ResultInView>
      <h2 class="result" tabIndex={-1}>
        {leaderLine(scores) || 'There are no standings yet.'}
      </h2>
      <WhatIsSettled checklist={checklist} />
      <div class="actions">
        {DOWNLOADS.map(([format, text]) => (
          <DownloadButton key={format} api={api} scored={scored} format={format} text={text} />
        ))}
      </div>
      <Notes title="Warnings" className="warnings" notes={checklist.others.map(({ message }) => message)} />
      <Standings scores={scores} />
      <PapersToCheck checklist={checklist} />
      <Notes title="How the files were read" className="quiet" notes={scores.files.map(describeReading)} />
    </ResultInView>
  );
}
