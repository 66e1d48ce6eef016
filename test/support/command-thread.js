// A thread that runs the built command again and again, for command-runner.ts. It is JavaScript because Node loads it.
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { Readable, Writable } from 'node:stream';
import { compileFunction } from 'node:vm';
import { receiveMessageOnPort, workerData } from 'node:worker_threads';

const { file, port, turn, TEST, THREAD } = workerData;

// The command is one CommonJS file, whose last statement runs it. Here that statement is returned as a function.
const LAST_STATEMENT = /\bmain\d*\(\s*process\.\s*argv/;
const source = fs.readFileSync(file, 'utf8').replace(/^#!.*/, '').replace(LAST_STATEMENT, 'return () => $&');
const evaluate = compileFunction(source, ['process', 'require', '__filename'], { filename: file });

/** Stands in for standard output or standard error. */
class Collector extends Writable {
  chunks = [];

  _write(chunk, _encoding, done) {
    // A writer may fill its buffer again.
    this.chunks.push(Buffer.from(chunk));
    done();
  }

  text() {
    return Buffer.concat(this.chunks).toString();
  }
}

/** What each run has of its own. */
const ownPartsOf = (args) => ({
  ...new EventEmitter(),
  argv: [process.execPath, file, ...args],
  stdin: Readable.from([]),
  stdout: new Collector(),
  stderr: new Collector(),
  exitCode: 0,
});

/** The `process` that a command sees: the real one, but with its own arguments, streams, exit code and listeners. */
const running = Object.create(process, Object.getOwnPropertyDescriptors(ownPartsOf([])));

// The command's standard input is empty. The real one belongs to Vitest, and never ends. This `fs` is the thread's own.
const { readSync } = fs;
fs.readSync = (descriptor, ...rest) => (descriptor === 0 ? 0 : readSync(descriptor, ...rest));

/**
 * The file is evaluated once for each first argument, so a command never leans on modules that another has loaded.
 * Its runs share only what those modules cache, such as the earlier editions of the word lists.
 */
const commands = new Map();

function runNext() {
  Atomics.wait(turn, 0, TEST);
  const args = receiveMessageOnPort(port).message;
  Object.assign(running, ownPartsOf(args));
  if (!commands.has(args[0])) commands.set(args[0], evaluate(running, createRequire(file), file));
  commands.get(args[0])();
}

// A process ends when it has nothing left to do, so that is when a run ends.
process.on('beforeExit', () => {
  port.postMessage({ status: running.exitCode, stdout: running.stdout.text(), stderr: running.stderr.text() });
  Atomics.compareExchange(turn, 0, THREAD, TEST);
  Atomics.notify(turn, 0);
  setImmediate(runNext);
});

process.on('uncaughtException', (error) => {
  running.stderr.write(`${error?.stack ?? error}\n`);
  running.exitCode = 1;
});

setImmediate(runNext);
