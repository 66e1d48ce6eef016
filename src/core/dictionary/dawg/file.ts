// The .dawg file, which holds a word graph as the labels and references of ../encoding.ts. Joggle writes format 2, and
// reads both formats. Numbers are little-endian.
//
//   Bytes  Format 1                                  Format 2
//   8      MAGIC                                     MAGIC
//   2      1                                         2
//   2      The language's code, in ASCII, which      The size of the alphabet, in bytes
//          decides the alphabet
//   4      How many arcs, with the root's own        The same
//   ...                                              The `Alphabet`, as JSON in UTF-8
//   1                                                PACKED or UNPACKED
//   ...    The labels and references, compressed     The labels and references, packed by kernels/pack.as.ts or as they
//          together with Brotli                      are. Only the built-in lists' copies in dist/ are unpacked.
//   4      The CRC-32 of all that comes before       The same
//
// The reader checks the CRC-32 before it unpacks anything, and still checks all that it unpacks. So any file gives a
// valid graph or an error, in time and memory that are in proportion to its arcs.
import { entryOf } from '../../collections.ts';
import { JoggleError } from '../../errors.ts';
import { type Alphabet, alphabetOf, checkedAlphabet, isStandard } from '../../letters/alphabet.ts';
import { Dictionary } from '../dictionary.ts';
import { damaged, decodeGraph, encodeGraph, MOST_BYTES_AN_ARC } from '../encoding.ts';
import { ARC_SIZE, MAX_ARCS } from '../graph.ts';
import { crc32 } from './crc32.ts';
import { pack, unpack } from './packing.ts';

const DAWG_VERSION = 2;

/** `\x89DAWG\r\n\x1a`. Copying the file as text would change the last three bytes, so that such damage is noticed. */
const MAGIC = [0x89, 0x44, 0x41, 0x57, 0x47, 0x0d, 0x0a, 0x1a];
const VERSION_AT = 8;
const ARCS_AT = 12;
/** Both formats start with this many bytes. */
const HEADER_SIZE = 16;
const CHECKSUM_SIZE = 4;

const FORMAT_1_LANGUAGE_AT = 10;
const FORMAT_1_LANGUAGES = ['en', 'fr', 'de', 'es', 'nl'] as const;

const ALPHABET_SIZE_AT = 10;
/** The byte after the alphabet says how the body is stored. */
const UNPACKED = 0;
const PACKED = 1;

/** Functions that Node provides and a browser does not. */
export interface Tools {
  /** The same as in crc32.ts, but a few milliseconds quicker on a whole dictionary. */
  crc32(bytes: Uint8Array, start?: number): number;
  /** Format 1 can't be read without this. It throws if the body is damaged, or holds more than `limit` bytes. */
  inflateBrotli?(body: Uint8Array, limit: number): Uint8Array;
}

const PORTABLE: Tools = { crc32 };

interface Contents {
  alphabet: Alphabet;
  /** The graph's labels and references. */
  streams: Uint8Array;
}

/**
 * Checksums that are already known. Working one out means encoding the graph again, which would take a quarter of an
 * event's scoring time.
 */
const checksums = new WeakMap<Dictionary, number>();

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A file whose line ends were changed still passes, so that it is called damaged and not read as a word list. */
export function isDawg(bytes: Uint8Array): boolean {
  return MAGIC.slice(0, 5).every((byte, index) => bytes[index] === byte);
}

/** The format of a file that `readDawg` has accepted. */
export function versionOf(file: Uint8Array): number {
  return viewOf(file).getUint16(VERSION_AT, true);
}

/** The folds are sorted, so that one alphabet always gives the same bytes. */
function storedAlphabet({ language, letters, folds }: Alphabet): Uint8Array {
  const sorted = Object.entries(folds).sort(([a], [b]) => (a < b ? -1 : 1));
  return utf8(JSON.stringify({ language, letters, folds: Object.fromEntries(sorted) }));
}

/** The bytes of a `.dawg` file. An `unpacked` one is over half as large again, and opens sooner. */
export function writeDawg({ graph, alphabet }: Dictionary, { unpacked = false } = {}): Uint8Array {
  const arcs = graph.length / ARC_SIZE;
  const body = unpacked ? encodeGraph(graph) : pack(encodeGraph(graph), arcs);
  const stored = storedAlphabet(alphabet);
  const storageAt = HEADER_SIZE + stored.length;
  const file = new Uint8Array(storageAt + 1 + body.length + CHECKSUM_SIZE);
  const view = viewOf(file);
  file.set(MAGIC);
  view.setUint16(VERSION_AT, DAWG_VERSION, true);
  view.setUint16(ALPHABET_SIZE_AT, stored.length, true);
  view.setUint32(ARCS_AT, arcs, true);
  file.set(stored, HEADER_SIZE);
  file[storageAt] = unpacked ? UNPACKED : PACKED;
  file.set(body, storageAt + 1);
  view.setUint32(file.length - CHECKSUM_SIZE, crc32(file.subarray(0, -CHECKSUM_SIZE)), true);
  return file;
}

/** The dictionary in the bytes of a `.dawg` file. */
export function readDawg(file: Uint8Array, tools = PORTABLE): Dictionary {
  if (!isDawg(file)) {
    const message = 'This is not a Joggle dictionary, or it is damaged. Make one with build-dict.';
    throw new JoggleError('bad-dictionary', message);
  }
  if (file.length < HEADER_SIZE + CHECKSUM_SIZE) throw damaged('it is cut short');
  const checkedBytes = file.subarray(0, -CHECKSUM_SIZE);
  if (tools.crc32(checkedBytes) !== viewOf(file).getUint32(checkedBytes.length, true))
    throw damaged('its checksum is wrong');
  const version = versionOf(file);
  if (version > DAWG_VERSION) {
    const cause = `The dictionary has format version ${version}, and this Joggle reads up to ${DAWG_VERSION}.`;
    throw new JoggleError('bad-dictionary', `${cause} Upgrade Joggle.`);
  }
  const arcs = viewOf(file).getUint32(ARCS_AT, true);
  if (version === 0 || arcs < 2 || arcs > MAX_ARCS) throw damaged('its header is wrong');
  const { alphabet, streams } =
    version === 1 ? readFormat1(checkedBytes, arcs, tools) : readFormat2(checkedBytes, arcs);
  const dictionary = new Dictionary(decodeGraph(streams, arcs, alphabet), alphabet);
  checksums.set(dictionary, checksumOfContents({ alphabet, streams }, tools));
  return dictionary;
}

function readFormat1(file: Uint8Array, arcs: number, { inflateBrotli }: Tools): Contents {
  if (!inflateBrotli) {
    const cause = 'The dictionary has format version 1, which only Joggle under Node can read.';
    const remedy = 'Give the file to the command joggle build-dict, which writes it anew in version 2.';
    throw new JoggleError('bad-dictionary', `${cause} ${remedy}`);
  }
  const code = String.fromCharCode(...file.subarray(FORMAT_1_LANGUAGE_AT, ARCS_AT));
  const language = FORMAT_1_LANGUAGES.find((known) => known === code);
  if (!language) throw damaged('its header is wrong');
  try {
    const streams = inflateBrotli(file.subarray(HEADER_SIZE), arcs * MOST_BYTES_AN_ARC);
    return { alphabet: alphabetOf(language), streams };
  } catch {
    throw damaged('it does not unpack');
  }
}

function readFormat2(file: Uint8Array, arcs: number): Contents {
  const storageAt = HEADER_SIZE + viewOf(file).getUint16(ALPHABET_SIZE_AT, true);
  const storage = file[storageAt];
  if (storage !== PACKED && storage !== UNPACKED) throw damaged('its header is wrong');
  const alphabet = checkedAlphabet(parsedAlphabet(file.subarray(HEADER_SIZE, storageAt)));
  const body = file.subarray(storageAt + 1);
  return { alphabet, streams: storage === PACKED ? unpack(body, arcs) : body };
}

function parsedAlphabet(stored: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(stored));
  } catch {
    throw damaged("its alphabet can't be read");
  }
}

/**
 * Stored events hold checksums made under format 1, which stored only the language's code and not the whole alphabet. A
 * dictionary that format 1 could hold must keep that checksum.
 */
function checksumOfContents({ alphabet, streams }: Contents, tools: Tools): number {
  const fitsFormat1 = FORMAT_1_LANGUAGES.some((code) => code === alphabet.language) && isStandard(alphabet);
  return tools.crc32(streams, tools.crc32(fitsFormat1 ? utf8(alphabet.language) : storedAlphabet(alphabet)));
}

/** A checksum of the words and the alphabet. It is the same however the dictionary was stored. */
export function checksumOf(dictionary: Dictionary): string {
  const { alphabet, graph } = dictionary;
  const checksum = entryOf(checksums, dictionary, () =>
    checksumOfContents({ alphabet, streams: encodeGraph(graph) }, PORTABLE),
  );
  return checksum.toString(16).padStart(8, '0');
}
