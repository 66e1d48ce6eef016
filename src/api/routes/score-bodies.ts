// The types of body that /v1/score takes, each with an example for the OpenAPI document. The names in them are made up.
import * as z from 'zod';
import { EXAMPLE_BOARD } from '../../http/inputs.ts';
import { JSON_TYPE } from '../../http/route.ts';
import { FORM_TYPE, ODS_TYPE, XLSX_TYPE, ZIP_TYPE } from '../../http/score-formats.ts';
import { file, form, given } from '../../http/score-inputs.ts';

const CSV = `board,player,word\n${EXAMPLE_BOARD},Ana,squid\n,Ben,soil\n`;

/**
 * JSON can't hold a file, so the example is the address of one that scripts/build-examples.js makes. It is not in
 * `externalValue`, because generators of clients follow that, and fail on a saved copy of the document.
 */
const fileLike = (name: string) => ({
  schema: file,
  examples: { [name]: { summary: name, 'x-address': `assets/${name}` } },
});

const link = (name: string): string => `[${name}](assets/${name})`;

/** For the route's description, since /docs shows none beside a control that chooses a file. */
export const ABOUT_EXAMPLES = `The examples of files are ${link('example.xlsx')}, ${link('example.ods')} and ${link('example.zip')}. If you choose no file on /docs, the example is sent.`;

export const SCORE_BODIES = {
  required: true,
  content: {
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
    'text/csv': { schema: z.string(), example: CSV },
    'text/tab-separated-values': { schema: z.string(), example: CSV.replaceAll(',', '\t') },
    'text/plain': { schema: z.string(), example: `Board: ${EXAMPLE_BOARD}\nAna: tear squid\nBen: tear soil\n` },
    [XLSX_TYPE]: fileLike('example.xlsx'),
    [ODS_TYPE]: fileLike('example.ods'),
    [ZIP_TYPE]: fileLike('example.zip'),
    [FORM_TYPE]: { schema: form, example: { sheets: [CSV] } },
  },
};
