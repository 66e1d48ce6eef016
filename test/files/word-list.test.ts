import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../src/files/word-list/read.ts';
import { JoggleError, loadDictionary } from '../../src/index.ts';
import { folderWith, joggle } from '../support/joggle.ts';
import { mutations } from '../support/mutate.ts';

/** The words and warnings of a file with this content. */
function loaded(content) {
  const warnings = [];
  const path = join(folderWith({ list: content }), 'list');
  const dictionary = loadDictionary(path, { onWarning: (message) => warnings.push(message) });
  return { words: [...dictionary.words()], warnings: warnings.join('\n') };
}

describe('word lists', () => {
  test.each([
    ['line ends', 'cat\r\ndog\rhen\n', ['cat', 'dog', 'hen'], undefined],
    ['a title and definitions', 'Animals\n\nCAT\ta small animal\nDOG\ta pet', ['CAT', 'DOG'], /title/],
    ['a title with a count', 'Club words (2019). 1,496 words\n\nCAT\nDOG', ['CAT', 'DOG'], /title/],
    ['definitions after a space', 'CAT a small animal [n -S]\nDOG a pet, often', ['CAT', 'DOG'], /first column/],
    ['a header and counts', 'word,count\ncat,12\ndog,7\nhen,1', ['cat', 'dog', 'hen'], undefined],
    ['numbers and comments', '# mine\n1. cat\n2. dog', ['cat', 'dog'], undefined],
    ['commas', 'cat, dog, hen\nfox, owl', ['cat', 'dog', 'hen', 'fox', 'owl'], undefined],
    ['a word column that is not the first', 'rank,word,count\n1,cat,12\n2,dog,7', ['cat', 'dog'], undefined],
    [
      'words that only look like a header',
      'word, ward, wood\nfox, owl',
      ['word', 'ward', 'wood', 'fox', 'owl'],
      /Every/,
    ],
    ['titles above a header', 'Club,,\n,,\nrank,word,count\n1,cat,12', ['cat'], /title/],
    ['a later row like a header', 'cat,pet\nword,meaning', ['cat', 'word'], /first column/],
    ['JSON', '[\n "cat",\n "dog"]', ['cat', 'dog'], undefined],
    ['one line', 'cat dog hen', ['cat', 'dog', 'hen'], undefined],
    ['double spacing', 'cat\n\ndog\n\nhen', ['cat', 'dog', 'hen'], undefined],
  ])('%s', (_, text, entries, warning) => {
    const warnings = [];
    expect(entriesOf(text, (message) => warnings.push(message))).toEqual(entries);
    if (warning) expect(warnings.join()).toMatch(warning);
  });
});

const QUIET_FORMS = [
  '   90 tear\n   12 soil\n    1 rail',
  '90 tear\n12.5 soil\n0.75 rail',
  '1,520 tear\n12,5 soil\n0,75 rail',
  '90;tear\n12,5;soil\n0,75;rail',
  '-3.1\ttear\n1e-5\tsoil\n4%\trail',
  '1 520 tear\n12 soil\n.5 rail',
  '1 tear 90 0.5\n2 soil 12 0.25\n3 rail 1 0.1',
  'tear 1,520\nsoil (12)\nrail=1',
  '[1] tear\n2)soil\n3.rail',
  '{"tear": 90, "soil": 12.5, "rail": 1}',
  '["tear", null, "soil", "rail"]',
  '[["tear", 90], [12, "soil"], ["rail"]]',
  '[{"pos": "noun", "Word": "tear"}, {"word": "soil"}, {"word": null}, {"text": "rail", "count": 1}]',
  '{"name": "Club", "words": ["tear", "soil", "rail"]}',
  '{"description": "Some nouns", "nouns": ["tear", "soil", "rail"]}',
  '{"data": {"words": {"tear": 1, "soil": 1, "rail": 1}}}',
  '{"r": ["rail"], "s": ["soil"], "t": ["tear"]}',
  '{"0": "tear", "1": "soil", "2": "rail"}',
  '{"word": "tear"}\n{"word": "soil"}\r\n{"word": "rail"}\n',
];

describe('the forms of a list', () => {
  test.each(QUIET_FORMS)('%j, plain or packed', (text) => {
    expect(loaded(text)).toEqual({ words: ['rail', 'soil', 'tear'], warnings: '' });
    expect(loaded(gzipSync(text))).toEqual({ words: ['rail', 'soil', 'tear'], warnings: '' });
  });

  test.each([
    ['{"words": 12, "list": 3}', ['list', 'words'], /^$/],
    ['{"tear": "a drop", "soil": "earth"}', ['soil', 'tear'], /keys/],
    ['{"tear": ["drop", "rip"], "soil": ["earth"]}', ['drop', 'earth', 'rip'], /lists under "tear", "soil"/],
    ['{"words": ["tear"], "banned": ["soil"]}', ['tear'], /lists under "words"/],
    ['06\nhuis\nhuizen\nkbit/s', ['huis', 'huizen'], /^(?!.*Hunspell)/s],
    ['100\nhuis\nhuizen\nkbit/s', ['huis', 'huizen'], /^(?!.*Hunspell)/s],
  ])('%j says how it was read', (text, words, warning) => {
    expect(loaded(text)).toEqual({ words, warnings: expect.stringMatching(warning) });
  });

  test('JSON that may hold its words in either of two fields is refused', () => {
    expect(() => loaded('[{"en": "cat", "fr": "chat"}]')).toThrow(/"en" and "fr", and none called "word"/);
  });

  test('a gzip file is refused if it is cut short, or as it passes the limit', () => {
    expect(() => loaded(gzipSync('tear\nsoil').subarray(0, -6))).toThrow(/cut short/);
    const gigabytes = Buffer.concat(Array(5000).fill(gzipSync(Buffer.alloc(1 << 20, 'tear\n'))));
    expect(() => loaded(gigabytes)).toThrow(/unpacked.*100 MB/);
  });
});

describe('a list that is not UTF-8', () => {
  // These bytes spell crème in Western Europe's encoding, and crčme in Central Europe's.
  const list = Buffer.from('crème\ntear', 'latin1');

  test('is refused, and only build-dict offers --encoding', () => {
    expect(() => loaded(list)).toThrow(/list: Line 1 .* Save the file as UTF-8\.$/);
    const { stderr } = joggle(['build-dict', '-o', join(folderWith(), 'out.dawg')], { input: list });
    expect(stderr).toMatch(/Line 1 .* use --encoding/);
  });

  test('is read in the encoding that build-dict is given', () => {
    const path = join(folderWith(), 'out.dawg');
    joggle(['build-dict', '-o', path, '--encoding', 'windows-1250'], { input: list });
    expect([...loadDictionary(path).words()]).toEqual(['crcme', 'tear']);
  });
});

describe('a large share of a list', () => {
  const list = 'tear\nsoil\nice cream\nOhio\n';

  test('is not dropped without a warning', () => {
    expect(loaded(list).warnings).toMatch(/large share.*2 of 4 entries \(50%\)/);
    expect(loaded(`${list}a\nb\nc\nd\ne`).warnings).not.toMatch(/large share/);
    expect(joggle(['build-dict', '-o', '-'], { input: list }).stderr).toMatch(/large share/);
  });

  test('may be left out on purpose', () => {
    const { stderr } = joggle(['build-dict', '-o', '-', '--min-length', '4'], { input: 'a\nbe\ntear\ntear' });
    expect(stderr).toMatch(/^Wrote 1 word/);
  });

  test('may be lost to capitals, and the command then names its flag', () => {
    expect(joggle(['build-dict', '-o', '-'], { input: 'Tear\nSoil' }).stderr).toMatch(/--keep-capitals/);
  });
});

// Work that grew with the square of these lines' length would never end.
test.each([
  ['A', ' ', '!'],
  ['a', ' ', '!'],
  ['a', '\u0323\u0301', ''],
  ['1', '.', 'x'],
  ['a ', '1 ', 'x'],
  ['a/', '"', ''],
])('a long line of %j and then %j costs only itself', (first, second, end) => {
  const line = first.repeat(300_000) + second.repeat(300_000) + end;
  expect(loaded(`tear\n${line}\nsoil`).words).toEqual(['soil', 'tear']);
});

test('a mutated list gives a dictionary or a JoggleError', () => {
  const path = join(folderWith(), 'list');
  const samples = [
    ...QUIET_FORMS,
    'Title\n\nrank,word\n1,"tear"\n2,soil',
    '2\ncat/S\nwalk/DGS',
    gzipSync('tear\nsoil'),
  ];
  const outcomes = new Set();
  for (const content of samples.flatMap((sample, seed) => mutations(sample, seed, 40))) {
    writeFileSync(path, content);
    try {
      loadDictionary(path);
      outcomes.add('read');
    } catch (error) {
      expect(error, JSON.stringify(String(content))).toBeInstanceOf(JoggleError);
      outcomes.add('refused');
    }
  }
  expect(outcomes).toEqual(new Set(['read', 'refused']));
});
