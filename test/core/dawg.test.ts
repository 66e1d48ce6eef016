import { readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../src/core/dictionary/builder.ts';
import { crc32 as portableCrc32 } from '../../src/core/dictionary/dawg/crc32.ts';
import { checksumOf, readDawg as readPortably, writeDawg } from '../../src/core/dictionary/dawg/file.ts';
import { Dictionary } from '../../src/core/dictionary/dictionary.ts';
import { rankOf } from '../../src/core/dictionary/graph.ts';
import { buildDictionary, JoggleError, loadDictionary, readDawg, solve } from '../../src/index.ts';
import { mutations } from '../support/mutate.ts';

const FORMAT_1 = readFileSync('fixtures/formats/dictionary-v1.dawg');
const FORMAT_2 = readFileSync('fixtures/formats/dictionary-v2.dawg');
const FIXTURE_WORDS = 'es ano año cat cats quit tap taps top tops';

const contentsOf = (dictionary) => [dictionary.language, ...dictionary.words()].join(' ');
const spelledIn = (letters, words, folds = {}) => {
  const alphabet = { language: 'und', letters, folds };
  return new Dictionary(buildGraph(words, alphabet), alphabet);
};

const SIXTY_LETTERS = 'abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβ';
const everyday = [...loadDictionary('common').words()];
const sample = buildDictionary(everyday.filter((word) => word.startsWith('st')).slice(0, 150));

function sealed(content) {
  const file = Buffer.concat([content, Buffer.alloc(4)]);
  file.writeUInt32LE(crc32(content), content.length);
  return file;
}

function resealed(file, change) {
  const content = Buffer.from(file.subarray(0, -4));
  change(content);
  return sealed(content);
}

describe('stored files', () => {
  test.each([
    [1, FORMAT_1],
    [2, FORMAT_2],
  ])('format %i opens, with the checksum that release 1 gave its words', (_, file) => {
    expect(contentsOf(readDawg(file))).toBe(FIXTURE_WORDS);
    expect(checksumOf(readDawg(file))).toBe('2f5915ac');
  });

  test('without Node, format 2 opens, and format 1 is refused with the command that converts it', () => {
    expect(contentsOf(readPortably(FORMAT_2))).toBe(FIXTURE_WORDS);
    expect(() => readPortably(FORMAT_1)).toThrow(/version 1.*joggle build-dict/);
    expect(FORMAT_2.equals(writeDawg(readDawg(FORMAT_1)))).toBe(true);
  });

  test.each([
    ['english', 'dd083c80'],
    ['common', '27ad64d8'],
  ])('%s is shipped as the writer writes it, and its unpacked copy is the same dictionary', (name, checksum) => {
    const shipped = readFileSync(`dict/${name}.dawg`);
    expect(checksumOf(readPortably(shipped))).toBe(checksum);
    expect(shipped.equals(writeDawg(loadDictionary(name)))).toBe(true);
  });
});

describe('writing', () => {
  test('any words in any alphabet come back with that alphabet, packed or not', () => {
    const lists = fc.constantFrom('a', 'zñab', SIXTY_LETTERS.slice(0, 30), SIXTY_LETTERS).chain((letters) => {
      const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 5 });
      return fc.tuple(fc.constant(letters), fc.array(word, { minLength: 1, maxLength: 200, size: 'max' }));
    });
    fc.assert(
      fc.property(lists, fc.boolean(), ([letters, words], unpacked) => {
        const written = spelledIn(letters, words, { ø: 'a' });
        const read = readPortably(writeDawg(written, { unpacked }));
        expect([read.alphabet, contentsOf(read)]).toEqual([written.alphabet, contentsOf(written)]);
        expect(checksumOf(read)).toBe(checksumOf(written));
      }),
    );
  });

  test('words that pack into next to nothing are not taken for a false header', () => {
    const words = [...'bcdefghijklmnopqrstuvwxyz'].map((letter) => letter + 'a'.repeat(253) + letter);
    expect([...readDawg(writeDawg(buildDictionary(words))).words()]).toEqual(words);
  });

  test('the longest word that is kept comes back, even if each of its letters takes two arcs', () => {
    const words = [127, 128, 255].map((length) => 'β'.repeat(length));
    const built = buildDictionary(words, { alphabet: SIXTY_LETTERS });
    expect([...readDawg(writeDawg(built)).words()]).toEqual([...built.words()]);
  });

  test('a look-up folds as the file says', () => {
    expect(readDawg(writeDawg(spelledIn('ab', ['abba'], { ø: 'bb' }))).has('AØA')).toBe(true);
  });

  test('the order of the folds changes no byte', () => {
    const fileWith = (folds) => writeDawg(spelledIn('ab', ['ab'], folds));
    expect(fileWith({ ø: 'a', þ: 'b' })).toEqual(fileWith({ þ: 'b', ø: 'a' }));
  });

  test('other words, letters or folds give another checksum', () => {
    const dictionaries = [
      spelledIn('ab', ['ab']),
      spelledIn('ab', ['ba']),
      spelledIn('cd', ['cd']),
      spelledIn('ab', ['ab'], { ø: 'a' }),
    ];
    expect(new Set(dictionaries.map(checksumOf)).size).toBe(4);
  });

  test("the CRC-32 is zlib's", () => {
    fc.assert(
      fc.property(fc.uint8Array(), fc.nat(), (bytes, start) => portableCrc32(bytes, start) === crc32(bytes, start)),
    );
  });
});

describe.each([
  [1, FORMAT_1],
  [2, FORMAT_2],
])('a damaged file of format %i', (_, file) => {
  test('every cut and every flipped bit is refused, before anything is unpacked', () => {
    const early = /not a Joggle dictionary|cut short|checksum is wrong/;
    for (let length = 0; length < file.length; length++) {
      expect(() => readDawg(file.subarray(0, length))).toThrow(early);
    }
    for (let bit = 0; bit < file.length * 8; bit++) {
      const flipped = file.map((byte, index) => (index === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
      expect(() => readDawg(flipped)).toThrow(early);
    }
  });

  test('a good checksum does not make the header trusted', () => {
    for (const arcs of [0, 1, 16, 18, 7_000_000, 0xffffffff]) {
      expect(() => readDawg(resealed(file, (content) => content.writeUInt32LE(arcs, 12)))).toThrow(/damaged/);
    }
    expect(() => readDawg(resealed(file, (content) => content.writeUInt16LE(0xffff, 10)))).toThrow(/damaged/);
    expect(() => readDawg(resealed(file, (content) => content.writeUInt16LE(0, 8)))).toThrow(/damaged/);
    expect(() => readDawg(resealed(file, (content) => content.writeUInt16LE(3, 8)))).toThrow(/version 3.*Upgrade/);
  });
});

describe('a changed file with its checksum repaired gives a sound graph or a JoggleError', () => {
  /** How many of the files opened. */
  function tryAll(contents) {
    let opened = 0;
    for (const content of contents) {
      let dictionary: Dictionary;
      try {
        dictionary = readDawg(sealed(content));
      } catch (error) {
        expect(error).toBeInstanceOf(JoggleError);
        continue;
      }
      const { graph, alphabet } = dictionary;
      const words = [...dictionary.words()];
      expect(words.map((word) => rankOf(graph, word, alphabet))).toEqual([...Array(dictionary.size).keys()]);
      if (alphabet.language === 'en' && alphabet.letters === sample.alphabet.letters) {
        expect(solve('STAR/EIGN/LOCK/BEDS', { dictionary }).words.filter(({ word }) => !words.includes(word))).toEqual(
          [],
        );
      }
      opened++;
    }
    return opened;
  }

  const wide = spelledIn(SIXTY_LETTERS, ['да', 'дом', 'домы', 'том', 'томы', 'αβ', 'ab', 'aβ']);

  test.each([
    ['packed', writeDawg(sample)],
    ['unpacked', writeDawg(sample, { unpacked: true })],
    ['packed, of sixty letters', writeDawg(wide)],
    ['unpacked, of sixty letters', writeDawg(wide, { unpacked: true })],
  ])('format 2, %s', (name, file) => {
    expect(tryAll(mutations(file.subarray(0, -4), name, 1000))).toBeGreaterThan(0);
  });

  test('format 1', () => {
    const [header, streams] = [FORMAT_1.subarray(0, 16), brotliDecompressSync(FORMAT_1.subarray(16, -4))];
    const quickly = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };
    const changedGraphs = mutations(streams, 'graph', 500).map((body) =>
      Buffer.concat([header, brotliCompressSync(body, quickly)]),
    );
    expect(tryAll([...mutations(FORMAT_1.subarray(0, -4), 'file', 500), ...changedGraphs])).toBeGreaterThan(0);
  });

  test.each([0x00, 0x55, 0xff])('a body of the byte %i that claims all the arcs that its size allows', (byte) => {
    const header = Buffer.from(FORMAT_2.subarray(0, 17 + FORMAT_2.readUInt16LE(10)));
    header.writeUInt32LE(8_000_000, 12);
    expect(() => readDawg(sealed(Buffer.concat([header, Buffer.alloc(20_000, byte)])))).toThrow(/damaged/);
  });
});
