// Finds the files of sheets among the files and folders that the user named.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, normalize } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import { JoggleError } from '../../core/errors.ts';
import { compareNames } from '../../core/scorer/names.ts';
import { thousands } from '../../core/wording.ts';
import { openGridFile } from '../../disk/grid-files.ts';
import { exists, nameOf, onFile, STDIN } from '../../disk/io.ts';
import type { InputFile } from '../../files/grids/grid.ts';
import { isHidden, type SheetFile, stemOf, whyUnread } from '../file-names.ts';

export const MAX_FILES = 20_000;

/** Gives a function that opens the file as often as it is called. A pipe can be read only once, so its bytes are kept. */
export function openerOf(path: string): (name: string) => InputFile {
  let piped: InputFile | undefined;
  return (name) => {
    if (path !== STDIN && onFile(path, () => statSync(path)).isFile()) return openGridFile(path, name);
    piped ??= openGridFile(path, name);
    return piped;
  };
}

/** The files named, and those in the folders named. `others` are files that are read for another purpose. */
export function findSheetFiles(
  paths: readonly string[],
  others: readonly string[],
  inEvent: boolean,
): (SheetFile & { path: string })[] {
  const reserved = new Set(others.filter(exists).map((path) => realpathSync(path)));
  const seen = new Set<string>();
  const found: (SheetFile & { path: string })[] = [];

  /**
   * `pathInFolder` leads to `path` from the folder that the user named. It is `undefined` if the user named `path`
   * itself.
   */
  function visit(path: string, outer: string[], pathInFolder: string[] | undefined): void {
    const stat = path === STDIN ? undefined : onFile(path, () => statSync(path));
    const real = stat?.isFile() || stat?.isDirectory() ? realpathSync(path) : path;
    if (seen.has(real)) return;
    seen.add(real);
    if (stat?.isDirectory()) {
      const names = onFile(path, () => readdirSync(path)).filter((name) => !isHidden(name));
      for (const name of names.sort(compareNames)) visit(join(path, name), outer, [...(pathInFolder ?? []), name]);
      return;
    }
    if (found.length === MAX_FILES) {
      throw new JoggleError(
        'too-large',
        `${path}: There are more than ${thousands(MAX_FILES)} files. Name only the folder of sheets.`,
      );
    }
    const name = pathInFolder?.join('/') ?? basename(nameOf(path));
    // A file that the user names is read whatever its ending. The exception is a lock file, which a wildcard may have
    // matched.
    const whySkipIfNamed = /^(?:~\$|\.~lock)/.test(name) ? 'lock-file' : undefined;
    const whySkipIfInFolder = stat?.isFile() ? whyUnread(name) : 'not-an-ordinary-file';
    const hasOtherPurpose = reserved.has(real) && (pathInFolder || paths.length > 1);
    const openAs = openerOf(path);
    found.push({
      path,
      name,
      outer: pathInFolder ? outer : outer.slice(0, -1),
      inner: pathInFolder?.slice(0, -1) ?? [],
      stem: stemOf(basename(name)),
      skipped: hasOtherPurpose ? 'other-purpose' : pathInFolder ? whySkipIfInFolder : whySkipIfNamed,
      open(): InputFile {
        return openAs(this.name);
      },
    });
  }

  // An event's own folder, whatever it is called, says nothing about its games.
  for (const path of paths) visit(path, inEvent ? [] : normalize(path).split(/[/\\]/).filter(Boolean), undefined);
  for (const namesakes of groupBy(found, ({ name }) => name).values()) {
    if (namesakes.length > 1) for (const file of namesakes) file.name = file.path;
  }
  return found;
}
