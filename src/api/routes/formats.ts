// For the routes that give JSON or, on request, the CSV that the command gives.
import * as z from 'zod';
import type { Reply } from '../../http/problem.ts';
import { type Call, JSON_TYPE, type Route } from '../../http/route.ts';
import { TYPES } from '../../http/score-formats.ts';
import { takesQuery } from './route.ts';

const HEADERS = {
  json: { 'content-type': JSON_TYPE, vary: 'Accept' },
  csv: { 'content-type': `${TYPES.csv}; charset=utf-8`, vary: 'Accept' },
};

export type Format = keyof typeof HEADERS;

export const format = z.enum(['json', 'csv']).describe('Takes the place of the Accept header').optional();

/** For the OpenAPI document. The other fields of a JSON body may be in the query too, but this one usually is. */
export const FORMAT_IN_QUERY = takesQuery(z.object({ format }));

/** A client that accepts neither format gets JSON. */
export function formatFor({ wanted }: Call, input: { format?: Format }): Format {
  return input.format ?? (wanted === TYPES.csv ? 'csv' : 'json');
}

export function replyIn(format: Format, body: Reply['body']): Reply {
  return { status: 200, headers: HEADERS[format], body };
}

/** `columns` ends the sentence that describes the CSV. */
export function givesJsonOrCsv(schema: z.ZodType, columns: string, headers?: z.ZodObject): Route['responses'] {
  const csv = z.string().describe(`The command's CSV, in UTF-8 with no byte-order mark. Its columns are ${columns}`);
  return {
    200: { description: 'The answer', headers, content: { [JSON_TYPE]: { schema }, [TYPES.csv]: { schema: csv } } },
  };
}
