// Files as a browser hands them over, from a drop or from a file chooser.

import { compareNames } from '../../core/scorer/names.ts';
import { isHidden, stemOf } from '../../sheets/file-names.ts';

/** The three places on the Score page where files are added. They are named as the fields of `/v1/score` are. */
export type Box = 'sheets' | 'boards' | 'rulings';

export interface Dropped {
  /** Stays the same when the file is replaced. Paths can't serve, because two files may have one path. */
  id: number;
  /** The file's name, after the folders that it came in, as in `typed/Red/Ana.txt`. */
  path: string;
  file: File;
  /** The same number for all the files that came in one folder, which tells two folders of one name apart. */
  folderId?: number;
  /** Where it was added, on a page that has several boxes. */
  box?: Box;
}

/** One thing that the user dropped or chose: a loose file, or all the files of a folder. It is never empty. */
export type Arrival = Dropped[];

export const isFolder = (arrival: Arrival): boolean => arrival[0]!.folderId !== undefined;

/** The name of a loose file, or of the outermost folder. */
export const nameOf = (arrival: Arrival): string => arrival[0]!.path.split('/')[0]!;

type FileAtPath = Pick<Dropped, 'path' | 'file'>;

let lastId = 0;

function toArrivals(groups: readonly FileAtPath[][], box: Box | undefined): Arrival[] {
  const arrivals = groups.map((group): Arrival => {
    const folderId = group[0]?.path.includes('/') ? ++lastId : undefined;
    return group
      .filter(({ path }) => !path.split('/').some(isHidden))
      .sort((a, b) => compareNames(a.path, b.path))
      .map((one) => ({ ...one, id: ++lastId, folderId, box }));
  });
  // Without their endings, `sheets.csv` comes before its copy `sheets (1).csv`.
  const stemOfName = (arrival: Arrival): string => stemOf(nameOf(arrival));
  return arrivals.filter(({ length }) => length > 0).sort((a, b) => compareNames(stemOfName(a), stemOfName(b)));
}

async function filesOfEntry(entry: FileSystemEntry): Promise<FileAtPath[]> {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: FileAtPath[] = [];
  // Each call gives only some of the folder's entries, and an empty list means that there are no more.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesOfEntry))).flat());
  }
}

/** TypeScript's types lack these methods. Only Chrome and Edge give handles for a drop. */
type FolderHandle = FileSystemDirectoryHandle & { values(): AsyncIterable<FileSystemFileHandle | FolderHandle> };
type ItemWithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FolderHandle> };

async function filesOfHandle(handle: FileSystemFileHandle | FolderHandle, path: string): Promise<FileAtPath[]> {
  if (isHidden(handle.name)) return [];
  if (handle.kind === 'file') return [{ path, file: await handle.getFile() }];
  const found: FileAtPath[] = [];
  for await (const inner of handle.values()) found.push(...(await filesOfHandle(inner, `${path}/${inner.name}`)));
  return found;
}

/**
 * A browser has two interfaces for reading a dropped folder: entries, and the newer handles. Chrome refuses to read
 * entries on a page that was opened from a disk, such as the standalone file.
 */
function filesOfFolder(item: ItemWithHandle, entry: FileSystemEntry): Promise<FileAtPath[]> {
  const handle = location.protocol === 'file:' ? item.getAsFileSystemHandle?.() : undefined;
  return handle ? handle.then((folder) => filesOfHandle(folder, entry.name)) : filesOfEntry(entry);
}

/** It must be called while the drop event is being handled, because the browser empties `transfer` afterwards. */
export async function arrivalsOfDrop(transfer: DataTransfer, box: Box | undefined): Promise<Arrival[]> {
  const groups = [...transfer.items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) return filesOfFolder(item, entry);
      const file = item.getAsFile()!;
      return [{ path: file.name, file }];
    });
  return toArrivals(await Promise.all(groups), box);
}

/** A chooser gives either some loose files or one folder. */
export function arrivalsOfChooser(files: readonly File[], box: Box | undefined): Arrival[] {
  const chosen = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return toArrivals(files[0]?.webkitRelativePath ? [chosen] : chosen.map((one) => [one]), box);
}
