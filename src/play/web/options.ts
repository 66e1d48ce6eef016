// A game's options, as a form, a link or an embed gives them.

import type { Board } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { diceNamed } from '../../core/dice/dice.ts';
import { DICE_NAMES, type DiceName } from '../../core/dice/sets.ts';
import { JoggleError } from '../../core/errors.ts';
import { parseLetterPoints } from '../../core/rules/letter-points.ts';
import { type LetterPoints, toRules, withSettings } from '../../core/rules/rules.ts';
import { listed, thousands } from '../../core/wording.ts';
import { isOn } from '../../web/fields.tsx';
import { MAX_SECONDS } from '../clock.ts';
import { LEVELS, type Level } from '../computer.ts';
import type { GameTerms } from '../describe.ts';
import { DEFAULT_SECONDS } from '../play.ts';
import { checkRoomSeconds, type RoomSettings } from '../rooms/protocol.ts';
import { checkPlayable } from '../solo.ts';

const OPTION_NAMES = [
  'board',
  'seed',
  'dice',
  'seconds',
  'computer',
  'dictionary',
  'rules',
  'reuse',
  'shared',
  'letterPoints',
  'rude',
] as const;

/** A game's options as text: the form's fields, a link's parameters and the embed's attributes alike. */
export type Options = Partial<Record<(typeof OPTION_NAMES)[number], string>>;

export function optionsFrom(read: (name: string) => string | null): Options {
  return Object.fromEntries(OPTION_NAMES.flatMap((name) => (read(name) === null ? [] : [[name, read(name)]])));
}

type GameSettings = RoomSettings & { letterPoints?: LetterPoints };

/** Reads the options' text, and throws if any of it is wrong. */
export function settingsOf(options: Options): GameSettings {
  const { seconds = String(DEFAULT_SECONDS), computer, reuse, shared, letterPoints, rude } = options;
  if (!/^\d+$/.test(seconds) || Number(seconds) > MAX_SECONDS) {
    throw new JoggleError(
      'bad-usage',
      `The time must be a whole number of seconds, up to ${thousands(MAX_SECONDS)}. Choose another.`,
    );
  }
  if (computer && !LEVELS.includes(computer as Level)) {
    throw new JoggleError('bad-usage', `The computer plays as ${listed(LEVELS, 'or')}. Choose one.`);
  }
  return {
    ...options,
    seconds: Number(seconds),
    computer: computer || undefined,
    reuse: isOn(reuse),
    rude: isOn(rude) || undefined,
    shared: shared || undefined,
    letterPoints: letterPoints ? parseLetterPoints(letterPoints) : undefined,
  } as GameSettings;
}

export function termsOf(options: Options): GameTerms {
  const { seconds, dictionary = 'english', rules, reuse, shared, letterPoints, computer, rude } = settingsOf(options);
  return {
    seconds: seconds || null,
    dictionary,
    rules: withSettings(toRules(rules), { reuse, shared, letterPoints }),
    computer,
    allowsRudeWords: rude,
  };
}

/** Checks the options before a room is made, since the server's own error messages are written for programmers. */
export function roomSettingsOf(options: Options): RoomSettings {
  const settings = settingsOf(options);
  checkRoomSeconds(settings.seconds);
  // Each of these throws if its part of the options is wrong.
  termsOf(options);
  if (settings.dice) diceNamed(settings.dice);
  if (settings.board) checkPlayable(parseBoard(settings.board));
  return settings;
}

/** The board that the options name, unless they name none or it can't be read. */
export function boardIn({ board }: Options): Board | undefined {
  try {
    return board ? parseBoard(board) : undefined;
  } catch {
    return undefined;
  }
}

/** The set of dice that rolls boards of this size. Of several such sets, `preferred` is chosen if it is one. */
export function diceOfSize({ rows, columns }: Board, preferred?: string): DiceName | undefined {
  const fitting = DICE_NAMES.filter((name) => diceNamed(name).rows === rows && diceNamed(name).columns === columns);
  return fitting.find((name) => name === preferred) ?? fitting[0];
}

/** The same options, for a board that is still to be rolled. */
export function forNewBoard({ board, seed, ...others }: Options): Options {
  return others;
}

/** A link to this board under these rules. Each player chooses for themselves whether to see rude words. */
export function boardLink(server: string, board: string, { seed, rude, ...options }: Options): string {
  return `${server}?${new URLSearchParams({ ...options, board })}`.replaceAll('%2F', '/');
}
