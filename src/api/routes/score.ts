import * as z from 'zod';
import { isQuickToTrace } from '../../core/board/trace.ts';
import { JoggleError } from '../../core/errors.ts';
import { withEverydayWords } from '../../disk/dictionary.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { EXAMPLE_BOARD } from '../../http/inputs.ts';
import { Problem, problemOf, type Reply } from '../../http/problem.ts';
import { type Call, JSON_TYPE, mediaType } from '../../http/route.ts';
import { FORM_TYPE, formatOf, ODS_TYPE, TYPES, XLSX_TYPE, ZIP_TYPE } from '../../http/score-formats.ts';
import { file, forFiles, form, given } from '../../http/score-inputs.ts';
import { readJson } from '../../http/validate.ts';
import { toScores } from '../../report/findings/warnings.ts';
import { toJsonLine } from '../../report/json.ts';
import { toFileReading } from '../../report/reading.ts';
import { reportScores, type ScoreFormat } from '../../report/scores.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import type { FileReading } from '../../sheets/accounts.ts';
import type { Event } from '../../tournament/event.ts';
import { toEvent } from '../../tournament/given.ts';
import { scoreEvent } from '../../tournament/score-event.ts';
import { scores } from './outputs.ts';
import { type ApiRoute, takesQuery } from './route.ts';
import { eventIn, readUpload, type Upload } from './score-files.ts';

interface Scored {
  result: Scores;
  event: Event;
  dictionaryNames: readonly string[];
  title?: string;
  options: Pick<z.output<typeof forFiles>, 'format' | 'show'>;
}

/**
 * The limits of a request that is scored on the main thread. It is about one table's game, and handing that to a worker
 * would take as long as scoring it.
 */
const QUICK_LIMITS = { bytes: 2048, sheets: 8, cells: 25 };

function isQuickToScore({ sheets, rules }: Event): boolean {
  if (sheets.length > QUICK_LIMITS.sheets || rules.reuse) return false;
  const boards = [...new Set(sheets.map(({ board }) => board))];
  return boards.every((board) => !board || (board.faces.length <= QUICK_LIMITS.cells && isQuickToTrace(board)));
}

function scoreJson(call: Call, dictionaries: LoadedDictionaries, onlyIfQuick: boolean): Scored | undefined {
  const options = readJson(call, given);
  const { sheets, games } = options;
  if (!sheets === !games) {
    throw new Problem('bad-field', 'Give "sheets" for one game, or "games" for many, but not both.', 'sheets');
  }
  const { dictionary, rules } = solverFor(dictionaries, options);
  try {
    const event = toEvent(options, rules);
    if (onlyIfQuick && (games || (options.format ?? 'json') !== 'json' || !isQuickToScore(event))) return undefined;
    return {
      result: toScores(scoreEvent(event, withEverydayWords(dictionary)), 'library'),
      event,
      dictionaryNames: [options.dictionary ?? 'english'],
      options,
    };
  } catch (error) {
    // For a JSON request, the place of an error is the name of a field.
    throw error instanceof JoggleError ? problemOf(error, error.place ?? (games ? 'games' : 'sheets')) : error;
  }
}

export async function scoreUpload(
  upload: Upload,
  dictionaries: LoadedDictionaries,
): Promise<Scored & { result: { files: FileReading[] } }> {
  const { options } = upload;
  const { wording: front = 'api' } = options;
  try {
    const { event, dictionary, dictionaryNames, accounts, title } = await eventIn(upload, dictionaries);
    const files = accounts.map((account) => toFileReading(account, front));
    const result = { ...toScores(scoreEvent(event, withEverydayWords(dictionary)), front), files };
    return { result, event, dictionaryNames, title, options };
  } catch (error) {
    if (!(error instanceof JoggleError)) throw error;
    const sentApart = error.input && upload.files[error.input].length > 0;
    throw problemOf(error, sentApart ? error.input : 'sheets', front);
  }
}

async function score(call: Call, dictionaries: LoadedDictionaries): Promise<Reply> {
  const { result, event, dictionaryNames, title, options } =
    mediaType(call.type) === JSON_TYPE
      ? scoreJson(call, dictionaries, false)!
      : await scoreUpload(await readUpload(call), dictionaries);
  const format = options.format ?? formatOf(call.wanted);
  const body = await reportScores(result, {
    format,
    show: options.show,
    title,
    rules: event.rules,
    dictionary: dictionaryNames,
  });
  return replyWith(body, format, result);
}

function scoreIfQuick(call: Call, dictionaries: LoadedDictionaries): Reply | undefined {
  const isAllJson = mediaType(call.type) === JSON_TYPE && call.wanted === JSON_TYPE;
  if (!isAllJson || call.body.length + call.query.length > QUICK_LIMITS.bytes) return undefined;
  const scored = scoreJson(call, dictionaries, true);
  return scored && replyWith(toJsonLine(scored.result), 'json', scored.result);
}

function replyWith(body: Reply['body'], format: ScoreFormat, result: Scores): Reply {
  const type = TYPES[format].startsWith('text/') ? `${TYPES[format]}; charset=utf-8` : TYPES[format];
  // CSV has no room for the warnings, so every answer says how many there are.
  return {
    status: 200,
    headers: { 'content-type': type, vary: 'Accept', 'joggle-warnings': String(result.warnings.length) },
    body,
  };
}

const BODIES = {
  [JSON_TYPE]: {
    schema: given,
    example: {
      board: EXAMPLE_BOARD,
      sheets: [
        { player: 'Ana', team: 'Red', words: ['tear', 'squid'] },
        { player: 'Ben', team: 'Blue', words: ['tear', 'soil'] },
      ],
    },
  },
  'text/csv': { schema: z.string(), example: `board,player,word\n${EXAMPLE_BOARD},Ana,squid\n,Ben,soil\n` },
  'text/tab-separated-values': { schema: z.string() },
  'text/plain': { schema: z.string() },
  [XLSX_TYPE]: { schema: file },
  [ODS_TYPE]: { schema: file },
  [ZIP_TYPE]: { schema: file },
  [FORM_TYPE]: { schema: form },
};

export const SCORE_ROUTE: ApiRoute = {
  operationId: 'score',
  method: 'post',
  path: '/v1/score',
  summary: 'Verdicts, standings and warnings for word sheets',
  description:
    "The body is JSON, one file of sheets, or an upload of many. An event's folder may be sent as a zip, or as its files with their paths. An upload may also give any of the parameters as a field.",
  request: { ...takesQuery(forFiles), body: { required: true, content: BODIES } },
  responses: {
    200: {
      description: 'The scores',
      headers: z.object({ 'Joggle-Warnings': z.int().describe('How many warnings there are') }),
      content: {
        ...Object.fromEntries(Object.values(TYPES).map((type) => [type, { schema: z.string() }])),
        [JSON_TYPE]: { schema: scores },
        [XLSX_TYPE]: { schema: file },
      },
    },
  },
  quick: scoreIfQuick,
  slow: score,
};
