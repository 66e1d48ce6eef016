import { readFileSync } from 'node:fs';
import { packagedFile, STDIN, tell } from '../disk/io.ts';
import { checkEnding } from './endings.ts';
import { command, forceFlag, textFlag } from './flags.ts';
import { withOutput } from './output.ts';

export default command({
  name: 'standalone',
  describe: 'Write one HTML file that scores, solves and plays, with no Node and no network',
  flags: {
    output: {
      ...textFlag('output', 'The file to write, or - for standard output. At a terminal the default is joggle.html'),
      alias: 'o',
    },
    force: forceFlag,
  },
  examples: [['standalone -o joggle.html', 'Then send that file to an organiser, who opens it in a browser']],
  async run(_, { output: path = process.stdout.isTTY ? 'joggle.html' : STDIN, force }) {
    checkEnding(path, 'html');
    await withOutput(
      path,
      [],
      (output) => output.write(readFileSync(packagedFile('#dist/web/standalone.html'))),
      force,
    );
    if (path !== STDIN) tell(`Wrote ${path}. Open it in a browser, on any computer.`);
  },
});
