import { readGridFile } from '../../disk/grid-files.ts';
import { tell } from '../../disk/io.ts';
import { readSettings } from '../../tournament/disk/settings.ts';
import { entrantsReader } from '../../tournament/entrants/read.ts';
import { type Member, toRoster } from '../../tournament/entrants/roster.ts';
import { command, textFlag, usageError } from '../flags.ts';
import { runChange } from './change.ts';
import { redrawFlags } from './flags.ts';

export default command({
  name: 'tournament enter',
  takes: 'FOLDER [NAME...]',
  describe: 'Add late players or teams, and draw the unplayed rounds again',
  flags: {
    teams: textFlag('teams', 'A spreadsheet of the teams to add, with the columns team and player, and perhaps seat'),
    players: textFlag('players', 'A file of the individuals to add, with one name on each line'),
    ...redrawFlags,
  },
  examples: [
    ['tournament enter club-night "Ana Reyes" --from-round 2', 'Add a player, or bring back one who had withdrawn'],
    ['tournament enter finals --teams late.csv --from-round 3', 'A team joins while round 2 is being played'],
    ['tournament enter finals --from-round 1', 'Give seats to those who were added to teams.csv by hand'],
  ],
  async run([folder, ...names], { teams, players, fromRound, rounds }) {
    if (!folder) throw usageError('Name the event folder, as in joggle tournament enter club-night "Ana Reyes".');
    const { individuals } = readSettings(folder, () => {});
    if (names.some((name) => name.trim() === '')) throw usageError('A name is blank. Type it, or leave it out.');
    const source = 'The command line';
    const named = individuals ? names.map((player): Member => ({ team: null, player, seat: 1, source })) : [];
    const entering = toRoster([
      ...named,
      ...(players ? await readGridFile(players, entrantsReader('players'), tell) : []),
      ...(teams ? await readGridFile(teams, entrantsReader('teams'), tell) : []),
    ]);
    return runChange(folder, { do: 'redraw', entering, returning: individuals ? [] : names, fromRound, rounds });
  },
});
