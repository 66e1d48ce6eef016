import { groupBy } from '../core/collections.ts';
import { seededRandom } from '../core/random.ts';
import { gameKey } from '../core/scorer/labels.ts';
import type { ScheduledSeat } from './seat.ts';

/** No two of these look alike in print, and there are no vowels, so a code never spells a word. */
const CHARACTERS = '23456789BCDFGHJKMNPQRTVWX';
const LENGTH = 4;

/**
 * The short code that is printed on each seat's sheet. Codes are random, so a mistyped one is seldom another sheet's.
 * They depend on the seed, the game and the seat's position in it, and on no name. Printed sheets must keep working, so
 * the way in which codes are made may never change.
 *
 * `redraws` lists a round once for each time that its draw was taken back. That gives the round new codes, so that a
 * sheet printed for the old draw is not accepted for the new one.
 */
export function sheetCodes(
  schedule: readonly ScheduledSeat[],
  seed: string,
  redraws: readonly string[] = [],
): string[] {
  const redrawsOf = groupBy(redraws, (round) => round as string | null);
  const taken = new Set<string>();
  const seatsSoFar = new Map<string, number>();
  return schedule.map((seat) => {
    const game = gameKey(seat);
    const place = seatsSoFar.get(game) ?? 0;
    seatsSoFar.set(game, place + 1);
    const times = redrawsOf.get(seat.round)?.length;
    const random = seededRandom(`code ${seed} ${game} ${place}${times ? ` ${times}` : ''}`);
    for (;;) {
      const code = Array.from({ length: LENGTH }, () => CHARACTERS[random(CHARACTERS.length)]).join('');
      if (!taken.has(code) && taken.add(code)) return code;
    }
  });
}
