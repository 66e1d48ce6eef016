import type { Dictionaries } from '../core/dictionary/dictionary.ts';
import { Memo } from '../core/memo.ts';
import { type Scoring, scoreGames } from '../core/scorer/score-games.ts';
import { Solver } from '../core/solver/solver.ts';
import type { Reviewer } from '../review/game-context.ts';
import type { Background } from '../review/gather.ts';
import { type Review, reviewGames } from '../review/review-games.ts';
import type { Event } from './event.ts';
import { type Layout, seatEvent } from './seating/seat-event.ts';
import { outdatedStages } from './stages.ts';

/** An event that is seated, scored and reviewed. `toScores` in src/report/ turns its findings into warnings. */
export interface Result extends Review, Pick<Scoring, 'games' | 'rounds' | 'stages'> {
  /** The event that was scored. */
  event: Event;
  /** The rules that the event was scored under. */
  rules: Event['rules'];
  layout: Layout;
  /** The steps of this scoring, which the next one can use again. */
  memo: Memo;
}

function backgroundOf(event: Event, layout: Layout, { byStage }: Scoring): Background {
  const { rulings, book, stages, forfeitsUsed } = layout;
  const boards = [
    ...layout.games.flatMap(({ labels, board }) => (board ? { ...labels, board: board.board } : [])),
    ...event.boards.filter((row) => row.board !== undefined),
  ];
  const totals = byStage.map((stage) => stage.totals);
  const otherFindings = [...(event.findings ?? []), ...outdatedStages(layout, totals, event.rules)];
  const isScheduled = event.tournament !== undefined;
  return { rulings, book, stages, isScheduled, boards, forfeitsUsed, ofSeating: layout.findings, otherFindings };
}

/**
 * Scores an event. It changes nothing, and the same event always gives the same result. After an edit, pass the earlier
 * result as `before`, and only the games that the edit touched are judged again.
 */
export function scoreEvent(event: Event, { dictionary, everyday }: Dictionaries, before?: Result): Result {
  const { rules } = event;
  const memo = new Memo(before?.memo);
  const scorer = memo.step(
    'scorer',
    [rules, dictionary, everyday],
    (): Reviewer => ({ rules, dictionary, everyday, solver: new Solver(dictionary, rules) }),
  );
  const layout = seatEvent(event, dictionary.alphabet, memo);
  const playable = layout.games.filter(({ sheets, setAside }) => sheets.length > 0 && !setAside);
  const scoring = scoreGames(playable, layout, scorer, memo);
  const review = reviewGames(scoring, backgroundOf(event, layout, scoring), scorer, memo);
  const { games, rounds, stages } = scoring;
  return { ...review, games, rounds, stages, event, rules, layout, memo };
}
