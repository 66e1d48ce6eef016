// Which game a page shows when it loads.

import { isOn } from '../../web/fields.tsx';
import { recall, recallLatest, remember, rememberLatest } from '../../web/storage.ts';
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

/** A player who is away for no longer than this has only reloaded the page, and plays on. */
const RELOAD_MS = 3000;

const leftAtStore = ({ id }: KeptGame): string => `game ${id} left at`;

/** Notes when a player leaves a running game. It is paused only on their return, since another tab may play on. */
export function noteLeaving(kept: KeptGame): void {
  if (new Solo(kept.game).view(Date.now()).phase === 'playing') remember(leftAtStore(kept), Date.now());
}

export function notePresence(kept: KeptGame): void {
  remember(leftAtStore(kept), undefined);
}

function pauseAt(time: number, kept: KeptGame): KeptGame {
  const stopped = { ...kept, game: { ...kept.game, clock: paused(kept.game.clock, time) } };
  record(stopped);
  return stopped;
}

/** A game that its player has come back to. It is paused where they left it, so that leaving costs them no time. */
export function asItWasLeft(kept: KeptGame): KeptGame {
  const leftAt = recall<number>(leftAtStore(kept));
  notePresence(kept);
  return leftAt !== undefined && Date.now() - leftAt > RELOAD_MS ? pauseAt(leftAt, kept) : kept;
}

/** Leaves a game among the recent ones. It is paused only if it is this tab's, since another tab may be playing it. */
function setAside(kept: KeptGame, store: string): void {
  if (recall(store, 'tab')) rememberLatest(store, pauseAt(Date.now(), kept));
  else if (!readHistory().recent.some(({ id }) => id === kept.id)) record(kept);
}

/** The game that was last played under the name `store`, unless `link` asks for another. */
export function gameToResume(store: string, link: Options): KeptGame | undefined {
  const stored = toKeptGame(recallLatest<StoredGame>(store));
  if (!stored) return undefined;
  const kept = asItWasLeft(caughtUp(stored));
  if (Object.keys(link).length === 0 || isLinkTo(kept, link)) return kept;
  setAside(kept, store);
  return undefined;
}
