// What a player in a room is told when the connection is slow or lost, in a browser and in a terminal alike.

import { groupBy } from '../core/collections.ts';
import { plural } from '../core/wording.ts';
import { timeLeft } from './clock.ts';
import { pointsIn, wordsOf } from './lists.ts';
import { headline } from './outcome.ts';
import type { View } from './play.ts';

export const CONNECTION_LOST = 'The connection is lost. Reconnecting…';

export function waitingWordsNotice({ delivery }: View): string | undefined {
  return delivery?.waiting.length ? `Waiting for the server: ${delivery.waiting.join(', ')}` : undefined;
}

/** For a player who is leaving, and whose waiting words will therefore never be sent. */
export function unansweredWordsNotice(words: readonly string[]): string | undefined {
  return words.length > 0 ? `These words got no answer: ${words.join(', ')}.` : undefined;
}

export function lateWordsNotice({ delivery }: View): string | undefined {
  const notices = [...groupBy(delivery?.late ?? [], ({ game }) => game)].map(([game, late]) => {
    const words = late.map(({ word }) => word).join(', ');
    return `Too late to count: ${words}. Game ${game} had ended when the server got ${late.length > 1 ? 'them' : 'it'}.`;
  });
  return notices.join(' ') || undefined;
}

export function missedResultNotice({ delivery }: View): string | undefined {
  if (!delivery?.missedResult) return undefined;
  const { game, outcome, you } = delivery.missedResult;
  const points = plural(pointsIn(wordsOf(you, delivery.missedResult)), 'point');
  const winner = outcome.sheets.length > 1 ? ` ${headline(outcome, you)}.` : '';
  return `Game ${game} ended while you were cut off. You scored ${points} in it.${winner}`;
}

/** Only the server ends a room's game, so a player's clock can run out before the result has come. */
export function isAwaitingResult({ phase, clock }: View, now: number): boolean {
  return phase === 'playing' && timeLeft(clock, now) === 0;
}

export const AWAITING_RESULT = 'Time is up. Waiting for the result…';
