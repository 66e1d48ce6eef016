// The encodings that a user may name for a file that is not Unicode.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { JoggleError } from '../core/errors.ts';
import { listed, quote } from '../core/wording.ts';

/** The usual encodings, for help and menus. Any other name in the WHATWG Encoding Standard is accepted too. */
export const ENCODINGS = [
  { name: 'windows-1252', label: 'Western European (Windows)' },
  { name: 'macintosh', label: 'Western European (Mac)' },
  { name: 'windows-1250', label: 'Central European' },
  { name: 'windows-1251', label: 'Cyrillic' },
  { name: 'windows-1253', label: 'Greek' },
  { name: 'windows-1254', label: 'Turkish' },
  { name: 'windows-1257', label: 'Baltic' },
  { name: 'shift_jis', label: 'Japanese' },
  { name: 'gbk', label: 'Simplified Chinese' },
  { name: 'big5', label: 'Traditional Chinese' },
  { name: 'euc-kr', label: 'Korean' },
] as const;

/** The standard name of an encoding, such as `macintosh` for `Mac Roman`. */
export function toEncoding(name: string): string {
  const bare = name.toLowerCase().replace(/[\s_-]/g, '');
  if (bare === 'macroman') return 'macintosh';
  const encoding = normalizeEncoding(/^(?:windows)?125\d$/.test(bare) ? `windows-${bare.slice(-4)}` : name);
  if (encoding && encoding !== 'replacement') return encoding;
  const names = ENCODINGS.map((known) => known.name);
  throw new JoggleError('bad-usage', `The encoding ${quote(name)} is not known. Give ${listed(names, 'or')}.`);
}

/** In such an encoding, a short line may well be valid UTF-8 by chance. */
export function isMultiByte(encoding: string): boolean {
  return /^(?:utf|gb|big5|euc|shift|iso-2022)/.test(encoding);
}

/** The words by which a page knows a message that the choice of an encoding may answer. */
export const NOT_IN_ENCODING = 'is not text in the encoding';
