// The text of event.json.
import { errorAt, withPlace } from '../../core/errors.ts';
import { type Rules, type RulesInput, toRules } from '../../core/rules/rules.ts';
import type { Stage } from '../../core/scorer/stages.ts';
import { listed, quote, thousands } from '../../core/wording.ts';
import { toEncoding } from '../../files/encodings.ts';
import { parseJson } from '../../files/json.ts';
import { MAX_MEMBERS } from '../entrants/roster.ts';
import { PAIRINGS, type Pairing } from '../formats/index.ts';

export const SETTINGS_FILE = 'event.json';

/** The text files of versions 1 and 2 may have older encodings, which `migration.ts` converts. */
const VERSION = 3;

/** A number in the settings has at most four digits. */
export const MAX_MIN_WORDS = 9999;

const KEYS: readonly string[] = [
  'formatVersion',
  'name',
  'rules',
  'dictionary',
  'dictionaryChecksum',
  'seed',
  'pairing',
  'rows',
  'columns',
  'rolled',
  'dice',
  'sameBoard',
  'family',
  'minWords',
  'individuals',
  'tableSize',
  'rounds',
  'stages',
  'withdrawn',
  'redraws',
  'journal',
  'encoding',
] satisfies (keyof EventSettings)[];

export interface EventSettings {
  /** The version that the folder is stored in. An event that is not stored yet has none. */
  formatVersion?: number;
  name: string;
  rules: Rules;
  /** Names of built-in dictionaries, or paths of files. Several stand for their union. */
  dictionary: string[];
  dictionaryChecksum?: string;
  seed: string;
  pairing: Pairing;
  /** The tray's size, for the grid on a word sheet. */
  rows: number;
  columns: number;
  /** Whether the boards were rolled in advance, and so are secret. */
  rolled: boolean;
  /** What later boards are rolled with, as a file of dice would have it. It is left out for the classic set. */
  dice?: string;
  /** Whether all the tables of a leg get one rolled board. */
  sameBoard?: boolean;
  /** Whether a rolled board must hold no rude word. */
  family?: boolean;
  /** The fewest words on a rolled board. */
  minWords?: number;
  /** Whether the players have no teams. */
  individuals?: boolean;
  tableSize?: number;
  /** For a pairing that draws one round at a time: how many rounds there are to be, if that was fixed. */
  rounds?: number;
  stages?: Stage[];
  /** The teams that have withdrawn, or the players if the event has no teams. */
  withdrawn?: string[];
  /** A round is added to this list each time its draw is taken back. The count gives its redrawn sheets new codes. */
  redraws?: string[];
  /** Whether the folder has a journal of edits made at the desk. */
  journal?: boolean;
  /** The encoding of the text files that are not Unicode. */
  encoding?: string;
}

export interface SettingsOrigin {
  /** What messages call the file. */
  file: string;
  /** The name of the event's folder, which is the event's name unless the settings give one. */
  folderName: string;
}

/** Every system reads forward slashes, so an event that is written with them can move between computers. */
export function withForwardSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

const toText = (stored: object): string => `${JSON.stringify(stored, null, 2)}\n`;

export function formatSettings(settings: EventSettings): string {
  const names = settings.dictionary.map(withForwardSlashes);
  return toText({ formatVersion: VERSION, ...settings, dictionary: names.length > 1 ? names : names[0] });
}

/** The text with these settings changed. Every other value stays as it was typed, so an old event keeps its version. */
export function withChangedSettings(text: string, changes: Partial<EventSettings>): string {
  return toText({ ...(parseJson(text, SETTINGS_FILE) as object), ...changes });
}

function isStage(value: unknown): value is Stage {
  const { name, top, place } = (value ?? {}) as Record<string, unknown>;
  const isCount = (count: unknown): boolean => count === undefined || (Number.isInteger(count) && Number(count) > 0);
  return typeof name === 'string' && name.trim() !== '' && isCount(top) && isCount(place);
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** The dictionaries' names come back as they are stored: finding the files is up to the caller. */
export function parseSettings(
  text: string,
  { file, folderName }: SettingsOrigin,
  note: (message: string) => void,
): EventSettings {
  const fail = (message: string): never => {
    throw errorAt(file, 'bad-file', message);
  };
  const stored = (parseJson(text, file) ?? {}) as Record<string, unknown>;
  const { formatVersion, dictionary = 'english', pairing = 'seats' } = stored;
  const textOf = (key: string): string | undefined => {
    const value = stored[key] ?? undefined;
    if (typeof value === 'object') fail(`"${key}" must be text in double quotes. Correct it.`);
    return value === undefined ? undefined : String(value);
  };
  const sideOf = (key: 'rows' | 'columns'): number => {
    const side = typeof stored[key] === 'object' ? '' : String(stored[key] ?? 4);
    return /^[1-9]\d?$/.test(side) ? Number(side) : fail('"rows" and "columns" must be from 1 to 99. Correct them.');
  };
  const countOf = (key: string, least: number): number | undefined => {
    const count = textOf(key);
    if (count === undefined) return undefined;
    if (/^\d{1,4}$/.test(count) && Number(count) >= least) return Number(count);
    return fail(`"${key}" must be a whole number of ${least} or more. Correct it.`);
  };
  const listOf = <T>(key: string, isItem: (value: unknown) => value is T, example: string): T[] | undefined => {
    const list = stored[key] ?? undefined;
    if (list === undefined || (Array.isArray(list) && list.length <= MAX_MEMBERS && list.every(isItem))) return list;
    return fail(`"${key}" must be a list such as ${example}, of at most ${thousands(MAX_MEMBERS)}. Correct it.`);
  };

  if (typeof formatVersion !== 'number') fail(`"formatVersion" is missing. Add "formatVersion": ${VERSION}.`);
  if (![1, 2, VERSION].includes(formatVersion as number)) {
    fail(`The event has format version ${formatVersion}, and this Joggle reads 1 to ${VERSION}. Upgrade Joggle.`);
  }
  for (const key of Object.keys(stored)) {
    if (!KEYS.includes(key)) note(`${file}: ${quote(key)} is no setting of an event, and has no effect.`);
  }
  const names = [dictionary].flat();
  if (names.length === 0 || names.some((entry) => typeof entry !== 'string')) {
    fail('"dictionary" must be a name, a file or a list of them. Correct it.');
  }
  if (!PAIRINGS.includes(pairing as Pairing)) fail(`"pairing" must be ${listed(PAIRINGS, 'or')}. Correct it.`);
  const encoding = textOf('encoding');
  return {
    formatVersion: formatVersion as number,
    name: textOf('name') ?? folderName,
    rules: withPlace(file, () => toRules(stored.rules as RulesInput)),
    dictionary: names as string[],
    dictionaryChecksum: textOf('dictionaryChecksum'),
    seed: textOf('seed') ?? '',
    pairing: pairing as Pairing,
    rows: sideOf('rows'),
    columns: sideOf('columns'),
    rolled: stored.rolled === true,
    dice: textOf('dice'),
    sameBoard: stored.sameBoard === true || undefined,
    family: stored.family === true || undefined,
    minWords: countOf('minWords', 0),
    individuals: stored.individuals === true || undefined,
    tableSize: countOf('tableSize', 2),
    rounds: countOf('rounds', 1),
    stages: listOf('stages', isStage, '[{"name": "Final", "top": 4}]')?.map(({ name, top, place }) => ({
      name,
      top,
      place,
    })),
    withdrawn: listOf('withdrawn', isText, '["Red"]'),
    redraws: listOf('redraws', isText, '["3"]'),
    journal: stored.journal === true || undefined,
    encoding: encoding ? withPlace(file, () => toEncoding(encoding)) : undefined,
  };
}
