import { expect, test } from 'vitest';
import { folderWith, joggle, joggleJson } from '../support/joggle.ts';

const LISTS = { 'old.txt': 'act\ncat\ncats\ncoat\ncute\n', 'new.txt': 'cat\ncats\ncoat\ncute\ndog\nzoo\n' };

test.each([
  ['--prefix CA', 'cat\ncats\n'],
  ['--match c?t*', 'cat\ncats\ncute\n'],
  ['--from-letters tac', 'act\ncat\n'],
  ['--prefix c --match *t --from-letters tac?', 'cat\ncoat\n'],
  ['--prefix x', ''],
])('dict words %s', (flags, words) => {
  const { status, stdout } = joggle(['dict', 'words', 'old.txt', ...flags.split(' ')], { cwd: folderWith(LISTS) });
  expect({ status, stdout }).toEqual({ status: 0, stdout: words });
});

test('a pattern that the shell has turned into file names is explained', () => {
  expect(joggle(['dict', 'words', 'common', '--match', 'cat.txt', 'cut.txt']).stderr).toMatch(/pattern in quotes/);
});

test('dict diff lists what was removed and what was added', () => {
  const cwd = folderWith(LISTS);
  const command = ['dict', 'diff', 'old.txt', 'new.txt'];
  expect(joggle(command, { cwd })).toMatchObject({
    status: 0,
    stdout: '- act\n+ dog\n+ zoo\n',
    stderr: '4 words in both, 1 only in old.txt, and 2 only in new.txt.\n',
  });
  expect(joggleJson(command, { cwd })).toEqual({ removed: ['act'], added: ['dog', 'zoo'] });
  expect(joggle([...command, '--format', 'csv'], { cwd }).stdout).toMatch(/^word,change\s+act,removed\s+dog,added\s/);
});

test('dict diff reads a plain list in the language of the other dictionary', () => {
  const cwd = folderWith({ 'list.txt': 'bär\nstraße\n' });
  joggle(['build-dict', 'list.txt', '--language', 'de', '-o', 'de.dawg'], { cwd });
  expect(joggle(['dict', 'diff', 'list.txt', 'de.dawg'], { cwd })).toMatchObject({ status: 0, stdout: '' });
});

test('a file of format 1 is converted by building it again, and keeps its words and its checksum', () => {
  const converted = `${folderWith()}/new.dawg`;
  joggle(['build-dict', 'fixtures/formats/dictionary-v1.dawg', '-o', converted]);
  expect(joggleJson(['dict', 'info', converted])).toMatchObject({ version: 2, language: 'es', checksum: '2f5915ac' });
});
