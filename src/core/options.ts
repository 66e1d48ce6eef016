// How an option is declared: once, as a schema with its wording. The flags, the library's checks, the routes and the
// forms are all made from such declarations. They use zod/mini, since `joggle/core` and the pages bundle them.
import * as z from 'zod/mini';
import { listed, thousands } from './wording.ts';

export type Schema = z.core.$ZodType;

/** Declarations by the name that the library and the HTTP API use. */
export type Options = Record<string, z.ZodMiniOptional>;

/** With every list read-only, so that a caller may give one that is. */
type Given<T> = T extends readonly (infer Item)[]
  ? readonly Given<Item>[]
  : T extends object
    ? { [Field in keyof T]: Given<T[Field]> }
    : T;

export type ValuesOf<Declared extends Options> = { [Name in keyof Declared]?: Given<z.output<Declared[Name]>> };

interface Wording {
  /** For the command's help and the OpenAPI document. */
  description?: string;
  /** The name of its schema in the OpenAPI document. */
  id?: string;
  /** What an error asks for, if the schema's type does not say enough. */
  expected?: string;
  /** The values that the OpenAPI document lists, where other spellings of them are taken too. */
  names?: readonly string[];
  /** What a form calls it. */
  label?: string;
  /** The values that a form offers, each with its text. The first is the default. */
  choices?: readonly (readonly [value: string, text: string])[];
}

const wordings = z.registry<Wording>();

export function worded<S extends Schema>(schema: S, wording: Wording): S {
  wordings.add(schema, wording);
  return schema;
}

export function option<S extends Schema>(schema: S, description: string, wording?: Wording): z.ZodMiniOptional<S> {
  return worded(z.optional(schema), { description, ...wording });
}

export function wordingOf(schema: Schema): Wording {
  return wordings.get(schema) ?? {};
}

export function whole(least: number, most?: number): z.ZodMiniNumberFormat {
  const from = z.int().check(z.gte(least));
  return most === undefined ? from : from.check(z.lte(most));
}

export function amount(): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(0));
}

/**
 * A list that may be long. Zod normally carries on after a minor fault, such as an unknown field, and keeps a record of
 * each one. This list stops at the first item with any fault, so a huge list of bad items can't fill the memory.
 */
export function listOf<Item extends z.ZodMiniType>(item: Item, id: string): z.ZodMiniArray<Item> {
  const stopAtFault = z.refine(() => false, { when: ({ issues }) => issues.length > 0, abort: true });
  return z.array(worded(item.check(stopAtFault), { id }));
}

/**
 * Makes Zod stop at the first fault, which is the only one that is reported. It would otherwise describe every wrong
 * item of a long list.
 */
const FIRST_FAULT: z.core.ParseContext<z.core.$ZodIssue> & { abortEarly: true } = { abortEarly: true };

export function faultIn(value: unknown, schema: Schema): z.core.$ZodIssue | undefined {
  return z.safeParse(schema, value, FIRST_FAULT).error?.issues[0];
}

/** What the schema is made of, past any `optional` or `nullable`. */
export function definitionOf(schema: Schema): z.core.$ZodTypes['_zod']['def'] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  return 'innerType' in def ? definitionOf(def.innerType) : def;
}

/** The least and the most that a schema of numbers allows. */
export function boundsOf(schema: Schema): { least?: number; most?: number } {
  const checks = (definitionOf(schema).checks ?? []).map(({ _zod }) => _zod.def as { check: string; value?: number });
  const bound = (kind: string): number | undefined => checks.findLast(({ check }) => check === kind)?.value;
  return { least: bound('greater_than'), most: bound('less_than') };
}

/** The values that a schema allows, in words that can follow "Give" or "must be". */
export function expectedBy(schema: Schema): string {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const { expected } = wordingOf(schema);
  if (expected) return expected;
  if ('innerType' in def) return expectedBy(def.innerType);
  switch (def.type) {
    case 'boolean':
      return 'true or false';
    case 'string':
      return 'a string';
    case 'enum':
      return listed(Object.keys(def.entries), 'or');
    case 'union':
      return listed(def.options.map(expectedBy), 'or');
    case 'array':
      return definitionOf(def.element).type === 'string' ? 'a list of strings' : 'a list';
    case 'number': {
      const { least, most } = boundsOf(schema);
      const range = `${least === undefined ? '' : ` from ${least}`}${most === undefined ? '' : ` to ${thousands(most)}`}`;
      return `${'format' in def ? 'a whole number' : 'a number'}${range}`;
    }
    default:
      return 'an object';
  }
}
