import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { JournalFile } from '../../src/desk/server/journal-file.ts';
import { folderWith } from '../support/joggle.ts';

test('a journal of version 1 is left as it is until a desk adds to it, and then says version 2', () => {
  const line = (number) =>
    `${JSON.stringify({ number, time: '2026-03-04T09:00:00.000Z', by: { role: 'organiser', name: 'The organiser', device: 'a' }, edits: [], inverse: [] })}\n`;
  const stored = `{"journalVersion":1}\n${line(1)}`;
  const folder = folderWith({ 'event.json': '{"formatVersion":2,"journal":true}', 'journal.jsonl': stored });
  const read = () => readFileSync(join(folder, 'journal.jsonl'), 'utf8');
  const journal = new JournalFile(folder, true);
  expect(read()).toBe(stored);
  journal.append(line(2));
  expect(read()).toBe(`{"journalVersion":2}\n${line(1)}${line(2)}`);
});
