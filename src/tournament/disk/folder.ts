// An event's folder on a disk, and the names of the files in it.
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { openGridFile } from '../../disk/grid-files.ts';
import { isFolder, isSameFile, onFile, readBytes } from '../../disk/io.ts';
import { type EventFolder, isOwnFile, SHEETS_FOLDER } from '../folder/folder.ts';
import { isCopyOfJournal, JOURNAL_FILE, MAX_JOURNAL_BYTES } from '../folder/journal.ts';
import { SETTINGS_FILE } from '../folder/settings.ts';
import { isEvent, readSettings } from './settings.ts';

const EVENT_FILES = {
  teams: 'teams.csv',
  players: 'players.csv',
  schedule: 'schedule.csv',
  boards: 'boards.csv',
  rulings: 'rulings.csv',
  settings: SETTINGS_FILE,
  journal: JOURNAL_FILE,
  sheets: SHEETS_FOLDER,
} as const;

/** Where the desk keeps its keys, and the files of sheets that were undone. */
export const PRIVATE_FOLDER = '.desk';

export type EventFile = keyof typeof EVENT_FILES;

export function pathsIn(folder: string): Record<EventFile, string> {
  return Object.fromEntries(Object.entries(EVENT_FILES).map(([key, name]) => [key, join(folder, name)])) as Record<
    EventFile,
    string
  >;
}

/**
 * The event in a folder, with its files still unread. `known` lists files that have another purpose in this run, and
 * are left out.
 */
export function openEventFolder(
  folder: string,
  note: (message: string) => void,
  known: readonly string[] = [],
): EventFolder {
  const settings = readSettings(folder, note);
  const others = [...known, ...settings.dictionary];
  const files = onFile(folder, () => readdirSync(folder))
    .sort()
    .map((name) => ({ name, path: join(folder, name) }))
    .filter(({ path }) => !isFolder(path) && (isEventFile(path) || !others.some((other) => isSameFile(other, path))))
    .map(({ name, path }) => ({
      name,
      open: () =>
        name === JOURNAL_FILE || isCopyOfJournal(name)
          ? { name, bytes: readBytes(path, MAX_JOURNAL_BYTES) }
          : openGridFile(path, name),
    }));
  return { settings, files };
}

/** Whether this is one of the files that make up an event, such as its boards or its rulings. */
export function isEventFile(path: string): boolean {
  const folder = dirname(path);
  return (
    isEvent(folder) &&
    (isOwnFile(basename(path)) ||
      isCopyOfJournal(basename(path)) ||
      Object.values(pathsIn(folder)).some((own) => isSameFile(own, path)))
  );
}

/** Whether this lies, at any depth, in an event's folder of sheets or in that of its desk. */
export function isInFolderOfEvent(path: string): boolean {
  const folder = dirname(resolve(path));
  const outer = dirname(folder);
  if (outer === folder) return false;
  const isOwn = isEvent(outer) && [SHEETS_FOLDER, PRIVATE_FOLDER].some((name) => isSameFile(folder, join(outer, name)));
  return isOwn || isInFolderOfEvent(folder);
}
