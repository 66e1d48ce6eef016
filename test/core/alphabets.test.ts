import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceNamed, parseDice } from '../../src/core/dice/dice.ts';
import { fitDice, otherLanguageWarning } from '../../src/core/dice/fit-dice.ts';
import { buildGraph } from '../../src/core/dictionary/builder.ts';
import { hasSoundEscapes } from '../../src/core/dictionary/graph.ts';
import { Selection } from '../../src/core/dictionary/selection.ts';
import { fold } from '../../src/core/dictionary/spelling.ts';
import { toggleWords } from '../../src/core/dictionary/toggle.ts';
import { alphabetOf, checkedAlphabet, ENGLISH } from '../../src/core/letters/alphabet.ts';
import { LANGUAGES } from '../../src/core/letters/languages.ts';
import { ownAlphabet } from '../../src/core/letters/own-alphabet.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { blankBoard, readQuickBoard } from '../../src/core/solver/quick-board.ts';
import { decodeBoard, encodeBoard } from '../../src/core/solver/search.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { buildDictionary, check, formatBoard, parseBoard, readDawg, score, solve, writeDawg } from '../../src/index.ts';
import { SolutionWriter } from '../../src/report/solution-writer.ts';
import { plainSolve, plainValue } from '../support/plain.ts';

const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const TURKISH = 'abcçdefgğhıijklmnoöprsştuüvyz';
/** Sixty letters of one, two and three bytes in UTF-8, in an order that is not Unicode's. */
const SIXTY = `${GREEK}აბგდevzabcdfghijklmnoprstuбвгджзлпфあ`;

const wordsOf = (list, options) => [...buildDictionary(list, options).words()];
const lostFrom = (list, options = {}) => new Selection(options, 'command').addList(list).lostLetters.join(' ');

describe('an alphabet', () => {
  test.each(LANGUAGES)('of the language %s is sound, and its capitals fold to its letters', (language) => {
    const alphabet = alphabetOf(language);
    expect(checkedAlphabet(JSON.parse(JSON.stringify(alphabet)))).toEqual(alphabet);
    const letters = [...alphabet.letters].filter((letter) => !(letter in alphabet.folds)).join('');
    for (const form of ['NFC', 'NFD'])
      expect(fold(letters.toLocaleUpperCase(language).normalize(form), alphabet)).toBe(letters);
  });

  test('may be typed in capitals, apart, or with its accents apart', () => {
    expect(ownAlphabet('A, B, Å  Ä'.normalize('NFD')).letters).toBe('abåä');
    expect(ownAlphabet(TURKISH.toLocaleUpperCase('tr')).letters).toBe(TURKISH);
    expect(ownAlphabet(GREEK.toUpperCase()).letters).toBe(GREEK);
    expect(ownAlphabet(GREEK.replace('σ', 'σς')).letters).toBe(GREEK);
  });

  test.each([
    ['', /has no letters/],
    ['aba', /has "a" twice/],
    ['ab1', /"1", which is not a letter/],
    ['ab𐐨', /no letter beyond U\+FFFF/],
    ['aﬁ', /another form of "fi"/],
    [`${SIXTY}я`, /61 letters, which is past the limit of 60/],
  ])('of the letters "%s" is refused', (alphabet, message) => {
    expect(() => buildDictionary(['a'], { alphabet })).toThrow(message);
  });

  test.each([{ é: 'z' }, { a: 'b' }, { é: 1 }, [], null])('that is stored with the folds %j is refused', (folds) => {
    expect(() => checkedAlphabet({ language: 'und', letters: 'ab', folds })).toThrow(/folds a character/);
  });
});

describe('words', () => {
  test.each([
    [{ language: 'sv' }, 'öl här har hår idé', 'har hår här ide öl'],
    [{ language: 'da' }, 'år ør ær', 'ær ør år'],
    [{ language: 'pl' }, 'żal łza las źle', 'las łza źle żal'],
    [{ language: 'pt' }, 'maçã', 'maca'],
    [{ language: 'ru' }, 'ёж мой мои за́мок', 'еж замок мои мой'],
    [{ language: 'uk' }, "м'яч п’ять сімʼя їжак ґанок", 'ґанок їжак мяч пять сімя'],
    [{ language: 'uk' }, "М'ЯЧ ЇЖАК КІТ", 'їжак кіт мяч'],
    [{ alphabet: GREEK }, 'οδός', 'οδοσ'],
    [{ alphabet: TURKISH }, 'KIR KİR', 'kır kir'],
    [{ language: 'de', alphabet: 'aäbemrsßt' }, 'Bär Maße Masse', 'bär masse maße'],
  ])('under %j, "%s" gives "%s"', (options, list, words) => {
    for (const form of ['NFC', 'NFD']) {
      const entries = list.normalize(form).split(' ');
      const dictionary = readDawg(writeDawg(buildDictionary(entries, options)));
      expect([...dictionary.words()].join(' ')).toBe(words);
      expect(entries.filter((entry) => !dictionary.has(entry))).toEqual([]);
    }
  });

  test('that become one are named', () => {
    const { dropped, lostLetters } = buildDictionary(['hår', 'här', 'har'], { language: 'en' });
    expect(dropped).toEqual([{ reason: 'merged', count: 2, examples: ['här', 'har'] }]);
    expect(lostLetters.join(' ')).toMatch(/å as a and ä as a. "hår", "här" and "har" became one word.*its language/);
    expect(lostFrom(['hår', 'här', 'har', 'HAR', 'hår'.normalize('NFD')], { language: 'sv' })).toBe('');
  });

  test.each(['café naïve piñata tea', 'été élève garçon forêt', 'tea Åsa Björn Müller'])(
    'such as "%s" need no language',
    (list) => expect(buildDictionary(list.split(' ')).has(list.split(' ')[0])).toBe(true),
  );

  test('that only lose an accent suggest no language', () => {
    expect(lostFrom(['café', 'tea'])).toBe('The dictionary writes é as e.');
    const withLoans = ['föhn', 'müsli', ...Array(200).fill('žena')];
    expect(lostFrom(withLoans, { language: 'cs' })).toBe('The dictionary writes ö as o and ü as u.');
  });

  test.each([
    ['кот мышь ёж', /If it is Russian, give language: 'ru'/],
    ['кіт їжак', /If it is Ukrainian, give language: 'uk'/],
    ['hår här har öl', /If it is Swedish or Finnish, give language: 'sv' or/],
    ['für schön spät über', /If it is German/],
    ['kız ağaç şu', /If it is Turkish/],
    ['şal ţară', /If it is Romanian/],
    ['col·legi il·lús', /If it is Catalan/],
    ['שלום ילד', /If it is Hebrew/],
    ['γάτα', /lacks .*γ.*or alphabet and all its letters in order/],
  ])('in another alphabet, as "%s", say what to give', (list, message) => {
    expect(() => wordsOf(list.split(' '), {})).toThrow(message);
  });

  test('that take more arcs than a file may hold are dropped as too long', () => {
    const dictionary = buildDictionary(['я'.repeat(127), 'я'.repeat(128), 'а'.repeat(255)], { language: 'ru' });
    expect([...readDawg(writeDawg(dictionary)).words()].map(({ length }) => length)).toEqual([255, 127]);
  });

  test('of a graph are refused if they have a letter past the end of the alphabet', () => {
    const graph = buildGraph(['あ'], ownAlphabet(SIXTY));
    expect([60, 59].map((size) => hasSoundEscapes(graph, ownAlphabet(SIXTY.slice(0, size))))).toEqual([true, false]);
  });
});

describe('a board', () => {
  test.each([
    ['hå/äö'.normalize('NFD'), 'h å ä ö', 'HÅ/ÄÖ'],
    ['КО/[ТЬ]Й', 'к о ть й', 'КО/[ТЬ]Й'],
    ['ς[ΟΣ]/ΣΑ', 'σ οσ σ α', 'Σ[ΟΣ]/ΣΑ'],
    ['ßẞ/[aß]s', 'ß ß aß s', 'ßß/[Aß]S'],
    ['KI/ıR', 'k i ı r', 'KI/ıR'],
    ['Kİ/ıR', 'k i ı r', 'Kİ/ıR'],
  ])('typed as %j is read, and written so that it reads back', (typed, faces, written) => {
    expect(parseBoard(typed).faces.join(' ')).toBe(faces);
    expect(formatBoard(typed)).toBe(written);
    expect(parseBoard(written)).toEqual(parseBoard(typed));
  });

  test('with a letter beyond U+FFFF is refused', () => {
    expect(() => parseBoard('𐐀A/BC')).toThrow(/no letter beyond U\+FFFF/);
  });

  test('with a face that the dictionary lacks is refused, and never loses its accent', () => {
    const message = /can't spell the face "Å" in row 1, column 2: its alphabet is English/;
    expect(() => solve('HÅ/RA')).toThrow(message);
    expect(() => check('har', { board: 'HÅ/RA' })).toThrow(message);
    expect(() => score({ board: 'HÅ/RA', sheets: [{ player: 'Ana', words: ['har'] }] })).toThrow(message);
  });

  test('takes the folds that its language names', () => {
    const dictionary = buildDictionary(['Bär'], { language: 'de' });
    expect(solve('BÄ/RX', { dictionary })).toMatchObject({
      board: 'B[AE]/RX',
      words: [{ word: 'baer', path: [0, 1, 2] }],
    });
    expect(check('Бёр', { board: 'БЁ/РЯ', dictionary: buildDictionary(['бер'], { language: 'ru' }) }).verdict).toBe(
      'scored',
    );
  });
});

test('a referee keeps hår, här and har apart, and gives points for Å', () => {
  const dictionary = buildDictionary(['hår', 'här', 'har'], { language: 'sv' });
  const sheets = [
    { player: 'Ana', words: ['HÅR', 'har', 'här', 'hår'.normalize('NFD')] },
    { player: 'Ben', words: ['har', 'кот'] },
  ];
  const rules = { letterPoints: { Å: 4 } };
  const [game] = score({ board: 'HÅ/AR', sheets }, { dictionary, rules }).games;
  expect(game.sheets.map(({ points, words }) => [points, ...words.map(({ verdict }) => verdict)])).toEqual([
    [6, 'scored', 'shared', 'not-on-board', 'repeat'],
    [0, 'shared', 'unreadable'],
  ]);
  expect(() => solve('HA/AR', { rules })).toThrow(/Points by letter name "å", which the dictionary lacks/);
});

test('points for a capital I go to the letter that the dictionary takes it for', () => {
  const dictionary = buildDictionary(['kır', 'kir'], { language: 'tr' });
  const pointsOf = (letterPoints) =>
    ['kır', 'kir'].map((word) => check(word, { dictionary, rules: { letterPoints } }).points);
  expect(pointsOf({ I: 5 })).toEqual([7, 3]);
  expect(pointsOf({ I: 5, İ: 2 })).toEqual([7, 4]);
  const game = { board: 'KI/Rİ', sheets: [{ player: 'Ana', words: ['kır'] }] };
  expect(score(game, { dictionary, rules: { letterPoints: { I: 5 } } }).players[0].points).toBe(7);
  expect(check('tie', { rules: { letterPoints: { I: 5 } } }).points).toBe(7);
  expect(() => check('tie', { rules: { letterPoints: { I: 5, i: 2 } } })).toThrow('which are one letter');
});

test('a script whose vowels are marks is refused, but optional vowel points and accents are only dropped', () => {
  for (const [words, options] of [
    [['कमल', 'काम'], { alphabet: 'कमल' }],
    [['कमल'], { alphabet: 'कमला' }],
    [['काम', 'माला', 'कुल'], {}],
    [['กิน'], { alphabet: 'กน' }],
  ]) {
    expect(() => buildDictionary(words, options)).toThrow('the words would lose their vowels');
  }
  const wordsOf = (words, alphabet) => [...buildDictionary(words, { alphabet }).words()];
  expect(wordsOf(['كَتَبَ'], 'بتك')).toEqual(['كتب']);
  expect(wordsOf(['סֵפֶר'], 'ספר')).toEqual(['ספר']);
  expect(wordsOf(['ᾠδή'.normalize('NFD'), 'काम'], GREEK)).toEqual(['ωδη']);
});

test('dice of another language are reported', () => {
  const classic = diceNamed('classic');
  expect(otherLanguageWarning(classic, ENGLISH)).toBeUndefined();
  expect(otherLanguageWarning(classic, alphabetOf('sv'))).toMatch(/classic dice are English.*no cube shows Å, Ä or Ö/);
  expect(otherLanguageWarning(classic, alphabetOf('fr'))).toMatch(/Use the french dice/);
  expect(() => fitDice(classic, alphabetOf('ru'))).toThrow(/can't spell the face "A" of these dice/);
  expect(fitDice(parseDice('АБВГЁЯ'), alphabetOf('ru')).cubes).toEqual([[...'абвгея']]);
});

describe.each([2, 24, 30, 31, 32, 33, 60])('under an alphabet of %i letters', (size) => {
  const alphabet = SIXTY.slice(0, size);
  // Few letters, so that words are found, and those on each side of every boundary between codes.
  const letters = [...new Set([0, 1, 29, 30, 31, 32, size - 1].flatMap((place) => alphabet[place] ?? []))];
  const letter = fc.constantFrom(...letters);
  const spelling = (maxLength) => fc.array(letter, { minLength: 1, maxLength }).map((parts) => parts.join(''));
  const lists = fc.array(spelling(5), { minLength: 1, maxLength: 80, size: 'max' });
  const face = fc.oneof({ arbitrary: letter, weight: 6 }, spelling(2), fc.constant('#'));
  const boards = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }))
    .chain(([rows, columns]) =>
      fc
        .array(face, { minLength: rows * columns, maxLength: rows * columns })
        .map((faces) => ({ rows, columns, faces })),
    );
  const sortKey = (word) => String.fromCharCode(...[...word].map((one) => alphabet.indexOf(one)));
  const inOrder = (a, b) => (sortKey(a) < sortKey(b) ? -1 : 1);
  const runs = { seed: size, numRuns: 40 };

  test(`boards take the ${size <= 30 ? 'SIMD' : 'general'} search`, () => {
    const dictionary = buildDictionary([alphabet.slice(-2)], { alphabet });
    const board = encodeBoard(parseBoard(`${alphabet.slice(-2)}/`), dictionary.alphabet);
    const finds = new Solver(dictionary, toRules({ minLength: 2 })).tunedSearch(board);
    expect(finds?.count).toBe(size <= 30 ? 1 : undefined);
  });

  test('the solver finds what the plain search finds, and writes it as JSON', () => {
    fc.assert(
      fc.property(boards, lists, fc.boolean(), fc.boolean(), (board, list, reuse, byLetter) => {
        const letterPoints = byLetter ? { [letters.at(-1)]: 7 } : undefined;
        const solver = new Solver(buildDictionary(list, { alphabet }), toRules({ minLength: 2, reuse, letterPoints }));
        const expected = plainSolve(board, list, 2, reuse)
          .sort((a, b) => b.word.length - a.word.length || inOrder(a.word, b.word))
          .map((found) => ({ ...found, points: plainValue(found.word, { letterPoints }) }));
        const coded = encodeBoard(board, solver.dictionary.alphabet);
        for (const search of ['search', 'generalSearch']) {
          const writer = new SolutionWriter();
          writer.json(coded, solver[search](coded), solver.rules);
          expect(JSON.parse(new TextDecoder().decode(writer.take()))).toEqual({
            board: formatBoard(board),
            count: expected.length,
            points: expected.reduce((sum, { points }) => sum + points, 0),
            words: expected,
          });
        }
      }),
      runs,
    );
  });

  test('a list comes back from its file in order, and words can be taken out of it', () => {
    fc.assert(
      fc.property(lists, lists, (list, others) => {
        const dictionary = readDawg(writeDawg(buildDictionary(list, { alphabet })));
        expect([...dictionary.words()]).toEqual([...new Set(list)].sort(inOrder));
        expect(others.map((word) => dictionary.has(word))).toEqual(others.map((word) => list.includes(word)));
        const both = buildGraph([...list, ...others], dictionary.alphabet);
        const removed = [...new Set(others)].filter((word) => !list.includes(word));
        expect(toggleWords(both, removed, dictionary.alphabet)).toEqual(buildGraph(list, dictionary.alphabet));
      }),
      runs,
    );
  });
});

test.each(['sv', 'pl', 'cs'])('the short cut for batches reads a to z under %s as the parser does', (language) => {
  const text = 'ABCD/Qu#[TH]X/WVYZ';
  const board = blankBoard(alphabetOf(language));
  const bytes = new TextEncoder().encode(text);
  const isRead = readQuickBoard(bytes, 0, bytes.length, board);
  expect(isRead && decodeBoard(board)).toEqual(parseBoard(text));
});
