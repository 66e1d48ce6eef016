import { splitTeam } from './context.ts';
import { isNumber } from './tokens.ts';

/** As a name is: a capital first, and not all capitals. */
export function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell) && cell !== cell.toUpperCase();
}

/**
 * Tells names from words in a table without a header. `sample` holds cells that are surely words. The test gives 2 for
 * cells that are mostly typed as only names are, 1 for cells that are mostly not in the dictionary, and 0 for words.
 */
export function nameTest(
  sample: readonly string[],
  isWord: (text: string) => boolean,
): (cells: readonly string[]) => number {
  const words = sample.filter((cell) => /\p{L}/u.test(cell));
  const share = (test: (cell: string) => boolean): number => words.filter(test).length / words.length;
  const capitalsTell = share(isCapitalised) < 0.3;
  const upperCaseTells = share((cell) => cell === cell.toLowerCase()) > 0.9;
  const strength = (cell: string): number => {
    if (cell.length > 100 || !/\p{L}/u.test(cell) || cell.includes('?')) return 0;
    if (splitTeam(cell).team || (capitalsTell && isCapitalised(cell)) || (upperCaseTells && /^\p{Lu}/u.test(cell))) {
      return 2;
    }
    const parts = cell.split(/[\s,;]+/).filter((part) => !isNumber(part));
    return Number(parts.length <= 4 && parts.filter(isWord).length * 2 <= parts.length);
  };
  return (cells) => cells.map(strength).sort()[cells.length >> 1] ?? 0;
}
