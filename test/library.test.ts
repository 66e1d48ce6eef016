import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as joggle from '../src/index.ts';
import { BOARD } from './support/joggle.ts';

const { buildDictionary, check, createApp, JoggleError, roll, score, solve } = joggle;

test('every released export is still there', () => {
  expect(Object.keys(joggle).sort().join(' ')).toBe(
    'JoggleError buildDictionary check createApp formatBoard loadDictionary parseBoard readDawg roll score scoreFiles solve writeDawg',
  );
});

test.each([
  [() => solve(BOARD, { minlength: 5 }), /no option "minlength"/],
  [() => solve(BOARD, { minLength: 0 }), /"minLength" has a value/],
  [() => solve(BOARD, { dictionary: 'club.dawg' }), /loadDictionary/],
  [() => solve({ rows: 2, columns: 2, faces: ['a'] }), /parseBoard/],
  [() => check('zebra', BOARD), /must be an object/],
  [() => check(5), /must be a string/],
  [() => score(), /must be an object/],
  [() => score({ sheets: [], penalty: 1 }), /second argument/],
  [() => createApp({ tokn: 'x' }), /no option "tokn"/],
  [() => createApp({ dictionaries: { club: 'club.dawg' } }), /loadDictionary/],
  [() => roll({ minWords: 'many' }), /minWords must be a number/],
  [() => roll({ include: 'cat' }), /list of strings/],
  [() => roll({ count: 2 ** 32 }), /past the limit of 5,000,000/],
  [() => score({ sheets: [null] }), /^sheets.0: /],
  [() => score({ games: [null] }), /^games.0: /],
  [() => score({ sheets: [], rulings: 5 }), /^rulings: /],
  [() => score({ games: [{ round: {}, sheets: [] }] }), /^games.0.round: /],
  [() => joggle.readDawg(5), /Uint8Array/],
  [() => joggle.writeDawg({}), /loadDictionary/],
  [() => joggle.loadDictionary(5), /must be a string/],
  [() => buildDictionary(['cat', null]), /Item 2 of the words/],
  [() => buildDictionary('cat\ndog'), /list of words/],
  [() => buildDictionary(['cat'], { exclude: 'cat' }), /list of words/],
])('a wrong argument is refused, not passed over: %s', (call, message) => {
  expect(call).toThrow(JoggleError);
  expect(call).toThrow(message);
});

const dictionary = buildDictionary(['quit', 'quite', 'tie']);
const rules = {
  preset: 'big',
  minLength: 3,
  reuse: true,
  points: { 3: 1, 5: { perLetter: 2 } },
  check: 'all',
  tieBreak: 'none',
  penalty: 1,
};
const options = { dictionary, rules };
const labels = { round: 1, leg: '1', table: 'A' };
const game = { ...labels, board: 'QuI/TE', sheets: [{ player: 'Ana', team: 'Red', words: ['tie', 'quit'] }] };
const rulings = [
  { ruling: 'accept', word: 'tie', ...labels, team: 'Red', player: 'Ana', note: 'made up', source: 'desk' },
  { ruling: 'adjust', player: 'Ana', points: 2 },
];
const filters = { minWords: 0, maxWords: 9, minPoints: 0, maxPoints: 99, wordLength: 3, include: ['tie'] };
const fileOf = (text) => ({ name: 'a.csv', bytes: Buffer.from(text) });
const reading = { layout: 'rows', column: ['player=Name'], encoding: 'utf-8', teamFolders: false };
const DAWG = 'fixtures/formats/dictionary-v1.dawg';

/** A call that works for each function, with every argument and option that it takes. */
const CALLS = [
  ['parseBoard', [['QuI', ['t', 'e']]]],
  ['formatBoard', [{ rows: 1, columns: 2, faces: ['a', 'b'] }]],
  ['solve', ['QuI/TE', { ...options, maxSteps: 1000 }]],
  ['check', ['tie', { ...options, board: 'QuI/TE' }]],
  ['score', [{ ...game, rulings }, options]],
  ['score', [{ games: [game], rulings }, options]],
  [
    'scoreFiles',
    [[fileOf('Name,word\nAna,tie')], { ...options, ...reading, board: 'QuI/TE', rulings: [], boards: [] }],
  ],
  ['roll', [{ ...options, ...filters, dice: 'new', seed: 'a', count: 2, maxTries: 50 }]],
  ['roll', [{ cubes: 'ABCDEF', seed: 'a' }]],
  [
    'buildDictionary',
    [['cat', 'dog'], { language: 'en', minLength: 1, maxLength: 9, exclude: ['dog'], keepCapitals: true }],
  ],
  ['loadDictionary', [[DAWG], { onWarning() {} }]],
  ['readDawg', [joggle.writeDawg(dictionary)]],
  ['writeDawg', [dictionary]],
  [
    'createApp',
    [
      {
        dictionaries: { club: dictionary },
        token: 't',
        cors: ['*'],
        rateLimit: 1,
        trustProxy: true,
        threads: 1,
        queue: 1,
        log() {},
      },
    ],
  ],
  ['has', ['tie']],
  ['hasPrefix', ['ti']],
  ['words', [{ prefix: 't', match: 't?*', fromLetters: 'tie' }]],
];
const FUNCTIONS = {
  ...joggle,
  has: (word) => dictionary.has(word),
  hasPrefix: (prefix) => dictionary.hasPrefix(prefix),
  words: (query) => [...dictionary.words(query)],
};

const circular = { games: [] };
circular.games.push(circular);
const JUNK = [
  ...[
    undefined,
    null,
    true,
    0,
    -1,
    1.5,
    Number.NaN,
    Infinity,
    2 ** 32,
    2 ** 53,
    5n,
    '',
    '\0',
    '__proto__',
    'x'.repeat(300),
  ],
  ...[
    Symbol('junk'),
    () => {},
    {},
    Object.create(null),
    { length: 1 },
    { [Symbol.iterator]: 5 },
    { toString: 5 },
    circular,
  ],
  ...[
    [],
    [null],
    [[]],
    [Symbol('junk')],
    Array(2),
    Array(2 ** 32 - 1),
    new Date(0),
    new Map([[1, 2]]),
    new Uint8Array(3),
  ],
];

const isContainer = (value) => Array.isArray(value) || value?.constructor === Object;

/** The path of keys to every value inside this one. */
function pathsIn(value) {
  if (!isContainer(value)) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

function replaced(value, [key, ...rest], junk) {
  if (key === undefined) return junk;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, junk) });
}

test('every function is tried with junk', () => {
  const tried = new Set([...CALLS.map(([name]) => name), 'JoggleError']);
  expect([...tried].sort()).toEqual(Object.keys(FUNCTIONS).sort());
});

test.each(CALLS)('%s gives a result or a JoggleError, whatever stands in any position', async (name, args) => {
  await FUNCTIONS[name](...args);
  const tryWith = async (path, junk) => {
    try {
      await FUNCTIONS[name](...replaced(args, path, junk));
    } catch (error) {
      if (!(error instanceof JoggleError)) throw new Error(`At ${path.join('.')}: ${error.stack}`);
    }
  };
  const paths = pathsIn(args);
  for (const path of paths) for (const junk of JUNK) await tryWith(path, junk);

  const anything = fc.anything({
    maxDepth: 2,
    withBigInt: true,
    withNullPrototype: true,
    withSparseArray: true,
    withSet: true,
  });
  // The name "-" waits for standard input, and a count in the millions is a long job but no fault.
  const isSlow = (junk) => [junk].flat().includes('-') || (Number.isInteger(junk) && junk > 100);
  const junk = anything.filter((value) => !isSlow(value));
  await fc.assert(fc.asyncProperty(fc.constantFrom(...paths), junk, tryWith), { numRuns: 200 });
});
