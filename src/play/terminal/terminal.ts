import { emitKeypressEvents, type Key } from 'node:readline';
import { SIGNALS } from '../../disk/signals.ts';
import { clipped } from '../../report/text.ts';

/**
 * ENTER switches to the terminal's alternate screen, hides the cursor and turns off line wrapping. LEAVE undoes that.
 */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const FRAME_MS = 100;

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

export interface FullScreenApp {
  /** Returns the lines of the whole screen. It is called often, and only the lines that changed are written. */
  draw(columns: number, rows: number): string[];
  onKey(key: Key, quit: () => void): void;
}

/** Runs an app on the whole terminal, until it quits, `stop` settles or Ctrl-C is pressed. The terminal is always restored. */
export async function runFullScreen(app: FullScreenApp, stop?: Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  let shown: string[] = [];
  let quit = (): void => {};
  let fail = (_error: unknown): void => {};
  const ended = new Promise<void>((resolve, reject) => {
    [quit, fail] = [resolve, reject];
  });

  function draw(): void {
    try {
      const lines = app.draw(stdout.columns || 80, stdout.rows || 24);
      const screen = Array.from({ length: stdout.rows || 24 }, (_, row) =>
        clipped(lines[row] ?? '', stdout.columns || 80),
      );
      const changes = screen
        .map((line, row) => (line === shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`))
        .join('');
      if (changes) stdout.write(changes);
      shown = screen;
    } catch (error) {
      fail(error);
    }
  }
  function redraw(): void {
    shown = [];
    draw();
  }
  function interrupt(): void {
    process.exitCode = 130;
    quit();
  }
  function onKey(_text: string, key: Key): void {
    try {
      if (key.ctrl && key.name === 'c') interrupt();
      else app.onKey(key, quit);
      draw();
    } catch (error) {
      fail(error);
    }
  }

  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on('keypress', onKey).resume();
  stdout.on('resize', redraw).write(ENTER);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const timer = setInterval(draw, FRAME_MS);
  try {
    draw();
    await (stop ? Promise.race([ended, stop]) : ended);
  } finally {
    clearInterval(timer);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    stdout.off('resize', redraw).write(LEAVE);
    stdin.off('keypress', onKey).setRawMode(false).pause();
  }
}

export function ringBell(): void {
  process.stdout.write('\x07');
}
