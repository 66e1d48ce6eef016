import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../support/processes.ts';

// A batch is always solved on another thread.
const PROGRAM = `
  import { createApp } from './dist/index.js';
  const response = await createApp({ threads: 1 }).request('/v1/solve/batch', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ boards: ['QuI/TE'], dictionary: 'common', totals: true }),
  });
  process.stdout.write(await response.text(), () => process.exit());
`;

test.each([
  ['as one argument', ['--input-type=module'], ''],
  ['as two, beside a flag that a thread may not be given', ['--input-type', 'module', '--max-old-space-size=512'], ''],
  ['in NODE_OPTIONS', [], '--max-old-space-size=512 --input-type=module'],
])('threads start in a program that was given --input-type %s', (_, flags, NODE_OPTIONS) => {
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', PROGRAM], {
    cwd: ROOT,
    env: { ...process.env, NODE_OPTIONS },
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout), stderr).toEqual({ results: [{ board: 'QuI/TE', count: 4, points: 6 }] });
});
