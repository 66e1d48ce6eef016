// Gathers an event's findings: those of each game, and those that show only when games are compared. It then closes
// those that are confirmed.
import { allOf } from '../../core/collections.ts';
import type { Memo } from '../../core/memo.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import { oddSizes } from '../../review/board.ts';
import { Confirmations, type Confirmed } from '../../review/confirmations.ts';
import { mergeByFiles, seatedTwice } from '../../review/doubles.ts';
import type { Finding } from '../../review/findings.ts';
import type { Reviewer } from '../../review/game-context.ts';
import { idOf } from '../../review/identity.ts';
import { loneSheets, missingLabels } from '../../review/misfiled.ts';
import { similarNames } from '../../review/names.ts';
import { unusedRuling, unusedRulings, voidingForfeits } from '../../review/rulings.ts';
import type { Layout } from '../seating/seat-event.ts';
import type { GameResult } from './score-game.ts';
import type { ScoredGames } from './score-games.ts';

/**
 * The findings that show only when games are compared. In a tournament, the checks of names and labels are left out,
 * since seating has already compared them with the roster and the schedule.
 */
function findingsAcrossGames(results: readonly GameResult[], layout: Layout, { rules }: Reviewer): Finding[] {
  const games = results.map(({ game }) => game);
  const ruledOn = results.filter(({ used }) => used.size > 0);
  const always = [
    ...oddSizes(games),
    ...mergeByFiles(allOf(results, ({ typedTwice }) => typedTwice)),
    ...voidingForfeits(ruledOn, layout.entrants !== undefined),
  ];
  if (layout.entrants) return always;
  const unlabelled = missingLabels(games);
  const explained = [...layout.findings, ...unlabelled];
  return always.concat(unlabelled, seatedTwice(games), similarNames(results), loneSheets(games, explained, rules));
}

const queriesIn = (results: readonly GameResult[]): Finding[] => allOf(results, ({ review }) => review.findings);

/**
 * Applies the confirmations, and reviews each game without the queries that they close. That can raise others, as when
 * a board turns out to be right and the words that are not on it need explaining. Those may be confirmed in turn.
 */
function withConfirmations(
  findings: readonly Finding[],
  confirmations: Confirmations,
  games: ScoredGames,
): Confirmed & { results: GameResult[] } {
  const confirmed = confirmations.applyTo(findings);
  if (confirmed.closed.size === 0) return { ...confirmed, results: games.results };
  const results = games.without([...confirmed.closed.keys()]);
  const known = new Set(findings.map(idOf));
  const raised = queriesIn(results).filter((query) => !known.has(idOf(query)));
  if (raised.length === 0) return { ...confirmed, results };
  return withConfirmations(findings.concat(raised), confirmations, games);
}

/** What the other steps of scoring have found, and the adjustments that matched someone. */
interface SoFar {
  findings: readonly Finding[];
  adjustmentsUsed: ReadonlySet<Ruling>;
}

export interface EventReview {
  /** The findings that are still open. */
  findings: Finding[];
  /** The ids of those that are confirmed. */
  confirmedIds: Set<string>;
  /** The games, each reviewed without its confirmed queries. */
  judged: GameResult[];
  /** The rulings that had an effect. */
  rulings: Ruling[];
}

export function reviewEvent(
  layout: Layout,
  games: ScoredGames,
  soFar: SoFar,
  reviewer: Reviewer,
  memo: Memo,
): EventReview {
  const { alphabet } = reviewer.dictionary;
  const used = new Set([...layout.forfeitsUsed, ...soFar.adjustmentsUsed]);
  for (const result of games.results) for (const ruling of result.used) used.add(ruling);
  const isUsed = (ruling: Ruling): boolean => used.has(ruling) || used.has(layout.book.firstAlike(ruling));
  const confirms = layout.rulings.filter(({ ruling }) => ruling === 'confirm');
  const unused = layout.rulings.filter((ruling) => ruling.ruling !== 'confirm' && !isUsed(ruling));

  const ofEvent = soFar.findings.concat(
    layout.findings,
    games.misfiled,
    findingsAcrossGames(games.results, layout, reviewer),
    allOf(games.results, (result) => result.findings),
    unusedRulings(unused, games.results, alphabet, memo),
  );
  const confirmations = memo.step(
    'confirmations',
    [alphabet, ...confirms],
    () => new Confirmations(confirms, alphabet),
  );
  const confirmed = withConfirmations(ofEvent.concat(queriesIn(games.results)), confirmations, games);
  const { closed, vague, results } = confirmed;
  for (const ruling of confirmed.used) used.add(ruling);

  const idle = confirms.filter((ruling) => !used.has(ruling));
  const findings = ofEvent
    .filter((finding) => !closed.has(finding))
    .concat(
      queriesIn(results),
      idle.map((ruling) => ({ ...unusedRuling(ruling), fits: vague.get(ruling) })),
    );
  return { findings, confirmedIds: new Set(closed.values()), judged: results, rulings: layout.rulings.filter(isUsed) };
}
