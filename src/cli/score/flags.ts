import { TABLE_NAMES } from '../../report/score-tables.ts';
import { SCORE_FORMATS } from '../../report/scores.ts';
import { LAYOUTS } from '../../sheets/options.ts';
import { choiceFlag, type FlagValues, listFlag, outputFlags, textFlag } from '../flags.ts';
import { gameFlags, refereeFlags } from '../game-flags.ts';

export const scoreFlags = {
  board: textFlag('board', 'The board of every game, or a file that holds it'),
  boards: textFlag('boards', 'A table of boards by round, leg and table'),
  rulings: textFlag('rulings', "The judge's rulings, besides an event's own"),
  ...gameFlags,
  ...refereeFlags,
  layout: choiceFlag('layout', 'How to read a file that has no header', LAYOUTS),
  column: listFlag('What a column holds, as in player=Contestant or ignore=Typist'),
  encoding: textFlag('encoding', 'The encoding of text files that are not Unicode, such as macintosh'),
  'team-folders': {
    type: 'boolean',
    describe: "Folders of players' files name their teams. --no-team-folders turns this off",
  },
  show: choiceFlag('show', 'The part to give, in text or CSV', ['all', 'summary', 'standings', ...TABLE_NAMES]),
  team: textFlag('team', "Cut the result to this team's ranks and sheets"),
  player: textFlag('player', "Cut the result to this player's rank and sheets"),
  disputed: { type: 'boolean', describe: 'List the words that the dictionary lacks, as a rulings file to fill in' },
  strict: { type: 'boolean', describe: 'Fail if there is any warning' },
  'require-settled': { type: 'boolean', describe: 'Fail unless every rank is settled' },
  watch: { type: 'boolean', describe: 'Score again at every change, and keep a projector page current' },
  ...outputFlags(SCORE_FORMATS),
} as const;

export type ScoreFlags = FlagValues<typeof scoreFlags>;
