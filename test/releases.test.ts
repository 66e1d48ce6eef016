import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { joggle } from './support/joggle.ts';
import { answerTo } from './support/released.ts';

describe.each([1, 2])('as in release %i,', (release) => {
  const lines = readFileSync(`fixtures/releases/release-${release}.jsonl`, 'utf8').trim().split('\n');

  test.each(lines.map((line) => JSON.parse(line)))('joggle %s', (line, answer) => {
    expect(answerTo(line, joggle)).toEqual(answer);
  });
});

// What a desk or a browser stores is opened in the tests of that desk or page.
test('every version of every stored format has a test that opens it', () => {
  const textsIn = (folder: string, ending: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  const tests = [...textsIn('test', '.test.ts'), ...textsIn('fixtures/releases', '.jsonl')].join('\n');
  const names = readdirSync('fixtures/formats').flatMap((name) => name.match(/^[\w-]+-v\d[\w-]*/) ?? []);
  expect(names.filter((name) => !tests.includes(name))).toEqual([]);
});
