import yargs from 'yargs';
import { command } from './flags.ts';

// yargs's own `completion` command would take that word from anywhere on the line, as in `check completion`.
export default command({
  name: 'completion',
  describe: 'Write the script with which bash, zsh or fish completes commands and flags',
  flags: {},
  examples: [
    [
      'completion >> ~/.bashrc',
      'Let the Tab key complete them in every new bash. The variable SHELL chooses the script',
    ],
    ['completion >> ~/.zshrc', 'The same in zsh'],
    ['completion > ~/.config/fish/completions/joggle.fish', 'The same in fish'],
  ],
  async run() {
    yargs().scriptName('joggle').showCompletionScript();
  },
});
