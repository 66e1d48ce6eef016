// Which letters are easily mistaken for one another: on a cube, in handwriting, or on a keyboard.
import type { Language } from '../core/letters/languages.ts';

/** Pairs of letters that look like each other when a cube lies turned. */
const TURNED = 'mw nz uv';
/** Letters that look alike in a hurried hand, and the digits that pass for letters. */
const HANDWRITTEN = 'cu nu il oq od ce ao au gq gy ft hn rv pd bd pq ij mn ef pr cg it o0 i1 l1 s5 z2 b8 e3';
/** Letters of other alphabets that differ only by a mark or a stroke. */
const MARKED =
  'aå aä åä oö oø aæ aą cć eę lł nń oó sś zź zż źż aá cč dď eé eě éě ií nň rř sš tť uú uů úů yý zž ий шщ ьъ ії гґ еє';

/** The rows of letters on the keyboard that is usual for a language. */
const KEYBOARDS: Partial<Record<Language, string>> & { en: string } = {
  en: 'qwertyuiop asdfghjkl zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  de: 'qwertzuiop asdfghjkl yxcvbnm',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
  fi: 'qwertyuiopå asdfghjklöä zxcvbnm',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm',
  no: 'qwertyuiopå asdfghjkløæ zxcvbnm',
  cs: 'qwertzuiopú asdfghjklů yxcvbnm',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  uk: 'йцукенгшщзхї фівапролджє ячсмитьбю',
};

function bothWays(pairs: readonly string[]): Set<string> {
  return new Set(pairs.flatMap((pair) => [pair, pair[1]! + pair[0]!]));
}

/** Each row of keys lies half a key to the right of the one above. */
function touchingKeys(keyboard: string): Set<string> {
  const rows = keyboard.split(' ');
  const pairs = rows.flatMap((keys, row) =>
    [...keys].flatMap((key, column) =>
      [keys[column + 1], rows[row + 1]?.[column - 1], rows[row + 1]?.[column]].flatMap((other) =>
        other ? key + other : [],
      ),
    ),
  );
  return bothWays(pairs);
}

const turned = bothWays(TURNED.split(' '));
const alike = bothWays(`${TURNED} ${HANDWRITTEN} ${MARKED}`.split(' '));
const touching = new Map(Object.entries(KEYBOARDS).map(([language, keyboard]) => [language, touchingKeys(keyboard)]));

export function isTurnedCube(a: string, b: string): boolean {
  return turned.has(a + b);
}

export function lookAlike(a: string, b: string): boolean {
  return alike.has(a + b);
}

export function areNeighbouringKeys(a: string, b: string, language: Language): boolean {
  return (touching.get(language) ?? touching.get('en')!).has(a + b);
}
