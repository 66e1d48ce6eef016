import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankOf, wordsOf } from '../../src/core/dictionary/graph.ts';
import { Selection } from '../../src/core/dictionary/selection.ts';
import { ENGLISH } from '../../src/core/letters/alphabet.ts';
import { buildDictionary, loadDictionary, readDawg, writeDawg } from '../../src/index.ts';

const built = (list, options = {}) => [...buildDictionary(list, options).words()];
const lists = fc.array(fc.stringMatching(/^[abnñz]{1,6}$/), { minLength: 1, maxLength: 80, size: 'max' });

describe('building', () => {
  test('no word is lost', () => {
    expect(built(['great', 'greed', 'green', 'greet', 'greets', 'maître'])).toEqual([
      'great',
      'greed',
      'green',
      'greet',
      'greets',
      'maitre',
    ]);
  });

  test('no word is gained', () => {
    expect(buildDictionary(['cat', 'cats', 'bats']).has('bat')).toBe(false);
  });

  test('a capital marks a name, but not in a list of capitals, nor in German', () => {
    expect(built(['Ohio', 'Polish', 'polish'])).toEqual(['polish']);
    expect(built(['CAT', 'DOG'])).toEqual(['cat', 'dog']);
    expect(built(['Bier', 'Haus', 'gehen'], { language: 'de' })).toEqual(['bier', 'gehen', 'haus']);
    expect(() => built(['Cat', 'Dog'])).toThrow(/keeps capitals/);
    expect(built(['Cat', 'Dog'], { keepCapitals: true })).toEqual(['cat', 'dog']);
  });

  test('accents fold by language, in the list and in a look-up', () => {
    expect(built(['mère', 'mère'.normalize('NFD'), 'cœur'], { language: 'fr' })).toEqual(['coeur', 'mere']);
    expect(built(['Straße', 'Bär'], { language: 'de' })).toEqual(['baer', 'strasse']);
    expect(built(['año', 'ano'], { language: 'es' })).toEqual(['ano', 'año']);
    expect(buildDictionary(['Bär'], { language: 'de' }).has('BÄR'.normalize('NFD'))).toBe(true);
  });

  test('a spelling list loses what is no word, with a count and a reason', () => {
    const selection = new Selection({}).addList(['cat', 'CAT', 'FTP', "cat's", 'Ohio', 'e.g.']);
    expect([...selection.toDictionary().words()]).toEqual(['cat']);
    expect(Object.fromEntries(selection.dropped.map(({ reason, count }) => [reason, count]))).toEqual({
      abbreviation: 3,
      possessive: 1,
      'proper-noun': 1,
    });
  });

  test('lengths and exclusions filter only when asked', () => {
    const list = ['a', 'cat', 'dog', 'elephant'];
    expect(built(list)).toEqual(list);
    expect(built(list, { minLength: 3, maxLength: 6, exclude: ['DOG'] })).toEqual(['cat']);
  });

  test('any list gives the same minimal graph in any order, and comes back from its file', () => {
    fc.assert(
      fc.property(lists, (list) => {
        const sorted = [...new Set(list)].sort((a, b) => a.localeCompare(b, 'es'));
        const bytes = writeDawg(buildDictionary(list, { language: 'es' }));
        expect(writeDawg(buildDictionary(sorted, { language: 'es' }))).toEqual(bytes);
        const { graph } = readDawg(bytes);
        expect([...wordsOf(graph, ENGLISH)]).toEqual(sorted);
        expect(sorted.map((word) => rankOf(graph, word, ENGLISH))).toEqual([...sorted.keys()]);

        // A minimal graph has a node for each distinct set of endings, and an arc for each letter that starts one.
        const prefixes = sorted.flatMap((word) => [...word].map((_, length) => word.slice(0, length)));
        const endings = new Set(
          prefixes.map((prefix) =>
            sorted
              .filter((word) => word.startsWith(prefix))
              .map((word) => word.slice(prefix.length))
              .join(),
          ),
        );
        const arcs = [...endings].reduce(
          (sum, set) => sum + new Set(set.split(',').flatMap((ending) => ending[0] ?? [])).size,
          0,
        );
        expect(graph.length / 4 - 1).toBe(arcs);
      }),
    );
  });
});

test('english hides no word, and has no names or abbreviations', () => {
  const english = loadDictionary('english');
  expect(['pawn', 'knob', 'flange', 'escort', 'hell', 'qat', 'colour'].filter((word) => !english.has(word))).toEqual(
    [],
  );
  expect(['ohio', 'france', 'aws', 'psia', 'kcal'].filter((word) => english.has(word))).toEqual([]);
  expect([...loadDictionary('common').words()].filter((word) => !english.has(word))).toEqual([]);
});
