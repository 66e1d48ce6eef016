import { builtInFile, changeFiles, gunzip, namedFile, readDawg } from '#dictionary-bytes';
import { entryOf } from '../core/collections.ts';
import { buildGraph } from '../core/dictionary/builder.ts';
import { EDITIONS, isBuiltIn, successorOf } from '../core/dictionary/built-in.ts';
import { isDawg } from '../core/dictionary/dawg/file.ts';
import type { Dictionaries } from '../core/dictionary/dictionary.ts';
import { Dictionary } from '../core/dictionary/dictionary.ts';
import { describeDropped, Selection } from '../core/dictionary/selection.ts';
import { refuseStems } from '../core/dictionary/stems.ts';
import { toggleWords } from '../core/dictionary/toggle.ts';
import { errorAt, JoggleError, withPlace } from '../core/errors.ts';
import { type Alphabet, describeAlphabet, ENGLISH, isEnglish, spellAlike } from '../core/letters/alphabet.ts';
import { tooLarge } from '../files/limits.ts';
import { decodeText, type TextOptions } from '../files/text.ts';
import { entriesOf, linesOf, MAX_LIST_BYTES } from '../files/word-list/read.ts';
import type { Warn } from '../files/word-list/rows.ts';

export interface LoadOptions {
  /** Is called with a warning when entries of a plain word list are left out of the dictionary, or may be misread. */
  onWarning?: (message: string) => void;
}

/** A dictionary's or word list's file, as it was read. */
export interface Source {
  name: string;
  /** The size of the file as it is stored. */
  size: number;
  /** Its contents, unpacked if it is a gzip file. */
  bytes: Uint8Array;
  /** The dictionary, if the file is a `.dawg` and not a plain word list. */
  built?: Dictionary;
  /** Its entries, if they are not those that its text shows, as with a Hunspell list. */
  entries?: string[];
  /** Whether an event has begun with this list. It must then be read as it was, however badly it fits. */
  isInUse?: boolean;
  /** Whether `mph` and its like count in any list, as they did for the events of releases 1 and 2. */
  keepsAbbreviations?: boolean;
}

/** How zip, 7z, xz, bzip2, rar, zstd and tar files start. LibreOffice's .oxt and Firefox's .xpi are zips. */
const ARCHIVE = /^(?:PK\cC\cD|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY&SY|Rar!\cZ|\(\xb5\/\xfd|.{257}ustar(?:\0| {2}\0))/s;

function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function unpacked(stored: Uint8Array, name: string, limit: number): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = gunzip(stored, limit);
  } catch {
    throw errorAt(name, 'bad-file', 'This gzip file is damaged or cut short. Copy or download it again.');
  }
  if (!bytes) throw tooLarge(`${name}, unpacked`, limit);
  return bytes;
}

export function readSource(name: string): Source {
  if (isBuiltIn(name)) {
    const { bytes, storedSize } = builtInFile(name);
    return { ...sourceOf(name, bytes), size: storedSize };
  }
  const file = namedFile(name);
  return sourceOf(file.name, file.bytes);
}

const earlierEditions = new Map<string, Dictionary>();

/** An earlier edition of a built-in list. It has no file of its own: it is today's, with the later changes undone. */
export function earlierEdition(name: string, edition: number): Dictionary {
  return entryOf(earlierEditions, `${name} ${edition}`, () => {
    const sections = changeFiles(name).flatMap((file) => decodeText(file).split('## Edition ').slice(1));
    const later = sections.filter((section) => Number.parseInt(section, 10) > edition).join('');
    const { graph, alphabet } = loadDictionary(name);
    return new Dictionary(toggleWords(graph, later.replace(/#.*/g, '').match(/[a-z]+/g) ?? [], alphabet), alphabet);
  });
}

/** The earlier edition that stored data means by this name and checksum, if it means one. */
export function earlierList(name: string, checksum?: string): Dictionary | undefined {
  const successor = successorOf(name);
  if (successor) return earlierEdition(successor, 1);
  const index = isBuiltIn(name) ? EDITIONS.slice(0, -1).findIndex((checksums) => checksums[name] === checksum) : -1;
  return index < 0 ? undefined : earlierEdition(name, index + 1);
}

/** `limit` is the most bytes that a gzip file may unpack to. */
export function sourceOf(name: string, stored: Uint8Array, limit = MAX_LIST_BYTES): Source {
  const bytes = isGzip(stored) ? unpacked(stored, name, limit) : stored;
  const built = isDawg(bytes) || /\.dawg$/i.test(name) ? withPlace(name, () => readDawg(bytes)) : undefined;
  return { name, size: stored.length, bytes, built };
}

function refuseOtherKinds({ name, bytes, isInUse }: Source): void {
  // The start is looked at before the text is decoded, so that nobody is asked for an encoding in vain.
  const start = String.fromCharCode(...bytes.subarray(0, 20_000)).replace(/^\xef\xbb\xbf/, '');
  if (ARCHIVE.test(start)) {
    const remedy = /\.(?:xlsx|ods|docx|odt)$/i.test(name)
      ? 'Save it as plain text or CSV.'
      : 'Unpack it, and give the word list or the .dic file that is in it.';
    throw errorAt(name, 'bad-file', `This is an archive, and not a word list. ${remedy}`);
  }
  if (isInUse) return;
  if (/\.aff$/i.test(name))
    throw errorAt(name, 'bad-dictionary', 'This holds the rules of a Hunspell list. Give its .dic file to build-dict.');
  withPlace(name, () => refuseStems(linesOf(start), name));
}

export function entriesIn(source: Source, warn: Warn, options?: TextOptions): string[] {
  const { name, bytes, built, entries } = source;
  if (built) return [...built.words()];
  if (entries) return entries;
  refuseOtherKinds(source);
  return withPlace(name, () => entriesOf(decodeText(bytes, options), (message) => warn(`${name}: ${message}`)));
}

export function addSource(selection: Selection, source: Source, warn: Warn, options?: TextOptions): void {
  const entries = entriesIn(source, warn, options);
  const { name, keepsAbbreviations } = source;
  withPlace(name, () => selection.addList(entries, (message) => warn(`${name}: ${message}`), keepsAbbreviations));
}

export function dictionaryOfList(source: Source, alphabet: Alphabet, warn: Warn): Dictionary {
  const selection = new Selection(
    source.isInUse && isEnglish(alphabet) ? { language: 'en' } : {},
    'plain-list',
    alphabet,
  );
  addSource(selection, source, warn);
  const dictionary = withPlace(source.name, () => selection.toDictionary());
  const dropped = selection.dropped.filter(({ reason }) => reason !== 'duplicate');
  if (dropped.length > 0) warn(`${source.name}: Dropped: ${describeDropped(dropped)}.`);
  if (selection.hasSeriousLoss) warn(`${source.name}: ${selection.lostLetters.join(' ')}`);
  return dictionary;
}

/** Loads `english`, `common`, a `.dawg` file or a plain word list. Several give their union. */
export function loadDictionary(names: string | readonly string[] = 'english', options: LoadOptions = {}): Dictionary {
  return unionOf([...new Set([names].flat())].map(readSource), options.onWarning ?? (() => {}));
}

export function unionOf(sources: readonly Source[], warn: Warn): Dictionary {
  if (sources.length === 0) throw new JoggleError('bad-dictionary', 'No dictionary is named. Name at least one.');
  const firstBuilt = sources.find((source) => source.built);
  const alphabet = firstBuilt?.built?.alphabet ?? ENGLISH;
  const parts = sources.map((source) => {
    if (source.built && !spellAlike(source.built.alphabet, alphabet)) {
      const cause = `${firstBuilt!.name} (${describeAlphabet(alphabet)}) and ${source.name} (${describeAlphabet(source.built.alphabet)}) spell words differently.`;
      throw new JoggleError('bad-dictionary', `${cause} Build one dictionary from both, in one language.`);
    }
    return source.built ?? dictionaryOfList(source, alphabet, warn);
  });
  if (parts.length === 1) return parts[0]!;
  const words = parts.flatMap((part) => [...part.words()]);
  return new Dictionary(buildGraph(words, alphabet), alphabet);
}

let common: Dictionary | undefined;

/**
 * The dictionary together with a list of everyday words, which scoring also uses. Only English has such a list:
 * `common`.
 */
export function withEverydayWords(dictionary: Dictionary): Dictionaries {
  if (dictionary.language !== 'en') return { dictionary };
  common ??= loadDictionary('common');
  return { dictionary, everyday: common };
}
