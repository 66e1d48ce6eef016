// What a route of the desk is, and the schemas and helpers with which routes read their requests.
import type { Context } from 'hono';
import * as z from 'zod';
import { MAX_NAME_LENGTH } from '../../core/scorer/names.ts';
import { checkPartCount } from '../../http/body-shape.ts';
import { Problem, type Reply } from '../../http/problem.ts';
import { jsonText } from '../../http/route.ts';
import { fieldsIn, readJson, validated } from '../../http/validate.ts';
import { MAX_MEMBERS } from '../../tournament/entrants/roster.ts';
import type { Author } from '../../tournament/journal.ts';
import type { Role } from '../protocol.ts';
import type { Desk } from './desk.ts';

export interface DeskRequest {
  desk: Desk;
  /**
   * Whoever is asking. The projector is given the role of a typist here, which is harmless since it can make no edit.
   */
  by: Author;
  context: Context;
}

/** One route under /v1/desk. What `answer` gives is sent as JSON, unless it is a `Download` or `JsonBytes`. */
export interface DeskRoute {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  roles: readonly Role[];
  /** Whether its body is a form that may hold files. */
  takesFiles?: boolean;
  /** Whether `?after=VERSION` makes it wait for a change. */
  isLive?: boolean;
  answer(request: DeskRequest): unknown;
}

/** An answer that has been turned into JSON already. */
export class JsonBytes {
  readonly reply: Reply;

  constructor(bytes: Uint8Array) {
    this.reply = jsonText(bytes);
  }
}

export class Download {
  readonly reply: Reply;

  constructor(name: string, type: string, body: Reply['body']) {
    this.reply = {
      status: 200,
      headers: { 'content-type': type, 'content-disposition': `attachment; filename="${name}"` },
      body,
    };
  }
}

export const ORGANISER: readonly Role[] = ['organiser'];
export const ORGANISER_OR_TYPIST: readonly Role[] = ['organiser', 'typist'];

export const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
/** A number of rounds or legs. */
export const count = z.int().min(1).max(1000);
export const tableSize = z.int().min(2).max(MAX_MEMBERS);
const label = z.union([z.string().max(MAX_NAME_LENGTH), z.number()]).nullish();
export const labels = { round: label, leg: label, table: label };

export async function bodyOf<S extends z.ZodObject>({ context }: DeskRequest, schema: S): Promise<z.output<S>> {
  const sent = new Uint8Array(await context.req.arrayBuffer());
  const body = sent.length > 0 ? sent : new TextEncoder().encode('{}');
  return readJson({ body, query: '', type: '', wanted: '' }, schema);
}

export function queryOf<S extends z.ZodObject>({ context }: DeskRequest, schema: S): z.output<S> {
  return validated(schema, fieldsIn(new URL(context.req.url).searchParams, schema));
}

export async function formOf({ context }: DeskRequest): Promise<[string, string | File][]> {
  const body = new Uint8Array(await context.req.arrayBuffer());
  const type = context.req.header('content-type') ?? '';
  checkPartCount(body, type);
  const form = await new Response(body, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Problem('bad-request', 'This route takes a form. Send multipart/form-data.', 'body');
  });
  return [...(form as unknown as Iterable<[string, string | File]>)];
}
