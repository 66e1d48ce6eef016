// Reads a request's query string or JSON body, and checks it against a schema.
import * as z from 'zod';
import { groupBy } from '../core/collections.ts';
import { listed, quote } from '../core/wording.ts';
import { decodeText } from '../files/text.ts';
import { checkJsonShape } from './body-shape.ts';
import { Problem } from './problem.ts';
import type { Call } from './route.ts';

/**
 * Makes Zod stop at the first fault, which is the only one that is reported. It would otherwise describe every wrong
 * item of a long list. Zod's own `validate` also stops early, but does not say what is wrong.
 */
const FIRST_FAULT: z.core.ParseContext<z.core.$ZodIssue> & { abortEarly: true } = { abortEarly: true };

export const SEE_DOCS = 'See /docs for its form.';

/** `within` is the field that holds the input, if it is not the whole request. */
export function validated<S extends z.ZodType>(schema: S, input: unknown, within: string[] = []): z.output<S> {
  const result = schema.safeParse(input, FIRST_FAULT);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const unknownField = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
  const field = [...within, ...issue.path, ...(unknownField === undefined ? [] : [unknownField])]
    .join('.')
    .slice(0, 200);
  if (unknownField !== undefined) {
    const known =
      issue.path.length === 0 && schema instanceof z.ZodObject
        ? `Use ${listed(Object.keys(schema.shape), 'or')}.`
        : 'Remove it.';
    throw new Problem('bad-field', `There is no field ${quote(field)}. ${known}`, field);
  }
  const tooMany = issue.code === 'too_big' && issue.origin !== 'number';
  const cause = issue.message.endsWith('received undefined')
    ? 'is missing'
    : `is wrong (${issue.message.replace(/^Invalid input: /, '')})`;
  throw new Problem(
    tooMany ? 'too-large' : 'bad-field',
    `${field ? quote(field) : 'The body'} ${cause}. ${SEE_DOCS}`,
    field || 'body',
  );
}

const BOOLEANS = new Map([
  ['true', true],
  ['1', true],
  ['', true],
  ['false', false],
  ['0', false],
]);

/**
 * Converts the texts given for one field of a query or form to the type that the field takes. It tries text, a number,
 * a boolean and a list, in that order. If none fits, it returns the likeliest, for the schema to refuse.
 */
function toFieldType(texts: string[], schema: z.ZodType | undefined): unknown {
  if (!schema || texts.length > 1) return texts;
  const text = texts[0]!;
  const numberOrText = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  const readings = [text, numberOrText, BOOLEANS.get(text) ?? text, texts];
  return readings.find((reading) => schema.safeParse(reading).success) ?? numberOrText;
}

export function fieldsIn(pairs: Iterable<[string, string]>, { shape }: z.ZodObject): Record<string, unknown> {
  // Some clients add a field called _ to get past caches.
  const byName = [...groupBy(pairs, ([name]) => name)].filter(([name]) => name !== '_');
  return Object.fromEntries(
    byName.map(([name, pairsOfName]) => {
      const texts = pairsOfName.map(([, text]) => text);
      return [name, toFieldType(texts, Object.hasOwn(shape, name) ? shape[name] : undefined)];
    }),
  );
}

export function readQuery<S extends z.ZodObject>({ query }: Call, schema: S): z.output<S> {
  return validated(schema, fieldsIn(new URLSearchParams(query), schema));
}

function textOf(body: Uint8Array): string {
  try {
    return decodeText(body, { remedy: 'Send the body as UTF-8.' });
  } catch (error) {
    throw new Problem('bad-json', (error as Error).message, 'body');
  }
}

export function parseJson(body: Uint8Array): unknown {
  const text = textOf(body);
  checkJsonShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position \d+/.exec((error as Error).message)?.[0];
    throw new Problem(
      'bad-json',
      `The body is not valid JSON${position ? `, at ${position}` : ''}. Check its quotes, commas and brackets.`,
      'body',
    );
  }
}

/** The JSON body, together with any fields in the query string. Where both have a field, the body wins. */
export function readJson<S extends z.ZodObject>({ body, query }: Call, schema: S): z.output<S> {
  const value = parseJson(body);
  const mergeable = query !== '' && typeof value === 'object' && value !== null && !Array.isArray(value);
  return validated(
    schema,
    mergeable ? { ...fieldsIn(new URLSearchParams(query), schema), ...(value as object) } : value,
  );
}
