import fs, { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { changeDraw } from '../../src/tournament/disk/change-draw.ts';
import { loadEvent } from '../../src/tournament/disk/load.ts';
import { readSettings } from '../../src/tournament/disk/settings.ts';
import { scoreEvent } from '../../src/tournament/score-event.ts';
import { CLUB, newCup } from '../support/cup.ts';
import { folderWith } from '../support/joggle.ts';

const RECORD = '.unfinished-change.json';

function contentsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(csv|json)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** An event, and a late entry that changes each of its files. `beforeRename` is told of each file to be replaced. */
async function lateEntry() {
  const folder = newCup({ 'names.txt': CLUB.slice(0, 8).join('\n') }, '--players', 'names.txt', '--roll').path('');
  const { event: inFiles, dictionaries, settings } = await loadEvent({ folder }, () => {});
  const event = { folder, settings: settings!, inFiles, dictionaries, result: scoreEvent(inFiles, dictionaries) };
  function enter(beforeRename: (path: string) => void) {
    const { renameSync } = fs;
    const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      beforeRename(String(to));
      renameSync(from, to);
    });
    syncBuiltinESMExports();
    try {
      const entering = [{ team: null, player: 'Lena Novak', seat: 1, source: '' }];
      changeDraw({ do: 'redraw', fromRound: 1, entering }, event);
    } finally {
      spy.mockRestore();
      syncBuiltinESMExports();
    }
  }
  return { folder, enter, before: contentsOf(folder) };
}

test('a redraw changes nothing while another program holds one of its files', async () => {
  const { folder, enter, before } = await lateEntry();
  for (const held of ['players.csv', 'schedule.csv']) {
    const refuse = (path: string) => {
      if (path.endsWith(held)) throw Object.assign(new Error(), { code: 'EBUSY', syscall: 'rename' });
    };
    expect(() => enter(refuse)).toThrow(`${held}: Permission is denied`);
    expect(contentsOf(folder)).toEqual(before);
  }
});

test('a redraw that is killed at any step is undone, but not what was typed since', async () => {
  const { folder, enter, before } = await lateEntry();
  const killed: string[] = [];
  enter(() => {
    killed.push(folderWith());
    cpSync(folder, killed.at(-1)!, { recursive: true });
  });
  expect(killed).toHaveLength(6);
  expect(Object.keys(contentsOf(folder))).not.toContain(RECORD);
  for (const copy of killed) {
    writeFileSync(join(copy, 'boards.csv'), 'typed');
    readSettings(copy, () => {});
    expect(contentsOf(copy)).toEqual({ ...before, 'boards.csv': 'typed' });
  }
});

test('a stored record is undone, unless it leads out of the folder', () => {
  const record = readFileSync('fixtures/formats/unfinished-change-v1.json', 'utf8');
  const files = { 'event.json': '{"formatVersion": 3}', 'players.csv': 'player\nAna\nBen\nCy\n' };
  const folder = folderWith({ ...files, [RECORD]: record });
  readSettings(folder, () => {});
  expect(contentsOf(folder)).toEqual({ ...files, 'players.csv': 'player\nAna\nBen\n' });
  writeFileSync(join(folder, RECORD), record.replace('players.csv', '../players.csv'));
  expect(() => readSettings(folder, () => {})).toThrow(/can't be undone/);
});
