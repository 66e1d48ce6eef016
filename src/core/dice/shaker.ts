import { type Board, showFace } from '../board/board.ts';
import type { Size } from '../board/size.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { listed, plural } from '../wording.ts';
import { type Dice, rollBoard } from './dice.ts';
import { matchCubes } from './matching.ts';

/** Where a rolled board's faces come from: a set of dice, or a bag of letters. */
export interface Shaker extends Size {
  /** Every face that a word may be planted with. */
  faces: ReadonlySet<string>;
  roll(random: Random): Board;
  /** Rolls a board that has the planted faces in their cells. Returns undefined if they can't all show at once. */
  rollAround(planted: ReadonlyMap<number, string>, random: Random): Board | undefined;
  /**
   * What is lacking to show all these letters at once, if anything. The text completes a sentence that starts "It
   * needs".
   */
  shortage?(letters: readonly string[]): string | undefined;
}

/** Given letters that the cubes can't show together, drops every letter that is not part of the reason. */
function smallestShortage(cubes: Dice['cubes'], letters: readonly string[]): string[] {
  let short = [...letters];
  for (let index = short.length - 1; index >= 0; index--) {
    const fewer = short.toSpliced(index, 1);
    if (!matchCubes(cubes, fewer)) short = fewer;
  }
  return short;
}

export function diceShaker(dice: Dice): Shaker {
  const { rows, columns } = dice;
  return {
    rows,
    columns,
    faces: new Set(dice.cubes.flat()),
    roll: (random) => rollBoard(dice, random),
    rollAround(planted, random) {
      const cubes = shuffled(dice.cubes, random);
      const taken = matchCubes(cubes, [...planted.values()]);
      if (!taken) return undefined;
      const spare = shuffled(
        cubes.filter((_, cube) => !taken.includes(cube)),
        random,
      );
      return { rows, columns, faces: cubes.map((_, cell) => planted.get(cell) ?? pick(spare.pop()!, random)) };
    },
    shortage(letters) {
      if (matchCubes(dice.cubes, letters)) return undefined;
      const short = smallestShortage(dice.cubes, letters);
      const names = [...new Set(short)].map((face) => showFace(face, dice.hasDotlessI));
      if (short.length === 1) return `a face that shows just ${names[0]}, and these dice have none`;
      const found = `only ${plural(short.length - 1, 'cube')} of these dice ${short.length === 2 ? 'has' : 'have'}`;
      return `${short.length} cubes for ${listed(names)}, and ${found} ${names[1] ? 'any of those letters' : 'that letter'}`;
    },
  };
}
