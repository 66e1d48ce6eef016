import { splitTeam } from './context.ts';
import { isNumber } from './tokens.ts';

/** As a name is: a capital first, and not all capitals. */
export function isCapitalised(cell: string): boolean {
  return /^\p{Lu}/u.test(cell) && cell !== cell.toUpperCase();
}

/** Tells names from words in a table without a header. `sample` holds cells that are surely words. */
export function nameTest(sample: readonly string[], isWord: (text: string) => boolean): (cell: string) => boolean {
  const share = (test: (cell: string) => boolean): number => sample.filter(test).length / (sample.length || 1);
  const capitalsTell = sample.length > 0 && share(isCapitalised) < 0.3;
  const upperCaseTells = sample.length > 0 && share((cell) => cell === cell.toLowerCase()) > 0.9;
  return (cell) => {
    if (cell.length > 100 || !/\p{L}/u.test(cell)) return false;
    if (splitTeam(cell).team || (capitalsTell && isCapitalised(cell)) || (upperCaseTells && /^\p{Lu}/u.test(cell)))
      return true;
    const parts = cell.split(/[\s,;]+/).filter((part) => !isNumber(part));
    return parts.length <= 4 && parts.filter(isWord).length * 2 <= parts.length;
  };
}
