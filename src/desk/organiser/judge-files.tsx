// The part of the Judge screen that adds files which were typed elsewhere.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeReading } from '../../report/reading.ts';
import { type Dropped, DropZone } from '../../web/drop.tsx';
import { EncodingChoice } from '../../web/encoding-choice.tsx';
import { utf8CopyOf } from '../../web/files/upload.ts';
import { Card, Notes } from '../../web/parts.tsx';
import type { DeskClient } from '../web/client.ts';
import { ActionForm } from './action.tsx';
import { useDesk } from './context.ts';

/** Sets the encoding of the files in the event's folder that are not Unicode. */
export function EventEncoding({ client }: { client: DeskClient }): JSX.Element {
  return (
    <ActionForm submit="Read the files again" work={(body) => client.json('encoding', body)}>
      <EncodingChoice />
    </ActionForm>
  );
}

export function TypedFiles(): JSX.Element {
  const { client, overview } = useDesk();
  const [files, setFiles] = useState<Dropped[]>([]);
  const [notes, setNotes] = useState<string[]>([]);
  async function add({ encoding }: Record<string, string>): Promise<void> {
    setNotes([]);
    if (files.length === 0) throw new Error('There are no files yet. Drop them above.');
    const body = new FormData();
    for (const file of files) body.append('files', await utf8CopyOf(file, encoding), file.path);
    const added = await client.json<{ notes: string[] }>('files', body);
    setNotes(added.notes);
    // A file that was dropped while these were on their way has not been sent, so it stays in the list.
    setFiles((listed) => listed.filter((file) => !files.includes(file)));
  }
  return (
    <>
      <Card title="Add typed files">
        <ActionForm submit="Add them to the event" work={add}>
          <DropZone
            label="Drop files here, or click"
            note="Sheets, boards or rulings, as a spreadsheet, CSV or text"
            many
            files={files}
            onFiles={setFiles}
          />
        </ActionForm>
      </Card>
      <Notes title="What was added" className="quiet" notes={notes} />
      <Notes title="How the event's files are read" className="quiet" notes={overview.files.map(describeReading)} />
      <details>
        <summary>If accents look wrong in files that were put in the event's folder</summary>
        <EventEncoding client={client} />
      </details>
    </>
  );
}
