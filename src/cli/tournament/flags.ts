// The flags that several of the tournament's commands take.
import { type Flag, wholeFlag } from '../flags.ts';

export const legsFlag = (byDefault: string): Flag<number> =>
  wholeFlag('legs', `How many games, called legs, each table plays in a round. ${byDefault}`, 1, 1000);

export const tableSizeFlag = (byDefault: string): Flag<number> =>
  wholeFlag('table-size', `The most players at one table. ${byDefault}`, 2, 2000);

export const allowProvisionalFlag = {
  type: 'boolean',
  describe: 'Go ahead even though the standings are incomplete, because a sheet is missing or set aside',
} as const;

export const redrawFlags = {
  'from-round': wholeFlag(
    'from-round',
    'The first round that has not begun. It and all later ones are drawn again',
    1,
    1000,
  ),
  rounds: wholeFlag(
    'rounds',
    'The total number of rounds, not counting stages such as a final. By default, as many as now',
    1,
    1000,
  ),
};
