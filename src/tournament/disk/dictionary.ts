import { EDITIONS, isBuiltIn } from '../../core/dictionary/built-in.ts';
import { checksumOf } from '../../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { earlierEdition, earlierList, type Source, unionOf } from '../../disk/dictionary.ts';
import type { Warn } from '../../files/word-list/rows.ts';
import type { Finding } from '../../review/findings.ts';
import { isOldEvent, oldStems, oldWordList } from '../folder/migration.ts';
import type { EventSettings } from '../folder/settings.ts';

export interface EventDictionary {
  dictionary: Dictionary;
  /** Holds one finding if the dictionary no longer has the words that the event began with. */
  findings: Finding[];
}

/**
 * The dictionary that an event is judged by. Its checksum tells which edition of a built-in list it began with, so an
 * upgrade of Joggle changes no verdict. `open` may be called more than once for one name.
 */
export function dictionaryOfEvent(
  settings: Pick<EventSettings, 'dictionary' | 'dictionaryChecksum' | 'formatVersion'>,
  open: (name: string) => Source,
  warn: Warn,
): EventDictionary {
  const { dictionary: names, dictionaryChecksum: recorded } = settings;
  function openStored(name: string, edition: number): Source {
    const built = isBuiltIn(name) && edition < EDITIONS.length ? earlierEdition(name, edition) : earlierList(name);
    const source = built ? { name, size: 0, bytes: new Uint8Array(), built } : open(name);
    if (source.built || !(recorded || isOldEvent(settings))) return source;
    const bytes = isOldEvent(settings) ? oldWordList(source.bytes) : source.bytes;
    const entries = oldStems(bytes);
    if (entries)
      warn(`${name}: The event began with only the stems of this Hunspell list, so other forms don't count.`);
    return { ...source, bytes, entries, isInUse: true, keepsAbbreviations: isOldEvent(settings) };
  }
  const load = (edition: number): Dictionary =>
    unionOf(
      Array.from(new Set(names), (name) => openStored(name, edition)),
      warn,
    );
  // If the checksum is missing or fits no edition, an old event is judged as release 2 judged it.
  const usual = isOldEvent(settings) ? 2 : EDITIONS.length;
  const dictionary = load(usual);
  if (!recorded || checksumOf(dictionary) === recorded) return { dictionary, findings: [] };

  for (let edition = 1; edition <= EDITIONS.length && names.some(isBuiltIn); edition++) {
    const other = edition === usual ? dictionary : load(edition);
    if (checksumOf(other) === recorded) return { dictionary: other, findings: [] };
  }
  return {
    dictionary,
    findings: [{ kind: 'dictionary-changed', checksum: checksumOf(dictionary), expected: recorded }],
  };
}
