// The opening of the OpenAPI document, which says what holds for every route. It is the API's only reference.
import { MAX_SIDE } from '../core/board/board.ts';
import { defaultMaxSteps } from '../core/solver/search.ts';
import { VERSION } from '../core/version.ts';
import { thousands } from '../core/wording.ts';
import { MEGABYTE } from '../files/limits.ts';
import { LIMITS } from '../http/limits.ts';
import { type ProblemCode, STATUSES } from '../http/problem.ts';
import { ABOUT_ROOMS } from '../play/rooms/about.ts';

/** The codes with `null` are given only by a command or by the desk. */
const MEANINGS: Record<ProblemCode, string | null> = {
  'no-body': 'The body is missing',
  'bad-json': 'The body is not valid JSON',
  'bad-request': 'The request is malformed in some other way',
  'bad-field': "A field is missing or unknown, or has a value that it can't take",
  'bad-usage': 'A setting is wrong, or conflicts with another',
  'unknown-dictionary': 'The server has no dictionary of that name',
  'bad-dictionary': 'The dictionary that a file or an event names is missing or damaged',
  'bad-board': "The board can't be read, or has a face that the dictionary's alphabet lacks",
  'bad-rules': "A rule is unknown or has a value that it can't take, or two files state different rules",
  'bad-sheets': 'A game, sheet or ruling is malformed',
  'bad-dice': "The dice can't be used with this dictionary",
  'bad-file': "A file can't be read",
  unauthorized: 'The token is missing or wrong',
  forbidden: "A server on loopback was sent another site's `Host`, or a page of another origin tried to join a room",
  'not-found': 'There is no such route. Outside `/v1`, a client that prefers HTML gets a page instead',
  'method-not-allowed': 'The route takes another method, which `Allow` names',
  'not-acceptable': 'The route can give none of the types in `Accept`',
  timeout: 'The client was too slow to send its request',
  'too-large': 'The request, or its answer, is past a limit',
  'unsupported-type': 'The route takes no body of that `Content-Type`, or the body is compressed',
  'too-much-work': 'The work is past a limit, or no rolled board met the filters',
  'rate-limited': 'This address has made too many requests. `Retry-After` says how many seconds to wait',
  'headers-too-large': 'The address and headers are past their limit',
  internal: "Joggle itself is at fault. The server's standard error has the cause",
  busy: 'The queue is full. `Retry-After` says how many seconds to wait',
  'bad-address': null,
  conflict: null,
  'not-saved': null,
};

const ERRORS = Object.entries(MEANINGS)
  .filter(([, meaning]) => meaning)
  .map(([code, meaning]) => `| ${STATUSES[code as ProblemCode]} | \`${code}\` | ${meaning} |`);

const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;

const SECTIONS = {
  Requests: `
- Write a board as its rows, with \`/\` between them. \`Qu\` is one cell. In a URL, write a blocked cell as \`.\` or \`%23\`.
- Fields have the names and meanings of the library's options. An unknown field is an error.
- In a URL, repeat a field to give a list, as in \`include=cat&include=dog\`.
- \`rules\` chooses all the rules at once. A field for a single rule, such as \`minLength\`, overrides it.
- [assets/THIRD-PARTY-NOTICES.txt](assets/THIRD-PARTY-NOTICES.txt) has the licences of the libraries in the pages.`,

  Headers: `
| Header | Use |
|---|---|
| \`Authorization\` | If the server has a token in \`JOGGLE_TOKEN\`, \`/v1\` and \`/metrics\` need \`Bearer TOKEN\` |
| \`Accept\` | Chooses the form of the answer, unless the field \`format\` does. The default is JSON |
| \`Accept-Encoding\` | With \`gzip\`, text of ${LIMITS.compressedBytes / 1000} KB or more is compressed |
| \`Host\` | A server on loopback answers only to \`localhost\`, \`*.localhost\`, \`127.x.x.x\` and \`[::1]\`, unless it has \`--trust-proxy\` |
| \`Origin\` | Another site's pages may call the API only if \`--cors\` names that site |
| \`X-Forwarded-For\` | With \`--trust-proxy\`, its last address is the one whose requests \`--rate-limit\` counts |`,

  Errors: `
Every error is JSON of the type \`application/problem+json\`. Test its \`code\`, which never changes, and show its \`detail\` to people. If one field of the request is at fault, \`field\` names it.

| Status | Code | Means |
|---|---|---|
${ERRORS.join('\n')}`,

  Limits: `
| What | At most |
|---|---|
| A request's body | ${megabytes(LIMITS.bodyBytes)}, in ${thousands(LIMITS.files)} parts |
| Its address and headers | 16 KB |
| Compressed files, once unpacked | ${megabytes(LIMITS.unpackedBytes)} for each workbook, and as much for all the zips of a request together |
| JSON | ${thousands(LIMITS.jsonValues)} values, ${thousands(LIMITS.jsonFields)} fields, and ${thousands(LIMITS.jsonContainers)} lists and objects, nested ${LIMITS.jsonDepth} deep. One object may have ${thousands(LIMITS.objectFields)} fields |
| A board | ${MAX_SIDE} by ${MAX_SIDE} |
| The search of one board | ${thousands(defaultMaxSteps(0))} steps, and ${thousands(defaultMaxSteps(1) - defaultMaxSteps(0))} more for each cell. \`maxSteps\` can only lower this |
| A batch of boards | ${thousands(LIMITS.batchWithWords)}, or ${thousands(LIMITS.batch)} with \`totals\`. The answer may be ${megabytes(LIMITS.answerBytes)} |
| A batch of words | ${thousands(LIMITS.checks)} |
| A roll | ${thousands(LIMITS.rolls)} boards, with a \`size\` of ${LIMITS.rolledSide}x${LIMITS.rolledSide} |
| The work for one request | ${LIMITS.workSeconds} seconds. It stops sooner if the client disconnects |
| The time to send a request | ${LIMITS.headerSeconds} seconds for its headers, and ${LIMITS.requestSeconds} for all of it |
| Costly requests that wait | ${LIMITS.queue}, unless the server has \`--queue\`. A request is costly if it has more than ${LIMITS.smallBytes / 1000} KB, or is a roll with a filter, a \`size\` or more than ${LIMITS.quickRolls} boards |
| Other requests that wait | ${thousands(LIMITS.smallQueue)}. They have threads of their own, so they never wait behind a costly one |`,

  Rooms: ABOUT_ROOMS,
};

// The sections start closed, so that the routes are on the first screen of /docs.
const sections = Object.entries(SECTIONS).map(
  ([title, text]) => `<details><summary>${title}</summary>\n${text}\n\n</details>`,
);

export const ABOUT = {
  openapi: '3.1.0',
  info: {
    title: 'Joggle',
    version: VERSION,
    description: ['Solve boards, check words, roll boards and score sheets.', ...sections].join('\n\n'),
    license: { name: 'MIT', identifier: 'MIT' },
  },
  // Relative to the document, so that it holds wherever the app is mounted.
  servers: [{ url: '.', description: 'This server' }],
};

const header = (description: string, type: 'integer' | 'string') => ({ description, schema: { type } });

export const PROBLEM_RESPONSE = {
  description: 'Any error. The section Errors, at the top, lists the codes',
  headers: {
    'Retry-After': header('With 429 and 503: how many seconds to wait', 'integer'),
    'WWW-Authenticate': header('With 401: Bearer', 'string'),
    Allow: header('With 405: the methods that the route takes', 'string'),
  },
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};
