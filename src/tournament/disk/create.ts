import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { errorAt } from '../../core/errors.ts';
import { renamePatiently, writeAtomically } from '../../disk/atomic-file.ts';
import { exists, isSameFile, onFile } from '../../disk/io.ts';
import { type EventFile, pathsIn } from './folder.ts';

/**
 * A hidden folder that exists only while an event is being made. Each file is copied there before it is put in place.
 * If the process is killed, the next attempt uses the copies to tell its own leftovers from files that someone has
 * typed.
 */
const UNFINISHED = '.unfinished';

/** The settings come last, since that file is what makes a folder an event. */
const WRITING_ORDER = ['teams', 'players', 'schedule', 'boards', 'rulings', 'settings'] as const;

export type EventContents = Partial<Record<(typeof WRITING_ORDER)[number], string>> & {
  /** The event's own copy of its dictionary, if it keeps one. */
  dictionary?: { name: string; bytes: Uint8Array };
};

/**
 * Writes the whole of a new event, or nothing. If the process is killed, this can be called again. `rosterFile` is the
 * file that the teams or players were read from. If it is already in the event's folder under the right name, it is
 * left as it was typed.
 */
export function createEvent(folder: string, contents: EventContents, rosterFile?: string): void {
  const paths = pathsIn(folder);
  const unfinished = join(folder, UNFINISHED);
  const isInPlace = (key: EventFile): boolean =>
    (key === 'teams' || key === 'players') && rosterFile !== undefined && isSameFile(paths[key], rosterFile);
  const fileOf = (name: string, data: string | Uint8Array) => ({
    path: join(folder, name),
    copy: join(unfinished, name),
    data,
  });
  const files = WRITING_ORDER.filter((key) => contents[key] !== undefined && !isInPlace(key)).map((key) =>
    fileOf(basename(paths[key]), contents[key]!),
  );
  if (contents.dictionary) files.unshift(fileOf(contents.dictionary.name, contents.dictionary.bytes));
  const isLeftOver = ({ path, copy }: (typeof files)[number]): boolean =>
    !exists(paths.settings) &&
    exists(path) &&
    exists(copy) &&
    onFile(path, () => readFileSync(path).equals(readFileSync(copy)));
  function removeLeftOvers(): void {
    for (const { path } of files.filter(isLeftOver)) rmSync(path);
    rmSync(unfinished, { recursive: true, force: true });
  }

  const taken = files.findLast((file) => exists(file.path) && !isLeftOver(file));
  if (taken) {
    throw errorAt(taken.path, 'bad-file', 'This file exists, and an event is never overwritten. Name another folder.');
  }
  onFile(folder, () => {
    mkdirSync(paths.sheets, { recursive: true });
    removeLeftOvers();
    try {
      mkdirSync(unfinished);
      for (const { path, copy, data } of files) {
        writeAtomically(copy, data);
        // It is written inside the hidden folder too, so that a kill leaves no temporary file outside it.
        writeAtomically(`${copy}.new`, data);
        onFile(path, () => renamePatiently(`${copy}.new`, path));
      }
    } finally {
      removeLeftOvers();
    }
  });
}
