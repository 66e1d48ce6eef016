// Decides what `-o` may replace: a file whose contents show that Joggle wrote it, and others only with `--force`.
import { realpathSync, statSync } from 'node:fs';
import { errorAt, type JoggleError } from '../core/errors.ts';
import { isSameFile, isStandardInput, onFile, readStart } from '../disk/io.ts';
import { isArchive } from '../files/grids/archive.ts';
import { MEGABYTE } from '../files/limits.ts';
import { isReport, TELLING_BYTES } from '../sheets/recognise.ts';
import { isEventFile, isInFolderOfEvent } from '../tournament/disk/folder.ts';

/** The arguments that may name a file that the command reads. */
export type Inputs = readonly (string | undefined)[];

/** Larger than any workbook of scores. */
const MOST_WORKBOOK_BYTES = 256 * MEGABYTE;

function isOwnResult(path: string): Promise<boolean> {
  const start = readStart(path, TELLING_BYTES);
  return isReport(isArchive(start) ? readStart(path, Math.min(statSync(path).size, MOST_WORKBOOK_BYTES)) : start);
}

/** Throws unless the file at `path`, which has something in it, may be replaced. */
export async function checkReplaceable(path: string, inputs: Inputs, force?: boolean): Promise<void> {
  const refusal = (cause: string, otherRemedy = ''): JoggleError =>
    errorAt(path, 'bad-usage', `${cause} Give -o another name${otherRemedy}.`);
  if (isStandardInput(path) || inputs.some((input) => input && isSameFile(input, path))) {
    throw refusal('The output would replace this input file.');
  }
  const names = [path, onFile(path, () => realpathSync(path))];
  if (!names.some(isEventFile) && (await isOwnResult(path))) return;
  if (names.some(isEventFile) || names.some(isInFolderOfEvent))
    throw refusal('The output would replace this file of an event.');
  if (!force) throw refusal('Nothing in this file shows that Joggle wrote it.', ', or add --force to replace it');
}
