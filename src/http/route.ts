import type { RouteConfig } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import type * as z from 'zod';
import type { Reply } from './problem.ts';

/** A request as plain data, which can pass between threads. */
export interface Call {
  /** The text after the `?`. */
  query: string;
  /** The Content-Type header. */
  type: string;
  /**
   * Of the media types that the route can give, the one that the client prefers. It is empty if the client accepts
   * none.
   */
  wanted: string;
  body: Uint8Array;
}

/** How the API and the desk declare a route. It is also the route's entry in the OpenAPI document. */
export interface Route extends Omit<RouteConfig, 'responses' | 'middleware'> {
  responses?: RouteConfig['responses'];
  middleware?: MiddlewareHandler[];
}

export const JSON_TYPE = 'application/json';

export interface TakesJson<Sent> {
  body: { required: true; content: { [JSON_TYPE]: { schema: z.ZodType<Sent>; example?: unknown } } };
}

export function takesJson<Sent>(schema: z.ZodType<Sent>, example?: unknown): TakesJson<Sent> {
  return { body: { required: true, content: { [JSON_TYPE]: { schema, example } } } };
}

const JSON_HEADERS = { 'content-type': JSON_TYPE };

export function jsonText(body: string | Uint8Array): Reply {
  return { status: 200, headers: JSON_HEADERS, body };
}

export function json(value: unknown): Reply {
  return jsonText(JSON.stringify(value));
}

/** `text/csv; charset=utf-8` as `text/csv`. */
export function mediaType(header: string): string {
  return header === JSON_TYPE ? header : header.split(';', 1)[0]!.trim().toLowerCase();
}
