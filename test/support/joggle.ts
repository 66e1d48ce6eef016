import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { BIN, ROOT } from './processes.ts';

/** Runs the built command. */
export function joggle(args: string[], { input = '' as string | Uint8Array, cwd = ROOT, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** A folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'joggle-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs a command that must succeed, and reads its JSON. */
export function joggleJson(args: string[], options: Parameters<typeof joggle>[1] = {}) {
  const { status, stdout, stderr } = joggle([...args, '--format', 'json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export const BOARD = 'TEAR/SOIL/QuIDN/SPEM';
