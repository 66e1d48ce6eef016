import { command, onlyArgument } from '../flags.ts';
import { runChange } from './change.ts';
import { allowProvisionalFlag } from './flags.ts';

export default command({
  name: 'tournament next',
  takes: 'FOLDER',
  describe: 'Draw the next round of a swiss event from the standings',
  flags: {
    'allow-provisional': allowProvisionalFlag,
    extra: { type: 'boolean', describe: 'Draw one more round, although the event has all that were planned' },
  },
  examples: [
    ['tournament next club-night', 'Run this once a round is typed. Those who are close in the standings then meet'],
  ],
  run(args, { allowProvisional, extra }) {
    const folder = onlyArgument(args, 'Name one event folder, as in joggle tournament next club-night.');
    return runChange(folder, { do: 'next', allowProvisional, extra });
  },
});
