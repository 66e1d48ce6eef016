import { vi } from 'vitest';
import { loadCommands, runCommandLine } from '../../src/cli/command-line.ts';

/** Runs a command in this process, which is quicker than starting one. `@` in the line stands for `folder/`. */
export async function runHere(line: string, folder: string) {
  const args = line.split(' ').map((arg) => arg.replace('@', `${folder}/`));
  const stdout = vi.spyOn(process.stdout, 'write').mockImplementation((_data, done) => Boolean(done?.()));
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    await runCommandLine(await loadCommands(args[0]), args);
    return { stderr: stderr.mock.calls.join('') };
  } finally {
    stdout.mockRestore();
    stderr.mockRestore();
  }
}
