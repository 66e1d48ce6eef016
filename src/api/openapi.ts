import * as z from 'zod';
import { groupBy } from '../core/collections.ts';
import { VERSION } from '../core/version.ts';
import { ruleSettings } from '../http/inputs.ts';
import { LIMITS_TEXT } from '../http/limits.ts';
import { JSON_TYPE, type Route } from '../http/route.ts';
import { ROUTES } from './routes/index.ts';
import { problem } from './routes/outputs.ts';

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io,
    // Every whole number would otherwise carry the bounds of a safe integer.
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return described;
}

/**
 * Moves every schema that has a title into `named`, and leaves a reference in its place. If two schemas share a title,
 * the first is kept.
 */
function withReferences(part: unknown, named: Record<string, unknown>): unknown {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => withReferences(item, named));
  const fields = Object.entries(part).map(([name, value]) => [name, withReferences(value, named)]);
  const whole = Object.fromEntries(fields);
  if (typeof whole.title !== 'string') return whole;
  // A description may be about one use of the schema, so it stays where it is.
  const { description, ...schema } = whole;
  named[schema.title] ??= schema;
  return { $ref: `#/components/schemas/${schema.title}`, description };
}

/** A query string holds only text, so this drops those forms of a field that are objects. */
function inQuery(schema: z.core.JSONSchema.BaseSchema): z.core.JSONSchema.BaseSchema {
  const forms = schema.anyOf?.filter(({ type }) => type !== 'object');
  if (!forms) return schema;
  return forms.length === 1 ? forms[0]! : { ...schema, anyOf: forms };
}

function contentOf(type: string): object {
  if (type === JSON_TYPE) return { schema: { type: 'object', additionalProperties: true } };
  return { schema: schemaOf(type.startsWith('text/') ? z.string() : z.file(), 'output') };
}

function parametersOf({ schema, example }: NonNullable<Route['query']>): object[] {
  const { properties = {}, required = [] } = schemaOf(schema, 'input');
  return Object.entries(properties as Record<string, z.core.JSONSchema.BaseSchema>).map(
    ([name, { description, ...type }]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      description,
      schema: inQuery(type),
      example: example[name],
    }),
  );
}

function operationOf(
  { id, path, summary, description, query, body, response, responseHeaders = {}, alsoGives = [] }: Route,
  secured: boolean,
): object {
  const bodies = Object.entries(body ?? {}).map(([type, { schema, example }]) => [
    type,
    { schema: schemaOf(schema, 'input'), example },
  ]);
  const content = {
    [JSON_TYPE]: { schema: schemaOf(response, 'output') },
    ...Object.fromEntries(alsoGives.map((type) => [type, contentOf(type)])),
  };
  const headers = Object.entries(responseHeaders).map(([name, schema]) => {
    const { description, ...type } = schemaOf(schema, 'output');
    return [name, { description, required: true, schema: type }];
  });
  return {
    operationId: id,
    tags: [path.startsWith('/v1/') ? 'Words' : 'Operating'],
    summary,
    description,
    security: secured ? [{ token: [] }] : [],
    parameters: query && parametersOf(query),
    requestBody: body && { required: true, content: Object.fromEntries(bodies) },
    responses: {
      200: { description: summary, headers: Object.fromEntries(headers), content },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

function plainPath(id: string, summary: string, type: string): object {
  return {
    get: {
      operationId: id,
      tags: ['Operating'],
      summary,
      security: [],
      responses: { 200: { description: summary, content: { [type]: contentOf(type) } } },
    },
  };
}

/** The OpenAPI document, from the same schemas that check the requests. */
export function openApiDocument(hasToken: boolean): object {
  const paths = [...groupBy(ROUTES, ({ path }) => path)].map(([path, routes]) => [
    path,
    Object.fromEntries(routes.map((route) => [route.method, operationOf(route, hasToken && path.startsWith('/v1/'))])),
  ]);
  const schemas: Record<string, unknown> = {};
  // This goes first, so that the title Rules gets the full description of the rules and not that of `uncheckedRules`.
  withReferences(schemaOf(ruleSettings, 'input'), schemas);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Joggle',
      version: VERSION,
      description: `Solve boards and score word sheets. The limits are:\n\n${LIMITS_TEXT.map((limit) => `- ${limit}`).join('\n')}`,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    // Relative to this document, so that it holds wherever the app is mounted.
    servers: [{ url: '.', description: 'This server' }],
    paths: {
      ...(withReferences(Object.fromEntries(paths), schemas) as object),
      '/metrics': plainPath('metrics', 'Counts and timings for Prometheus', 'text/plain'),
      '/openapi.json': plainPath('openapi', 'This document', JSON_TYPE),
      '/docs': plainPath('docs', 'This document as a page', 'text/html'),
    },
    components: {
      schemas,
      responses: {
        Problem: {
          description: 'Any error',
          content: { 'application/problem+json': { schema: withReferences(schemaOf(problem, 'output'), schemas) } },
        },
      },
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
