// Word lists in JSON.
import { JoggleError } from '../../core/errors.ts';
import { quote } from '../../core/wording.ts';
import { parseJson } from '../json.ts';
import { type Warn, WORD_HEADER, wordsOfRows } from './rows.ts';

type Fields = Record<string, unknown>;

/**
 * In an object with more keys than this, the keys are the words. One with fewer may be a wrapper, which holds the list
 * beside fields such as a name and a date.
 */
const MOST_WRAPPER_KEYS = 12;

/** Wrappers are seldom more than two deep, and a limit keeps a file of nothing but brackets from filling the stack. */
const MOST_WRAPPERS = 8;

const LIST_KEY = /^(?:words|word[ _-]?list|list|entries|items|data|dictionary)$/i;

/** The keys of words that are grouped by their first letter, their length or their row. */
const GROUP_KEY = /^(?:\p{L}|\d+)$/u;

/** A plain list may start with a bracket too, as in `[1] cat`. */
export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*["{[\]]|\{\s*["}])/.test(text);
}

export function entriesOfJson(text: string, warn: Warn): string[] {
  // JSON Lines has a whole object on each line.
  const isJsonLines = /^\s*\{.*\}[ \t]*[\r\n]+\{/.test(text);
  const list = parseJson(isJsonLines ? `[${text.replace(/\}(?=[ \t]*[\r\n]+\{)/g, '},')}]` : text, 'The list');
  return wordsIn(list as object, 0, warn)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isText = (value: unknown): value is string => typeof value === 'string';

function wordsIn(value: object, depth: number, warn: Warn): string[] {
  if (depth > MOST_WRAPPERS) throw unclear('Its objects are nested too deeply.');
  return Array.isArray(value) ? wordsOfArray(value, warn) : wordsOfObject(value as Fields, depth, warn);
}

function wordsOfArray(items: readonly unknown[], warn: Warn): string[] {
  const cellsOf = (item: unknown): string[] => {
    if (Array.isArray(item)) return item.filter(isText);
    if (isContainer(item)) return wordOfRecord(item as Fields);
    return item === null ? [] : [String(item)];
  };
  return wordsOfRows(
    items.map(cellsOf).filter((row) => row.length > 0),
    false,
    warn,
  );
}

/** The word of a record such as `{ "word": "cat", "count": 12 }`, or an empty list if the record has none. */
function wordOfRecord(record: Fields): string[] {
  const keys = Object.keys(record);
  const textKeys = keys.filter((key) => isText(record[key]));
  const wordKey = keys.find((key) => WORD_HEADER.test(key.toLowerCase()) && typeof record[key] !== 'number');
  if (wordKey !== undefined) return [record[wordKey]].flat().filter(isText);
  if (textKeys.length === 1) return [record[textKeys[0]!] as string];
  if (textKeys.length === 0 && keys.length <= 1) return keys;
  throw unclear(`An entry has fields such as ${quote(keys[0]!)} and ${quote(keys[1]!)}, and none called "word".`);
}

function wordsOfObject(object: Fields, depth: number, warn: Warn): string[] {
  const keys = Object.keys(object);
  const listKeys = keys.filter((key) => Array.isArray(object[key]));
  const wordsUnder = (key: string): string[] => wordsIn(object[key] as object, depth + 1, warn);

  if (keys.every((key) => /^\d+$/.test(key) && isText(object[key]))) return Object.values(object) as string[];
  if (listKeys.length === keys.length && keys.every((key) => GROUP_KEY.test(key))) return keys.flatMap(wordsUnder);
  if (keys.length <= MOST_WRAPPER_KEYS) {
    const namedLists = keys.filter((key) => (LIST_KEY.test(key) || WORD_HEADER.test(key)) && isContainer(object[key]));
    const chosen = namedLists.length > 0 ? namedLists : listKeys;
    if (chosen.length > 0) {
      const isPlain = listKeys.every((key) => key === chosen[0]) && (chosen.length === 1 || keys.length === 1);
      if (!isPlain) warn(`The words are read from the lists under ${chosen.map(quote).join(', ')}.`);
      return chosen.flatMap(wordsUnder);
    }
  }
  if (!Object.values(object).every((value) => typeof value === 'number' || value === true)) {
    warn(`The keys, such as ${quote(keys[0]!)}, are read as the words, and their values are not read.`);
  }
  return keys;
}

function unclear(cause: string): JoggleError {
  const remedy = 'Give an array of words, or of objects that each have a "word".';
  return new JoggleError('bad-file', `It is not clear where this JSON holds its words. ${cause} ${remedy}`);
}
