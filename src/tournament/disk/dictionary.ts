import { earlierNameOf } from '../../core/dictionary/built-in.ts';
import { checksumOf } from '../../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { earlierList, type Source, unionOf } from '../../disk/dictionary.ts';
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
 * upgrade of Joggle changes no verdict. `open` may be called twice for one name.
 */
export function dictionaryOfEvent(
  settings: Pick<EventSettings, 'dictionary' | 'dictionaryChecksum' | 'formatVersion'>,
  open: (name: string) => Source,
  warn: Warn,
): EventDictionary {
  const { dictionary: names, dictionaryChecksum: recorded } = settings;
  function openStored(name: string): Source {
    const built = earlierList(name);
    const source = built ? { name, size: 0, bytes: new Uint8Array(), built } : open(name);
    if (source.built || !(recorded || isOldEvent(settings))) return source;
    const bytes = isOldEvent(settings) ? oldWordList(source.bytes) : source.bytes;
    const entries = oldStems(bytes);
    if (entries)
      warn(`${name}: The event began with only the stems of this Hunspell list, so other forms don't count.`);
    return { ...source, bytes, entries, isInUse: true };
  }
  const load = (some: readonly string[]): Dictionary => unionOf([...new Set(some)].map(openStored), warn);
  const dictionary = load(names);
  if (!recorded) return { dictionary, findings: [] };
  const found = checksumOf(dictionary);
  if (found === recorded) return { dictionary, findings: [] };

  if (names.some(earlierNameOf)) {
    const earlierNames = names.map((name) => earlierNameOf(name) ?? name);
    const earlier = load(earlierNames);
    if (checksumOf(earlier) === recorded) return { dictionary: earlier, findings: [] };
  }
  return { dictionary, findings: [{ kind: 'dictionary-changed', checksum: found, expected: recorded }] };
}
