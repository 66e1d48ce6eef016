import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { isRude } from '../src/core/dictionary/rude.ts';
import { UNIX } from './support/needs.ts';
import { ROOT } from './support/processes.ts';
import { observe } from './support/released.ts';

const lines = readFileSync('fixtures/release-1/results.jsonl', 'utf8').trim().split('\n');

/** Rude words are no longer among the missed words, so the ten best may end with others. The first five must hold. */
const withFirstMissed = (key, value) =>
  key === 'missed' ? value.filter(({ word }) => !isRude(word, 'en')).slice(0, 5) : value;
/** A new event's folder has the newest version. */
const recorded = lines.map((line) =>
  JSON.parse(line.replace('"formatVersion":1', '"formatVersion":3'), withFirstMissed),
);

let results: Map<string, unknown>;
beforeAll(async () => {
  results = await observe(ROOT);
});

test('every case has been recorded', () => {
  expect([...results.keys()].sort()).toEqual(recorded.map(([name]) => name));
});

/** This case records the server's exit status after SIGTERM. */
const needsUnixSignal = (name: string) => name.startsWith('joggle serve --host');

// Objects may gain fields at any depth, but lists must keep their length and order.
test.for(recorded)('as in release 1: %s', ([name, result], { skip }) => {
  skip(!UNIX && needsUnixSignal(name), 'It needs a Unix signal.');
  expect(JSON.parse(JSON.stringify({ result: results.get(name) }), withFirstMissed)).toMatchObject({ result });
});
