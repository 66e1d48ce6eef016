// Scores every game of an event, taking from the memo those that have not changed.
import { allOf, groupBy } from '../../core/collections.ts';
import type { Memo } from '../../core/memo.ts';
import { gameKey } from '../../core/scorer/labels.ts';
import { wordsOn } from '../../core/scorer/missed.ts';
import type { Finding } from '../../review/findings.ts';
import { idOf } from '../../review/identity.ts';
import { misfiledSheets, type Suspect } from '../../review/misfiled.ts';
import type { Event } from '../event.ts';
import type { Layout } from '../seating/seat-event.ts';
import { type GameResult, inputsOf, type Scorer, scoreGame } from './score-game.ts';

const NONE: ReadonlySet<never> = new Set();

export interface ScoredGames {
  /** Each game, reviewed as if nothing were confirmed. */
  results: GameResult[];
  /** A finding for each sheet that seems to belong to another game. */
  misfiled: Finding[];
  /** The same games, reviewed without these confirmed findings. The verdicts are the same. */
  without(confirmed: readonly Finding[]): GameResult[];
}

function findMisfiled(
  suspects: readonly Suspect[],
  event: Event,
  layout: Layout,
  scorer: Scorer,
  memo: Memo,
): Map<Suspect, Finding> {
  if (suspects.length === 0) return new Map();
  const boards = [
    ...allOf(layout.games, ({ labels, board }) => (board ? [{ ...labels, board: board.board }] : [])),
    ...event.boards.filter((row) => row.board !== undefined),
  ];
  return memo.step('misfiled', [scorer, ...suspects, ...boards.map(({ board }) => board)], () =>
    misfiledSheets(suspects, boards, (board) => wordsOn(board, scorer.solver)),
  );
}

export function scoreGames(event: Event, layout: Layout, scorer: Scorer, memo: Memo): ScoredGames {
  const playable = layout.games.filter(({ sheets, setAside }) => sheets.length > 0 && !setAside);
  const withAllSheets = playable.map((game) => {
    const rulings = layout.book.forGame(game.labels);
    return memo.step(`game ${game.key}`, [...inputsOf(game), scorer, ...rulings.scopes], () =>
      scoreGame(game, scorer, rulings, NONE, NONE),
    );
  });

  const suspects = allOf(withAllSheets, (result) => result.suspects);
  const misfiled = findMisfiled(suspects, event, layout, scorer, memo);

  // The words of a sheet from another game would look like slips, or like signs of a mistyped board. So a game that has
  // such a sheet is reviewed again without it, unless it is confirmed to belong there.
  function without(confirmed: readonly Finding[]): GameResult[] {
    const byGame = groupBy(confirmed, ({ game }) => game && gameKey(game));
    return withAllSheets.map((result, index) => {
      const own = byGame.get(result.key) ?? [];
      const isStray = (suspect: Suspect): boolean => misfiled.has(suspect) && !own.includes(misfiled.get(suspect)!);
      const strays = result.suspects.filter(isStray).map(({ sheet }) => sheet);
      if (strays.length === 0 && own.length === 0) return result;
      const ids = own.map(idOf);
      return memo.step(`game ${result.key} without ${strays} ${ids}`, [result], () =>
        scoreGame(playable[index]!, scorer, layout.book.forGame(result.labels), new Set(strays), new Set(ids)),
      );
    });
  }
  return { results: without([]), misfiled: [...misfiled.values()], without };
}
