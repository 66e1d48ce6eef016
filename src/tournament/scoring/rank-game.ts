import { formatBoard } from '../../core/board/board.ts';
import { allOf, entryOf } from '../../core/collections.ts';
import type { Memo } from '../../core/memo.ts';
import type { Rules } from '../../core/rules/rules.ts';
import type { Adjustments } from '../../core/scorer/adjust.ts';
import { lengthsOf, rankSheets } from '../../core/scorer/ranking.ts';
import type { ScoredGame } from '../../core/scorer/scores.ts';
import type { Earning } from '../../core/scorer/standings.ts';
import type { GameResult } from './score-game.ts';

interface RankedGame {
  scored: ScoredGame;
  /** One for each sheet. */
  earnings: Earning[];
}

/** A cache for games with no adjustment. The rules need not be in the key, since new rules give a new `GameResult`. */
const unadjusted = new WeakMap<GameResult, RankedGame>();

/** A game with its adjustments and ranks, and what it earns each player. */
export function rankGame(result: GameResult, { onSheets }: Adjustments, rules: Rules, memo: Memo): RankedGame {
  function rank(): RankedGame {
    const { labels, game, missed } = result;
    const { round, leg, table } = labels;
    const sheets = rankSheets(result.sheets, rules.tieBreak, (sheet) => onSheets.get(sheet) ?? []);
    const earnings = sheets.map(({ player, team, points, words }) => {
      return { player, team, round, leg, points, lengths: lengthsOf(words) };
    });
    return {
      scored: { round, leg, table, board: game.board ? formatBoard(game.board) : null, sheets, missed },
      earnings,
    };
  }
  const adjustments = onSheets.size > 0 ? allOf(result.sheets, (sheet) => onSheets.get(sheet) ?? []) : [];
  if (adjustments.length === 0) return entryOf(unadjusted, result, rank);
  return memo.step(`ranks ${result.key}`, [result, ...adjustments], rank);
}
