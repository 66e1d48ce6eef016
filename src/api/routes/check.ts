import * as z from 'zod';
import { toBoard } from '../../core/board/given-board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { isQuickToTrace } from '../../core/board/trace.ts';
import { checkWord } from '../../core/scorer/check.ts';
import { thousands } from '../../core/wording.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { board, EXAMPLE_BOARD, jsonBoard, settings } from '../../http/inputs.ts';
import { LIMITS } from '../../http/limits.ts';
import { inField, type Reply } from '../../http/problem.ts';
import { type Call, takesJson } from '../../http/route.ts';
import { readJson, readQuery } from '../../http/validate.ts';
import { checksCsv } from '../../report/word-checks.ts';
import { FORMAT_IN_QUERY, format, formatFor, givesJsonOrCsv, replyIn } from './formats.ts';
import { wordCheck } from './outputs.ts';
import { type ApiRoute, takesQuery } from './route.ts';

/** A longer query string than this is answered on another thread. */
const QUICK_BYTES = 512;

const word = z.string().min(1);
const query = z.strictObject({ word, board: board.optional(), ...settings, format });
const batchRequest = z
  .strictObject({
    words: z
      .array(word)
      .max(LIMITS.checks)
      .describe(`The words. There may be at most ${thousands(LIMITS.checks)}`),
    board: jsonBoard.optional(),
    ...settings,
    format,
  })
  .meta({ id: 'CheckBatchRequest' });

function check(call: Call, dictionaries: LoadedDictionaries, onlyIfQuick: boolean): Reply | undefined {
  if (onlyIfQuick && call.query.length > QUICK_BYTES) return undefined;
  const input = readQuery(call, query);
  const solver = solverFor(dictionaries, input);
  const checked = inField('board', () => {
    const parsed = input.board === undefined ? undefined : parseBoard(input.board);
    return onlyIfQuick && parsed && !isQuickToTrace(parsed) ? undefined : checkWord(input.word, parsed, solver);
  });
  const format = formatFor(call, input);
  return checked && replyIn(format, format === 'csv' ? checksCsv([checked]) : JSON.stringify(checked));
}

function checkMany(call: Call, dictionaries: LoadedDictionaries): Reply {
  const input = readJson(call, batchRequest);
  const solver = solverFor(dictionaries, input);
  const results = inField('board', () => {
    const parsed = input.board === undefined ? undefined : toBoard(input.board);
    return input.words.map((typed) => checkWord(typed, parsed, solver));
  });
  const format = formatFor(call, input);
  return replyIn(format, format === 'csv' ? checksCsv(results) : JSON.stringify({ results }));
}

const description = 'A valid word has the verdict `scored`. If no board is given, the word need not be on one.';
const COLUMNS = 'word, verdict, points, path and reason';

export const CHECK_ROUTES: ApiRoute[] = [
  {
    operationId: 'check',
    method: 'get',
    path: '/v1/check',
    summary: 'Whether a word is valid and, if not, why',
    description,
    request: takesQuery(query, { word: 'squid', board: EXAMPLE_BOARD }),
    responses: givesJsonOrCsv(wordCheck, COLUMNS),
    quick: (call, dictionaries) => check(call, dictionaries, true),
    slow: (call, dictionaries) => check(call, dictionaries, false)!,
  },
  {
    operationId: 'checkBatch',
    method: 'post',
    path: '/v1/check/batch',
    summary: 'Check many words, each by itself. The results are in the same order',
    description,
    request: { ...FORMAT_IN_QUERY, ...takesJson(batchRequest, { words: ['squid', 'zebra'], board: EXAMPLE_BOARD }) },
    responses: givesJsonOrCsv(
      z.object({ results: z.array(wordCheck).describe('One for each word') }).meta({ id: 'CheckBatch' }),
      COLUMNS,
    ),
    slow: checkMany,
  },
];
