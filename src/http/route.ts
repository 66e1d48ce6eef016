import type * as z from 'zod';
import type { LoadedDictionaries } from './dictionaries.ts';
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

/** One operation: what it takes and gives, which is also its OpenAPI entry, and how it is answered. */
export interface Route {
  id: string;
  method: 'get' | 'post';
  path: string;
  summary: string;
  description?: string;
  query?: { schema: z.ZodObject; example: Record<string, unknown> };
  /** By media type. */
  body?: Record<string, { schema: z.ZodType; example?: unknown }>;
  response: z.ZodType;
  responseHeaders?: Record<string, z.ZodType>;
  /** Media types that it can give besides JSON. */
  alsoGives?: readonly string[];
  /** Whether even a short request may ask for any amount of work. */
  openEnded?: boolean;
  /** Answers on the main thread if that is sure to be quick. Otherwise it returns undefined. */
  quick?(call: Call, dictionaries: LoadedDictionaries): Reply | undefined;
  /** Answers on another thread, when `quick` is absent or returned undefined. */
  slow?(call: Call, dictionaries: LoadedDictionaries): Reply | Promise<Reply>;
}

export const JSON_TYPE = 'application/json';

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
