// An event as a zip: how the desk makes one, and how it is read again.
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isBuiltIn, isStoredBuiltIn } from '../../core/dictionary/built-in.ts';
import { errorAt } from '../../core/errors.ts';
import { quote } from '../../core/wording.ts';
import { readSource, type Source, sourceOf } from '../../disk/dictionary.ts';
import { exists, isFolder, isSameFile, readBytes } from '../../disk/io.ts';
import { MEGABYTE, tooLarge } from '../../files/limits.ts';
import { isHidden, type SheetFile, whyUnread } from '../../sheets/file-names.ts';
import type { Event } from '../event.ts';
import type { EventFolder } from '../folder/folder.ts';
import { SETTINGS_FILE, withForwardSlashes } from '../folder/settings.ts';
import { sortUpload } from '../folder/uploads.ts';

const MOST_BYTES = 300 * MEGABYTE;

/** The findings about a file that lies unread in the folder. Without that file, the zip would hide the question. */
const ABOUT_UNREAD_FILES = ['stray-file', 'rulings-not-applied'];

/**
 * The event as a zip. It holds only the files that scoring reads or asks about, so the desk's keys stay out of it. A
 * dictionary from outside the event's folder goes at the top of the zipped folder, where Joggle also looks for it.
 */
export async function zipEvent(
  folder: string,
  { inputs, event }: { inputs: string[]; event: Event },
): Promise<Uint8Array> {
  const unread = event.findings!.flatMap(({ kind, source }) =>
    ABOUT_UNREAD_FILES.includes(kind) ? join(folder, source!) : [],
  );
  const paths = new Map<string, string>();
  for (const path of [...inputs, ...unread].filter(
    (path) => !isStoredBuiltIn(path) && exists(path) && !isFolder(path),
  )) {
    const inside = relative(folder, path);
    const name = inside.startsWith(`..${sep}`) || isAbsolute(inside) ? basename(path) : withForwardSlashes(inside);
    if (!isSameFile(paths.get(name) ?? path, path)) {
      const remedy = 'Give the dictionary another name, on the disk and in event.json.';
      throw errorAt(paths.get(name)!, 'bad-file', `A zip can't hold both this and ${path}. ${remedy}`);
    }
    paths.set(name, path);
  }
  const ownName = basename(resolve(folder));
  const topFolder = ownName && !isHidden(ownName) ? ownName : 'event';
  const files: Record<string, Uint8Array> = {};
  let total = 0;
  for (const [name, path] of paths) {
    const bytes = readBytes(path, MOST_BYTES);
    total += bytes.length;
    if (total > MOST_BYTES) throw tooLarge(folder, MOST_BYTES);
    files[`${topFolder}/${name}`] = bytes;
  }
  return (await import('fflate')).zipSync(files, { level: 3 });
}

export interface ZippedEvent {
  folder: EventFolder;
  sheets: SheetFile[];
  /** Opens a dictionary that the settings name. Its path is of another computer, so only the zip is searched. */
  openDictionary(name: string): Source;
}

/** `note` is told of anything unexpected in the settings. */
export async function unzipEvent(path: string, note: (message: string) => void): Promise<ZippedEvent> {
  const zip = { name: basename(path), bytes: readBytes(path, MOST_BYTES) };
  const { folder, sheets, findDictionary } = await sortUpload([zip], MOST_BYTES, note);
  if (!folder) {
    throw errorAt(
      path,
      'bad-file',
      `This is no zip of an event, with its ${SETTINGS_FILE}. Unzip it, and give the folder.`,
    );
  }
  return {
    folder,
    // A folder on a disk skips a file that has no ending, which an upload would read.
    sheets: sheets.map((file) => ({ ...file, skipped: whyUnread(file.name) })),
    openDictionary(name) {
      if (isBuiltIn(name)) return readSource(name);
      const file = findDictionary(name)?.open();
      if (file) return sourceOf(file.name, file.bytes);
      throw errorAt(path, 'bad-dictionary', `The zip lacks the event's dictionary, ${quote(name)}.`, [
        { when: 'you have that file', setting: 'dictionary' },
      ]);
    },
  };
}
