// Makes the request that scores the files which were added to the page.

import { withPlace } from '../../core/errors.ts';
import { decodeText, isUtf8 } from '../../files/text.ts';
import type { Box, Dropped } from './dropped.ts';
import { filesOfBox, isNeverRead } from './purpose.ts';

const BOXES: readonly Box[] = ['sheets', 'boards', 'rulings'];

/** A file's bytes. A browser refuses to read a file that has changed on the disk since it was chosen. */
async function copyOf({ path, file }: Dropped): Promise<Blob> {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Error(`${path} has changed or moved since it was added. Press Replace beside it, and choose it again.`);
  }
}

/** A copy in UTF-8, if the user has chosen the file's encoding. A workbook, which holds zeros, is left as it is. */
export async function utf8CopyOf(dropped: Dropped, encoding: string | undefined): Promise<Blob> {
  const copy = await copyOf(dropped);
  const bytes = new Uint8Array(await copy.arrayBuffer());
  if (!encoding || isUtf8(bytes) || bytes.includes(0)) return copy;
  // Excel needs the byte-order mark to open the copy as UTF-8.
  return new Blob(['\ufeff', withPlace(dropped.path, () => decodeText(bytes, { encoding }))]);
}

/** The files are copied, so that a download gives the standings on the screen even if a file has changed since. */
export async function uploadOf(settings: readonly [string, string][], files: readonly Dropped[]): Promise<FormData> {
  const upload = new FormData();
  upload.append('wording', 'page');
  for (const [name, value] of settings) upload.append(name, value);
  for (const box of BOXES) {
    for (const dropped of filesOfBox(box, files)) {
      // Photographs of the papers would fill the upload, so only their names are sent.
      const content = box === 'sheets' && isNeverRead(dropped.path) ? new Blob() : await copyOf(dropped);
      upload.append(box, content, dropped.path);
    }
  }
  return upload;
}
