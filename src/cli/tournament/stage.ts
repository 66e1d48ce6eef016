import { MAX_MEMBERS } from '../../tournament/entrants/roster.ts';
import { command, onlyArgument, textFlag, usageError, wholeFlag } from '../flags.ts';
import { runChange } from './change.ts';
import { allowProvisionalFlag, legsFlag, tableSizeFlag } from './flags.ts';

export default command({
  name: 'tournament stage',
  takes: 'FOLDER --name NAME --top N',
  describe: 'Add a round for the leaders only, such as a final, or a play-off for a tied place',
  flags: {
    name: textFlag('name', 'What the stage, and its round, is called'),
    top: wholeFlag('top', 'How many of the leading teams, or individuals, play in it', 1, MAX_MEMBERS),
    place: wholeFlag('place', 'In place of --top: hold a play-off among those who share this place', 1, MAX_MEMBERS),
    legs: legsFlag('By default, as many as in the last round that was no play-off'),
    'table-size': tableSizeFlag("The default is the event's own size. A play-off seats everyone at one table"),
    'allow-provisional': allowProvisionalFlag,
  },
  examples: [
    ['tournament stage finals --name Final --top 4', 'The best four play for the first four places'],
    ['tournament stage finals --name Play-off --place 1 --legs 1', 'One game settles a tie for first'],
  ],
  run(args, { top, place, legs, tableSize, allowProvisional, ...flags }) {
    const folder = onlyArgument(
      args,
      'Name one event folder, as in joggle tournament stage finals --name Final --top 4.',
    );
    if ((top === undefined) === (place === undefined)) {
      throw usageError('Say who plays in the stage. Give either --top, as in --top 4, or --place for a play-off.');
    }
    const { name = place ? 'Play-off' : undefined } = flags;
    if (name === undefined) throw usageError('The stage needs a name. Add one, as in --name Final.');
    return runChange(folder, { do: 'stage', name, top, place, legs, tableSize, allowProvisional });
  },
});
