import { JoggleError } from '../../core/errors.ts';
import { plural } from '../../core/wording.ts';
import { tell } from '../../disk/io.ts';
import { checklistOf, isSettled } from '../../report/checklist.ts';
import { disputedReport } from '../../report/disputed.ts';
import { jsonLinePieces } from '../../report/json.ts';
import { findEntrant, scoresOfOne } from '../../report/one-entrant.ts';
import { reportScores, SCORE_FORMATS, type ScoreFormat } from '../../report/scores.ts';
import { disputedWords } from '../../review/disputed.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import { formatOf } from '../endings.ts';
import { command, noteNoEffect, usageError } from '../flags.ts';
import { withResult } from '../output.ts';
import { showsWarnings, tellWarnings } from '../warnings.ts';
import { type ScoreFlags, scoreFlags } from './flags.ts';
import { loadAndScore, type Scored } from './load.ts';

function checkUsage(paths: readonly string[], flags: ScoreFlags): void {
  if (paths.length === 0) {
    throw usageError(
      'Name the sheets: a file or a folder, as in joggle score sheets.csv --board TEAR/SOIL/QuIDN/SPEM.',
    );
  }
  if (flags.board && flags.boards) throw usageError('--board and --boards both give the boards. Keep one.');
  if (flags.watch && (flags.disputed || flags.strict || flags.requireSettled || (flags.format ?? 'html') !== 'html')) {
    throw usageError(
      '--watch keeps a projector page, and takes no --format, --disputed, --strict or --require-settled. Run those apart.',
    );
  }
  if ((flags.team ?? flags.player) !== undefined && (flags.watch || flags.disputed)) {
    throw usageError('--watch and --disputed cover everyone. Leave out --team and --player.');
  }
  if (flags.disputed && ['html', 'xlsx'].includes(flags.format!)) {
    throw usageError('--disputed gives CSV or JSON. Leave out --format.');
  }
}

function disputedIn({ scores, event, dictionaries, settings }: Scored, format: 'csv' | 'json'): string {
  const words = disputedWords(scores.games, { ...dictionaries, rules: event.rules });
  const next = settings
    ? "copy those rows, without the stake, into the event's rulings.csv"
    : 'give the file to --rulings';
  tell(`${plural(words.length, 'disputed word')}. Type accept or reject beside each, and ${next}.`);
  return disputedReport(words, format);
}

/** The last line of the summary. */
const HOW_TO_SEE_MORE = '\nFor more, use --show queries, standings, warnings or all, or -o report.html.\n';

/** Throws if `--strict` or `--require-settled` is not met. */
function checkResult(scores: Scores, flags: ScoreFlags): void {
  if (flags.strict && scores.warnings.length > 0) {
    throw new JoggleError(
      'bad-sheets',
      `--strict found ${plural(scores.warnings.length, 'warning')}. --show warnings lists them. Put each one right, or use --require-settled, which passes over those that can't change a rank.`,
    );
  }
  if (flags.requireSettled && !isSettled(scores)) {
    const remedy = scores.provisional
      ? 'A sheet is missing or set aside.'
      : '--show queries lists the sheets to check.';
    throw new JoggleError('bad-sheets', `Not every rank is settled. ${remedy}`);
  }
}

export default command({
  name: 'score',
  takes: 'FILE|FOLDER...',
  describe: 'Score word sheets, and rank the players and teams',
  flags: scoreFlags,
  examples: [
    ['score sheets.csv --board TEAR/SOIL/QuIDN/SPEM', 'One game'],
    ['score typed/ --boards boards.csv -o report.html', 'A folder of sheets in any layouts'],
    ['score event.zip', 'The zip that the desk gives'],
    ['score finals --watch', 'An event, kept current for the projector'],
  ],
  async run(paths, flags) {
    checkUsage(paths, flags);
    if (flags.watch) return (await import('./watch.ts')).watch(paths, flags);
    const { show } = flags;
    const format = formatOf<ScoreFormat>(flags, flags.disputed ? ['text', 'json', 'csv'] : SCORE_FORMATS);
    if (flags.disputed) {
      noteNoEffect(
        flags,
        flags.format === 'text' ? ['show', 'format'] : ['show'],
        'with --disputed, which gives CSV or JSON',
      );
    } else if (format !== 'text' && format !== 'csv')
      noteNoEffect(flags, ['show'], `in ${format}, which holds every part`);
    const scored = await loadAndScore(paths, flags, tell);
    const { settings, event, inputs } = scored;
    const isForOneEntrant = (flags.team ?? flags.player) !== undefined;
    const scores = isForOneEntrant ? scoresOfOne(scored.scores, findEntrant(scored.scores, flags)) : scored.scores;
    const writtenFormat = flags.disputed && format !== 'json' ? 'csv' : format;
    await withResult({ ...flags, format: writtenFormat }, inputs, async ({ write, screen, terminal }) => {
      if (format === 'xlsx' && terminal) throw usageError('A workbook needs a file. Add -o scores.xlsx.');
      if (flags.disputed) await write(disputedIn(scored, format === 'json' ? 'json' : 'csv'));
      else if (format === 'json') for (const piece of jsonLinePieces(scores)) await write(piece);
      else
        await write(
          await reportScores(scores, {
            format,
            show,
            title: settings?.name,
            screen,
            rules: event.rules,
            dictionary: scored.dictionaryNames,
          }),
        );

      const isText = format === 'text' && !flags.disputed;
      if (isText && show === 'summary') await write(HOW_TO_SEE_MORE);
      if (isText && showsWarnings(show, terminal)) return;
      tellWarnings(scores.warnings);
      // A spreadsheet of standings looks final, and has no place to say that it isn't.
      if (!isSettled(scores)) tell(checklistOf(scores).verdict);
    });
    checkResult(scored.scores, flags);
  },
});
