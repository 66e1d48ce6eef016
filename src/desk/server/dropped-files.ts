// Files of sheets that the organiser drops on the desk's page.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renamePatiently, writeAtomically } from '../../disk/atomic-file.ts';
import { exists, onFile, readBytes } from '../../disk/io.ts';
import { SHEETS_FOLDER } from '../../tournament/folder/folder.ts';
import { syncFolder } from './journal-file.ts';
import { privateFolderOf } from './private-files.ts';

const MOST_PARTS = 6;
const LONGEST_PART = 60;

const FORBIDDEN_CHARACTERS = /[\p{C}<>:"|?*]/gu;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
/** A name that starts like this would be a hidden or temporary file, or would lead out of the folder, as `..` does. */
const BAD_START = /^[\s.~]+/;
const BAD_END = /[\s.]+$/;

/** One name of a path, made safe. A long name loses its start, so that its extension is kept. */
function safePart(part: string): string {
  const cleaned = part
    .replace(FORBIDDEN_CHARACTERS, '_')
    .replace(BAD_START, '')
    .replace(BAD_END, '')
    .replace(RESERVED_ON_WINDOWS, '$1_');
  return [...cleaned].slice(-LONGEST_PART).join('').replace(BAD_START, '');
}

/**
 * Makes a path that is valid on every operating system and can't lead out of the folder that it is saved in. The
 * folders in the path are kept, since their names may give the round, leg or table.
 */
export function safePath(name: string): string {
  const parts = name.split(/[/\\]/).map(safePart).filter(Boolean);
  return parts.slice(-MOST_PARTS).join('/') || 'sheets.csv';
}

/**
 * Saves a file without overwriting another, and gives the name that it got. Gives `undefined` if it is already there.
 */
export function saveDropped(folder: string, name: string, bytes: Uint8Array): string | undefined {
  const wanted = safePath(name);
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? wanted : wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
    const path = join(folder, candidate);
    if (exists(path) && readBytes(path, Infinity).equals(bytes)) return undefined;
    if (exists(path)) continue;
    onFile(path, () => mkdirSync(dirname(path), { recursive: true }));
    writeAtomically(path, bytes);
    onFile(path, () => syncFolder(dirname(path)));
    return candidate;
  }
}

/**
 * Moves the files that one entry of the journal added. `out` takes them from the event's sheets to `.desk/undone/`,
 * where they are kept but not scored, and `back` returns them.
 */
export function moveDropped(folder: string, entry: number, names: readonly string[], direction: 'out' | 'back'): void {
  for (const name of names.map(safePath)) {
    const inEvent = join(folder, SHEETS_FOLDER, name);
    const setAside = join(privateFolderOf(folder), 'undone', String(entry), name);
    const [from, to] = direction === 'out' ? [inEvent, setAside] : [setAside, inEvent];
    if (!exists(from) || exists(to)) continue;
    onFile(from, () => {
      mkdirSync(dirname(to), { recursive: true });
      renamePatiently(from, to);
    });
  }
}
