import { JoggleError } from '../errors.ts';
import { type Alphabet, describeAlphabet, lowerCased } from '../letters/alphabet.ts';
import { isAnyLetter, isSpelled, MAX_WORD_LENGTH } from '../letters/letters.ts';
import { listed, quote } from '../wording.ts';

export const PRESET_NAMES = ['standard', 'big', 'super-big'] as const;

/**
 * A ready-made set of rules. `standard` takes words of 3 letters or more, `big` takes 4 or more, and `super-big` is
 * like `big` but gives 2 points a letter for words of 9 letters or more.
 */
export type Preset = (typeof PRESET_NAMES)[number];

/**
 * Points by word length, such as `{ 3: 1, 5: 2, 9: { perLetter: 2 } }`. An entry applies from its own length until the
 * next entry's. Words that are shorter than the first entry score as that entry says.
 */
type PointsTable = Readonly<Record<number, number | { readonly perLetter: number }>>;

/** Points by letter. A letter that is not listed is worth 1. */
export type LetterPoints = Readonly<Record<string, number>>;

/** Optional rules that no preset uses. In the rules that Joggle returns, each is left out while it has its default. */
export interface HouseRules {
  /**
   * What happens to a valid word that is on several sheets of a game. With `cancel`, the default, it scores for nobody.
   * With `keep`, it scores for everyone who wrote it.
   */
  readonly shared?: 'cancel' | 'keep';
  /** How many invalid words on each sheet go without the penalty. The default is 0. */
  readonly freeMistakes?: number;
  /**
   * Makes a word worth the sum of its letters, with points such as `{ q: 10, z: 8 }`. A letter that is not listed is
   * worth 1, and `points` is not used. By default, words score by length.
   */
  readonly letterPoints?: LetterPoints;
}

export interface Rules extends HouseRules {
  /** The fewest letters that a word may have. The default is 3, or 4 with the presets `big` and `super-big`. */
  readonly minLength: number;
  /** Whether a word may use a cube more than once, though never twice in a row. The default is `false`. */
  readonly reuse: boolean;
  /** Points by word length. The default is `{ 3: 1, 5: 2, 6: 3, 7: 5, 8: 11 }`, to which `super-big` adds an entry. */
  readonly points: PointsTable;
  /**
   * Which written words are looked up in the dictionary. The default is `all`. With `challenged`, any word that is on
   * the board is accepted unless a ruling challenges or rejects it.
   */
  readonly check: 'all' | 'challenged';
  /**
   * What decides between equal points. With `longest`, the default, it is who scored more words of the greatest length,
   * then of the next length, and so on. With `long-words:6`, it is who scored more words of 6 letters or more. With
   * `none`, they share a rank.
   */
  readonly tieBreak: 'longest' | `long-words:${number}` | 'none';
  /** What an invalid word costs: a number of points, or `value` for what it would have scored. The default is 0. */
  readonly penalty: number | 'value';
}

/**
 * The name of a preset, or an object of rules such as `{ preset: 'big', penalty: 1 }`. Rules that the object leaves out
 * come from its `preset`, which is `standard` by default. A rules file holds such an object.
 */
export type RulesInput = Preset | (Partial<Rules> & { readonly preset?: Preset });

const MAX_POINTS = 1_000_000;

export const HOUSE_RULE_NAMES = ['shared', 'freeMistakes', 'letterPoints'] as const;

export const MAX_FREE_MISTAKES = 1000;

const STANDARD: Rules = {
  minLength: 3,
  reuse: false,
  points: { 3: 1, 5: 2, 6: 3, 7: 5, 8: 11 },
  check: 'all',
  tieBreak: 'longest',
  penalty: 0,
};

const PRESETS: Record<Preset, Rules> = {
  standard: STANDARD,
  big: { ...STANDARD, minLength: 4 },
  'super-big': { ...STANDARD, minLength: 4, points: { ...STANDARD.points, 9: { perLetter: 2 } } },
};

/** Points have at most three decimals, so this removes the floating-point error of a sum. It also turns -0 into 0. */
export function roundPoints(points: number): number {
  return Math.round(points * 1000) / 1000 + 0;
}

function isPoints(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= MAX_POINTS && roundPoints(value) === value;
}

function isLength(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_WORD_LENGTH;
}

function isPointsTable(table: unknown): boolean {
  if (Array.isArray(table) && table.length > MAX_WORD_LENGTH + 1) return false;
  if (typeof table !== 'object' || table === null || Object.keys(table).length === 0) return false;
  // A list gives the points for lengths 0, 1, 2 and so on.
  return Object.entries(table).every(
    ([length, points]) =>
      /^(0|[1-9]\d*)$/.test(length) &&
      Number(length) <= MAX_WORD_LENGTH &&
      (isPoints(points) || (isPoints(points?.perLetter) && Object.keys(points).length === 1)),
  );
}

function lowerLetter(key: string): string {
  return lowerCased(key.normalize(), false);
}

function isLetterPoints(table: unknown): boolean {
  if (typeof table !== 'object' || table === null || Array.isArray(table) || table instanceof Map) return false;
  const letters = Object.keys(table).map(lowerLetter);
  return letters.every(isAnyLetter) && new Set(letters).size === letters.length && Object.values(table).every(isPoints);
}

const SETTINGS: Record<keyof Rules, [allows: (value: unknown) => boolean, expected: string]> = {
  minLength: [isLength, `a whole number from 1 to ${MAX_WORD_LENGTH}`],
  reuse: [(value) => typeof value === 'boolean', 'true or false'],
  points: [isPointsTable, 'points from 0 to a million by word length, as in {"3": 1, "5": 2, "9": {"perLetter": 2}}'],
  check: [(value) => value === 'all' || value === 'challenged', 'all or challenged'],
  tieBreak: [
    (value) => typeof value === 'string' && /^(longest|none|long-words:[1-9]\d{0,2})$/.test(value),
    'longest, none, or long-words: and a length, as in long-words:6',
  ],
  penalty: [(value) => value === 'value' || isPoints(value), 'the points to take off, such as 1, or the word value'],
  shared: [(value) => value === 'cancel' || value === 'keep', 'cancel or keep'],
  freeMistakes: [
    (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MAX_FREE_MISTAKES,
    `a whole number from 0 to ${MAX_FREE_MISTAKES}`,
  ],
  letterPoints: [
    isLetterPoints,
    'points from 0 to a million by letter, as in {"q": 10, "z": 8}. Name each letter once, by itself and with no accent',
  ],
};

/** If the value is not valid for the setting, this describes the values that are, for use in an error message. */
export function expectedInstead(setting: keyof Rules, value: unknown): string | undefined {
  const [allows, expected] = SETTINGS[setting];
  return allows(value) ? undefined : expected;
}

function fail(message: string): never {
  throw new JoggleError('bad-rules', message);
}

/** Leaves out the house rules that have their defaults, and puts letters in lower case, so that equal rules look equal. */
function tidied({ shared, freeMistakes, letterPoints, ...rules }: Rules): Rules {
  const byLetter = Object.entries(letterPoints ?? {}).map(([key, points]) => [lowerLetter(key), points]);
  return {
    ...rules,
    ...(shared === 'keep' && { shared }),
    ...(freeMistakes ? { freeMistakes } : {}),
    ...(letterPoints && { letterPoints: Object.fromEntries(byLetter.sort()) }),
  };
}

/** Whether a word that several sheets of a game have scores for none of them. */
export function cancelsShared({ shared }: HouseRules): boolean {
  return shared !== 'keep';
}

/** Checks the settings, and fills in those that are left out from the preset. */
export function toRules(input: RulesInput = 'standard'): Rules {
  if (typeof input !== 'string' && (typeof input !== 'object' || input === null || Array.isArray(input))) {
    fail('Rules are a preset\'s name or an object of settings, such as {"minLength": 4}.');
  }
  const { preset = 'standard', ...settings } = typeof input === 'string' ? { preset: input } : input;
  if (!PRESET_NAMES.includes(preset)) {
    const name = typeof preset === 'string' ? quote(preset) : 'of that type';
    fail(`There is no preset ${name}. Use ${listed(PRESET_NAMES, 'or')}.`);
  }
  const chosen = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [name, value] of chosen) {
    if (!Object.hasOwn(SETTINGS, name)) {
      fail(`There is no setting ${quote(name)}. Use ${listed(['preset', ...Object.keys(SETTINGS)], 'or')}.`);
    }
    const expected = expectedInstead(name as keyof Rules, value);
    if (expected) fail(`"${name}" has a value that it can't take. Give ${expected}.`);
  }
  return chosen.length === 0 ? PRESETS[preset] : tidied({ ...PRESETS[preset], ...Object.fromEntries(chosen) });
}

/** The rules with these settings changed. A setting that is `undefined` changes nothing. */
export function withSettings(rules: Rules, settings: Partial<Rules>): Rules {
  const chosen = Object.entries(settings).filter(([, value]) => value !== undefined);
  return chosen.length === 0 ? rules : toRules({ ...rules, ...Object.fromEntries(chosen) });
}

const pointsByLengthCache = new WeakMap<PointsTable, Float64Array>();

/** What a word is worth, for each length up to the longest allowed. It applies neither `minLength` nor `letterPoints`. */
export function pointsByLength({ points }: Rules): Float64Array {
  let table = pointsByLengthCache.get(points);
  if (!table) {
    let entry = Object.values(points)[0]!;
    table = Float64Array.from({ length: MAX_WORD_LENGTH + 1 }, (_, length) => {
      entry = points[length] ?? entry;
      return typeof entry === 'number' ? entry : roundPoints(entry.perLetter * length);
    });
    pointsByLengthCache.set(points, table);
  }
  return table;
}

/** Points for a letter that the dictionary lacks would never be given, so they are refused. */
export function checkLetterPoints({ letterPoints }: Rules, alphabet: Alphabet): void {
  const unknownLetter = letterPoints && Object.keys(letterPoints).find((letter) => !isSpelled(letter, alphabet));
  if (!unknownLetter) return;
  const cause = `Points by letter name ${quote(unknownLetter)}, which the dictionary lacks: its alphabet is ${describeAlphabet(alphabet)}.`;
  throw new JoggleError('bad-rules', `${cause} Name only its letters.`);
}

/** A letter's points in thousandths. Whole numbers add up with no floating-point error. */
export function thousandthsFor(letter: string, table: LetterPoints): number {
  return Math.round((table[letter] ?? 1) * 1000);
}

/** What a folded word is worth. */
export function pointsFor(word: string, rules: Rules): number {
  if (!rules.letterPoints) return pointsByLength(rules)[Math.min(word.length, MAX_WORD_LENGTH)]!;
  let thousandths = 0;
  for (const letter of word.match(/\p{L}/gu) ?? []) thousandths += thousandthsFor(letter, rules.letterPoints);
  return thousandths / 1000;
}
