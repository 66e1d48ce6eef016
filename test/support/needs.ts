// What some tests need of the machine. Such a test says so with `skipIf`, as in `test.skipIf(!UNIX)`.
import { existsSync } from 'node:fs';
import { findProgram } from './processes.ts';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

// The headless shell is Chromium without its windows, and runs the tests with about a third less work.
export const CHROMIUM =
  process.env.CHROMIUM ||
  (findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
    [MAC_CHROME].find(existsSync));
export const TMUX = findProgram('tmux');
export const NGINX = findProgram('nginx');
export const CURL = findProgram('curl', 'curl.exe');

/** Whether there are a Unix shell, signals and symbolic links. On Windows, any signal ends a process at once. */
export const UNIX = process.platform !== 'win32';

/** Vitest's global set-up: says, after the results, what was skipped. */
export default function sayWhatIsMissing() {
  const missing = [
    !CHROMIUM &&
      'the browser tests. Install Chromium (apt install chromium-headless-shell), or set CHROMIUM to its path.',
    !TMUX && 'the terminal tests. Install tmux (apt install tmux).',
    !NGINX && 'the tests of replicas. Install nginx (apt install nginx).',
    !CURL && "the manual's examples. Install curl (apt install curl).",
    !UNIX && 'the tests that need a Unix shell, signals or symbolic links. Run them on Linux, on macOS or in WSL.',
  ].filter(Boolean);
  if (missing[0] && process.env.JOGGLE_SKIP_NOTHING) throw new Error(`This run may not skip ${missing[0]}`);
  return () => {
    for (const what of missing) console.warn(`SKIPPED: ${what}`);
  };
}
