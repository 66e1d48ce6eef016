// Scores every game of an event, taking from the memo those that have not changed.
import { allOf } from '../collections.ts';
import type { Memo } from '../memo.ts';
import { wordsOn } from '../referee/missed.ts';
import type { Finding } from '../review/findings.ts';
import { misfiledSheets } from '../review/misfiled.ts';
import type { Event } from './event.ts';
import type { Layout } from './lay-out.ts';
import { type GameResult, inputsOf, type Scorer, scoreGame } from './score-game.ts';

const NO_STRAYS: ReadonlySet<number> = new Set();

/** Gives the result of each game, and a finding for each sheet that seems to belong to another game. */
export function scoreGames(
  event: Event,
  layout: Layout,
  scorer: Scorer,
  memo: Memo,
): { results: GameResult[]; misfiled: Finding[] } {
  const playable = layout.games.filter(({ sheets, setAside }) => sheets.length > 0 && !setAside);
  const withAllSheets = playable.map((game) => {
    const rulings = layout.book.forGame(game.labels);
    return memo.step(`game ${game.key}`, [...inputsOf(game), scorer, ...rulings.scopes], () =>
      scoreGame(game, scorer, rulings, NO_STRAYS),
    );
  });

  const suspects = allOf(withAllSheets, (result) => result.suspects);
  if (suspects.length === 0) return { results: withAllSheets, misfiled: [] };
  const boards = [
    ...allOf(layout.games, ({ labels, board }) => (board ? [{ ...labels, board: board.board }] : [])),
    ...event.boards.filter((row) => row.board !== undefined),
  ];
  const found = memo.step('misfiled', [scorer, ...suspects, ...boards.map(({ board }) => board)], () =>
    misfiledSheets(suspects, boards, (board) => wordsOn(board, scorer.solver)),
  );
  // The words of a sheet from another game would look like slips, or like signs of a mistyped board. So a game that has
  // such a sheet is reviewed again without it.
  const results = withAllSheets.map((result, index) => {
    const strays = result.suspects.filter((suspect) => found.has(suspect)).map(({ sheet }) => sheet);
    if (strays.length === 0) return result;
    return memo.step(`game without strays ${result.key}`, [result, ...strays], () =>
      scoreGame(playable[index]!, scorer, layout.book.forGame(result.labels), new Set(strays)),
    );
  });
  return { results, misfiled: [...found.values()] };
}
