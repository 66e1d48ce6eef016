// Prints each figure as it comes, and writes a benchmark's table into docs/performance.md. A missed target makes the
// exit status 1. Timings vary from run to run and from machine to machine, so most targets are ratios within one run.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { thousands } from '../src/core/wording.ts';
import { writeAtomically } from '../src/disk/atomic-file.ts';
import { ROOT } from '../test/support/processes.ts';

const PAGE = join(ROOT, 'docs/performance.md');

export const whole = (value: number): string => thousands(Math.round(value));

/** A figure that the benchmark must reach. `met` is left out if the target does not apply to this run. */
export interface Target {
  text: string;
  met?: boolean;
}

export function atLeast(value: number, least: number, unit = '×'): Target {
  return { text: `at least ${thousands(least)}${unit}`, met: value >= least };
}

export function atMost(value: number, most: number, unit = '×'): Target {
  return { text: `at most ${thousands(most)}${unit}`, met: value <= most };
}

export class Figures {
  readonly #rows: string[] = [];

  add(label: string, result: string, detail: string, target?: Target): void {
    const aim = target ? target.text + (target.met === false ? ', **missed**' : '') : '';
    if (target?.met === false) process.exitCode = 1;
    this.#rows.push(`| ${label} | ${result} | ${aim} | ${detail} |`);
    console.log(`${label}\n  ${result}${aim && ` (${aim})`}${detail && `: ${detail}`}`);
  }

  /** Writes the table into the page, in place of whatever is between the two comments `<!-- name -->`. */
  write(name: string, command: string): void {
    const machine = `Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
    const table = ['| Work | Result | Target | Measured |', '|---|---|---|---|', ...this.#rows].join('\n');
    const mark = `<!-- ${name} -->`;
    const [before, , after] = readFileSync(PAGE, 'utf8').split(mark);
    writeAtomically(PAGE, [before, `\nFrom \`${command}\`, with ${machine}.\n\n${table}\n`, after].join(mark));
    console.log('Wrote docs/performance.md.');
  }
}
