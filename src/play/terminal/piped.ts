import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseBoard } from '../../core/board/parse-board.ts';
import { printable } from '../../core/wording.ts';
import { tell } from '../../disk/io.ts';
import { grid } from '../../report/grid.ts';
import { joinLines, PLAIN } from '../../report/text.ts';
import { CONNECTION_LOST, lateWordsNotice } from '../notices.ts';
import type { View } from '../play.ts';
import type { Driver } from './driver.ts';
import { summaryOf } from './summary.ts';

const LOOK_EVERY_MS = 20;

/** Takes one word of the input, which may instead ask for a hint. It gives the answer, unless that has to come from a room. */
function act(game: Driver, entry: string): string | undefined {
  const now = performance.now();
  if (entry === '?' && game.hint) {
    game.hint(now);
    return game.view(now).hint?.text;
  }
  if (entry === '/left' && game.toggleWordsLeft) {
    if (!game.view(now).wordsLeft) game.toggleWordsLeft(now);
    return game.view(now).wordsLeft?.text;
  }
  game.enter(entry, now);
  const isRoom = !game.end;
  return isRoom ? undefined : game.view(now).answer?.text;
}

/** One game without a screen: words come from standard input until it ends or the time does. */
export async function playPiped(game: Driver): Promise<void> {
  const waiting: string[] = [];
  let inputEnded = false;
  const lines = createInterface({ input: process.stdin });
  lines.on('line', (line) => {
    for (const word of line.split(/[\s,;\ufeff]+/)) if (word) waiting.push(word);
  });
  lines.on('close', () => {
    inputEnded = true;
  });
  const say = (text: string | undefined): void => void (text && process.stdout.write(`${printable(text)}\n`));
  const view = (): View => game.view(performance.now());
  let failure: unknown;
  game.lost?.catch((error) => {
    failure = error;
  });
  let lastTrouble: string | undefined;
  /** Waits a moment, and says if something has gone wrong meanwhile. */
  async function moment(): Promise<void> {
    await sleep(LOOK_EVERY_MS);
    if (failure) throw failure;
    const trouble = game.trouble?.();
    if (trouble && trouble !== lastTrouble) tell(trouble);
    lastTrouble = trouble;
  }

  try {
    for (const note of game.notes()) tell(note);
    game.onAnswer = say;
    if (view().phase !== 'playing') {
      tell('Waiting for the start. A host with no terminal starts with a line of /start.');
    }
    while (view().phase !== 'playing') {
      if (waiting[0] === '/start' && game.trouble?.() !== CONNECTION_LOST) {
        waiting.shift();
        game.next(performance.now());
      }
      await moment();
    }
    process.stdout.write(joinLines([...grid(parseBoard(view().board!), PLAIN), '']));
    // After a lost connection, the room may already be in its next game.
    const ownGameNumber = game.gameNumber?.();
    while (view().phase === 'playing' && game.gameNumber?.() === ownGameNumber) {
      for (const entry of waiting.splice(0)) say(act(game, entry));
      if (inputEnded && game.end) game.end(performance.now());
      else await moment();
    }
    const result = (): View | undefined => (game.resultOf ? game.resultOf(ownGameNumber!) : view());
    while (view().delivery?.waiting.length || !result()) await moment();
    say(lateWordsNotice(view()));
    process.stdout.write(`\n${summaryOf(result()!, PLAIN)}`);
  } finally {
    lines.close();
    process.stdin.destroy();
  }
}
