import { plural } from '../core/wording.ts';
import { tell } from '../disk/io.ts';
import { describeUnlikely, isUnlikely, likelyQueries, otherWarnings } from '../report/checklist.ts';
import { toWarning } from '../report/findings/warnings.ts';
import { warningLine } from '../report/score-text.ts';
import type { Finding } from '../review/findings.ts';
import type { Warning } from '../review/reviewed-scores.ts';

/**
 * How many warnings to print. More would push the result off the screen. Few likely queries are printed, because every
 * event has some, and `--show queries` lists them all.
 */
const MOST_TOLD = { others: 20, queries: 5 };

/**
 * Prints the warnings that need reading, and then the most urgent likely queries. Of the rest it prints only a count.
 */
export function tellWarnings(warnings: Warning[]): void {
  const others = otherWarnings(warnings);
  const queries = likelyQueries({ warnings });
  for (const warning of [...others.slice(0, MOST_TOLD.others), ...queries.slice(0, MOST_TOLD.queries)]) {
    tell(`Warning: ${warningLine(warning)}`);
  }
  const [moreQueries, moreOthers] = [queries.length - MOST_TOLD.queries, others.length - MOST_TOLD.others];
  if (moreQueries > 0) {
    tell(
      `And ${plural(moreQueries, 'more likely query', 'more likely queries')}. To list them, run joggle score with --show queries.`,
    );
  }
  const unlikely = warnings.filter(isUnlikely).length;
  const untold = [
    ...(moreOthers > 0 ? [`And ${plural(moreOthers, 'more warning')}.`] : []),
    ...(unlikely > 0 ? [describeUnlikely(unlikely)] : []),
  ];
  if (untold.length > 0) tell(`${untold.join(' ')} To list them all, run joggle score with --show warnings.`);
}

/**
 * Whether a text report has just shown the warnings, so that standard error need not. The summary counts as doing so
 * even in a pipe, since it is meant to be short.
 */
export function showsWarnings(show: string | undefined, terminal: boolean): boolean {
  return show === 'summary' || (terminal && [undefined, 'all', 'warnings', 'queries'].includes(show));
}

export function tellFindings(findings: readonly Finding[]): void {
  for (const finding of findings) tell(`Warning: ${warningLine(toWarning(finding, '', 'command'))}`);
}
