// How `tournament print` and `tournament handouts` write their HTML file.

import { STDIN, tell } from '../../disk/io.ts';
import { checkEnding } from '../endings.ts';
import { textFlag } from '../flags.ts';
import { withOutput } from '../output.ts';
import type { Inputs } from '../overwrite.ts';

export function pageFlag(usualName: string): ReturnType<typeof textFlag> & { alias: 'o' } {
  const describe = `The file to write, or - for standard output. The default is FOLDER/${usualName}`;
  return { ...textFlag('output', describe), alias: 'o' };
}

/** Writes to the path of `-o`, or else to the `usual` one. `remark` ends the message. */
export async function writePage(
  page: string,
  { output: chosen, force }: { output?: string; force?: boolean },
  usual: string,
  inputs: Inputs,
  remark = '',
): Promise<void> {
  const path = chosen ?? usual;
  checkEnding(path, 'html');
  await withOutput(path, inputs, (output) => output.write(page), force);
  if (path !== STDIN) tell(`Wrote ${path}: open it in a browser, and print it.${remark}`);
}
