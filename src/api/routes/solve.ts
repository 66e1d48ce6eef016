import * as z from 'zod';
import { type BoardInput, toBoard } from '../../core/board/given-board.ts';
import { type Alphabet, ENGLISH } from '../../core/letters/alphabet.ts';
import { SOLVE_OPTIONS } from '../../core/solver/options.ts';
import { blankBoard, readQuickBoard } from '../../core/solver/quick-board.ts';
import { type CodedBoard, decodeBoard, defaultMaxSteps, encodeBoard } from '../../core/solver/search.ts';
import { foundWords } from '../../core/solver/solver.ts';
import { thousands } from '../../core/wording.ts';
import { toCsv } from '../../files/csv.ts';
import { MEGABYTE } from '../../files/limits.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { fieldsFor, narrowed } from '../../http/fields.ts';
import { board, EXAMPLE_BOARD, jsonBoard, settings } from '../../http/inputs.ts';
import { LIMITS } from '../../http/limits.ts';
import { inField, Problem, problemDocument, type Reply } from '../../http/problem.ts';
import { type Call, takesJson } from '../../http/route.ts';
import { readJson, readQuery, validated } from '../../http/validate.ts';
import { batchColumns, wordsCsv } from '../../report/solution.ts';
import { SolutionWriter } from '../../report/solution-writer.ts';
import { FORMAT_IN_QUERY, format, formatFor, givesJsonOrCsv, replyIn } from './formats.ts';
import { problem, solution, totals } from './outputs.ts';
import { type ApiRoute, takesQuery } from './route.ts';

/** A longer request can't be a board that the tuned search takes, so it goes to another thread. */
const QUICK_BYTES = 1024;

const maxSteps = narrowed(fieldsFor(SOLVE_OPTIONS).maxSteps, z.lte(defaultMaxSteps(0)));

const solveRequest = z.strictObject({ board: jsonBoard, ...settings, maxSteps, format }).meta({ id: 'SolveRequest' });
const solveQuery = solveRequest.extend({ board });
const batchRequest = z
  .strictObject({
    boards: z
      .array(jsonBoard)
      .max(LIMITS.batch)
      .describe(`The boards. There may be at most ${thousands(LIMITS.batchWithWords)}, unless totals is true`),
    totals: z.boolean().describe("Give only each board's number of words and points").optional(),
    keepGoing: z
      .boolean()
      .describe('Give an error in place of each bad board, and solve the rest. CSV has no row for a bad board')
      .optional(),
    ...settings,
    maxSteps,
    format,
  })
  .meta({ id: 'BatchRequest' });
/** Each board is validated only when it is reached, since with `keepGoing` a bad one does not fail the batch. */
const batchWithUncheckedBoards = batchRequest.extend({ boards: z.array(z.unknown()).max(LIMITS.batch) });

// These are used again for each request, which is safe because a board is read, solved and written without awaiting.
const writer = new SolutionWriter();
const reusedBoard = blankBoard(ENGLISH);
const reusedBytes = new Uint8Array(QUICK_BYTES);
const encoder = new TextEncoder();

function readBoard(typed: BoardInput, alphabet: Alphabet): CodedBoard {
  reusedBoard.alphabet = alphabet;
  const { read, written } = encoder.encodeInto(typeof typed === 'string' ? typed : '', reusedBytes);
  const isQuick =
    written > 0 && read === (typed as string).length && readQuickBoard(reusedBytes, 0, written, reusedBoard);
  return isQuick ? reusedBoard : encodeBoard(toBoard(typed), alphabet);
}

function solveOne(
  call: Call,
  input: z.output<typeof solveRequest>,
  dictionaries: LoadedDictionaries,
  search: 'search' | 'tunedSearch',
): Reply | undefined {
  const solver = solverFor(dictionaries, input);
  return inField('board', () => {
    const coded = readBoard(input.board, solver.dictionary.alphabet);
    const finds = solver[search](coded);
    if (!finds) return undefined;
    if (formatFor(call, input) === 'csv') {
      return replyIn('csv', wordsCsv(foundWords(decodeBoard(coded), finds, solver.rules)));
    }
    writer.json(coded, finds, solver.rules);
    return replyIn('json', writer.take());
  });
}

function answers(read: (call: Call) => z.output<typeof solveRequest>): Pick<ApiRoute, 'quick' | 'slow'> {
  return {
    quick: (call, dictionaries) =>
      call.body.length + call.query.length > QUICK_BYTES
        ? undefined
        : solveOne(call, read(call), dictionaries, 'tunedSearch'),
    slow: (call, dictionaries) => solveOne(call, read(call), dictionaries, 'search')!,
  };
}

function solveMany(call: Call, dictionaries: LoadedDictionaries): Reply {
  const input = readJson(call, batchWithUncheckedBoards);
  if (!input.totals && input.boards.length > LIMITS.batchWithWords) {
    throw new Problem(
      'too-large',
      `A batch with words has at most ${thousands(LIMITS.batchWithWords)} boards. Split it, or ask for totals.`,
      'boards',
    );
  }
  const solver = solverFor(dictionaries, input);
  const batch = new SolutionWriter();
  const format = formatFor(call, input);
  const isJson = format === 'json';
  let badBoards = 0;
  batch.text(isJson ? '{"results":[' : toCsv([batchColumns(input.totals)]));
  for (const [index, typed] of input.boards.entries()) {
    if (isJson && index > 0) batch.text(',');
    const field = `boards.${index}`;
    try {
      inField(field, () => {
        const coded = readBoard(validated(jsonBoard, typed, [field]), solver.dictionary.alphabet);
        batch[format](coded, solver.search(coded), input.totals ? undefined : solver.rules);
      });
    } catch (error) {
      if (!input.keepGoing || !(error instanceof Problem)) throw error;
      badBoards++;
      if (isJson) batch.text(`{"error":${problemDocument(error)}}`);
    }
    if (batch.length > LIMITS.answerBytes) {
      throw new Problem(
        'too-large',
        `The answer is past the limit of ${LIMITS.answerBytes / MEGABYTE} MB. Split the batch.`,
        'boards',
      );
    }
  }
  if (isJson) batch.text(']}');
  const reply = replyIn(format, batch.take());
  // CSV has no room for errors, so every answer says how many there are.
  return { ...reply, headers: { ...reply.headers, 'joggle-warnings': String(badBoards) } };
}

const failedBoard = z
  .object({ error: problem })
  .describe("Takes the place of a bad board's result, if keepGoing is true")
  .meta({ id: 'FailedBoard' });

const summary = 'Every word on a board, with its points and a path';
const example = { board: EXAMPLE_BOARD };
const responses = givesJsonOrCsv(solution, 'word, points and path');

export const SOLVE_ROUTES: ApiRoute[] = [
  {
    operationId: 'solve',
    method: 'post',
    path: '/v1/solve',
    summary,
    request: { ...FORMAT_IN_QUERY, ...takesJson(solveRequest, example) },
    responses,
    ...answers((call) => readJson(call, solveRequest)),
  },
  {
    operationId: 'solveByQuery',
    method: 'get',
    path: '/v1/solve',
    summary,
    request: takesQuery(solveQuery, example),
    responses,
    ...answers((call) => readQuery(call, solveQuery)),
  },
  {
    operationId: 'solveBatch',
    method: 'post',
    path: '/v1/solve/batch',
    summary: 'Solve many boards. The results are in the same order',
    request: {
      ...FORMAT_IN_QUERY,
      ...takesJson(batchRequest, { boards: [EXAMPLE_BOARD, 'perslatgsineters'], totals: true }),
    },
    responses: givesJsonOrCsv(
      z
        .object({ results: z.array(z.union([solution, totals, failedBoard])).describe('One for each board') })
        .meta({ id: 'Batch' }),
      'board, word, points and path or, with totals, board, count and points',
      z.object({ 'Joggle-Warnings': z.int().describe('How many bad boards keepGoing passed over') }),
    ),
    slow: solveMany,
  },
];
