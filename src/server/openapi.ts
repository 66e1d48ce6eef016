import * as z from 'zod';
import { groupBy } from '../core/collections.ts';
import { VERSION } from '../core/version.ts';
import { LIMITS_TEXT } from './limits.ts';
import { JSON_TYPE, type Route } from './route.ts';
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

function parametersOf({ schema, example }: NonNullable<Route['query']>): object[] {
  const { properties = {}, required = [] } = schemaOf(schema, 'input');
  return Object.entries(properties as Record<string, z.core.JSONSchema.BaseSchema>).map(
    ([name, { description, ...type }]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      description,
      // A query can't hold an object, so there the rules are only a preset.
      schema: name === 'rules' ? type.anyOf![0] : type,
      example: example[name],
    }),
  );
}

function operationOf(
  { id, path, summary, description, query, body, response, alsoGives = [] }: Route,
  secured: boolean,
): object {
  const bodies = Object.entries(body ?? {}).map(([type, { schema, example }]) => [
    type,
    { schema: schemaOf(schema, 'input'), example },
  ]);
  const content = {
    [JSON_TYPE]: { schema: schemaOf(response, 'output') },
    ...Object.fromEntries(alsoGives.map((type) => [type, {}])),
  };
  return {
    operationId: id,
    tags: [path.startsWith('/v1/') ? 'Words' : 'Operating'],
    summary,
    description,
    security: secured ? [{ token: [] }] : [],
    parameters: query && parametersOf(query),
    requestBody: body && { required: true, content: Object.fromEntries(bodies) },
    responses: { 200: { description: summary, content }, default: { $ref: '#/components/responses/Problem' } },
  };
}

function plainPath(id: string, summary: string, type: string): object {
  return {
    get: {
      operationId: id,
      tags: ['Operating'],
      summary,
      security: [],
      responses: { 200: { description: summary, content: { [type]: {} } } },
    },
  };
}

/** The OpenAPI document, from the same schemas that check the requests. */
export function openApiDocument(hasToken: boolean): object {
  const paths = [...groupBy(ROUTES, ({ path }) => path)].map(([path, routes]) => [
    path,
    Object.fromEntries(routes.map((route) => [route.method, operationOf(route, hasToken && path.startsWith('/v1/'))])),
  ]);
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
      ...Object.fromEntries(paths),
      '/metrics': plainPath('metrics', 'Counts and timings for Prometheus', 'text/plain'),
      '/openapi.json': plainPath('openapi', 'This document', JSON_TYPE),
      '/docs': plainPath('docs', 'This document as a page', 'text/html'),
    },
    components: {
      responses: {
        Problem: {
          description: 'Any error',
          content: { 'application/problem+json': { schema: schemaOf(problem, 'output') } },
        },
      },
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
