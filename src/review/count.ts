import { groupBy } from '../core/collections.ts';
import type { JudgedSheet } from '../core/scorer/judge.ts';
import { labelsOf } from '../core/scorer/labels.ts';
import type { Game } from '../core/scorer/sheet.ts';
import type { FindingOf } from './findings.ts';

/** A query, and the index in its game of the sheet that it is about. */
export interface OpenCountQuery {
  query: FindingOf<'count-mismatch'>;
  sheet: number;
}

/** The sheets that have more or fewer words than their papers say. */
export function countMismatches(game: Game, judged: readonly JudgedSheet[]): OpenCountQuery[] {
  const mismatched = game.sheets.flatMap(({ player, team, source, words, written }, sheet) => {
    const isMismatch = written !== undefined && written !== words.length && !judged[sheet]!.forfeit;
    return isMismatch ? { sheet, who: { player, team }, source, written, counted: words.length } : [];
  });
  const byCounts = groupBy(mismatched, ({ written, counted }) => `${written} ${counted}`);
  return mismatched.map(({ sheet, ...evidence }) => {
    const swappedWith = byCounts.get(`${evidence.counted} ${evidence.written}`)?.[0]?.who;
    return { sheet, query: { kind: 'count-mismatch', game: labelsOf(game), ...evidence, swappedWith } };
  });
}
