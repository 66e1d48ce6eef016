// What a route of the desk is, and the schemas and helpers with which routes read their requests.
import * as z from 'zod';
import { MAX_NAME_LENGTH } from '../../core/scorer/names.ts';
import type { Reply } from '../../http/problem.ts';
import type { Route, TakesJson } from '../../http/route.ts';
import { MAX_MEMBERS } from '../../tournament/entrants/roster.ts';
import type { Author } from '../../tournament/journal.ts';
import type { Role } from '../protocol.ts';
import type { Desk } from './desk.ts';

export interface DeskRequest<Sent = unknown, Query = unknown> {
  desk: Desk;
  /**
   * Whoever is asking. The projector is given the role of a typist here, which is harmless since it can make no edit.
   */
  by: Author;
  /** The body, once it is checked against the route's schema. */
  sent: Sent;
  query: Query;
}

/** An answer that is already written, such as a file. */
export class Written {
  readonly reply: Reply;

  constructor(reply: Reply) {
    this.reply = reply;
  }
}

/** One route under /v1/desk. What `answer` gives is sent as JSON, unless it is `Written`. */
export interface DeskRoute<Sent = unknown, Query = unknown> extends Route {
  roles: readonly Role[];
  request?: Partial<TakesJson<Sent>> & { query?: z.ZodObject & z.ZodType<Query> };
  /** The limit of a body that is a form, which may hold files. If it is given, `sent` is a `Form`. */
  formBytes?: number;
  /** Whether `?after=VERSION` makes it wait for a change. */
  isLive?: boolean;
  answer(request: DeskRequest<Sent, Query>): unknown;
}

export type Form = [field: string, value: string | File][];

/** Has the compiler check that `answer` takes what the route's schemas give. */
export function deskRoute<Sent, Query>(route: DeskRoute<Sent, Query>): DeskRoute {
  return route;
}

export const ORGANISER: readonly Role[] = ['organiser'];
export const ORGANISER_OR_TYPIST: readonly Role[] = ['organiser', 'typist'];

export const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
/** A number of rounds or legs. */
export const count = z.int().min(1).max(1000);
export const tableSize = z.int().min(2).max(MAX_MEMBERS);
const label = z.union([z.string().max(MAX_NAME_LENGTH), z.number()]).nullish();
export const labels = { round: label, leg: label, table: label };
