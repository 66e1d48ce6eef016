// Checks the arguments of the library's functions, since its callers may not be using TypeScript.
import * as z from 'zod/mini';
import { Dictionary } from '../core/dictionary/dictionary.ts';
import { errorAt, JoggleError } from '../core/errors.ts';
import { definitionOf, expectedBy, faultIn, type Schema, worded } from '../core/options.ts';
import { capitalised, listed, quote } from '../core/wording.ts';

/** A kind of value that JSON can't hold, with the words that an error uses for it. */
export function kind(allows: (value: unknown) => boolean, expected: string): Schema {
  return worded(z.custom(allows), { expected });
}

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const OBJECT = kind(isObject, 'an object');
// A string is refused, because iterating it would give single letters as the words.
export const WORDS = kind(
  (value) => isObject(value) && typeof (value as Iterable<unknown>)[Symbol.iterator] === 'function',
  'a list of words',
);
export const DICTIONARY = kind(
  (value) => value instanceof Dictionary,
  'what loadDictionary, readDawg or buildDictionary gives',
);
/** For options whose values the core checks itself. */
export const ANY = kind(() => true, '');

export function checkArgument(name: string, value: unknown, schema: Schema): void {
  // Zod's numbers are finite, but a program may give Infinity for a bound that it doesn't want.
  if (!faultIn(value === Infinity ? Number.MAX_VALUE : value, schema)) return;
  throw new JoggleError('bad-usage', `${name} must be ${expectedBy(schema)}. Correct it.`);
}

/**
 * Refuses an unknown option as well as a wrong value, because ignoring a misspelled option would silently give a wrong
 * result.
 */
export function checkOptions(options: object, schemas: Record<string, Schema>): void {
  checkArgument('The options', options, OBJECT);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(schemas, name)) {
      throw new JoggleError(
        'bad-usage',
        `There is no option ${quote(name)}. Use ${listed(Object.keys(schemas), 'or')}.`,
      );
    }
    if (value !== undefined) checkArgument(name, value, schemas[name]!);
  }
}

function partAt(schema: Schema, [key, ...rest]: readonly PropertyKey[]): Schema {
  if (key === undefined) return schema;
  const def = definitionOf(schema) as z.core.$ZodObjectDef | z.core.$ZodArrayDef;
  return partAt(def.type === 'array' ? def.element : def.shape[key as string]!, rest);
}

/** Checks games, sheets and rulings. An error starts with its place, such as `sheets.0.words`. */
export function checkSheets(input: object, schema: Schema): void {
  const fault = faultIn(input, schema);
  if (!fault) return;
  const part = partAt(schema, fault.path);
  const place = fault.path.join('.') || 'The game';
  if (fault.code === 'custom') throw errorAt(place, 'bad-sheets', `${capitalised(fault.message)}.`);
  if (fault.code !== 'unrecognized_keys') {
    throw errorAt(place, 'bad-sheets', `This must be ${expectedBy(part)}. Correct it.`);
  }
  const known = Object.keys((definitionOf(part) as z.core.$ZodObjectDef).shape);
  throw errorAt(place, 'bad-sheets', `There is no field ${quote(fault.keys[0]!)}. Use ${listed(known, 'or')}.`);
}
