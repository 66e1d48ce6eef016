import { type Dice, diceNamed, isDiceName, parseDice } from '../core/dice/dice.ts';
import { DICE_NAMES } from '../core/dice/sets.ts';
import { JoggleError, withPlace } from '../core/errors.ts';
import { listed, quote } from '../core/wording.ts';
import { MEGABYTE } from '../files/limits.ts';
import { exists, nameOf, readText, STDIN } from './io.ts';

/** A published set by its name, or the dice in a file. */
export function loadDice(name: string): Dice {
  if (isDiceName(name)) return diceNamed(name);
  if (name !== STDIN && !exists(name)) {
    const remedy = `Use ${listed([...DICE_NAMES, 'a file of cubes'], 'or')}.`;
    throw new JoggleError('bad-dice', `There is no dice set or file ${quote(name)}. ${remedy}`);
  }
  const text = readText(name, 2 * MEGABYTE);
  return withPlace(nameOf(name), () => parseDice(text));
}
