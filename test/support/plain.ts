// Slow versions that are plainly right, to check the fast ones against.
import type { Board } from '../../src/core/board/board.ts';
import type { HouseRules } from '../../src/core/rules/rules.ts';

export const STANDARD_POINTS = (word: string) => [1, 1, 1, 1, 1, 2, 3, 5][word.length] ?? 11;

/** Tries every path, lowest cell numbers first. */
export function plainPath(
  { columns, faces }: Board,
  word: string,
  reuse = false,
  path: number[] = [],
): number[] | undefined {
  const spelled = path.map((cell) => faces[cell]).join('');
  if (spelled === word) return path;
  const last = path.at(-1);
  for (const cell of faces.keys()) {
    if (!word.startsWith(faces[cell], spelled.length)) continue;
    const touches =
      last === undefined ||
      Math.max(
        Math.abs(Math.floor(cell / columns) - Math.floor(last / columns)),
        Math.abs((cell % columns) - (last % columns)),
      ) === 1;
    const found =
      touches &&
      (reuse || !path.includes(cell)) &&
      plainPath({ rows: 0, columns, faces }, word, reuse, [...path, cell]);
    if (found) return found;
  }
  return undefined;
}

/** It puts ñ after n. */
const SPANISH = new Intl.Collator('es');

export function plainSolve(board: Board, words: string[], minLength = 3, reuse = false) {
  return [...new Set(words)]
    .filter((word) => word.length >= minLength)
    .sort((a, b) => b.length - a.length || SPANISH.compare(a, b))
    .flatMap((word) => {
      const path = plainPath(board, word, reuse);
      return path ? [{ word, points: STANDARD_POINTS(word), path }] : [];
    });
}

interface PlainRules extends HouseRules {
  penalty?: number | 'value';
}

export function plainValue(word: string, { letterPoints }: PlainRules = {}) {
  return letterPoints ? [...word].reduce((sum, letter) => sum + (letterPoints[letter] ?? 1), 0) : STANDARD_POINTS(word);
}

/** Each sheet's points, given which words hold. A word that is not all letters costs nothing. */
export function plainPoints(sheets: string[][], holds: (word: string) => boolean, rules: PlainRules = {}) {
  const { shared = 'cancel', penalty = 0, freeMistakes = 0 } = rules;
  return sheets.map((written) => {
    const words = [...new Set(written)];
    const gains = words
      .filter((word) => holds(word))
      .filter((word) => shared === 'keep' || sheets.filter((other) => other.includes(word)).length === 1)
      .map((word) => plainValue(word, rules));
    const costs = words
      .filter((word) => !holds(word) && /^[a-z]+$/.test(word))
      .map((word) => (penalty === 'value' ? plainValue(word, rules) : penalty));
    for (let free = 0; free < freeMistakes; free++) costs.splice(costs.indexOf(Math.max(...costs)), 1);
    return gains.reduce((sum, gain) => sum + gain, 0) - costs.reduce((sum, cost) => sum + cost, 0);
  });
}
