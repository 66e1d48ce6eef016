import type { Alphabet } from '../letters/alphabet.ts';
import { letterCode } from '../letters/letters.ts';
import { type LetterPoints, thousandthsFor } from '../rules/rules.ts';
import type { CodedBoard, Finds } from './search.ts';

function thousandthsByCode(letterPoints: LetterPoints, alphabet: Alphabet): number[] {
  const byCode: number[] = [];
  for (const letter of alphabet.letters) byCode[letterCode(letter, 0, alphabet)] = thousandthsFor(letter, letterPoints);
  return byCode;
}

/**
 * The same finds, with their points counted by letter. The searches count points only by word length, which is far
 * quicker. The result has no `writeWords`, because that would write each word's points by its length.
 */
export function countedByLetter(
  finds: Finds,
  { alphabet, firsts, seconds }: CodedBoard,
  letterPoints: LetterPoints,
): Finds {
  const byCode = thousandthsByCode(letterPoints, alphabet);
  let thousandths = 0;
  finds.eachWord((cells, pathLength) => {
    for (let step = 0; step < pathLength; step++) {
      const cell = cells[step]!;
      thousandths += byCode[firsts[cell]!]!;
      if (seconds[cell] !== 0) thousandths += byCode[seconds[cell]! - 1]!;
    }
  });
  return { count: finds.count, points: thousandths / 1000, eachWord: (visit) => finds.eachWord(visit) };
}
