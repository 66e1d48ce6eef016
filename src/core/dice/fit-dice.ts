// Whether a set of dice suits a dictionary.

import { showFace } from '../board/board.ts';
import { spelledFace, withCapitalsOf } from '../board/fit-board.ts';
import { JoggleError } from '../errors.ts';
import { type Alphabet, describeAlphabet, isStandard, lettersInUse, readsIAsDotless } from '../letters/alphabet.ts';
import { type KnownLanguage, SPELLINGS } from '../letters/languages.ts';
import { listed, quote } from '../wording.ts';
import { type Dice, diceNamed, formatDice, parseDice } from './dice.ts';
import { DICE_NAMES, type DiceName } from './sets.ts';

/** The language of each built-in set of dice that is not English. */
const LANGUAGE_OF_SET: Partial<Record<DiceName, KnownLanguage>> = { french: 'fr', german: 'de', dutch: 'nl' };

const OTHER_BOARDS = 'a file of cubes in its letters, or boards that are rolled by size';

/** The published set of 4 by 4 that was made for the alphabet's language, if there is one. */
function diceNameFor({ language }: Alphabet): DiceName | undefined {
  return DICE_NAMES.find((name) => (LANGUAGE_OF_SET[name] ?? 'en') === language);
}

/**
 * Whether no published dice suit this alphabet, so that games must draw letters as often as the dictionary has them.
 * Spanish is an exception: release 1 rolled it with the English dice, and its seeds must keep giving those boards.
 */
export function lacksDice(alphabet: Alphabet): boolean {
  return !isStandard(alphabet) || (alphabet.language !== 'es' && !diceNameFor(alphabet));
}

/** As much of `fitDice` as can't fail. */
export function casedDice(dice: Dice, alphabet: Alphabet): Dice {
  return withCapitalsOf(dice, alphabet, parseDice);
}

/** The dice with each face spelled in the alphabet's letters. Throws if a face can't be. */
export function fitDice(unfitted: Dice, alphabet: Alphabet): Dice {
  const dice = casedDice(unfitted, alphabet);
  const fit = (face: string): string => {
    const spelled = spelledFace(face, alphabet);
    if (spelled) return spelled;
    throw new JoggleError(
      'bad-dice',
      `The dictionary can't spell the face ${quote(showFace(face))} of these dice: its alphabet is ${describeAlphabet(alphabet)}. ` +
        `Use ${OTHER_BOARDS}.`,
    );
  };
  return { ...dice, cubes: dice.cubes.map((cube) => cube.map(fit)) };
}

/** A warning if these are published dice of another language. Cubes that the user made are assumed to be intended. */
export function otherLanguageWarning(dice: Dice, alphabet: Alphabet): string | undefined {
  const cubes = formatDice(dice);
  const name = DICE_NAMES.find((published) => formatDice(diceNamed(published)) === cubes);
  const language = name && (LANGUAGE_OF_SET[name] ?? 'en');
  if (!language || language === alphabet.language) return undefined;
  const shown = dice.cubes.flat().join('');
  const absent = lettersInUse(alphabet).filter((letter) => !shown.includes(letter));
  const effect =
    absent.length > 0
      ? `no cube shows ${listed(
          absent.map((letter) => showFace(letter, readsIAsDotless(alphabet))),
          'or',
        )}`
      : 'boards may hold fewer words';
  const better = diceNameFor(alphabet);
  const remedy = better ? `Use the ${better} dice` : `Use ${OTHER_BOARDS}`;
  return `The ${name} dice are ${SPELLINGS[language].name} and the dictionary is not, so ${effect}. ${remedy}.`;
}
