import * as z from 'zod';
import { isQuickToTrace } from '../../core/board/trace.ts';
import { JoggleError } from '../../core/errors.ts';
import { withEverydayWords } from '../../disk/dictionary.ts';
import { type LoadedDictionaries, solverFor } from '../../http/dictionaries.ts';
import { Problem, problemOf, type Reply } from '../../http/problem.ts';
import { type Call, JSON_TYPE, mediaType } from '../../http/route.ts';
import { formatOf, TYPES, XLSX_TYPE } from '../../http/score-formats.ts';
import { file, forFiles, given } from '../../http/score-inputs.ts';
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
import { ABOUT_EXAMPLES, SCORE_BODIES } from './score-bodies.ts';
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

const DESCRIPTION = `The body is one of these:

- **JSON**, with \`board\` and \`sheets\` for one game, or \`games\` for several. Either may come with the judge's \`rulings\`.
- **One file** of sheets, in any layout that Joggle reads. The settings go in the URL.
- **An upload** of several files, which may also give any of the parameters as a field. Two files of one name are both read.

A file may state its rules and dictionary in a column headed \`joggle rules\`, as a room's sheets do. A field of the request
overrides that, as does an event's own setting, and the result then has the warning \`rules-differ\`.

If the files include an \`event.json\`, they are scored as that event, just as \`joggle score\` would. Send its folder as a zip,
or as files that are named by their paths. Files from outside the folder are read as more sheets. The event's rules,
dictionary and boards apply unless the request gives others, and any \`rulings\` add to its own. If it has a dictionary file
of its own, send that too, since the server never looks for it on its own disk.

The answer is everything as JSON, the table that \`show\` chooses as CSV, the report as text or as one page, or a workbook with
a tab for each table.

${ABOUT_EXAMPLES}`;

export const SCORE_ROUTE: ApiRoute = {
  operationId: 'score',
  method: 'post',
  path: '/v1/score',
  summary: 'Verdicts, standings and warnings for word sheets',
  description: DESCRIPTION,
  request: { ...takesQuery(forFiles), body: SCORE_BODIES },
  responses: {
    200: {
      description: 'The scores',
      headers: z.object({
        'Joggle-Warnings': z
          .int()
          .describe(
            'How many warnings there are, since CSV has no room for them. A warning means that a score may be wrong',
          ),
      }),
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
