// Changes several of an event's files together. A record of how to undo the change is written first and removed last.
// So if a file can't be written, or the process dies, the old files can be put back.
import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorAt } from '../../core/errors.ts';
import { writeAtomically } from '../../disk/atomic-file.ts';
import { exists, onFile, pause } from '../../disk/io.ts';
import { parseJson } from '../../files/json.ts';

/** The new contents of files, by their paths within the folder. `null` removes a file. */
export type FileChanges = Map<string, string | Uint8Array | null>;

const RECORD_FILE = '.unfinished-change.json';
const VERSION = 1;

/** No change takes this long. An older record is a dead process's, even if another process has taken its id. */
const LONGEST_CHANGE_MS = 10_000;
const POLL_MS = 20;

/** The contents are in base64, or `null` where there is no file. */
interface FileRecord {
  name: string;
  before: string | null;
  after: string | null;
}

interface ChangeRecord {
  formatVersion: number;
  pid: number;
  files: FileRecord[];
}

/** A folder may come from anyone, so its record must not lead out of it. */
const INSIDE_FOLDER = /^(?:\w+\/)?[^\\/:.][^\\/:]*$/;

function contentOf(path: string): string | null {
  return exists(path) ? onFile(path, () => readFileSync(path, 'base64')) : null;
}

function put(path: string, content: string | null): void {
  onFile(path, () => {
    if (content === null) return rmSync(path, { force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, Buffer.from(content, 'base64'));
  });
}

/** A file that someone has saved since the change is left as they saved it. */
function undo(folder: string, files: readonly FileRecord[]): void {
  for (const { name, before, after } of files.toReversed()) {
    const path = join(folder, name);
    if (contentOf(path) === after) put(path, before);
  }
  put(join(folder, RECORD_FILE), null);
}

export function changeAllOrNothing(folder: string, changes: FileChanges): void {
  const files = Array.from(changes, ([name, content]) => ({
    name,
    before: contentOf(join(folder, name)),
    after: content === null ? null : Buffer.from(content).toString('base64'),
  })).filter(({ before, after }) => before !== after);
  const record: ChangeRecord = { formatVersion: VERSION, pid: process.pid, files };
  writeAtomically(join(folder, RECORD_FILE), JSON.stringify(record));
  try {
    for (const { name, after } of files) put(join(folder, name), after);
    put(join(folder, RECORD_FILE), null);
  } catch (error) {
    undo(folder, files);
    throw error;
  }
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    // Signal 0 sends nothing, and throws if there is no such process.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function parseRecord(text: string, path: string): ChangeRecord {
  const record = parseJson(text, path) as ChangeRecord | null;
  const isContent = (value: unknown): boolean => value === null || typeof value === 'string';
  const isFile = (file: FileRecord | null): boolean =>
    typeof file?.name === 'string' && INSIDE_FOLDER.test(file.name) && isContent(file.before) && isContent(file.after);
  if (record?.formatVersion === VERSION && Array.isArray(record.files) && record.files.every(isFile)) return record;
  throw errorAt(
    path,
    'bad-file',
    "A change to the draw was cut short, and can't be undone. Check the schedule, and delete this file.",
  );
}

/** Waits for a change that another process is making, or undoes one that was cut short. It gives true if it undid one. */
export function undoUnfinishedChange(folder: string): boolean {
  const path = join(folder, RECORD_FILE);
  if (!exists(path)) return false;
  const { pid, files } = parseRecord(
    onFile(path, () => readFileSync(path, 'utf8')),
    path,
  );
  for (;;) {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (!stat) return false;
    if (!isAnotherLiveProcess(pid) || Math.abs(Date.now() - stat.mtimeMs) > LONGEST_CHANGE_MS) break;
    pause(POLL_MS);
  }
  undo(folder, files);
  return true;
}
