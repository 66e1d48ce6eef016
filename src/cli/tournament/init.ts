import { basename, resolve } from 'node:path';
import { otherLanguageWarning } from '../../core/dice/fit-dice.ts';
import { withPlace } from '../../core/errors.ts';
import { newSeed } from '../../core/random.ts';
import { gameKey } from '../../core/scorer/labels.ts';
import { plural } from '../../core/wording.ts';
import { loadDice } from '../../disk/dice.ts';
import { readGridFile } from '../../disk/grid-files.ts';
import { tell } from '../../disk/io.ts';
import { betweenSignals } from '../../disk/signals.ts';
import { describeTables, describeUnfinishedCycle } from '../../report/draw.ts';
import { createEvent } from '../../tournament/disk/create.ts';
import { filesOfNewEvent } from '../../tournament/disk/new-event.ts';
import { liesOutside } from '../../tournament/disk/settings.ts';
import { draw } from '../../tournament/draw.ts';
import { entrantsReader } from '../../tournament/entrants/read.ts';
import { MAX_MIN_WORDS } from '../../tournament/folder/settings.ts';
import { FORMATS, PAIRINGS } from '../../tournament/formats/index.ts';
import { bomFlag, choiceFlag, command, noteNoEffect, onlyArgument, textFlag, usageError, wholeFlag } from '../flags.ts';
import { diceFlag, dictionaryFrom, gameFlags, refereeFlags, rulesFrom, seedFlag } from '../game-flags.ts';
import { legsFlag, tableSizeFlag } from './flags.ts';

export default command({
  name: 'tournament init',
  takes: 'FOLDER --teams FILE | --players FILE',
  describe: 'Start an event: decide who sits where in each round, and write its folder',
  flags: {
    teams: textFlag(
      'teams',
      'A spreadsheet with the columns team and player, and perhaps seat: P1, P2 and so on, or substitute',
    ),
    players: textFlag('players', 'In place of --teams: a list of individuals, one name on each line'),
    pairing: choiceFlag(
      'pairing',
      'How tables are filled. seats (the default for teams) puts all the P1s together, all the P2s, and so on. mixer (the default for individuals) gives players new rivals each round. head-to-head plays one team against another. swiss seats neighbours in the standings together. Choose',
      PAIRINGS,
    ),
    'table-size': tableSizeFlag(
      'The default is 4 for individuals and for swiss. Otherwise a table has one player of each team',
    ),
    rounds: wholeFlag('rounds', 'How many rounds. By default, as many as the pairing needs', 1, 1000),
    legs: legsFlag('The default is 3'),
    seed: seedFlag,
    name: textFlag('name', "The event's name. By default, the folder's"),
    roll: { type: 'boolean', describe: 'Roll a board for each game now, so that the tables need no real dice' },
    'same-board': { type: 'boolean', describe: 'Like --roll, but in each leg all the tables get the same board' },
    family: { type: 'boolean', describe: 'Like --roll, but no board holds a rude word' },
    'min-words': wholeFlag('min-words', 'Like --roll, but each board has at least this many words', 0, MAX_MIN_WORDS),
    dice: diceFlag,
    bom: bomFlag,
    ...gameFlags,
    ...refereeFlags,
  },
  examples: [
    ['tournament init finals --teams teams.csv', 'A team event in which each table shakes real dice'],
    [
      'tournament init finals --teams teams.csv --pairing head-to-head --same-board',
      'Matches between two teams, on boards rolled now',
    ],
    ['tournament init club-night --players names.txt --pairing swiss', 'Individuals, seated by the standings'],
  ],
  async run(args, flags) {
    const folder = onlyArgument(
      args,
      'Name one folder for the event, as in joggle tournament init finals --teams teams.csv.',
    );
    const {
      teams,
      players,
      tableSize,
      pairing = players ? 'mixer' : 'seats',
      legs = 3,
      seed = newSeed(),
      name = basename(resolve(folder)),
      sameBoard = false,
      family,
      minWords,
    } = flags;
    const rosterFile = teams ?? players;
    if (!rosterFile) {
      throw usageError(
        'tournament init needs the players. Add --teams FILE, with the columns team and player, or --players FILE, with one name on each line.',
      );
    }
    if (teams && players)
      throw usageError('An event is for teams or for individuals. Keep either --teams or --players.');
    const rollingFlag = (sameBoard && '--same-board') || (family && '--family') || (minWords && '--min-words');
    if (rollingFlag && flags.roll === false)
      noteNoEffect(flags, ['roll'], `with ${rollingFlag}, which rolls the boards`);
    const roster = await readGridFile(rosterFile, entrantsReader(players ? 'players' : 'teams'), tell);
    const { schedule, rounds, neededRounds } = withPlace(rosterFile, () =>
      draw(roster, { pairing, seed, legs, tableSize, rounds: flags.rounds }),
    );
    const dice = loadDice(flags.dice ?? 'classic');
    const boards = sameBoard ? 'same-board' : flags.roll || rollingFlag ? 'rolled' : 'dice';
    const dictionary = dictionaryFrom(flags);
    const dictionaryNames = flags.dict ?? ['english'];
    const warning = boards !== 'dice' && otherLanguageWarning(dice, dictionary.alphabet);
    const event = {
      name,
      roster,
      schedule,
      pairing,
      seed,
      tableSize,
      rounds: flags.rounds,
      rules: rulesFrom(flags),
      dice,
      boards,
      family,
      minWords,
      dictionary,
      dictionaryNames,
      copiesDictionary: dictionaryNames.some((list) => liesOutside(folder, list)),
    } as const;
    const contents = filesOfNewEvent(folder, event, flags.bom);
    await betweenSignals(() => createEvent(folder, contents, rosterFile));

    const games = new Set(schedule.map(gameKey)).size;
    tell(
      `Made ${folder}: ${plural(rounds, 'round')} of ${plural(legs, 'leg')}, ${plural(games, 'game')}. Pairing: ${pairing}. Seed: ${seed}`,
    );
    if (warning) tell(warning);
    if (roster[0]!.team === null || tableSize) tell(describeTables(schedule));
    if (!FORMATS[pairing].drawsAhead)
      tell(`When a round is typed, draw the next with: joggle tournament next ${folder}`);
    const unfinishedCycle = describeUnfinishedCycle(rounds, neededRounds);
    if (unfinishedCycle) tell(unfinishedCycle);
    tell(`Next: joggle tournament print ${folder}`);
  },
});
