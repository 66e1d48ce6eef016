// Running and timing whole processes.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from '../test/support/processes.ts';

const folder = mkdtempSync(join(tmpdir(), 'joggle-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** The path of a temporary file, which is deleted when the benchmark ends. */
export function scratch(name: string, content?: string): string {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The file that holds the standard output of the process that ran last. */
export const OUTPUT = scratch('output');

/**
 * Runs a whole process, and gives its standard error. NODE_EXTRA_CA_CERTS is left out because it slows every start of
 * Node, which would make Joggle look better beside a bare start.
 */
function run(program: string, ...args: string[]): string {
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const output = openSync(OUTPUT, 'w');
  const { status, stderr } = spawnSync(program, args, { env, stdio: ['ignore', output, 'pipe'] });
  closeSync(output);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${stderr}`);
  return stderr.toString();
}

export const node = (...args: string[]): string => run(process.execPath, ...args);

export const joggle = (...args: string[]): string => node(BIN, ...args);

/** Runs the same command in two processes at once. */
export const joggleTwice = (...args: string[]): string =>
  run('sh', '-c', '"$@" & "$@" && wait $!', 'sh', process.execPath, BIN, ...args);

export const bareStart = (): string => node('-e', '0');

/** The most memory that the command ever holds in RAM (its peak resident size), in MB. */
export function peakMemory(...args: string[]): number {
  // On Linux, maxRSS would count this process's own memory too, from before the child replaced it.
  const report = scratch(
    'peak.cjs',
    `process.on('exit', () => {
      const { existsSync, readFileSync } = require('node:fs');
      const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
      console.error('peak', /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
    });`,
  );
  return (Number(/peak (\d+)\n$/.exec(node('--require', report, BIN, ...args))![1]) * 1024) / 1e6;
}

/**
 * Times each task several times, and gives the shortest time of each, in seconds. The tasks run in rotation, so that a
 * slow spell of the machine affects them all alike.
 */
export function bestTimes<const T extends readonly (() => unknown)[]>(
  runs: number,
  ...tasks: T
): { [K in keyof T]: number } {
  const best = tasks.map(() => Infinity);
  for (let count = 0; count < runs; count++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      task();
      best[index] = Math.min(best[index]!, (performance.now() - start) / 1000);
    }
  }
  return best as { [K in keyof T]: number };
}
