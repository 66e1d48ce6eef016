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
  /** Up to this many plain rolls are made on the main thread. */
  quickRolls: 50,
  /** The longest side of a board that is rolled by size. It keeps the largest answer to a few megabytes. */
  rolledSide: 16,
  /** The most time for one request, counted from when it gets a thread. */
  workSeconds: 10,
  /** Costly requests that may wait for a thread. */
  queue: 64,
  /** A request of up to this size counts as small, and waits in a separate queue from the costly ones. */
  smallBytes: 8_000,
  smallQueue: 1_000,
  /** An answer of this size is compressed on request. A smaller one fits in TCP's first round trip anyway. */
  compressedBytes: 14_000,
  headerSeconds: 10,
  requestSeconds: 30,
} as const;
