import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runHere } from '../support/in-process.ts';
import { BOARD, folderWith } from '../support/joggle.ts';
import { UNIX } from '../support/needs.ts';
import { BIN } from '../support/processes.ts';

function start(line: string, cwd: string, nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, BIN, ...line.split(' ')], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  let said = '';
  child.stderr.on('data', (data) => {
    said += data;
  });
  return { child, ended: once(child, 'close'), says: (text) => expect.poll(() => said).toContain(text) };
}

test.each([
  ['score s.csv --strict', 1],
  ['score s.csv', 0],
  ['solve --boards late-fault.txt', 1],
  ['roll --count 1000000000000', 0],
  ['tournament clock', 0],
])('%s exits with %i when its reader has left', async (line, status) => {
  const cwd = folderWith({ 's.csv': 'player,word\nAna,tear', 'late-fault.txt': `${`${BOARD}\n`.repeat(5000)}AB/C\n` });
  const { child, ended } = start(line, cwd);
  child.stdout.destroy();
  expect((await ended)[0]).toBe(status);
});

describe.skipIf(!UNIX)('Ctrl-C, as a Unix signal,', () => {
  test('ends a search that would never end, and leaves no file', async () => {
    const cwd = folderWith();
    const { child, ended, says } = start('roll --min-words 99999 --max-tries 1000000000000 -o out.txt', cwd);
    await says('Seed');
    await sleep(200);
    child.kill('SIGINT');
    expect([(await ended)[1], readdirSync(cwd)]).toEqual(['SIGINT', []]);
  });

  test('leaves the old file, and no other, if it comes while the new one is put in place', async () => {
    const interruptAtFlush = `require('fs').fsync = () => { process.kill(process.pid, 'SIGINT'); setTimeout(() => {}, 9000); };`;
    const cwd = folderWith({ 'hook.cjs': interruptAtFlush, 'out.txt': 'AB/CD\n' });
    const { ended } = start('roll --force -o out.txt', cwd, ['-r', './hook.cjs']);
    expect([(await ended)[1], readdirSync(cwd)]).toEqual(['SIGINT', ['hook.cjs', 'out.txt']]);
    expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe('AB/CD\n');
  });
});

test.skipIf(!UNIX)('a disk that takes only part of the new file leaves the old one, and no other', () => {
  const cwd = folderWith({ 'out.txt': 'AB/CD\n' });
  const limited = 'ulimit -f 2; exec "$0" "$1" roll --count 500 --force -o out.txt';
  expect(spawnSync('sh', ['-c', limited, process.execPath, BIN], { cwd }).status).toBe(1);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.txt'), 'utf8')]).toEqual([['out.txt'], 'AB/CD\n']);
});

/** While a file named `crash` or `locked` exists, reading a file throws, or a rename is refused as on Windows. */
const FAULTS = `
  const fs = require('fs');
  const { renameSync, readSync } = fs;
  fs.readSync = (...args) => {
    if (fs.existsSync('crash')) throw new TypeError('secret');
    return readSync(...args);
  };
  fs.renameSync = (...args) => {
    if (fs.existsSync('locked')) throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
    return renameSync(...args);
  };`;

test('--watch outlives a refused rename, a crash in a reader and folders that vanish', async () => {
  const cwd = folderWith({
    'faults.cjs': FAULTS,
    'teams.csv': 'team,player,seat\nRed,Ana,P1\nBlue,Ben,P1\n',
    locked: '',
  });
  const at = (name) => join(cwd, name);
  await runHere('tournament init @cup --teams @teams.csv --pairing head-to-head --legs 1', cwd);
  writeFileSync(at('cup/boards.csv'), `round,board\n1,${BOARD}\n`);
  const type = (word) => writeFileSync(at('cup/sheets/a.csv'), `player,word\nAna,${word}\nBen,tear\n`);
  const page = () => readFileSync(at('cup/projector.html'), 'utf8');
  type('squid');
  const { says } = start('score cup --watch', cwd, ['-r', './faults.cjs']);
  await says('will be tried again');
  rmSync(at('locked'));
  await expect.poll(page).toContain('squid');

  writeFileSync(at('crash'), '');
  type('spend');
  const lastGood = page();
  await says('Joggle itself failed');
  expect(page()).toBe(lastGood);
  rmSync(at('crash'));
  await expect.poll(page).toContain('spend');

  renameSync(at('cup/sheets'), at('away'));
  await says('The folder is gone');
  expect(page()).toContain('spend');
  renameSync(at('away'), at('cup/sheets'));
  renameSync(at('cup'), at('away'));
  await says('projector.html: There is no such file');
  renameSync(at('away'), at('cup'));
  type('squid');
  await expect.poll(page).toContain('squid');
});
