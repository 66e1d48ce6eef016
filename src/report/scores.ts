// Writes scores in whichever format is asked for.

import { toCsv } from '../files/csv.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import { toJson, toJsonLine } from './json.ts';
import type { Nominated } from './rules-text.ts';
import { scoreTable, type TableName } from './score-tables.ts';
import { scoresText, type TextPart } from './score-text.ts';
import { PLAIN, type Screen } from './text.ts';

export const SCORE_FORMATS = ['text', 'json', 'csv', 'html', 'xlsx'] as const;

export type ScoreFormat = (typeof SCORE_FORMATS)[number];

/**
 * V8 allocates each string of over about 128 kB separately, which is slow. These limits keep the pieces of JSON
 * smaller.
 */
const ITEMS_PER_PIECE = 3;
const PIECE_LENGTH = 1 << 14;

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

/** The same text as `toJsonLine(scores)`, in pieces. A large event's JSON is tens of megabytes, and need not be held whole. */
export function* scoresJson(scores: Scores): Generator<string> {
  let text = '';
  for (const [index, [name, value]] of Object.entries(scores).entries()) {
    text += `${index === 0 ? '{' : ','}${JSON.stringify(name)}:`;
    if (!Array.isArray(value)) {
      text += toJson(value);
      continue;
    }
    text += '[';
    for (let start = 0; start < value.length; start += ITEMS_PER_PIECE) {
      text += (start > 0 ? ',' : '') + toJson(value.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1);
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = '';
    }
    text += ']';
  }
  yield `${text}}\n`;
}

export async function reportScores(
  scores: Scores,
  { format, show, title, rules, dictionary, screen = PLAIN }: ReportOptions,
): Promise<string | Uint8Array> {
  switch (format) {
    case 'text':
      return scoresText(scores, title, show ?? 'all', screen);
    case 'json':
      return toJsonLine(scores);
    case 'csv':
      return toCsv(scoreTable(scores, tableFor(show)));
    case 'html':
      return (await import('./html/report.ts')).scoresHtml(scores, title, { rules, dictionary });
    case 'xlsx':
      return (await import('./score-xlsx.ts')).scoresXlsx(scores);
  }
}
