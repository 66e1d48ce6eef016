import { checksumOf, versionOf } from '../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { wordsOnlyIn } from '../core/dictionary/filters.ts';
import { ARC_SIZE } from '../core/dictionary/graph.ts';
import { ENGLISH, spellAlike } from '../core/letters/alphabet.ts';
import { plural, thousands } from '../core/wording.ts';
import { dictionaryOfList, loadDictionary, readSource } from '../disk/dictionary.ts';
import { nameOf, tell } from '../disk/io.ts';
import { toCsv } from '../files/csv.ts';
import { toJsonLine } from '../report/json.ts';
import { aligned, joinLines } from '../report/text.ts';
import { formatOf } from './endings.ts';
import { command, group, onlyArgument, outputFlags, textFlag, usageError } from './flags.ts';
import { withResult } from './output.ts';

const FORMATS = ['text', 'json', 'csv'] as const;
const resultFlags = outputFlags(FORMATS);

const NAME_ONE = 'Name one dictionary: english, common, a .dawg file or a word list.';

function lengthsOf(dictionary: Dictionary): { shortest: number; longest: number } {
  let shortest = Infinity;
  let longest = 0;
  for (const { length } of dictionary.words()) {
    shortest = Math.min(shortest, length);
    longest = Math.max(longest, length);
  }
  return { shortest, longest };
}

const info = command({
  name: 'dict info',
  takes: 'DICT',
  describe: 'Show what a dictionary holds',
  flags: resultFlags,
  examples: [['dict info english', 'The default dictionary']],
  run(args, flags) {
    const format = formatOf(flags, FORMATS);
    const name = onlyArgument(args, NAME_ONE);
    const source = readSource(name);
    const dictionary = source.built ?? dictionaryOfList(source, ENGLISH, tell);
    const facts = {
      name,
      words: dictionary.size,
      language: dictionary.language,
      ...lengthsOf(dictionary),
      arcs: dictionary.graph.length / ARC_SIZE - 1,
      bytes: source.size,
      version: source.built ? versionOf(source.bytes) : null,
      checksum: checksumOf(dictionary),
    };
    const shown = (value: string | number | null): string =>
      typeof value === 'number' ? thousands(value) : (value ?? 'none: a plain list');
    const forms = {
      text: () => joinLines(aligned(Object.entries(facts).map(([fact, value]) => [fact, shown(value)]))),
      json: () => toJsonLine(facts),
      csv: () => toCsv([Object.keys(facts), Object.values(facts)]),
    };
    return withResult({ ...flags, format }, args, (output) => output.write(forms[format]()));
  },
});

const words = command({
  name: 'dict words',
  takes: 'DICT',
  describe: 'List the words of a dictionary, or search them',
  flags: {
    prefix: textFlag('prefix', 'Only words that start with these letters'),
    match: textFlag('match', 'Only words of this pattern, where ? is any one letter and * any run of letters'),
    'from-letters': textFlag(
      'from-letters',
      'Only words made from these letters, each used at most once. ? is any letter',
    ),
    ...resultFlags,
  },
  examples: [
    ['dict words common', 'One word a line, in alphabetical order'],
    ['dict words english --match "c?t*"', 'cat, cute, cotton and so on. The quotes keep the pattern from the shell'],
    ['dict words english --from-letters retains --match "???????"', 'The anagrams of retains'],
  ],
  run(args, flags) {
    const { prefix, match, fromLetters } = flags;
    const format = formatOf(flags, FORMATS);
    const remedy = match === undefined ? NAME_ONE : `${NAME_ONE} Put the pattern in quotes, as in --match "c?t*".`;
    const dictionary = loadDictionary(onlyArgument(args, remedy), { onWarning: tell });
    const all = [...dictionary.words({ prefix, match, fromLetters })];
    if (all.length === 0) tell('No word fits.');
    const forms = {
      text: () => joinLines(all),
      json: () => toJsonLine(all),
      csv: () => toCsv([['word'], ...all.map((word) => [word])]),
    };
    return withResult({ ...flags, format }, args, (output) => output.write(forms[format]()));
  },
});

const diff = command({
  name: 'dict diff',
  takes: 'DICT DICT',
  describe: 'List the words that only one of two dictionaries has',
  flags: resultFlags,
  examples: [
    ['dict diff english club.dawg', '- marks a word that only the first has, and + one that only the second has'],
  ],
  async run(args, flags) {
    if (args.length !== 2) throw usageError('Name two dictionaries: english, common, .dawg files or word lists.');
    const format = formatOf(flags, FORMATS);
    const sources = args.map(readSource);
    // A plain word list has no alphabet of its own, so it takes that of the other dictionary.
    const built = sources.find((source) => source.built)?.built;
    const [first, second] = sources.map(
      (source) => source.built ?? dictionaryOfList(source, built?.alphabet ?? ENGLISH, tell),
    ) as [Dictionary, Dictionary];
    const [firstName, secondName] = args.map(nameOf);
    if (!spellAlike(first.alphabet, second.alphabet)) {
      tell(
        `${firstName} and ${secondName} have different letters or accents, so one word may be listed in two spellings.`,
      );
    }
    const removed = [...wordsOnlyIn(first, second)];
    const added = [...wordsOnlyIn(second, first)];
    const forms = {
      text: () => joinLines([...removed.map((word) => `- ${word}`), ...added.map((word) => `+ ${word}`)]),
      json: () => toJsonLine({ removed, added }),
      csv: () =>
        toCsv([
          ['word', 'change'],
          ...removed.map((word) => [word, 'removed']),
          ...added.map((word) => [word, 'added']),
        ]),
    };
    await withResult({ ...flags, format }, args, (output) => output.write(forms[format]()));
    const shared = plural(first.size - removed.length, 'word');
    tell(
      `${shared} in both, ${thousands(removed.length)} only in ${firstName}, and ${thousands(added.length)} only in ${secondName}.`,
    );
  },
});

export default group('dict', 'Describe, search or compare dictionaries', [info, words, diff]);
