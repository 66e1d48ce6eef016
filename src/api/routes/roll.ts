import * as z from 'zod';
import { formatBoard } from '../../core/board/board.ts';
import { toSize } from '../../core/board/size.ts';
import { diceNamed } from '../../core/dice/dice.ts';
import { fitDice } from '../../core/dice/fit-dice.ts';
import { hasFilters, MAX_INCLUDED, rollBoards } from '../../core/dice/order.ts';
import { DICE_NAMES } from '../../core/dice/sets.ts';
import { MAX_WORD_LENGTH } from '../../core/letters/letters.ts';
import { newSeed } from '../../core/random.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { settings } from '../../http/inputs.ts';
import { LIMITS } from '../../http/limits.ts';
import { inField, Problem, type Reply } from '../../http/problem.ts';
import { json } from '../../http/route.ts';
import { readQuery } from '../../http/validate.ts';
import { type ApiRoute, gives, takesQuery } from './route.ts';

/** Up to this many plain rolls are made on the main thread. */
const QUICK_COUNT = 50;
/** The longest side of a board that is rolled by size. It keeps the largest answer to a few megabytes. */
const MOST_SIDE = 16;

const bound = (description: string): z.ZodOptional<z.ZodInt> => z.int().min(0).describe(description).optional();
const filters = {
  minWords: bound('The fewest words on a board'),
  maxWords: bound('The most words on a board'),
  minPoints: bound('The fewest points on a board'),
  maxPoints: bound('The most points on a board'),
  wordLength: z.int().min(1).max(MAX_WORD_LENGTH).describe('A board must have a word of this many letters').optional(),
  include: z.array(z.string()).max(MAX_INCLUDED).describe('Words that each board must hold').optional(),
  useEveryCell: z.boolean().describe('Every cell must be part of a word').optional(),
  family: z.boolean().describe('The board must hold no rude word').optional(),
};
const query = z.strictObject({
  dice: z.enum(DICE_NAMES).describe('A set from /v1/dice. The default is classic').optional(),
  size: z
    .string()
    .describe('Roll without dice, for a size such as 5x5. Each letter comes up as often as it does in the dictionary')
    .optional(),
  seed: z.string().min(1).describe('The same seed gives the same boards').optional(),
  count: z.int().min(1).max(LIMITS.rolls).describe('How many boards. The default is 1').optional(),
  ...filters,
  maxTries: z.int().min(1).describe('How many rolls to try for each board before giving up').optional(),
  ...settings,
});

function roll(input: z.output<typeof query>, dictionaries: LoadedDictionaries): Reply {
  const { dice = 'classic', seed = newSeed(), count = 1, size } = input;
  const solver = solverFor(dictionaries, input);
  if (size !== undefined && input.dice)
    throw new Problem('bad-field', 'A size draws letters without dice. Keep either size or dice.', 'size');
  const source =
    size === undefined
      ? inField('dice', () => fitDice(diceNamed(dice), solver.dictionary.alphabet))
      : inField('size', () => toSize(size, MOST_SIDE));
  const boards = rollBoards(source, seed, input, () => solver);
  const fieldAtFault = Object.keys(filters).findLast((name) => name in input) ?? 'dice';
  return json({
    seed,
    boards: inField(fieldAtFault, () => Array.from({ length: count }, () => formatBoard(boards.next().value))),
  });
}

export const ROLL_ROUTE: ApiRoute = {
  operationId: 'roll',
  method: 'get',
  path: '/v1/roll',
  summary: 'Roll random boards, which can be required to meet conditions',
  request: takesQuery(query, { seed: 'finals', count: 2, minWords: 100 }),
  responses: gives(z.object({ seed: z.string(), boards: z.array(z.string()) }).meta({ id: 'Roll' })),
  openEnded: true,
  quick(call, dictionaries) {
    const input = readQuery(call, query);
    return hasFilters(input) || input.size || (input.count ?? 1) > QUICK_COUNT ? undefined : roll(input, dictionaries);
  },
  slow: (call, dictionaries) => roll(readQuery(call, query), dictionaries),
};
