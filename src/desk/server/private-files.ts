// The desk's own files, in the hidden folder `.desk` of the event. None affects a score, and none goes into the event's
// zip.
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorAt } from '../../core/errors.ts';
import { writeAtomically } from '../../disk/atomic-file.ts';
import { exists, onFile } from '../../disk/io.ts';
import { PRIVATE_FOLDER } from '../../tournament/disk/folder.ts';
import { syncFolder } from './journal-file.ts';

/** In version 1 of the display, a leg also began with any sheet, so its list of the legs that have begun lacks some. */
export const VERSIONS = { keys: 1, display: 2 } as const;

/** Gives the path of the hidden folder. If it is missing, it is made so that only its owner can look inside. */
export function privateFolderOf(folder: string): string {
  const path = join(folder, PRIVATE_FOLDER);
  onFile(path, () => mkdirSync(path, { recursive: true, mode: 0o700 }));
  return path;
}

/** Takes away any rights that other users have to the file, and to the hidden folder. */
function keepToOwner(path: string): void {
  try {
    chmodSync(dirname(path), 0o700);
    chmodSync(path, 0o600);
  } catch {
    // A disk that has no owners, such as a memory stick, may refuse. The desk must still open on it.
  }
}

type PrivateFile = keyof typeof VERSIONS;

/** The fields that were stored, `formatVersion` among them, or none if the file is not there yet. */
export function readPrivate(folder: string, name: PrivateFile): Record<string, unknown> {
  const path = join(folder, PRIVATE_FOLDER, `${name}.json`);
  if (!exists(path)) return {};
  keepToOwner(path);
  const text = onFile(path, () => readFileSync(path, 'utf8'));
  try {
    const stored = JSON.parse(text);
    if ([1, VERSIONS[name]].includes(stored.formatVersion)) return stored;
  } catch {
    // A file that is not JSON gets the same error as one of an unknown version.
  }
  throw errorAt(
    path,
    'bad-file',
    'This file is damaged, or is from a newer Joggle. It holds no sheets, so it can be deleted.',
  );
}

export function writePrivate(folder: string, name: PrivateFile, fields: object): void {
  const hidden = privateFolderOf(folder);
  // If the event's folder is under version control, the keys must not be committed with it.
  if (!exists(join(hidden, '.gitignore'))) writeAtomically(join(hidden, '.gitignore'), '*\n');
  const path = join(hidden, `${name}.json`);
  writeAtomically(path, `${JSON.stringify({ formatVersion: VERSIONS[name], ...fields })}\n`);
  keepToOwner(path);
  onFile(hidden, () => syncFolder(hidden));
}
