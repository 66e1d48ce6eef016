// The schemas of what /v1/score takes: a JSON body, the options that go with files, and the fields of an upload.
import * as z from 'zod';
import { RULING_KINDS } from '../core/scorer/rulings.ts';
import { TABLE_NAMES } from '../report/score-tables.ts';
import { SCORE_FORMATS } from '../report/scores.ts';
import { LAYOUTS } from '../sheets/options.ts';
import { board, jsonBoard, listOf, scoringSettings, settings } from './inputs.ts';

const commonFields = {
  board: board.optional(),
  ...settings,
  ...scoringSettings,
  format: z.enum(SCORE_FORMATS).describe('Takes the place of the Accept header').optional(),
  show: z.enum(TABLE_NAMES).describe('The table that CSV gives. The default is players').optional(),
};

const label = z.union([z.string(), z.number()]).nullish();
const labels = { round: label, leg: label, table: label };
const optionalText = z.string().nullish();
const sheets = listOf(
  z
    .strictObject({
      player: z.string().min(1),
      team: optionalText,
      words: z.array(z.string()),
      written: z.int().min(0).describe('How many words the paper holds').nullish(),
    })
    .meta({ id: 'SheetInput' }),
);
const rulings = listOf(
  z
    .strictObject({
      ruling: z.enum(RULING_KINDS),
      word: optionalText,
      ...labels,
      team: optionalText,
      player: optionalText,
      points: z.number().nullish(),
      note: optionalText,
    })
    .meta({ id: 'RulingInput' }),
);

export const given = z
  .strictObject({
    sheets: sheets.describe('The sheets of one game').optional(),
    ...labels,
    games: listOf(z.strictObject({ ...labels, board: jsonBoard.nullish(), sheets }).meta({ id: 'GameInput' }))
      .describe('In place of sheets')
      .optional(),
    rulings: rulings.optional(),
    ...commonFields,
    board: jsonBoard.optional(),
  })
  .meta({ id: 'ScoreRequest' });

export const forFiles = z.strictObject({
  ...commonFields,
  layout: z.enum(LAYOUTS).describe('How to read a file that has no header').optional(),
  column: z.array(z.string()).describe('What a column holds, as in player=Contestant').optional(),
  encoding: z.string().describe('The encoding of text files that are not Unicode, such as macintosh').optional(),
  wording: z
    .enum(['api', 'page'])
    .describe('Whether remedies name fields of this route, or controls of the /score page')
    .optional(),
  teamFolders: z.boolean().describe("Whether folders of players' files may name their teams").optional(),
});

export const file = z.file().meta({ type: 'string', format: 'binary' });

/**
 * An upload may also hold any parameter of the query as a field. This schema leaves them out, because pages such as
 * /docs fill every field of a form with a made-up value, which would then change the scores.
 */
export const form = z
  .object({
    // Without the empty example, /docs sends the word "string" for each file that was not chosen.
    sheets: z
      .array(file.meta({ examples: [''] }))
      .describe("Files in any layout. A file's name may hold its folders")
      .optional(),
    boards: file.describe('A file of the boards, if the sheets do not hold them. It may be repeated').optional(),
    rulings: file.describe("A file of the judge's rulings, besides an event's own. It may be repeated").optional(),
  })
  .meta({ id: 'ScoreUpload' });
