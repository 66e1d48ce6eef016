import { command, usageError } from '../flags.ts';
import { runChange } from './change.ts';
import { redrawFlags } from './flags.ts';

export default command({
  name: 'tournament withdraw',
  takes: 'FOLDER NAME...',
  describe: 'Take teams or individuals out of the event, and draw the unplayed rounds again',
  flags: redrawFlags,
  examples: [
    ['tournament withdraw club-night "Ana Reyes" --from-round 3', 'The games that she has played still count'],
  ],
  run([folder, ...withdrawing], { fromRound, rounds }) {
    if (!folder || !withdrawing[0]) {
      throw usageError(
        'Name the event folder and who leaves, as in joggle tournament withdraw club-night "Ana Reyes".',
      );
    }
    return runChange(folder, { do: 'redraw', withdrawing, fromRound, rounds });
  },
});
