// Every list here is made up.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checksumOf } from '../../src/core/dictionary/dawg/file.ts';
import { ENGLISH } from '../../src/core/letters/alphabet.ts';
import { readSource, sourceOf, unionOf } from '../../src/disk/dictionary.ts';
import { expanded } from '../../src/disk/hunspell.ts';
import { buildDictionary, loadDictionary } from '../../src/index.ts';
import { dictionaryOfEvent } from '../../src/tournament/disk/dictionary.ts';
import { folderWith, joggle } from '../support/joggle.ts';

const PLURAL = 'SFX S Y 1\nSFX S 0 s .\n';

async function formsOf(aff, dic) {
  const folder = folderWith({ 'a.aff': aff, 'a.dic': dic });
  const { entries } = await expanded(readSource(join(folder, 'a.dic')), join(folder, 'a.aff'), ENGLISH);
  return entries.sort().join(' ');
}

const loaded = (name, bytes) => unionOf([sourceOf(name, Buffer.from(bytes))], () => {});

describe('a Hunspell list', () => {
  test.each([
    ['a forbidden stem', `FORBIDDENWORD !\n${PLURAL}`, 'tear/S\nrecieve/!S', 'tear tears'],
    ["a forbidden form of another stem's", `FORBIDDENWORD ! \r\n${PLURAL}`, 'sheep/S\nsheeps/!', 'sheep'],
    ['a word that a forbidden stem would make', `FORBIDDENWORD !\n${PLURAL}`, 'len/!S\nlens', 'lens'],
    ['a part of compounds', `ONLYINCOMPOUND o\n${PLURAL}`, 'cran/oS\ntear', 'tear'],
    ['a stem that needs an affix', `NEEDAFFIX h\n${PLURAL}`, 'scissor/hS', 'scissors'],
    ['the same by its old name', `PSEUDOROOT h\n${PLURAL}`, 'scissor/hS', 'scissors'],
    ['a circumfix', 'CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T 0 t/X .', 'sag/GT', 'gesagt sag'],
    ['comments, notes and phrases', PLURAL, '\tby nobody\ntear/S po:noun\nwent\tgo\nalter ego/S', 'tear tears went'],
    ["an affix such as l'", "PFX L Y 1\nPFX L 0 l' .", 'ami/L', 'ami'],
  ])('with %s gives its words', async (_, aff, dic, words) => {
    expect(await formsOf(aff, `2 # stems\n${dic}\n`)).toBe(words);
  });

  test.each([
    ['', 'crème crèmeè'],
    ['SET ISO8859-2\n', 'crčme crčmeč'],
    ['SET microsoft-cp1251\n', 'crиme crиmeи'],
  ])('is read in the encoding of %j', async (set, words) => {
    const [aff, dic] = [`${set}SFX S Y 1\nSFX S 0 è .`, '1\ncrème/S'].map((text) => Buffer.from(text, 'latin1'));
    expect(await formsOf(aff, dic)).toBe(words);
  });

  test('is refused if it has far too many forms, in all or for one stem', async () => {
    const suffixes = (flags) =>
      `SFX S Y 60\n${Array.from({ length: 60 }, (_, n) => `SFX S 0 x${n}${flags} .\n`).join('')}`;
    await expect(formsOf(suffixes('/S'), '1\ntear/S')).rejects.toThrow(/100,000 forms of one stem/);
    const stems = Array.from({ length: 10_000 }, (_, n) => `w${n}/T\n`).join('');
    const aff = `${suffixes('')}${suffixes('/S').replaceAll('SFX S', 'SFX T')}`;
    await expect(formsOf(aff, `10000\n${stems}`)).rejects.toThrow(/limit of 5,000,000 words/);
  });

  test.each(['', '<html>Not found</html>', 'SFX S Y 1\nSFX S 0 s [ab'])('is refused with the rules %j', async (aff) => {
    await expect(formsOf(aff, '1\ntear/S')).rejects.toThrow(/a\.aff: Its rules are missing or damaged/);
  });

  test('is expanded by build-dict, whether or not its .aff file is named', () => {
    const cwd = folderWith({ 'club.aff': PLURAL, 'club.dic': '2\ntear/S\nsoil' });
    expect(joggle(['build-dict', 'club.aff', 'club.dic', '-o', 'out.dawg'], { cwd }).status).toBe(0);
    expect([...loadDictionary(join(cwd, 'out.dawg')).words()]).toEqual(['soil', 'tear', 'tears']);
  });

  test('is never taken for a plain list', () => {
    const text = '50000\ncat/S\nthe\nwalk/DGS';
    expect(() => loaded('words.txt', text)).toThrow(/need its \.aff file/);
    expect(() => loaded('a.dic', Buffer.from('1 # stems\ncrème', 'latin1'))).toThrow(/need its \.aff file/);
    expect(() => buildDictionary(text.split('\n'))).toThrow(/need its \.aff file/);
    expect(() => loaded('a.aff', PLURAL)).toThrow(/Give its \.dic file/);
    expect(loaded('custom.dic', 'tear\nsoil').size).toBe(2);
  });
});

test.each([
  ['a.dic', '3\ncat/S\nthe\nwalk/DGS', ['cat', 'the', 'walk']],
  ['sv.txt', 'hår\nhär\nsjö', ['har', 'sjo']],
])('an event that began with %s keeps the words that it had', (name, text, words) => {
  const dictionaryChecksum = checksumOf(buildDictionary(words));
  const open = () => sourceOf(name, Buffer.from(text));
  const found = dictionaryOfEvent({ dictionary: [name], dictionaryChecksum, formatVersion: 2 }, open, () => {});
  expect([[...found.dictionary.words()], found.findings]).toEqual([words, []]);
  expect(() => loaded(name, text)).toThrow(/build-dict/);
});

test('an archive must be unpacked first', () => {
  const tar = Buffer.concat([Buffer.from('words.txt'.padEnd(257, '\0')), Buffer.from('ustar\x0000tear\n')]);
  const starts = ['377abcaf271c', 'fd377a585a00', '425a6839314159265359', '526172211a0700', '28b52ffd'];
  const archives = [
    zipSync({ 'a.dic': new Uint8Array() }),
    tar,
    gzipSync(tar),
    ...starts.map((hex) => Buffer.from(hex, 'hex')),
  ];
  for (const bytes of archives) expect(() => loaded('list', bytes)).toThrow(/archive.* Unpack it/);
  expect(loaded('list', `${'a'.repeat(255)}\nmustard`).size).toBe(2);
});

test('the library that expands a list is in no bundle', () => {
  expect(readFileSync('dist/joggle.cjs', 'utf8')).not.toContain('COMPOUNDPERMITFLAG');
});
