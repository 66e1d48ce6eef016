// The library. Whatever is exported here must keep working in every later release.

// The functions that are named below take the place of those that joggle/core has under the same names.
export * from './core.ts';
export type { AppOptions } from './http/options.ts';
export {
  check,
  createApp,
  loadDictionary,
  readDawg,
  roll,
  score,
  scoreFiles,
  solve,
  writeDawg,
} from './library/node.ts';
export type { FileScores, ScoreFilesOptions } from './library/score-files.ts';
