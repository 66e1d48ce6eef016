// The choice that a page offers beside the message that a file is not UTF-8.
import type { JSX } from 'preact';
import { ENCODINGS, NOT_IN_ENCODING } from '../files/encodings.ts';
import { CONTROLS } from '../report/hints.ts';
import { Choice } from './fields.tsx';

export function asksForEncoding(message: string | undefined): boolean {
  return message?.includes(NOT_IN_ENCODING) ?? false;
}

/** Its form gets the field `encoding`. */
export function EncodingChoice(): JSX.Element {
  const choices = ENCODINGS.map(({ name, label }) => [name, `${label}: ${name}`] as const);
  return <Choice label={CONTROLS.encoding} name="encoding" value="" choices={[['', 'UTF-8'], ...choices]} />;
}
