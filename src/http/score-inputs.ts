// The schemas of what /v1/score takes: a JSON body, the options that go with files, and the fields of an upload.
import * as z from 'zod';
import { TABLE_NAMES } from '../report/score-tables.ts';
import { SCORE_FORMATS } from '../report/scores.ts';
import { READING_OPTIONS } from '../sheets/options.ts';
import { scoreInputFields } from '../tournament/given.ts';
import { fieldsFor } from './fields.ts';
import { board, jsonBoard, scoringSettings, settings } from './inputs.ts';

const commonFields = {
  board: board.optional(),
  ...settings,
  ...scoringSettings,
  format: z.enum(SCORE_FORMATS).describe('Takes the place of the Accept header').optional(),
  show: z.enum(TABLE_NAMES).describe('The table that CSV gives. The default is players').optional(),
};

export const given = z
  .strictObject({ ...commonFields, ...fieldsFor(scoreInputFields(jsonBoard)) })
  .meta({ id: 'ScoreRequest' });

export const forFiles = z.strictObject({
  ...commonFields,
  ...fieldsFor(READING_OPTIONS),
  wording: z
    .enum(['api', 'page'])
    .describe('Whether remedies name fields of this route, or controls of the /score page')
    .optional(),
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
      .describe(
        "Files in any layout, or zips of them. A file's name may hold its folders, as in finals/sheets/round1.csv",
      )
      .optional(),
    boards: file.describe('A file of the boards, if the sheets do not hold them. It may be repeated').optional(),
    rulings: file.describe("A file of the judge's rulings, besides an event's own. It may be repeated").optional(),
  })
  .meta({ id: 'ScoreUpload' });
