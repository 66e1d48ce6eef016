#!/usr/bin/env node
// The `joggle` command. It runs the bundle of main.ts from the bytecode that the build kept, which saves a third of a
// quick command's time. Another version of Node refuses that bytecode, and compiles the bundle as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'main.cjs');

// The build reads these two, to write the bytecode.
export const bytecodeFile = join(__dirname, 'main.bytecode');
export const script = new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined,
});

script.runInThisContext()(require, filename);
