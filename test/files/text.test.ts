import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { JoggleError } from '../../src/core/errors.ts';
import { ENCODINGS, toEncoding } from '../../src/files/encodings.ts';
import { decodeText } from '../../src/files/text.ts';
import { mutations } from '../support/mutate.ts';

const TEXT = 'player,word\nZoë O’Neil,cœur\n';

test('Unicode is read as itself, whatever encoding is named', () => {
  const encoded = [TEXT, `\ufeff${TEXT}`].map((text) => Buffer.from(text));
  for (const bytes of [...encoded, ...['utf16le', 'utf16be'].map((name) => iconv.encode(`\ufeff${TEXT}`, name))]) {
    expect(decodeText(bytes)).toBe(TEXT);
    expect(decodeText(bytes, { encoding: 'macintosh' })).toBe(TEXT);
  }
});

test.each([
  ['windows-1252', TEXT],
  ['utf-16le', 'tear'],
  ['shift_jis', '田中,tear'],
  ['windows-1253', 'Νίκος'],
  ['macintosh', 'épi'],
])('%s is read only if it is named', (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(decodeText(bytes, { encoding })).toBe(text);
  expect(() => decodeText(bytes)).toThrow(/^Line \d is not text in the encoding UTF-8\. Save the file as UTF-8\.$/);
});

test('an encoding has several names', () => {
  expect(['Mac Roman', '1250', 'latin1'].map(toEncoding)).toEqual(['macintosh', 'windows-1250', 'windows-1252']);
  for (const { name } of ENCODINGS) expect(toEncoding(name)).toBe(name);
  for (const name of ['klingon', 'ibm850', 'iso-2022-kr'])
    expect(() => toEncoding(name)).toThrow(/not known.*macintosh/);
});

test.each([
  ['a\r\nb\rJos\xe9', undefined, /Line 3 .* UTF-8/],
  ['\xef\xbb\xbfa\nJos\xe9', 'windows-1252', /Line 2 .* UTF-8/],
  ['a\n\x81', 'windows-1252', /Line 2 .* windows-1252/],
  ['Jos\xe9\nZo\xc3\xab', 'windows-1252', /Line 2 .* windows-1252/],
  ['\x89PNG\r\n\x1a\n\0\0\0\r', 'macintosh', /Line 3 is not text/],
])('%j in %s is refused, with its line', (text, encoding, message) => {
  expect(() => decodeText(Buffer.from(text, 'latin1'), { encoding })).toThrow(message);
});

test.each(['utf8', 'utf16', 'macintosh'])('damaged %s gives text or a JoggleError', (encoding) => {
  for (const [index, bytes] of mutations(iconv.encode(TEXT.repeat(3), encoding), encoding, 300).entries()) {
    let text = '';
    try {
      text = decodeText(bytes, { encoding: [undefined, 'macintosh', 'gbk', 'utf-16'][index % 4] });
    } catch (error) {
      expect(error).toBeInstanceOf(JoggleError);
    }
    expect(text).not.toContain('\0');
  }
});
