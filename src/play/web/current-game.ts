// Which game a page shows when it loads.

import { isOn } from '../../web/fields.tsx';
import { recall, recallLatest, rememberLatest } from '../../web/storage.ts';
import { paused } from '../clock.ts';
import { DEFAULT_SECONDS } from '../play.ts';
import { Solo } from '../solo.ts';
import { caughtUp, readHistory, record } from './history.ts';
import { type KeptGame, type StoredGame, toKeptGame } from './kept-game.ts';
import type { Options } from './options.ts';

/** Whether a link asks for nothing but this game. */
function isLinkTo({ game, options }: KeptGame, link: Options): boolean {
  const { puzzle, clock } = game;
  const { board = puzzle.board, seconds = DEFAULT_SECONDS, reuse, shared, letterPoints, ...others } = link;
  // A link that gives only options is an invitation to play, so it should not open the result of a finished game.
  if (!link.board && !link.seed && new Solo(game).view(Date.now()).outcome) return false;
  return (
    Number(seconds) === (clock.seconds ?? 0) &&
    [puzzle.board, options.board].includes(board) &&
    isOn(reuse) === puzzle.rules.reuse &&
    (shared === 'keep') === (puzzle.rules.shared === 'keep') &&
    (letterPoints || undefined) === (options.letterPoints || undefined) &&
    Object.entries(others).every(([name, value]) => value === options[name as keyof Options])
  );
}

/** Leaves a game among the recent ones. It is paused only if it is this tab's, since another tab may be playing it. */
function setAside(kept: KeptGame, store: string): void {
  if (recall(store, 'tab')) {
    const stopped = { ...kept, game: { ...kept.game, clock: paused(kept.game.clock, Date.now()) } };
    rememberLatest(store, stopped);
    record(stopped);
  } else if (!readHistory().recent.some(({ id }) => id === kept.id)) record(kept);
}

/** The game that was last played under the name `store`, unless `link` asks for another. */
export function gameToResume(store: string, link: Options): KeptGame | undefined {
  const stored = toKeptGame(recallLatest<StoredGame>(store));
  if (!stored) return undefined;
  const kept = caughtUp(stored);
  if (Object.keys(link).length === 0 || isLinkTo(kept, link)) return kept;
  setAside(kept, store);
  return undefined;
}
