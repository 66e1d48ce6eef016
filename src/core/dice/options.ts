// The options of a roll.
import * as z from 'zod/mini';
import { MAX_WORD_LENGTH } from '../letters/letters.ts';
import { amount, option, type ValuesOf, whole } from '../options.ts';
import { DICE_NAMES } from './sets.ts';

/** What a rolled board must have. */
export const ROLL_FILTERS = {
  minWords: option(amount(), 'The fewest words on a board'),
  maxWords: option(amount(), 'The most words on a board'),
  minPoints: option(amount(), 'The fewest points on a board'),
  maxPoints: option(amount(), 'The most points on a board'),
  wordLength: option(whole(1, MAX_WORD_LENGTH), 'A board must have a word of this many letters'),
  include: option(z.array(z.string()), 'A word that the board must hold. Repeat it for more words'),
  useEveryCell: option(z.boolean(), 'Every cell must be part of a word'),
  family: option(z.boolean(), 'The board must hold no rude word'),
};

export const ROLL_OPTIONS = {
  dice: option(z.enum(DICE_NAMES), 'The set of dice. The default is classic'),
  size: option(
    z.string(),
    'Roll without dice, for any size such as 5x5. Each letter comes up as often as it does in the dictionary',
  ),
  seed: option(z.string(), 'Any text. The same seed gives the same result'),
  count: option(whole(1), 'How many boards. The default is 1'),
  ...ROLL_FILTERS,
  maxTries: option(whole(1), 'How many rolls to try for each board before giving up'),
};

export type RollFilters = Pick<ValuesOf<typeof ROLL_OPTIONS>, keyof typeof ROLL_FILTERS | 'maxTries'>;
