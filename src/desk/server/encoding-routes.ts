// The route that names the encoding of the files in the event's folder that are not Unicode.
import * as z from 'zod';
import { toEncoding } from '../../files/encodings.ts';
import { takesJson } from '../../http/route.ts';
import { changeSettings } from '../../tournament/disk/settings.ts';
import { type DeskRoute, deskRoute, ORGANISER } from './route.ts';

export const ENCODING_ROUTES: DeskRoute[] = [
  deskRoute({
    method: 'post',
    path: '/encoding',
    roles: ORGANISER,
    request: takesJson(z.strictObject({ encoding: z.string().max(100).optional() })),
    async answer({ desk, sent }) {
      const encoding = sent.encoding ? toEncoding(sent.encoding) : undefined;
      await desk.openEvent.changeFiles(() => changeSettings(desk.folder, { encoding }));
      return { encoding };
    },
  }),
];
