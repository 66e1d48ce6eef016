// Writes scores in whichever format is asked for.

import { toCsv } from '../files/csv.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import { toJsonLine } from './json.ts';
import type { Nominated } from './rules-text.ts';
import { scoreTable, type TableName } from './score-tables.ts';
import { scoresText, type TextPart } from './score-text.ts';
import { PLAIN, type Screen } from './text.ts';

export const SCORE_FORMATS = ['text', 'json', 'csv', 'html', 'xlsx'] as const;

export type ScoreFormat = (typeof SCORE_FORMATS)[number];

export interface ReportOptions extends Nominated {
  format: ScoreFormat;
  /** Which part of the report to write. It applies only to text and CSV. */
  show?: TextPart;
  title?: string;
  screen?: Screen;
}

function tableFor(show: TextPart = 'standings'): TableName {
  if (show === 'all') return 'words';
  return show === 'standings' || show === 'summary' ? 'players' : show;
}

export async function reportScores(
  scores: Scores,
  { format, show, title, rules, dictionary, screen = PLAIN }: ReportOptions,
): Promise<string | Uint8Array> {
  switch (format) {
    case 'text':
      return scoresText(scores, title, show ?? 'all', screen, { rules, dictionary });
    case 'json':
      return toJsonLine(scores);
    case 'csv':
      return toCsv(scoreTable(scores, tableFor(show)));
    case 'html':
      return (await import('./html/report.ts')).scoresHtml(scores, title, { rules, dictionary });
    case 'xlsx':
      return (await import('./score-xlsx.ts')).scoresXlsx(scores, { rules, dictionary });
  }
}
