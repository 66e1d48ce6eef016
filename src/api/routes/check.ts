import * as z from 'zod';
import { parseBoard } from '../../core/board/parse-board.ts';
import { isQuickToTrace } from '../../core/board/trace.ts';
import { checkWord } from '../../core/scorer/check.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { board, EXAMPLE_BOARD, settings } from '../../http/inputs.ts';
import { inField, type Reply } from '../../http/problem.ts';
import { type Call, json } from '../../http/route.ts';
import { readQuery } from '../../http/validate.ts';
import { wordCheck } from './outputs.ts';
import { type ApiRoute, gives, takesQuery } from './route.ts';

/** A longer query string than this is answered on another thread. */
const QUICK_BYTES = 512;

const query = z.strictObject({ word: z.string().min(1), board: board.optional(), ...settings });

function check(call: Call, dictionaries: LoadedDictionaries, onlyIfQuick: boolean): Reply | undefined {
  if (onlyIfQuick && call.query.length > QUICK_BYTES) return undefined;
  const input = readQuery(call, query);
  const solver = solverFor(dictionaries, input);
  return inField('board', () => {
    const parsed = input.board === undefined ? undefined : parseBoard(input.board);
    return onlyIfQuick && parsed && !isQuickToTrace(parsed) ? undefined : json(checkWord(input.word, parsed, solver));
  });
}

export const CHECK_ROUTE: ApiRoute = {
  operationId: 'check',
  method: 'get',
  path: '/v1/check',
  summary: 'Whether a word is valid and, if not, why',
  description: 'A valid word has the verdict `scored`. If no board is given, the word need not be on one.',
  request: takesQuery(query, { word: 'squid', board: EXAMPLE_BOARD }),
  responses: gives(wordCheck),
  quick: (call, dictionaries) => check(call, dictionaries, true),
  slow: (call, dictionaries) => check(call, dictionaries, false)!,
};
