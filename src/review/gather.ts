// Gathers an event's findings: those of each game, and those that show only when games are compared. It then closes
// those that are confirmed.

import type { Board } from '../core/board/board.ts';
import { groupBy } from '../core/collections.ts';
import type { Memo } from '../core/memo.ts';
import { type GameLabels, gameKey, labelsOf } from '../core/scorer/labels.ts';
import { wordsOn } from '../core/scorer/missed.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { JudgedGame } from '../core/scorer/score-game.ts';
import type { Competition, Scoring } from '../core/scorer/score-games.ts';
import { oddSizes } from './board.ts';
import { Confirmations, type Confirmed } from './confirmations.ts';
import { mergeByFiles, seatedTwice } from './doubles.ts';
import type { Finding } from './findings.ts';
import { contextOf, type Reviewer } from './game-context.ts';
import { idOf } from './identity.ts';
import { loneSheets, misfiledSheets, missingLabels, type Suspect, suspectsIn } from './misfiled.ts';
import { similarNames } from './names.ts';
import { NO_REVIEW, type ReviewedGame, reviewGame } from './review-game.ts';
import { unusedRuling, unusedRulings, voidingForfeits } from './rulings.ts';

/** What the review must know of an event besides its scores. */
export interface Background extends Pick<Competition, 'rulings' | 'book' | 'stages'> {
  /** Whether the sheets were seated by a roster and a schedule. */
  isScheduled: boolean;
  /** Every board that is given, even for a game with no sheets. */
  boards: readonly (GameLabels & { board: Board })[];
  /** The keys of the games that were played in a room. Nobody typed those, so there are no slips to look for. */
  inRooms: ReadonlySet<string>;
  /** The forfeits that account for an empty seat. */
  forfeitsUsed: readonly Ruling[];
  ofSeating: readonly Finding[];
  /** The findings from anywhere else, such as the reading of files. */
  otherFindings: readonly Finding[];
}

export interface Gathered {
  /** The findings that are still open. */
  findings: Finding[];
  /** The ids of the findings that are closed by a confirmation, and so are not among `findings`. */
  confirmedIds: ReadonlySet<string>;
  /** The games, each reviewed without its confirmed queries. */
  judged: ReviewedGame[];
  /** The rulings that had an effect. */
  rulings: Ruling[];
}

interface GameReviews {
  /** Each game, reviewed as if nothing were confirmed. */
  reviewed: ReviewedGame[];
  /** A finding for each sheet that seems to belong to another game. */
  misfiled: Finding[];
  /** The same games, reviewed without these confirmed findings. */
  without(confirmed: readonly Finding[]): ReviewedGame[];
}

function reviewEach(
  games: readonly JudgedGame[],
  { boards, book, inRooms }: Background,
  reviewer: Reviewer,
  memo: Memo,
): GameReviews {
  const suspectsByGame = games.map((judged) =>
    memo.step(`suspects ${judged.key}`, [judged], () => suspectsIn(judged.game, judged.sheets, reviewer.dictionary)),
  );
  const suspects = suspectsByGame.flat();
  const misfiled = memo.step('misfiled', [reviewer, ...suspects, ...boards.map(({ board }) => board)], () =>
    misfiledSheets(suspects, boards, (board) => wordsOn(board, reviewer.solver)),
  );

  // The words of a sheet from another game would look like slips, or like signs of a mistyped board. So a game is
  // reviewed without such a sheet, unless it is confirmed to belong there.
  function reviewOne(index: number, confirmed: readonly Finding[]): ReviewedGame {
    const judged = games[index]!;
    if (inRooms.has(judged.key)) return { review: NO_REVIEW, ...judged };
    const isStray = (suspect: Suspect): boolean => misfiled.has(suspect) && !confirmed.includes(misfiled.get(suspect)!);
    const strays = suspectsByGame[index]!.filter(isStray).map(({ sheet }) => sheet);
    const ids = confirmed.map(idOf);
    return memo.step(`review ${judged.key} without ${strays} ${ids}`, [judged, reviewer], () => {
      const context = contextOf(judged, reviewer, book.forGame(judged.labels), new Set(strays));
      return { review: reviewGame(context, new Set(ids)), ...judged };
    });
  }
  const reviewed = games.map((_, index) => reviewOne(index, []));
  function without(confirmed: readonly Finding[]): ReviewedGame[] {
    const byGame = groupBy(confirmed, ({ game }) => game && gameKey(game));
    return reviewed.map((game, index) => (byGame.has(game.key) ? reviewOne(index, byGame.get(game.key)!) : game));
  }
  return { reviewed, misfiled: [...misfiled.values()], without };
}

/** What kept a game from being judged in full. */
function lacksOf({ labels, game, unjudged }: JudgedGame): Finding[] {
  if (!game.board) return [{ kind: 'no-board', game: labels }];
  return unjudged.map(({ player, team, source }) => {
    const cause = { why: 'too-much-work' } as const;
    return { kind: 'set-aside', game: labelsOf(game), who: { player, team }, source, cause, sheets: 1 };
  });
}

/**
 * The findings that show only when games are compared. With a schedule, the checks of names and labels are left out,
 * since seating has already compared them with it and with the roster.
 */
function findingsAcrossGames(judged: readonly JudgedGame[], background: Background, { rules }: Reviewer): Finding[] {
  const games = judged.map(({ game }) => game);
  const ruledOn = judged.filter(({ used }) => used.size > 0);
  const isTyped = ({ game }: Finding): boolean => !game || !background.inRooms.has(gameKey(game));
  const always = [
    ...oddSizes(games).filter(isTyped),
    ...mergeByFiles(judged.flatMap(({ copied }) => copied).map((sheet) => ({ kind: 'typed-twice', ...sheet }))),
    ...voidingForfeits(ruledOn, background.isScheduled),
  ];
  if (background.isScheduled) return always;
  const unlabelled = missingLabels(games);
  const explained = [...background.ofSeating, ...unlabelled];
  const slips = unlabelled.concat(
    seatedTwice(games),
    similarNames(judged, background.inRooms),
    loneSheets(games, explained, rules),
  );
  return always.concat(slips.filter(isTyped));
}

const queriesIn = (games: readonly ReviewedGame[]): Finding[] => games.flatMap(({ review }) => review.findings);

/**
 * Applies the confirmations, and reviews each game without the queries that they close. That can raise others, as when
 * a board turns out to be right and the words that are not on it need explaining. Those may be confirmed in turn.
 */
function withConfirmations(
  findings: readonly Finding[],
  confirmations: Confirmations,
  games: GameReviews,
): Confirmed & { results: ReviewedGame[] } {
  const confirmed = confirmations.applyTo(findings);
  if (confirmed.closed.size === 0) return { results: games.reviewed, ...confirmed };
  const results = games.without([...confirmed.closed.keys()]);
  const known = new Set(findings.map(idOf));
  const raised = queriesIn(results).filter((query) => !known.has(idOf(query)));
  if (raised.length === 0) return { results, ...confirmed };
  return withConfirmations(findings.concat(raised), confirmations, games);
}

export function gatherFindings(scoring: Scoring, background: Background, reviewer: Reviewer, memo: Memo): Gathered {
  const { alphabet } = reviewer.dictionary;
  const { rulings, book } = background;
  const used = new Set([...background.forfeitsUsed, ...scoring.used]);
  const isUsed = (ruling: Ruling): boolean => used.has(ruling) || used.has(book.firstAlike(ruling));
  const confirms = rulings.filter(({ ruling }) => ruling === 'confirm');
  const unused = rulings.filter((ruling) => ruling.ruling !== 'confirm' && !isUsed(ruling));

  const games = reviewEach(scoring.judged, background, reviewer, memo);
  const ofEvent = background.otherFindings.concat(
    background.ofSeating,
    games.misfiled,
    findingsAcrossGames(scoring.judged, background, reviewer),
    scoring.judged.flatMap(lacksOf),
    unusedRulings(unused, scoring.judged, alphabet, memo),
  );
  const confirmations = memo.step(
    'confirmations',
    [alphabet, ...confirms],
    () => new Confirmations(confirms, alphabet),
  );
  const confirmed = withConfirmations(ofEvent.concat(queriesIn(games.reviewed)), confirmations, games);
  const { closed, vague, results } = confirmed;
  for (const ruling of confirmed.used) used.add(ruling);

  const idle = confirms.filter((ruling) => !used.has(ruling));
  const findings = ofEvent
    .filter((finding) => !closed.has(finding))
    .concat(
      queriesIn(results),
      idle.map((ruling) => ({ ...unusedRuling(ruling), fits: vague.get(ruling) })),
    );
  return { findings, confirmedIds: new Set(closed.values()), judged: results, rulings: rulings.filter(isUsed) };
}
