// The one place where errors become answers (RFC 9457).
import { type ErrorCode, JoggleError } from '../core/errors.ts';
import { describeError, type Front } from '../report/hints.ts';

const CORE_STATUSES: Record<ErrorCode, number> = {
  'bad-address': 400,
  'bad-board': 400,
  'bad-dice': 400,
  'bad-dictionary': 400,
  'bad-file': 400,
  'bad-rules': 400,
  'bad-sheets': 400,
  'bad-usage': 400,
  'too-large': 413,
  'too-much-work': 422,
};

export const STATUSES = {
  ...CORE_STATUSES,
  'bad-json': 400,
  'bad-field': 400,
  'bad-request': 400,
  'no-body': 400,
  'unknown-dictionary': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'not-acceptable': 406,
  timeout: 408,
  conflict: 409,
  'unsupported-type': 415,
  'rate-limited': 429,
  'headers-too-large': 431,
  internal: 500,
  busy: 503,
  'not-saved': 507,
};

/** HTTP's names for those statuses. Node has them too, but the standalone page runs this with no Node. */
const TITLES: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  406: 'Not Acceptable',
  408: 'Request Timeout',
  409: 'Conflict',
  413: 'Payload Too Large',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  431: 'Request Header Fields Too Large',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
  507: 'Insufficient Storage',
};

export type ProblemCode = keyof typeof STATUSES;

/**
 * An error to send to the client. `field` names the part of the request that is at fault. `headers` go with the answer,
 * however it is sent.
 */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly field?: string;
  readonly headers: Record<string, string>;

  constructor(code: ProblemCode, detail: string, field?: string, headers: Record<string, string> = {}) {
    super(detail);
    this.code = code;
    this.field = field;
    this.headers = headers;
  }
}

/** A refusal that tells the client how many seconds to wait. */
export function retryLater(code: 'rate-limited' | 'busy', cause: string, seconds: number): Problem {
  return new Problem(code, `${cause} Try again in ${seconds} s.`, undefined, { 'retry-after': String(seconds) });
}

/** An error from the core as a problem with this field of the request. `front` decides how its remedy is worded. */
export function problemOf(error: JoggleError, field?: string, front: Front = 'api'): Problem {
  return new Problem(error.code, describeError(error, front), field);
}

/** Runs `work`, and blames this field for any fault that it finds in the input. */
export function inField<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof JoggleError ? problemOf(error, field) : error;
  }
}

/** An answer as plain data, which can pass between threads. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

/** The JSON that describes an error. */
export function problemDocument({ code, message, field }: Problem): string {
  const status = STATUSES[code];
  return JSON.stringify({ type: 'about:blank', title: TITLES[status], status, code, detail: message, field });
}

export function problemReply(error: unknown): Reply {
  const known = error instanceof Problem || error instanceof JoggleError;
  if (!known) console.error(error);
  const problem = known ? (error as Problem) : new Problem('internal', 'The server failed. Its log has the cause.');
  const challenge = problem.code === 'unauthorized' && { 'www-authenticate': 'Bearer' };
  return {
    status: STATUSES[problem.code],
    headers: { 'content-type': 'application/problem+json', ...challenge, ...problem.headers },
    body: problemDocument(problem),
  };
}

export function respond({ status, headers, body }: Reply): Response {
  return new Response(body as BodyInit, { status, headers });
}

export function problemResponse(error: unknown): Response {
  return respond(problemReply(error));
}

/** A problem as raw HTTP, for a connection on which no valid request arrived, so that there is no response object. */
export function rawProblem(problem: Problem): string {
  const { status, headers, body } = problemReply(problem);
  const fields = Object.entries({ ...headers, 'content-length': new Blob([String(body)]).size, connection: 'close' });
  const lines = fields.map(([name, value]) => `${name}: ${value}`);
  return [`HTTP/1.1 ${status} ${TITLES[status]}`, ...lines, '', body].join('\r\n');
}
