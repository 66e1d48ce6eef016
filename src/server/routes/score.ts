import * as z from 'zod';
import { JoggleError } from '../../core/errors.ts';
import { parseBoard } from '../../core/parse-board.ts';
import { toEntries } from '../../core/scoring/given.ts';
import { labelsOf } from '../../core/scoring/labels.ts';
import { RULING_KINDS } from '../../core/scoring/rulings.ts';
import { scoreEntries } from '../../core/scoring/score.ts';
import type { Scores } from '../../core/scoring/scores.ts';
import type { Solver } from '../../core/solver/solver.ts';
import { listed } from '../../core/wording.ts';
import { LAYOUTS } from '../../files/sheets/draft.ts';
import { toChosenColumns } from '../../files/tables/columns.ts';
import type { InputFile } from '../../files/tables/table.ts';
import { readUploads, type Uploads } from '../../files/uploads.ts';
import { TABLE_NAMES } from '../../reports/score-tables.ts';
import { reportScores, SCORE_FORMATS, type ScoreFormat } from '../../reports/scores.ts';
import { LIMITS } from '../limits.ts';
import { inField, Problem, type Reply } from '../problem.ts';
import { type Call, JSON_TYPE, mediaType, type Route } from '../route.ts';
import { type Shelf, solverFor } from '../shelf.ts';
import { fieldsIn, readJson, validated } from '../validate.ts';
import { board, EXAMPLE_BOARD, settings } from './inputs.ts';
import { scores } from './outputs.ts';

const FORM_TYPE = 'multipart/form-data';
const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** JSON first, since that is what a client gets that takes anything. */
const TYPES: Record<ScoreFormat, string> = {
  json: JSON_TYPE,
  csv: 'text/csv',
  html: 'text/html',
  xlsx: XLSX_TYPE,
  text: 'text/plain',
};

const common = {
  board: board.optional(),
  ...settings,
  check: z.enum(['all', 'challenged']).optional(),
  tieBreak: z
    .union([z.enum(['longest', 'none']), z.templateLiteral(['long-words:', z.int()])], {
      error: 'give longest, none or long-words:N',
    })
    .optional(),
  penalty: z.union([z.number().min(0), z.literal('value')], { error: 'give a number, or value' }).optional(),
  format: z.enum(SCORE_FORMATS).describe('Takes the place of the Accept header').optional(),
  show: z.enum(TABLE_NAMES).describe('The table that CSV gives. The default is players').optional(),
};

const label = z.union([z.string(), z.number()]).nullish();
const labels = { round: label, leg: label, table: label };
const name = z.string().nullish();
const sheets = z.array(z.strictObject({ player: z.string().min(1), team: name, words: z.array(z.string()) }));
const rulings = z.array(
  z.strictObject({
    ruling: z.enum(RULING_KINDS),
    word: name,
    ...labels,
    team: name,
    player: name,
    points: z.number().nullish(),
    note: name,
  }),
);

const given = z.strictObject({
  sheets: sheets.describe('The sheets of one game').optional(),
  ...labels,
  games: z
    .array(z.strictObject({ ...labels, board: board.nullish(), sheets }))
    .describe('In place of sheets')
    .optional(),
  rulings: rulings.optional(),
  ...common,
});

const forFiles = z.strictObject({
  ...common,
  layout: z.enum(LAYOUTS).describe('How to read a file that has no header').optional(),
  column: z.array(z.string()).describe('What a column holds, as in player=Contestant').optional(),
  teamFolders: z.boolean().describe("Whether folders of players' files may name their teams").optional(),
});

const form = forFiles.extend({
  sheets: z.array(z.file()).describe("Files in any layout. A file's name may hold its folders").optional(),
  boards: z.file().optional(),
  rulings: z.file().optional(),
});

interface Scored {
  result: Scores;
  solver: Solver;
  options: Pick<z.output<typeof forFiles>, 'format' | 'show'>;
}

/** The core's errors open with their place, which in JSON is the field. */
function withField(error: unknown, fallback: string): unknown {
  if (!(error instanceof JoggleError)) return error;
  return new Problem(
    error.code,
    error.message,
    /^((?:games|sheets|rulings|board)(?:\.\w+)*): /.exec(error.message)?.[1] ?? fallback,
  );
}

function scoreJson(call: Call, shelf: Shelf): Scored {
  const options = readJson(call, given);
  const { sheets, games } = options;
  if (!sheets === !games) {
    throw new Problem('bad-field', 'Give "sheets" for one game, or "games" for many, but not both.', 'sheets');
  }
  const solver = solverFor(shelf, options);
  const { round, leg, table, rulings } = options;
  const shared = { round, leg, table, board: options.board };
  try {
    const input = games
      ? { games: games.map((game) => ({ ...shared, ...game })), rulings }
      : { ...shared, sheets: sheets!, rulings };
    return { result: scoreEntries(toEntries(input), solver), solver, options };
  } catch (error) {
    throw withField(error, games ? 'games' : 'sheets');
  }
}

async function readForm({ body, type }: Call, fields: [string, string][]): Promise<Uploads> {
  const parts = await new Response(body as BodyInit, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Problem(
      'bad-request',
      'The upload is not valid multipart/form-data. Let your client set its Content-Type and boundary.',
      'body',
    );
  });
  const uploads: Uploads = { sheets: [], boards: [], rulings: [] };
  let count = 0;
  for (const [field, value] of parts as unknown as Iterable<[string, string | File]>) {
    if (++count > LIMITS.files) {
      throw new Problem('too-large', `An upload has at most ${LIMITS.files} parts. Send fewer files.`, field);
    }
    const kind = field === 'boards' || field === 'rulings' ? field : 'sheets';
    // A browser sends its empty fields too.
    if (value === '' || (typeof value !== 'string' && !value.name && value.size === 0)) continue;
    if (typeof value === 'string' && field !== kind) fields.push([field, value]);
    else if (field === 'board') fields.push([field, await (value as File).text()]);
    else {
      const file: InputFile =
        typeof value === 'string'
          ? { name: `${kind}.csv`, bytes: Buffer.from(value) }
          : { name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) };
      uploads[kind].push(file);
    }
  }
  return uploads;
}

async function scoreFiles(call: Call, shelf: Shelf): Promise<Scored> {
  const fields = [...new URLSearchParams(call.query)];
  const type = mediaType(call.type);
  const whole = { name: type === XLSX_TYPE ? 'sheets.xlsx' : 'sheets.csv', bytes: call.body };
  const uploads = type === FORM_TYPE ? await readForm(call, fields) : { sheets: [whole], boards: [], rulings: [] };
  const options = validated(forFiles, fieldsIn(fields, forFiles));
  if (options.board && uploads.boards.length > 0) {
    throw new Problem('bad-field', '"board" and "boards" both give the boards. Keep one.', 'board');
  }
  const solver = solverFor(shelf, options);
  const typedBoard =
    options.board === undefined
      ? []
      : [{ ...labelsOf({}), board: inField('board', () => parseBoard(options.board!)), source: 'board' }];
  const columns = inField('column', () => toChosenColumns(options.column));
  const isWord = (text: string): boolean => solver.dictionary.has(text);
  try {
    const { entries, files } = await readUploads(uploads, {
      ...options,
      columns,
      isWord,
      unpackedLimit: LIMITS.unpackedBytes,
    });
    const result = { ...scoreEntries({ ...entries, boards: [...typedBoard, ...entries.boards] }, solver), files };
    return { result, solver, options };
  } catch (error) {
    const blamed = (['boards', 'rulings'] as const).find((kind) =>
      uploads[kind].some(({ name }) => (error as Error).message.startsWith(name)),
    );
    throw error instanceof JoggleError ? new Problem(error.code, error.message, blamed ?? 'sheets') : error;
  }
}

/** The format that the client likes best. A type that it names beats one that only a wildcard allows. */
function negotiate(accept: string): ScoreFormat {
  const wishes = (accept || '*/*')
    .split(',', 50)
    .map((wish) => ({ type: mediaType(wish), q: Number(/;\s*q=([\d.]+)/.exec(wish)?.[1] ?? 1) }));
  const liking = (format: ScoreFormat): number => {
    const type = TYPES[format];
    const [wish, exactness] =
      [type, type.replace(/\/.*/, '/*'), '*/*']
        .map((pattern, index) => [wishes.find((one) => one.type === pattern), -index] as const)
        .find(([found]) => found) ?? [];
    return wish?.q ? wish.q + exactness! / 10_000 : 0;
  };
  const [format] = (Object.keys(TYPES) as ScoreFormat[])
    .filter((known) => liking(known) > 0)
    .sort((a, b) => liking(b) - liking(a));
  if (format) return format;
  throw new Problem(
    'not-acceptable',
    `The scores come as ${listed(Object.values(TYPES), 'or')}. Accept one of those.`,
    'Accept',
  );
}

async function score(call: Call, shelf: Shelf): Promise<Reply> {
  const { result, solver, options } =
    mediaType(call.type) === JSON_TYPE ? scoreJson(call, shelf) : await scoreFiles(call, shelf);
  const format = options.format ?? negotiate(call.accept);
  const body = await reportScores(result, { format, show: options.show, reuse: solver.rules.reuse });
  const type = TYPES[format].startsWith('text/') ? `${TYPES[format]}; charset=utf-8` : TYPES[format];
  // CSV has no room for the warnings, so every answer says how many there are.
  return {
    status: 200,
    headers: { 'content-type': type, vary: 'Accept', 'joggle-warnings': String(result.warnings.length) },
    body,
  };
}

export const SCORE_ROUTE: Route = {
  id: 'score',
  method: 'post',
  path: '/v1/score',
  summary: 'Verdicts, standings and warnings for word sheets',
  description:
    'The body is JSON, one file of sheets, or an upload of many. The Joggle-Warnings header counts the warnings.',
  query: { schema: forFiles, example: {} },
  body: {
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
    [XLSX_TYPE]: { schema: z.file() },
    [FORM_TYPE]: { schema: form },
  },
  response: scores,
  alsoGives: Object.values(TYPES).slice(1),
  slow: score,
};
