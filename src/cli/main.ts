import { JoggleError } from '../core/errors.ts';
import { fileError, tell } from '../disk/io.ts';
import { describeError } from '../report/hints.ts';
import { isOutputClosed } from './output.ts';

function report(error: unknown): void {
  if (!(error instanceof JoggleError)) throw error;
  tell(`joggle: ${describeError(error, 'command')}`);
  process.exitCode = error.code === 'bad-usage' ? 2 : 1;
}

async function main(args: string[]): Promise<void> {
  // yargs asks for the current folder as it loads, and would crash without one.
  try {
    process.cwd();
  } catch {
    throw new JoggleError('bad-file', 'The current folder has been deleted. Move to another one with cd.');
  }
  const { loadCommands, runCommandLine } = await import('./command-line.ts');
  await runCommandLine(await loadCommands(args[0]), args);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE means that the program reading the output, such as `head`, has all that it wants. That is not a failure.
  if (error.code !== 'EPIPE') report(fileError('standard output', error));
  else if (isOutputClosed()) return;
  process.exit();
});
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch(report);
