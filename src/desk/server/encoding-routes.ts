// The route that names the encoding of the files in the event's folder that are not Unicode.
import * as z from 'zod';
import { toEncoding } from '../../files/encodings.ts';
import { changeSettings } from '../../tournament/disk/settings.ts';
import { bodyOf, type DeskRequest, type DeskRoute, ORGANISER } from './route.ts';

async function setEncoding(request: DeskRequest): Promise<{ encoding?: string }> {
  const { desk } = request;
  const sent = await bodyOf(request, z.strictObject({ encoding: z.string().max(100).optional() }));
  const encoding = sent.encoding ? toEncoding(sent.encoding) : undefined;
  await desk.openEvent.changeFiles(() => changeSettings(desk.folder, { encoding }));
  return { encoding };
}

export const ENCODING_ROUTES: DeskRoute[] = [
  { method: 'POST', path: '/encoding', roles: ORGANISER, answer: setEncoding },
];
