// The checklist as text, both in full and as a summary that fits one screen.

import { STANDINGS_KINDS } from '../core/scorer/standings.ts';
import { plural } from '../core/wording.ts';
import type { CsvLine } from '../files/csv.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import { type Checklist, describeUnlikely, HOW_TO_CLOSE, type Paper, queriesHeading } from './checklist.ts';
import { standingsTable } from './score-tables.ts';
import { hasStages, STAGES_NOTE } from './stages.ts';
import { aligned, paragraph, type Screen, style } from './text.ts';
import width from './width.ts';

/** How many of each thing a summary shows. */
type Amounts = Record<'rows' | 'closeCalls' | 'papers' | 'warnings', number>;

/** From the fullest summary to the barest. The first that fits the screen is shown. */
const SUMMARIES: readonly Amounts[] = [
  { rows: 4, closeCalls: 2, papers: 2, warnings: 2 },
  { rows: 4, closeCalls: 1, papers: 2, warnings: 2 },
  { rows: 4, closeCalls: 1, papers: 1, warnings: 1 },
  { rows: 4, closeCalls: 1, papers: 0, warnings: 1 },
  { rows: 3, closeCalls: 0, papers: 0, warnings: 1 },
  { rows: 2, closeCalls: 0, papers: 0, warnings: 0 },
];

const GAP = '    ';

export function settledLines({ verdict, closeCalls }: Checklist, screen: Screen, mostCloseCalls = Infinity): string[] {
  return [
    ...paragraph('', verdict, screen),
    ...closeCalls.slice(0, mostCloseCalls).flatMap(({ text }) => paragraph('- ', text, screen)),
  ];
}

function paperLines({ number, title, queries }: Paper, screen: Screen): string[] {
  const lead = `${number}. `;
  const indent = ' '.repeat(lead.length);
  return [
    ...paragraph(lead, title, screen),
    ...queries.flatMap(({ question }) => paragraph(indent, question!, screen)),
  ];
}

export function queryLines({ papers, unlikely }: Checklist, screen: Screen): string[] {
  const notes = [
    papers[0] && HOW_TO_CLOSE,
    unlikely > 0 && `${describeUnlikely(unlikely)} To list them, show only the warnings.`,
  ];
  return [
    ...papers.flatMap((paper) => paperLines(paper, screen)),
    ...notes.flatMap((note) => (note ? paragraph('', note, screen) : [])),
  ];
}

/** Two blocks of lines side by side if the screen is wide enough, and one above the other if not. */
function beside(left: readonly string[], right: readonly string[], screen: Screen): string[] {
  const widthOf = (lines: readonly string[]): number => Math.max(0, ...lines.map(width));
  const leftWidth = widthOf(left);
  if (left.length === 0) return [...right];
  if (leftWidth + GAP.length + widthOf(right) > screen.columns) return [...left, '', ...right];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const line = left[row] ?? '';
    return `${line}${' '.repeat(leftWidth - width(line))}${GAP}${right[row] ?? ''}`.trimEnd();
  });
}

function summaryOf(scores: Scores, checklist: Checklist, screen: Screen, shown: Amounts): string[][] {
  const shownRows = shown.rows * (scores.teams.length > 0 ? 1 : 2);
  const [teams, players] = STANDINGS_KINDS.map((kind) => {
    const rows: CsvLine[] = scores[kind].length > 0 ? standingsTable(scores, kind, 'brief') : [];
    return aligned(rows.slice(0, shownRows + 1).map((row) => row.map((cell) => cell ?? '')));
  });
  const { papers, others } = checklist;
  const firstPapers = papers.slice(0, shown.papers);
  const isCutShort = firstPapers.length > 0 && firstPapers.length < papers.length;
  const heading = `${queriesHeading(checklist)}${isCutShort ? ', starting with' : ''}`;
  const warnings = others.slice(0, shown.warnings).flatMap(({ message }) => paragraph('Warning: ', message, screen));
  const unshown = others.length - shown.warnings;
  if (unshown > 0) {
    warnings.push(
      shown.warnings > 0 ? `And ${plural(unshown, 'more warning')}.` : `${plural(unshown, 'warning')} to read.`,
    );
  }
  const toCheck = [style(heading, 'bold', screen), ...firstPapers.flatMap((paper) => paperLines(paper, screen))];
  return [
    [...beside(teams!, players!, screen), ...(hasStages(scores) ? paragraph('', STAGES_NOTE, screen) : [])],
    settledLines(checklist, screen, shown.closeCalls),
    warnings,
    toCheck,
  ].filter(({ length }) => length > 0);
}

/**
 * The top of the standings, what is settled, and what to check first, as blocks of lines. They fit in `room` lines if
 * they can, counting a blank line after each block.
 */
export function summaryBlocks(scores: Scores, checklist: Checklist, screen: Screen, room: number): string[][] {
  const summaries = SUMMARIES.map((shown) => summaryOf(scores, checklist, screen, shown));
  return summaries.find((blocks) => blocks.flat().length + blocks.length <= room) ?? summaries.at(-1)!;
}
