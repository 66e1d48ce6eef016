import { writeDawg } from '../core/dictionary/dawg/file.ts';
import { DROP_REASONS, Selection } from '../core/dictionary/selection.ts';
import { JoggleError, withPlace } from '../core/errors.ts';
import { MAX_LETTERS } from '../core/letters/alphabet.ts';
import { LANGUAGES } from '../core/letters/languages.ts';
import { MAX_WORD_LENGTH } from '../core/letters/letters.ts';
import { plural, quote, thousands } from '../core/wording.ts';
import { addSource, entriesIn, readSource, type Source } from '../disk/dictionary.ts';
import { expanded, rulesFileOf } from '../disk/hunspell.ts';
import { exists, isPiped, isSameFile, nameOf, STDIN, tell } from '../disk/io.ts';
import { toEncoding } from '../files/encodings.ts';
import { checkEnding } from './endings.ts';
import { choiceFlag, command, flag, forceFlag, listFlag, textFlag, usageError, wholeFlag } from './flags.ts';
import { withOutput } from './output.ts';

const SYSTEM_LISTS = ['/usr/share/dict/words', '/usr/dict/words'];

/** The word list to use when none is named: what is piped in, or else the operating system's list. */
function defaultSource(): Source {
  const piped = isPiped() ? readSource(STDIN) : undefined;
  if (piped?.bytes.length) return piped;
  const path = SYSTEM_LISTS.find(exists);
  if (path) return readSource(path);
  const remedy = 'Name a word list, or install one: on Debian or Ubuntu, apt install wamerican.';
  throw new JoggleError('bad-file', `There is no ${SYSTEM_LISTS.join(' or ')}. ${remedy}`);
}

export default command({
  name: 'build-dict',
  takes: '[LIST...] -o FILE',
  describe: 'Build a small dictionary file from word lists',
  flags: {
    output: { ...textFlag('output', 'The .dawg file to write'), alias: 'o' },
    force: forceFlag,
    'min-length': wholeFlag('min-length', 'Drop words with fewer letters than this', 1, MAX_WORD_LENGTH),
    'max-length': wholeFlag('max-length', 'Drop words with more letters than this', 1, MAX_WORD_LENGTH),
    exclude: listFlag('A file of words to leave out. Repeat it for more files'),
    language: choiceFlag(
      'language',
      "The words' language, if not English. It decides the alphabet and how accented letters are spelled",
      LANGUAGES,
    ),
    alphabet: textFlag(
      'alphabet',
      `For any other language: its letters in alphabetical order, at most ${MAX_LETTERS} of them. With --language, they replace only that language's letters`,
    ),
    encoding: flag('encoding', 'The encoding of lists that are not UTF-8, such as windows-1252', toEncoding),
    'keep-capitals': {
      type: 'boolean',
      describe: "Keep names and abbreviations: words with capitals, and mph or xvii in a spelling checker's list",
    },
  },
  examples: [
    ['build-dict words.txt -o club.dawg', 'From a list with one word on each line'],
    ['build-dict swedish.txt --language sv -o sv.dawg', 'With å, ä and ö as letters of their own'],
    ['build-dict da_DK.dic --language da -o da.dawg', 'Every form in a Hunspell list, by the da_DK.aff beside it'],
    ['build-dict english --min-length 3 --max-length 6 -o short.dawg', 'The short words of a dictionary'],
  ],
  async run(lists, flags) {
    const { output: path, minLength = 1, maxLength = MAX_WORD_LENGTH } = flags;
    if (!path) throw usageError('build-dict needs a file to write. Add -o FILE, as in -o words.dawg.');
    checkEnding(path, 'dawg');
    if (minLength > maxLength) throw usageError('--min-length is more than --max-length. Swap them.');
    // An .aff file is read with its .dic file, whether or not it is named too.
    const rulesFiles = lists.flatMap((list) => rulesFileOf(list) ?? []);
    const named = lists.filter((list) => !rulesFiles.some((file) => isSameFile(file, list)));
    const sources = lists.length > 0 ? named.map(readSource) : [defaultSource()];
    const names = sources.map((source) => source.name);
    const { language, alphabet, keepCapitals } = flags;
    const inherited = sources.find((source) => source.built)?.built?.alphabet;
    const decoding = { encoding: flags.encoding, offersEncoding: true };
    const exclude = (flags.exclude ?? []).flatMap((name) =>
      entriesIn(readSource(name), tell, decoding).flatMap((entry) => entry.split(/\s+/)),
    );
    const selection = new Selection(
      { language, alphabet, minLength, maxLength, exclude, keepCapitals },
      'command',
      inherited,
    );
    for (const source of sources) {
      const rulesFile = rulesFileOf(source.name);
      const list = rulesFile ? await expanded(source, rulesFile, selection.alphabet, flags.encoding) : source;
      addSource(selection, list, tell, decoding);
    }
    if (selection.isMostlyNames) tell('Most entries have a capital. If they are no names, add --keep-capitals.');
    const dictionary = withPlace(names.join(', '), () => selection.toDictionary());
    const bytes = writeDawg(dictionary);
    await withOutput(
      path,
      [...names, ...rulesFiles, ...(flags.exclude ?? [])],
      (output) => output.write(bytes),
      flags.force,
    );

    const destination = path === STDIN ? 'standard output' : nameOf(path);
    tell(`Wrote ${plural(dictionary.size, 'word')} to ${destination} (${plural(bytes.length, 'byte')}).`);
    for (const { reason, count, examples } of selection.dropped) {
      tell(`Dropped ${thousands(count)}: ${DROP_REASONS[reason]}, such as ${examples.map(quote).join(', ')}`);
    }
    for (const sentence of selection.lostLetters) tell(sentence);
  },
});
