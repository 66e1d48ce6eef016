import { MAX_SIDE } from '../core/board/board.ts';
import { thousands } from '../core/wording.ts';
import { MEGABYTE } from '../files/limits.ts';

export const LIMITS = {
  bodyBytes: 5 * MEGABYTE,
  unpackedBytes: 25 * MEGABYTE,
  answerBytes: 50 * MEGABYTE,
  files: 1_000,
  /** No route's JSON goes deeper than 6. */
  jsonDepth: 16,
  /** The largest real object is a table of points, with a field for each of 256 lengths. */
  objectFields: 1_000,
  /** These three are a little more than the largest body can have if it holds real sheets. */
  jsonContainers: 400_000,
  jsonFields: 500_000,
  jsonValues: 1_300_000,
  /** The most boards in a batch that asks only for totals, and in one that lists words. */
  batch: 10_000,
  batchWithWords: 1_000,
  /** The most words to check in one request. */
  checks: 10_000,
  rolls: 10_000,
  /** The most time for one request, counted from when it gets a thread. */
  workSeconds: 10,
  /** Costly requests that may wait for a thread. */
  queue: 64,
  /** A request of up to this size counts as small, and waits in a separate queue from the costly ones. */
  smallBytes: 8_000,
  smallQueue: 1_000,
  /** An answer of this size is compressed on request. */
  compressedBytes: 8_000,
  headerSeconds: 10,
  requestSeconds: 30,
} as const;

/** For the OpenAPI document. */
export const LIMITS_TEXT = [
  `a body of ${LIMITS.bodyBytes / MEGABYTE} MB, with at most ${thousands(LIMITS.files)} files, each unpacking to ${LIMITS.unpackedBytes / MEGABYTE} MB`,
  `JSON with ${thousands(LIMITS.jsonValues)} values, ${thousands(LIMITS.jsonFields)} fields and ${thousands(LIMITS.jsonContainers)} lists and objects, nested ${LIMITS.jsonDepth} deep, with ${thousands(LIMITS.objectFields)} fields in one object`,
  `a board of ${MAX_SIDE} by ${MAX_SIDE}`,
  `a batch of ${thousands(LIMITS.batchWithWords)} boards, or ${thousands(LIMITS.batch)} with \`totals\`, and an answer of ${LIMITS.answerBytes / MEGABYTE} MB`,
  `a batch of ${thousands(LIMITS.checks)} words to check`,
  `a search of 50 million steps for one board, plus 5,000 for each of its cells, and ${LIMITS.workSeconds} seconds of work for a request`,
  `a queue of ${LIMITS.queue} costly requests and one of ${thousands(LIMITS.smallQueue)} small ones. When a queue is full, the answer is 503`,
];
