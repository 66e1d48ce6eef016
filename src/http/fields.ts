// Makes the fields of a request from declared options.
import * as z from 'zod';
import { expectedBy, type Options, type Schema, wordingOf } from '../core/options.ts';

const FULL_TYPES: Record<string, unknown> = {
  array: z.ZodArray,
  boolean: z.ZodBoolean,
  enum: z.ZodEnum,
  literal: z.ZodLiteral,
  never: z.ZodNever,
  nullable: z.ZodNullable,
  number: z.ZodNumber,
  object: z.ZodObject,
  optional: z.ZodOptional,
  record: z.ZodRecord,
  safeint: z.ZodNumberFormat,
  string: z.ZodString,
  template_literal: z.ZodTemplateLiteral,
  union: z.ZodUnion,
};

/**
 * A schema of zod/mini as one of full Zod, whose methods the routes and the OpenAPI generator call. `outer` is the
 * schema that makes it optional, if one does.
 */
export function inFull<S extends Schema>(
  schema: S,
  keepsRefinements = true,
  outer: Schema = schema,
): z.ZodType<z.output<S>> {
  if (schema instanceof z.ZodType) return schema as z.ZodType<z.output<S>>;
  const def: z.core.$ZodTypeDef & { format?: string } = schema._zod.def;
  const convert = (part: unknown, name?: string): unknown => {
    if (part instanceof z.core.$ZodType) return inFull(part, keepsRefinements, name === 'innerType' ? outer : part);
    if (name === 'checks') return def.checks?.filter(({ _zod }) => keepsRefinements || _zod.def.check !== 'custom');
    if (name === 'shape') return convertAll(part as object);
    return Array.isArray(part) ? part.map((item) => convert(item)) : part;
  };
  const convertAll = (parts: object): object =>
    Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, convert(part, name)]));

  const FullType = FULL_TYPES[def.format ?? def.type] as new (def: object) => z.ZodType<z.output<S>>;
  // Zod's own message for a union says only that the input is invalid.
  const error = def.type === 'union' ? () => `give ${expectedBy(outer)}` : undefined;
  const { id, description, names } = wordingOf(schema);
  const meta = { ...(id && { id }), ...(description && { description }), ...(names && { enum: names }) };
  return new FullType({ ...convertAll(def), error }).meta(meta);
}

type Fields<Declared extends Options> = {
  [Name in keyof Declared]: z.ZodOptional<z.ZodType<z.output<Declared[Name]['def']['innerType']>>>;
};

export function fieldsFor<Declared extends Options>(options: Declared, keepsRefinements = true): Fields<Declared> {
  const fields = Object.entries(options).map(([name, schema]) => [name, inFull(schema, keepsRefinements)]);
  return Object.fromEntries(fields);
}

/** A rule's finer points are left to the core, which refuses them with the code `bad-rules`. */
export function ruleFieldsFor<Declared extends Options>(rules: Declared): Fields<Declared> {
  return fieldsFor(rules, false);
}

/** The field with one more check, such as a limit that only a server needs. */
export function narrowed<Value>(
  field: z.ZodOptional<z.ZodType<Value>>,
  check: z.core.$ZodCheck<NoInfer<Value>>,
): typeof field {
  return field.unwrap().check(check).optional().describe(field.description!);
}
