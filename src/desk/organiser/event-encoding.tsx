import type { JSX } from 'preact';
import { EncodingChoice } from '../../web/encoding-choice.tsx';
import type { DeskClient } from '../web/client.ts';
import { ActionForm } from './action.tsx';

/** Sets the encoding of the files in the event's folder that are not Unicode. */
export function EventEncoding({ client }: { client: DeskClient }): JSX.Element {
  return (
    <ActionForm submit="Read the files again" work={(body) => client.json('encoding', body)}>
      <EncodingChoice />
    </ActionForm>
  );
}
