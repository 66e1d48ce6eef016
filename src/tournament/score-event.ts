import type { Dictionaries } from '../core/dictionary/dictionary.ts';
import { Memo } from '../core/memo.ts';
import type { JudgedGame } from '../core/scorer/score-game.ts';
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

/** The keys of the games in which a room wrote every sheet. The marked row may be anywhere, once a file is sorted. */
function gamesOfRooms(games: Scoring['judged'], roomRows: ReadonlySet<string | null>): Set<string> {
  const isMarked = ({ source }: { source: string | null }): boolean => roomRows.has(source);
  const isOfRoom = ({ game }: JudgedGame): boolean =>
    game.sheets.every((sheet) => isMarked(sheet) || sheet.words.some(isMarked));
  return new Set(games.filter(isOfRoom).map(({ key }) => key));
}

function backgroundOf(event: Event, layout: Layout, { byStage, judged }: Scoring): Background {
  const { rulings, book, stages, forfeitsUsed } = layout;
  const boards = [
    ...layout.games.flatMap(({ labels, board }) => (board ? { board: board.board, ...labels } : [])),
    ...event.boards.filter((row) => row.board !== undefined),
  ];
  const totals = byStage.map((stage) => stage.totals);
  const otherFindings = [...(event.findings ?? []), ...outdatedStages(layout, totals, event.rules)];
  const isScheduled = event.tournament !== undefined;
  const inRooms = gamesOfRooms(judged, new Set(event.roomRows));
  const ofSeating = layout.findings;
  return { rulings, book, stages, isScheduled, boards, forfeitsUsed, ofSeating, otherFindings, inRooms };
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
  return { games, rounds, stages, event, rules, layout, memo, ...review };
}
