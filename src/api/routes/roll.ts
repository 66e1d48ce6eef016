import * as z from 'zod';
import { formatBoard } from '../../core/board/board.ts';
import { toSize } from '../../core/board/size.ts';
import { diceNamed } from '../../core/dice/dice.ts';
import { fitDice } from '../../core/dice/fit-dice.ts';
import { MAX_INCLUDED, ROLL_FILTERS, ROLL_OPTIONS } from '../../core/dice/options.ts';
import { hasFilters, rollBoards } from '../../core/dice/order.ts';
import { newSeed } from '../../core/random.ts';
import { toCsv } from '../../files/csv.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { fieldsFor, narrowed } from '../../http/fields.ts';
import { settings } from '../../http/inputs.ts';
import { LIMITS } from '../../http/limits.ts';
import { inField, Problem, type Reply } from '../../http/problem.ts';
import type { Call } from '../../http/route.ts';
import { readQuery } from '../../http/validate.ts';
import { format, formatFor, givesJsonOrCsv, replyIn } from './formats.ts';
import { type ApiRoute, takesQuery } from './route.ts';

const fields = fieldsFor(ROLL_OPTIONS);
// A server takes on less than a program may ask of the library.
const query = z.strictObject({
  ...fields,
  seed: narrowed(fields.seed, z.minLength(1)),
  count: narrowed(fields.count, z.lte(LIMITS.rolls)),
  include: narrowed(fields.include, z.maxLength(MAX_INCLUDED)),
  ...settings,
  format,
});

function roll(call: Call, input: z.output<typeof query>, dictionaries: LoadedDictionaries): Reply {
  const { dice = 'classic', seed = newSeed(), count = 1, size } = input;
  const solver = solverFor(dictionaries, input);
  if (size !== undefined && input.dice)
    throw new Problem('bad-field', 'A size draws letters without dice. Keep either size or dice.', 'size');
  const source =
    size === undefined
      ? inField('dice', () => fitDice(diceNamed(dice), solver.dictionary.alphabet))
      : inField('size', () => toSize(size, LIMITS.rolledSide));
  const rolls = rollBoards(source, seed, input, () => solver);
  const fieldAtFault = Object.keys(ROLL_FILTERS).findLast((name) => name in input) ?? 'dice';
  const boards = inField(fieldAtFault, () => Array.from({ length: count }, () => formatBoard(rolls.next().value)));
  if (formatFor(call, input) === 'json') return replyIn('json', JSON.stringify({ seed, boards }));
  return replyIn('csv', toCsv([['board'], ...boards.map((board) => [board])]));
}

export const ROLL_ROUTE: ApiRoute = {
  operationId: 'roll',
  method: 'get',
  path: '/v1/roll',
  summary: 'Roll random boards, which can be required to meet conditions',
  description: 'The same seed always gives the same boards. Leave it out to get a new one, which the JSON names.',
  request: takesQuery(query, { seed: 'finals', count: 2, minWords: 100 }),
  responses: givesJsonOrCsv(
    z.object({ seed: z.string(), boards: z.array(z.string()) }).meta({ id: 'Roll' }),
    'only board, so give a seed of your own if you will need it again',
  ),
  openEnded: true,
  quick(call, dictionaries) {
    const input = readQuery(call, query);
    return hasFilters(input) || input.size || (input.count ?? 1) > LIMITS.quickRolls
      ? undefined
      : roll(call, input, dictionaries);
  },
  slow: (call, dictionaries) => roll(call, readQuery(call, query), dictionaries),
};
