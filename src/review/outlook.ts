// Which ranks are safe, given how far each total could still move.
import { firstPlaceWhere } from '../core/collections.ts';
import type { Rules } from '../core/rules/rules.ts';
import { leadOf, type Placed, type Strength } from '../core/scorer/ranking.ts';
import type { Total } from '../core/scorer/standings.ts';
import type { Extreme } from './swings.ts';

/** One row of the standings, with the most and the least that it could come to. */
export interface Contender extends Placed<Total> {
  best: Total;
  worst: Total;
}

/**
 * Says which ranks in one list of standings could change. A place is an index in that list. The constructor builds
 * look-up tables, so that no question needs every pair of contenders to be compared.
 */
export class Outlook {
  readonly contenders: readonly Contender[];
  readonly #rule: Rules['tieBreak'];
  /** By place: the weakest worst case from the top down to there. */
  readonly #weakestSoFar: Strength[] = [];
  /** By place: the two contenders with the strongest best cases from there down. */
  readonly #strongestBelow: Contender[][] = [];
  /** By rank: the place of the first contender behind all who share it. */
  readonly #firstBehind: number[] = [];

  constructor(contenders: readonly Contender[], rule: Rules['tieBreak']) {
    this.contenders = contenders;
    this.#rule = rule;
    for (const [place, { rank, worst }] of contenders.entries()) {
      this.#firstBehind[rank] = place + 1;
      const weakest = this.#weakestSoFar.at(-1);
      this.#weakestSoFar.push(weakest && leadOf(weakest, worst, rule) < 0 ? weakest : worst);
    }
    let strongest: Contender[] = [];
    for (const contender of contenders.toReversed()) {
      strongest = [contender, ...strongest].sort((a, b) => leadOf(b.best, a.best, rule)).slice(0, 2);
      this.#strongestBelow.push(strongest);
    }
    this.#strongestBelow.reverse();
  }

  /** Whether `rival`, who is now level with `holder` or behind, could pass them, or could draw level from behind. */
  threatens(rival: Contender, holder: Contender): boolean {
    if (rival === holder || rival.rank < holder.rank) return false;
    const lead = leadOf(rival.best, holder.worst, this.#rule);
    return lead > 0 || (lead === 0 && rival.rank > holder.rank);
  }

  /** The highest rank above its own that a contender could reach or share, if there is one. */
  highestWithinReach({ rank, best }: Contender): number | undefined {
    const ahead = rank - 1;
    const place = firstPlaceWhere(ahead, (above) => leadOf(best, this.#weakestSoFar[above]!, this.#rule) >= 0);
    return place < ahead ? this.contenders[place]!.rank : undefined;
  }

  /** Of the others who are level with a contender or behind it, the one with the strongest best case. */
  #chiefRival(contender: Contender): Contender | undefined {
    return this.#strongestBelow[contender.rank - 1]!.find((other) => other !== contender);
  }

  isThreatened(holder: Contender): boolean {
    const firstBehind = this.#firstBehind[holder.rank]!;
    const rivals = [this.#chiefRival(holder), this.#strongestBelow[firstBehind]?.[0]];
    return rivals.some((rival) => rival !== undefined && this.threatens(rival, holder));
  }

  isSettled(contender: Contender): boolean {
    const rival = this.#chiefRival(contender);
    const mayFall = rival !== undefined && leadOf(rival.best, contender.worst, this.#rule) > 0;
    return !mayFall && this.highestWithinReach(contender) === undefined;
  }

  /** The highest rank that could change if this contender's result moved towards its best case, or its worst. */
  rankAtStake(contender: Contender, extreme: Extreme): number | undefined {
    const { rank } = contender;
    if (extreme === 'best') {
      const isLevel = this.contenders[rank]?.rank === rank;
      return this.highestWithinReach(contender) ?? (isLevel ? rank : undefined);
    }
    return this.isThreatened(contender) ? rank : undefined;
  }
}
