import { TABLE_NAMES } from '../../report/score-tables.ts';
import { SCORE_FORMATS } from '../../report/scores.ts';
import { READING_OPTIONS } from '../../sheets/options.ts';
import { choiceFlag, type FlagValues, outputFlags, textFlag } from '../flags.ts';
import { gameFlags, refereeFlags } from '../game-flags.ts';
import { flagsFor } from '../option-flags.ts';

const readingFlags = flagsFor(READING_OPTIONS);
const teamFolders = readingFlags['team-folders'];

export const scoreFlags = {
  board: textFlag('board', 'The board of every game, or a file that holds it'),
  boards: textFlag('boards', 'A file of boards by round, leg and table'),
  rulings: textFlag('rulings', "A file of the judge's rulings, besides an event's own"),
  ...gameFlags,
  ...refereeFlags,
  ...readingFlags,
  'team-folders': { ...teamFolders, describe: `${teamFolders.describe}. --no-team-folders turns this off` },
  show: choiceFlag('show', 'The part to give, in text or CSV', ['all', 'summary', 'standings', ...TABLE_NAMES]),
  team: textFlag('team', "Cut the result to this team's ranks and sheets"),
  player: textFlag('player', "Cut the result to this player's rank and sheets"),
  disputed: { type: 'boolean', describe: 'List the words that the dictionary lacks, as a rulings file to fill in' },
  strict: { type: 'boolean', describe: 'Exit with 1 if there is any warning, even a query that is not likely' },
  'require-settled': { type: 'boolean', describe: 'Exit with 1 unless every rank in the whole event is settled' },
  watch: {
    type: 'boolean',
    describe:
      'Score again at every change, and keep a page for the projector current. It is projector.html, unless you give -o',
  },
  ...outputFlags(SCORE_FORMATS),
} as const;

export type ScoreFlags = FlagValues<typeof scoreFlags>;
