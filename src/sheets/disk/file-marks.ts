import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAX_FILES } from './sheet-files.ts';

/**
 * A text that changes whenever a file under these paths changes, so that a watcher can compare it with the last one.
 * `ignored` is the full path of a file that the caller writes itself.
 */
export function marksOfFiles(paths: readonly string[], ignored: string): string {
  // A file may be named both by itself and by its folder.
  const marks = new Set<string>();
  // A link can lead back to a folder that was already visited.
  const seenFolders = new Set<string>();
  const look = (path: string): void => {
    try {
      // The ids of files on NTFS are too large for a number, which would take two folders for one.
      const stat = statSync(path, { bigint: true });
      const identity = `${stat.dev} ${stat.ino}`;
      if (!stat.isDirectory()) marks.add(`${path} ${stat.ino} ${stat.size} ${stat.mtimeNs}`);
      else if (!seenFolders.has(identity)) {
        seenFolders.add(identity);
        const inside = readdirSync(path)
          .filter((name) => !/^[.~]/.test(name))
          .map((name) => join(path, name));
        for (const inner of inside) if (inner !== ignored && marks.size <= MAX_FILES) look(inner);
      }
    } catch {
      // A file may vanish while it is being saved. It then has no mark, which counts as a change like any other.
    }
  };
  for (const path of new Set(paths.map((path) => resolve(path)))) look(path);
  return [...marks].sort().join('\n');
}
