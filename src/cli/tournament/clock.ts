import { setTimeout as sleep } from 'node:timers/promises';
import { clockFace, LEG_SECONDS, MAX_SECONDS, paused, resumed, startClock, timeLeft } from '../../play/clock.ts';
import { isInteractive, ringBell, runFullScreen } from '../../play/terminal/terminal.ts';
import { largeDigits } from '../../report/digits.ts';
import { command, wholeFlag } from '../flags.ts';

async function countInLines(seconds: number): Promise<void> {
  const clock = startClock(seconds, performance.now());
  for (let now = clock.since!; timeLeft(clock, now) > 0; now = performance.now()) {
    process.stdout.write(`${clockFace(clock, now)}\n`);
    await sleep((timeLeft(clock, now) % 1000 || 1000) + 2);
  }
  process.stdout.write('0:00 Time is up.\x07\n');
}

function countOnScreen(seconds: number): Promise<void> {
  let clock = startClock(seconds, performance.now());
  let rung = false;
  return runFullScreen({
    draw(columns, rows) {
      const now = performance.now();
      const over = timeLeft(clock, now) === 0;
      if (over && !rung) ringBell();
      rung = over;
      const status = over ? 'Time is up. Pens down!' : clock.since === null ? 'Paused' : '';
      const lines = [
        ...largeDigits(clockFace(clock, now), columns - 2, rows - 5),
        '',
        status,
        '',
        'Space: pause   R: start again   Q: quit',
      ];
      const centred = lines.map((line) => ' '.repeat(Math.max(0, (columns - line.length) >> 1)) + line);
      return [...Array(Math.max(0, (rows - lines.length) >> 1)).fill(''), ...centred];
    },
    onKey({ name }, quit) {
      const now = performance.now();
      if (name === 'space' || name === 'p') clock = clock.since === null ? resumed(clock, now) : paused(clock, now);
      else if (name === 'r') clock = startClock(seconds, now);
      else if (name === 'q' || name === 'escape') quit();
    },
  });
}

export default command({
  name: 'tournament clock',
  describe: 'Count down the time of one game in large digits, and ring a bell at the end',
  flags: {
    seconds: wholeFlag('seconds', `How many seconds a game lasts. The default is ${LEG_SECONDS}`, 1, MAX_SECONDS),
  },
  examples: [['tournament clock --seconds 120', 'Two minutes']],
  run: (_, { seconds = LEG_SECONDS }) => (isInteractive() ? countOnScreen(seconds) : countInLines(seconds)),
});
