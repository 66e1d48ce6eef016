// The options of a roll.
import * as z from 'zod/mini';
import { MAX_WORD_LENGTH } from '../letters/letters.ts';
import { amount, option, type ValuesOf, whole } from '../options.ts';
import { DICE_NAMES } from './sets.ts';

export const MAX_INCLUDED = 16;

/** What a rolled board must have. */
export const ROLL_FILTERS = {
  minWords: option(amount(), 'The fewest words on a board'),
  maxWords: option(amount(), 'The most words on a board'),
  minPoints: option(amount(), 'The fewest points on a board'),
  maxPoints: option(amount(), 'The most points on a board'),
  wordLength: option(whole(1, MAX_WORD_LENGTH), 'A board must have a word of exactly this many letters'),
  include: option(
    z.array(z.string()),
    `Words that the board must hold, up to ${MAX_INCLUDED}. They need not be in the dictionary`,
  ),
  useEveryCell: option(z.boolean(), 'Every cell must be on the path that solve gives for some word'),
  family: option(z.boolean(), 'The board must hold no rude word, even one that the dictionary lacks'),
};

export const ROLL_OPTIONS = {
  dice: option(z.enum(DICE_NAMES), 'The set of dice. The default is classic'),
  size: option(
    z.string(),
    'Roll without dice, for any size such as 5x5. Each letter comes up as often as it does in the dictionary',
  ),
  seed: option(z.string(), 'Any text. The same seed gives the same result. The default is a random one'),
  count: option(whole(1), 'How many boards. The default is 1'),
  ...ROLL_FILTERS,
  maxTries: option(
    whole(1),
    'How many rolls to try for each board before giving up. For 4 by 4 the default is 200,000, or 20,000 with words to include. Larger boards get fewer',
  ),
};

export type RollFilters = Pick<ValuesOf<typeof ROLL_OPTIONS>, keyof typeof ROLL_FILTERS | 'maxTries'>;
