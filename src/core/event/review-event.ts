// Gathers an event's findings: those of each game, and those that show only when games are compared.
import { allOf } from '../collections.ts';
import { labelsOf } from '../game/labels.ts';
import { NOBODY } from '../game/names.ts';
import type { Ruling } from '../referee/rulings.ts';
import { oddSizes } from '../review/board.ts';
import { isBoardConfirmed, isSheetConfirmed } from '../review/confirmations.ts';
import { mergeByFiles, seatedTwice } from '../review/doubles.ts';
import type { Finding } from '../review/findings.ts';
import { loneSheets, missingLabels } from '../review/misfiled.ts';
import { similarNames } from '../review/names.ts';
import { unusedRuling, wideForfeits } from '../review/rulings.ts';
import { canConfirmSheet } from './fixes.ts';
import type { Layout } from './lay-out.ts';
import type { GameResult } from './score-game.ts';

/**
 * The findings that show only when games are compared. In a tournament, the checks of names and labels are left out,
 * since seating has already compared them with the roster and the schedule.
 */
function findingsAcrossGames(results: readonly GameResult[], layout: Layout): Finding[] {
  const games = results.map(({ game }) => game);
  const always = [
    ...oddSizes(games),
    ...mergeByFiles(allOf(results, ({ typedTwice }) => typedTwice)),
    ...wideForfeits(results.filter(({ used }) => used.size > 0)),
  ];
  if (layout.entrants) return always;
  const unlabelled = missingLabels(games);
  const explained = [...layout.findings, ...unlabelled];
  return always.concat(unlabelled, seatedTwice(games), similarNames(results), loneSheets(games, explained));
}

/** Whether a `confirm` ruling closes a query that was not raised within one game. */
function isConfirmed(finding: Finding, layout: Layout, used: Set<Ruling>): boolean {
  const rulings = layout.book.forGame(finding.game ?? labelsOf({}));
  if (finding.kind === 'board-size' || finding.kind === 'board-assumed')
    return isBoardConfirmed(finding.board, rulings, used);
  if (finding.kind === 'names-alike' && isSheetConfirmed(finding.usual, rulings, used)) return true;
  return canConfirmSheet(finding) && isSheetConfirmed(finding.who ?? NOBODY, rulings, used);
}

export interface ScoredGames {
  results: readonly GameResult[];
  misfiled: readonly Finding[];
  adjustmentsUsed: ReadonlySet<Ruling>;
}

/** The findings that are still open, and the rulings that had an effect. */
export function reviewEvent(
  layout: Layout,
  { results, misfiled, adjustmentsUsed }: ScoredGames,
): { findings: Finding[]; rulings: Ruling[] } {
  const used = new Set([...layout.forfeitsUsed, ...adjustmentsUsed]);
  for (const result of results) for (const ruling of result.used) used.add(ruling);
  const ofWholeEvent = [...layout.findings, ...misfiled, ...findingsAcrossGames(results, layout)];
  const open = ofWholeEvent.filter((finding) => !isConfirmed(finding, layout, used));
  const isUsed = (ruling: Ruling): boolean => used.has(ruling) || used.has(layout.book.firstAlike(ruling));
  const findings = open.concat(
    allOf(results, (result) => result.findings),
    allOf(results, ({ review }) => review.findings),
    layout.rulings.filter((ruling) => !isUsed(ruling)).map(unusedRuling),
  );
  return { findings, rulings: layout.rulings.filter(isUsed) };
}
