import { lacksDice } from '../core/dice/fit-dice.ts';
import { letterBag } from '../core/dice/letter-bag.ts';
import { diceShaker } from '../core/dice/shaker.ts';
import { newSeed, seededRandom } from '../core/random.ts';
import { Solver } from '../core/solver/solver.ts';
import { loadDice } from '../disk/dice.ts';
import { loadDictionary } from '../disk/dictionary.ts';
import { tell } from '../disk/io.ts';
import { MAX_SECONDS } from '../play/clock.ts';
import { LEVELS } from '../play/computer.ts';
import { unansweredWordsNotice } from '../play/notices.ts';
import { DEFAULT_SECONDS } from '../play/play.ts';
import { puzzleOf } from '../play/puzzle.ts';
import { checkRoomSeconds, type RoomSettings } from '../play/rooms/protocol.ts';
import { checkPlayable, Solo } from '../play/solo.ts';
import { type Driver, soloDriver } from '../play/terminal/driver.ts';
import { playPiped } from '../play/terminal/piped.ts';
import { GameScreen } from '../play/terminal/screen.ts';
import { summaryOf } from '../play/terminal/summary.ts';
import { isInteractive, runFullScreen } from '../play/terminal/terminal.ts';
import { choiceFlag, command, type FlagValues, noteNoEffect, textFlag, usageError, wholeFlag } from './flags.ts';
import {
  boardFrom,
  diceFlag,
  diceFor,
  dictionaryFrom,
  gameFlags,
  rulesFrom,
  seedFlag,
  sharedFlag,
} from './game-flags.ts';
import { withOutput } from './output.ts';

const seconds = wholeFlag(
  'seconds',
  `How long a game lasts: ${DEFAULT_SECONDS} by default, or 0 for no limit`,
  0,
  MAX_SECONDS,
);

const playFlags = {
  board: textFlag('board', 'Play this board first, or the one in this file'),
  seconds: { ...seconds, coerce: (typed: string | string[]) => (typed === 'off' ? 0 : seconds.coerce(typed)) },
  computer: choiceFlag('computer', 'Play against the computer', LEVELS),
  dice: diceFlag,
  seed: seedFlag,
  ...gameFlags,
  shared: sharedFlag,
  rude: { type: 'boolean', describe: 'Let the computer, the hints and the missed words show rude words' },
  join: textFlag(
    'join',
    "A room's link, or a server's address to make a room there. A token is read from JOGGLE_TOKEN",
  ),
  name: textFlag('name', 'Your name in a room'),
  key: textFlag('key', 'The key that you were shown on joining a room, which takes you back to your seat'),
} as const;

type PlayFlags = FlagValues<typeof playFlags>;

function alone(flags: PlayFlags): Driver {
  const { seed = newSeed(), seconds = DEFAULT_SECONDS, computer } = flags;
  const dice = loadDice(flags.dice ?? 'classic');
  const solver = new Solver(dictionaryFrom(flags), rulesFrom(flags));
  const { dictionary } = solver;
  const isDrawn = !flags.dice && lacksDice(dictionary.alphabet);
  const shaker = isDrawn ? letterBag(dice, dictionary) : diceShaker(diceFor(dice, dictionary));
  const common = loadDictionary('common');
  const [shakes, chance] = [seededRandom(seed), seededRandom(`computer ${seed}`)];
  const given = flags.board ? [boardFrom(flags.board)] : [];
  return soloDriver((now) => {
    const board = given.pop() ?? shaker.roll(shakes);
    checkPlayable(board);
    return Solo.start(puzzleOf(board, solver, common, flags.rude), seconds || null, computer, now, chance);
  }, performance.now());
}

/** The server checks these, and knows only its own dictionaries and the published dice. */
function roomSettings({
  dice,
  seconds,
  dict,
  rules,
  minLength,
  reuse,
  shared,
  letterPoints,
  computer,
  rude,
  seed,
  board,
}: PlayFlags): RoomSettings {
  try {
    checkRoomSeconds(seconds);
  } catch (error) {
    throw usageError(`--seconds: ${(error as Error).message}`);
  }
  if (dict?.[1]) throw usageError("A room has one of the server's dictionaries. Give --dict once.");
  return {
    dice,
    seconds,
    dictionary: dict?.[0],
    rules,
    minLength,
    reuse,
    shared,
    letterPoints,
    computer,
    rude,
    seed,
    board: board && boardFrom(board).typed,
  } as RoomSettings;
}

async function play(game: Driver): Promise<void> {
  if (!isInteractive()) return playPiped(game);
  await withOutput(undefined, [], async ({ write, screen }) => {
    try {
      await runFullScreen(new GameScreen(game, screen.styled), game.lost);
    } finally {
      // The result is printed even if the room is lost, since the screen that showed it has gone.
      const view = game.view(performance.now());
      if (view.outcome) await write(summaryOf(view, screen));
    }
  });
  const notice = unansweredWordsNotice(game.view(performance.now()).delivery?.waiting ?? []);
  if (notice) tell(notice);
}

export default command({
  name: 'play',
  describe: 'Play alone, against the computer, or in a room',
  flags: playFlags,
  examples: [
    ['play --computer casual', 'Two minutes against the computer'],
    ['play --join "http://host:3000/?room=K7QX2M" --name Ana', 'With friends'],
  ],
  async run(_, flags) {
    if (!flags.join) {
      noteNoEffect(flags, ['name', 'key'], 'without --join');
      return play(alone(flags));
    }
    const { joinRoom, readLink } = await import('./play-join.ts');
    if (readLink(flags.join).code) {
      const settings = Object.keys(playFlags).filter((name) => !['join', 'name', 'key'].includes(name));
      noteNoEffect(flags, settings, 'in a room that is already made');
    }
    const { join: url, name = `Guest ${newSeed().slice(0, 3)}`, key } = flags;
    const room = await joinRoom({ url, name, key, settings: roomSettings(flags), isWatched: isInteractive() });
    try {
      await play(room);
    } finally {
      const wayBack = room.leave();
      if (wayBack) tell(`To come back: ${wayBack}`);
    }
  },
});
