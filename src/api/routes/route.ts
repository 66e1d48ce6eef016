import * as z from 'zod';
import type { LoadedDictionaries } from '../../http/dictionaries.ts';
import type { Reply } from '../../http/problem.ts';
import { type Call, JSON_TYPE, type Route } from '../../http/route.ts';

/** A route that is answered from plain data, so that a thread or a browser's worker can answer it too. */
export interface ApiRoute extends Route {
  operationId: string;
  /** Whether even a short request may ask for any amount of work. */
  openEnded?: boolean;
  /** Answers on the main thread if that is sure to be quick. Otherwise it returns undefined. */
  quick?(call: Call, dictionaries: LoadedDictionaries): Reply | undefined;
  /** Answers on another thread, when `quick` is absent or returned undefined. */
  slow?(call: Call, dictionaries: LoadedDictionaries): Reply | Promise<Reply>;
}

export function gives(schema: z.ZodType, type = JSON_TYPE): Route['responses'] {
  return { 200: { description: 'The answer', content: { [type]: { schema } } } };
}

/** A query string holds only text, so this drops those forms of a field that are objects. */
function inQuery(field: z.ZodType): z.ZodType {
  if (field instanceof z.ZodOptional) return inQuery(field.unwrap() as z.ZodType).optional();
  if (!(field instanceof z.ZodUnion)) return field;
  const forms = field.options.filter((form) => !(form instanceof z.ZodRecord || form instanceof z.ZodObject));
  return forms.length === 1 ? (forms[0] as z.ZodType) : z.union(forms);
}

/** The fields of a query as the OpenAPI document shows them. */
export function takesQuery({ shape }: z.ZodObject, examples: Record<string, unknown> = {}): { query: z.ZodObject } {
  const fields = Object.entries(shape).map(([name, field]) => {
    const description = field.description ?? field.def.innerType?.description;
    return [name, inQuery(field).meta({ param: { description, example: examples[name] } })];
  });
  return { query: z.object(Object.fromEntries(fields)) };
}
