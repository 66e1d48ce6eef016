// Finds an event's event.json on disk, and the dictionary files that it names.
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isBuiltIn, isStoredBuiltIn } from '../../core/dictionary/built-in.ts';
import { errorAt, withPlace } from '../../core/errors.ts';
import { writeAtomically } from '../../disk/atomic-file.ts';
import { exists, readBytes } from '../../disk/io.ts';
import { MEGABYTE } from '../../files/limits.ts';
import { settingsText } from '../folder/migration.ts';
import {
  type EventSettings,
  formatSettings,
  parseSettings,
  SETTINGS_FILE,
  withChangedSettings,
  withForwardSlashes,
} from '../folder/settings.ts';
import { undoUnfinishedChange } from './all-or-nothing.ts';

export function isEvent(folder: string): boolean {
  return exists(join(folder, SETTINGS_FILE));
}

/** Whether this dictionary is a file that would stay behind if the folder were moved. */
export function liesOutside(folder: string, dictionary: string): boolean {
  const path = relative(folder, dictionary);
  return !isBuiltIn(dictionary) && (path.startsWith('..') || isAbsolute(path));
}

/**
 * The text of the folder's event.json. A dictionary inside the folder gets a relative path, so that the folder can be
 * moved.
 */
export function formatSettingsIn(folder: string, settings: EventSettings): string {
  const asStored = (name: string): string => {
    if (isBuiltIn(name)) return name;
    return liesOutside(folder, name) ? resolve(name) : `./${relative(folder, name)}`;
  };
  return formatSettings({ ...settings, dictionary: settings.dictionary.map(asStored) });
}

/**
 * If the dictionary is not at its stored path, it is looked for in and beside the event's folder, since it may have
 * been copied along with the event.
 */
function findDictionary(folder: string, stored: string): string {
  if (isStoredBuiltIn(stored)) return stored;
  const path = withForwardSlashes(stored);
  const expected = resolve(folder, path);
  const copies = [folder, dirname(resolve(folder))].map((place) => join(place, basename(path)));
  return [resolve(folder, stored), expected, ...copies].find(exists) ?? expected;
}

export function readSettingsText(file: string): string {
  const bytes = readBytes(file, MEGABYTE);
  return withPlace(file, () => settingsText(bytes));
}

export function changeSettings(folder: string, changes: Partial<EventSettings>): void {
  const file = join(folder, SETTINGS_FILE);
  const text = readSettingsText(file);
  const changed = withChangedSettings(text, changes);
  if (changed !== text) writeAtomically(file, changed);
}

/** The settings, with each dictionary as `dictionaryOfEvent` takes it. Every reading of an event starts here. */
export function readSettings(folder: string, note: (message: string) => void): EventSettings {
  const file = join(folder, SETTINGS_FILE);
  if (!isEvent(folder)) {
    throw errorAt(
      file,
      'bad-file',
      'There is no such file, so this is no event. Make one with joggle tournament init.',
    );
  }
  if (undoUnfinishedChange(folder)) note('A change to the draw was cut short, so it is undone.');
  const settings = parseSettings(readSettingsText(file), { file, folderName: basename(resolve(folder)) }, note);
  return { ...settings, dictionary: settings.dictionary.map((name) => findDictionary(folder, name)) };
}
