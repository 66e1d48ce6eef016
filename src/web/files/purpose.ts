// What a file is for, as far as its name and the box that it was added to can say.

import { whyUnread } from '../../sheets/file-names.ts';
import { SETTINGS_FILE } from '../../tournament/folder/settings.ts';
import type { Box, Dropped } from './dropped.ts';

/** The folders of a path with their last slash, or nothing for a loose file. */
export const foldersOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** A name without what a computer adds to the name of a copy, as in `sheets (1).csv` or `typed - Copy`. */
export function withoutCopyMark(name: string): string {
  return name.replace(/(?: ?\(\d+\)|[ _-]+copy(?: \d+)?)+(?=(?:\.[^.]*)?$)/i, '');
}

/** A file's own name, in the form in which names are compared. */
export function plainNameOf({ path }: Dropped): string {
  return withoutCopyMark(path.slice(foldersOf(path).length))
    .normalize()
    .toLowerCase();
}

/** A file called `boards.csv` or `rulings.xlsx` holds what its name says, even if it was added among the sheets. */
export function purposeOf(dropped: Dropped): Box {
  if (dropped.box && dropped.box !== 'sheets') return dropped.box;
  const named = (['boards', 'rulings'] as const).find((box) => plainNameOf(dropped).startsWith(`${box}.`));
  return named && !whyUnread(dropped.path) ? named : 'sheets';
}

/** The path of the event's folder among these files, with its last slash. It is empty if `event.json` came loose. */
export function eventFolderIn(files: readonly Dropped[]): string | undefined {
  const settings = files.find(({ path }) => path === foldersOf(path) + SETTINGS_FILE);
  return settings && foldersOf(settings.path);
}

/** The files that one box lists and sends. An event's folder stays whole among the sheets, where the server sorts it. */
export function filesOfBox(box: Box, files: readonly Dropped[]): Dropped[] {
  const eventFolder = eventFolderIn(files);
  return files.filter((dropped) => {
    const isInEvent = eventFolder !== undefined && dropped.box === 'sheets' && dropped.path.startsWith(eventFolder);
    return box === (isInEvent ? 'sheets' : purposeOf(dropped));
  });
}

/** Whether scoring never looks inside this file, as with a photograph of a paper. Settings and dictionaries are read. */
export function isNeverRead(path: string): boolean {
  return whyUnread(path) === 'picture-or-settings' && !/\.(?:jsonl?|dawg)$/i.test(path);
}
