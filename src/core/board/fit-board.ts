// A board is parsed without a dictionary, so it may hold any letters. This file checks its faces against a dictionary's
// alphabet, and respells those that the alphabet writes differently.
import { JoggleError } from '../errors.ts';
import { type Alphabet, describeAlphabet, readsIAsDotless } from '../letters/alphabet.ts';
import { isSpelled } from '../letters/letters.ts';
import { quote } from '../wording.ts';
import { BLOCKED, type Board, LONGEST_FACE, showFace } from './board.ts';
import { parseBoard } from './parse-board.ts';

/**
 * The face in the alphabet's own letters, or `undefined` if the alphabet can't spell it. Only the folds that the
 * alphabet lists apply, such as Ä to AE in German. A face never just loses its accent, since an Å that counted as an A
 * would give wrong scores with no warning.
 */
export function spelledFace(face: string, alphabet: Alphabet): string | undefined {
  if (face === BLOCKED || isSpelled(face, alphabet)) return face;
  const folded = Array.from(face, (letter) => alphabet.folds[letter] || letter).join('');
  return isSpelled(folded, alphabet) && folded.length <= LONGEST_FACE ? folded : undefined;
}

/** The board or dice, with each capital I read as the alphabet reads it. `parse` is what read them from their text. */
export function withCapitalsOf<T extends Pick<Board, 'hasDotlessI' | 'typed'>>(
  read: T,
  alphabet: Alphabet,
  parse: (text: string) => T,
): T {
  const { typed } = read;
  const hasDotlessI = readsIAsDotless(alphabet);
  // A dictionary of release 2 may have ı without that rule. Stored boards for it have I for i, unless they have İ.
  const isDotless = hasDotlessI || (alphabet.letters.includes('ı') && typed?.includes('İ'));
  const again = isDotless && typed?.includes('I') ? { ...read, ...parse(typed.replaceAll('I', 'ı')) } : read;
  if (Boolean(again.hasDotlessI) === hasDotlessI) return again;
  const { hasDotlessI: _, ...plain } = again;
  return (hasDotlessI ? { ...plain, hasDotlessI } : plain) as T;
}

/** As much of `fitBoard` as can't fail. */
export function casedBoard(board: Board, alphabet: Alphabet): Board {
  return withCapitalsOf(board, alphabet, parseBoard);
}

/** The board in the alphabet's own letters. It is the same object if it needs no change. */
export function fitBoard(unfitted: Board, alphabet: Alphabet): Board {
  const board = casedBoard(unfitted, alphabet);
  if (board.faces.every((face) => face === BLOCKED || isSpelled(face, alphabet))) return board;
  const faces = board.faces.map((face, cell) => {
    const spelled = spelledFace(face, alphabet);
    if (spelled) return spelled;
    const place = `row ${Math.floor(cell / board.columns) + 1}, column ${(cell % board.columns) + 1}`;
    throw new JoggleError(
      'bad-board',
      `The dictionary can't spell the face ${quote(showFace(face))} in ${place}: its alphabet is ${describeAlphabet(alphabet)}. ` +
        "Correct the face, or use a dictionary of the board's language.",
    );
  });
  return { ...board, faces };
}

/**
 * A warning if the board has a face that no word can use. That happens with Ñ, which is in the alphabets of English,
 * French, German and Dutch but in none of their words.
 */
export function idleFaceWarning({ faces }: Board, alphabet: Alphabet): string | undefined {
  const unusable = faces.find((face) => [...face].some((letter) => alphabet.folds[letter] !== undefined));
  return (
    unusable &&
    `No word can use the face ${quote(showFace(unusable))}: the dictionary's alphabet is ${describeAlphabet(alphabet)}.`
  );
}
