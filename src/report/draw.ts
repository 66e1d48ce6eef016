import { groupBy } from '../core/collections.ts';
import { type GameLabels, gameKey, legKey } from '../core/scorer/labels.ts';
import { listed, plural } from '../core/wording.ts';

/** Describes the tables of the first leg, as in "11 players sit at 2 tables of 4 and 1 table of 3." */
export function describeTables(seats: readonly GameLabels[]): string {
  const firstLeg = legKey(seats[0]!);
  const seated = seats.filter((seat) => legKey(seat) === firstLeg);
  const bySize = [...groupBy(groupBy(seated, gameKey).values(), ({ length }) => length)].sort(([a], [b]) => b - a);
  const tables = listed(bySize.map(([size, { length }]) => `${plural(length, 'table')} of ${size}`));
  const fairness =
    bySize.length > 1
      ? ' Scores run higher at a smaller table, where fewer words are shared, so the players take turns to sit at one.'
      : '';
  return `${plural(seated.length, 'player')} sit at ${tables}.${fairness}`;
}

/** A warning for a draw whose rounds stop part of the way through its pairing's cycle, which makes the draw uneven. */
export function describeUnfinishedCycle(rounds: number, neededRounds: number | undefined): string | undefined {
  if (!neededRounds || rounds % neededRounds === 0) return undefined;
  const cycle = `This pairing needs ${plural(neededRounds, 'round')}, or a multiple of that, to give everyone the same mix of opponents.`;
  return `${cycle} With ${plural(rounds, 'round')}, the draw is less even.`;
}
