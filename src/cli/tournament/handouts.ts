import { join } from 'node:path';
import { errorAt } from '../../core/errors.ts';
import { listed, quote } from '../../core/wording.ts';
import { tell } from '../../disk/io.ts';
import { checklistOf, isSettled } from '../../report/checklist.ts';
import { toScores } from '../../report/findings/warnings.ts';
import { HANDOUTS, type Handout, handoutsHtml } from '../../report/html/handouts.ts';
import { loadEvent } from '../../tournament/disk/load.ts';
import { scoreEvent } from '../../tournament/score-event.ts';
import { command, forceFlag, listFlag, onlyArgument, usageError } from '../flags.ts';
import { tellWarnings } from '../warnings.ts';
import { pageFlag, writePage } from './page.ts';

function toHandout(typed: string): Handout {
  const handout = HANDOUTS.find((known) => known === typed.trim().toLowerCase());
  if (handout) return handout;
  throw usageError(`--only can't be ${quote(typed)}. Give ${listed(HANDOUTS, 'or')}.`);
}

export default command({
  name: 'tournament handouts',
  takes: 'FOLDER',
  describe: 'Write one file to print after the games: results, awards, a page for each team and a slip for each player',
  flags: {
    only: listFlag(
      `Write only these parts, with commas between them: ${listed(HANDOUTS, 'or')}. The default is all but certificates`,
    ),
    output: pageFlag('handouts.html'),
    force: forceFlag,
  },
  examples: [
    ['tournament handouts finals', 'Then open finals/handouts.html in a browser, and print it'],
    ['tournament handouts finals --only results,certificates', 'For the prize-giving'],
  ],
  async run(args, flags) {
    const folder = onlyArgument(args, 'Name one event folder, as in joggle tournament handouts finals.');
    const only = flags.only?.flatMap((typed) => typed.split(',')).map(toHandout);
    const { event, dictionaries, settings, inputs } = await loadEvent({ folder, output: flags.output }, tell);
    const result = scoreEvent(event, dictionaries);
    const scores = toScores(result, 'command');
    if (scores.games.length === 0) {
      throw errorAt(
        folder,
        'bad-sheets',
        'No game is scored yet, so there is nothing to hand out. Type the sheets first.',
      );
    }
    const { language } = dictionaries.dictionary;
    const { roster } = result.layout.entrants!;
    const page = handoutsHtml({ ...settings!, scores, rules: event.rules, language, roster }, { only });
    tellWarnings(scores.warnings);
    if (!isSettled(scores)) tell(`${checklistOf(scores).verdict} Every handout says that the result may change.`);
    await writePage(page, flags, join(folder, 'handouts.html'), inputs);
  },
});
