import * as z from 'zod/mini';
import { JoggleError } from '../errors.ts';
import { type Alphabet, describeAlphabet, lowerCased, readsIAsDotless } from '../letters/alphabet.ts';
import { isAnyLetter, isSpelled, MAX_WORD_LENGTH } from '../letters/letters.ts';
import { amount, expectedBy, faultIn, option, type ValuesOf, whole, worded } from '../options.ts';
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
type PointsTable = Readonly<Record<number, number | PerLetter>>;

type PerLetter = {
  /** The points for each letter of the word. */
  readonly perLetter: number;
};

/** Points by letter. A letter that is not listed is worth 1. */
export type LetterPoints = Readonly<Record<string, number>>;

const MAX_POINTS = 1_000_000;

const isPoints = z.refine<number>((value) => value >= 0 && value <= MAX_POINTS && roundPoints(value) === value);
const points = amount().check(isPoints);

const lengths = z.string().check(
  z.regex(/^(0|[1-9]\d*)$/),
  z.refine((length) => Number(length) <= MAX_WORD_LENGTH),
);
const worth = z.union([points, z.strictObject({ perLetter: points })]);
// A list gives the points for lengths 0, 1, 2 and so on.
const pointsTable = z
  .union([z.record(lengths, worth), z.array(worth).check(z.maxLength(MAX_WORD_LENGTH + 1))])
  .check(z.refine((table) => Object.keys(table).length > 0));

const letterPoints = z.record(z.string(), z.number().check(isPoints)).check(
  z.refine((table) => {
    const letters = Object.keys(table).map(lowerLetter);
    return letters.every((letter) => letter === 'I' || isAnyLetter(letter)) && new Set(letters).size === letters.length;
  }),
);

const longWords = z.templateLiteral(['long-words:', z.int()]).check(z.refine((rule) => /:[1-9]\d{0,2}$/.test(rule)));

export const PRESET = worded(z.enum(PRESET_NAMES), {
  id: 'Preset',
  choices: [
    ['standard', '3+ letters'],
    ['big', '4+ letters'],
    ['super-big', '4+, long bonus'],
  ],
});

/** The rules that matter only when sheets are scored. Every front that scores offers each of them. */
export const SCORING_RULES = {
  check: option(
    z.enum(['all', 'challenged']),
    'Which words are looked up: all (the default), or challenged for only those that a ruling challenges',
    {
      label: 'Words to look up',
      choices: [
        ['all', 'Every word'],
        ['challenged', 'Only challenged words'],
      ],
    },
  ),
  tieBreak: option(
    z.union([z.enum(['longest', 'none']), longWords]),
    'What breaks a tie: longest (the default) words, long-words:N for the most of N letters or more, or none',
    {
      expected: 'longest, none, or long-words: and a length, as in long-words:6',
      label: 'Tie-break',
      choices: [
        ['longest', 'Longest words'],
        ['long-words:6', 'Most of 6 letters or more'],
        ['none', 'None'],
      ],
    },
  ),
  shared: option(
    z.enum(['cancel', 'keep']),
    'Words that several players find: cancel (the default), or keep to score for all',
    {
      label: 'Shared words',
      choices: [
        ['cancel', 'Score for nobody'],
        ['keep', 'Score for all'],
      ],
    },
  ),
  penalty: option(
    z.union([points, z.literal('value')]),
    'What an invalid word costs: a number of points, or value for what it would have scored. The default is 0',
    {
      expected: 'the points to take off, such as 1, or the word value',
      label: 'An invalid word costs',
      choices: [
        ['0', 'Nothing'],
        ['1', '1 point'],
        ['value', 'Its value'],
      ],
    },
  ),
  freeMistakes: option(
    whole(0, 1000),
    'How many invalid words on each sheet go without the penalty. The default is 0',
    {
      label: 'Free mistakes on a sheet',
    },
  ),
};

/** Every rule, as a rules file or an event's settings hold it. */
export const RULES = {
  minLength: option(whole(1, MAX_WORD_LENGTH), 'The fewest letters in a word. The standard rules ask for 3'),
  reuse: option(z.boolean(), 'Let a word use a cube again, though not twice in a row'),
  points: option(
    pointsTable as z.ZodMiniType<PointsTable>,
    'Points by word length. {"3": 1, "5": 2} gives 1 point for 3 or 4 letters, and 2 for 5 or more. A list has the points for each length, starting from 0. The default is that of the preset',
    { expected: 'points from 0 to a million by word length, as in {"3": 1, "5": 2, "9": {"perLetter": 2}}' },
  ),
  ...SCORING_RULES,
  letterPoints: option(letterPoints, 'Points by letter in place of length. Letters that are not listed are worth 1', {
    expected:
      'points from 0 to a million by letter, as in {"q": 10, "z": 8}. Name each letter once, by itself and with no accent',
  }),
};

type Settings = Readonly<ValuesOf<typeof RULES>>;

const STANDARD = {
  minLength: 3,
  reuse: false,
  points: { 3: 1, 5: 2, 6: 3, 7: 5, 8: 11 },
  check: 'all',
  tieBreak: 'longest',
  penalty: 0,
} satisfies Settings;

/** A house rule is one that no preset uses. It is left out of the rules while it has its default. */
const HOUSE_DEFAULTS: Settings = { shared: 'cancel', freeMistakes: 0 };

export interface Rules extends Required<Pick<Settings, keyof typeof STANDARD>>, Omit<Settings, keyof typeof STANDARD> {}

export type HouseRules = Omit<Rules, keyof typeof STANDARD>;

/**
 * The name of a preset, or an object of rules such as `{ preset: 'big', penalty: 1 }`. Rules that the object leaves out
 * come from its `preset`, which is `standard` by default. A rules file holds such an object.
 */
export type RulesInput = Preset | (Partial<Rules> & FromPreset);

interface FromPreset {
  /** The {@link Preset} that supplies the rules which are left out. The default is `standard`. */
  readonly preset?: Preset;
}

const PRESETS: Record<Preset, Rules> = {
  standard: STANDARD,
  big: { ...STANDARD, minLength: 4 },
  'super-big': { ...STANDARD, minLength: 4, points: { ...STANDARD.points, 9: { perLetter: 2 } } },
};

/** Points have at most three decimals, so this removes the floating-point error of a sum. It also turns -0 into 0. */
export function roundPoints(points: number): number {
  return Math.round(points * 1000) / 1000 + 0;
}

/** A capital I stays, since only the dictionary can say whether it is i or the Turkish ı. See `fitRules`. */
function lowerLetter(key: string): string {
  return key === 'I' ? key : lowerCased(key.normalize(), false);
}

/** If the value is not valid for the setting, this describes the values that are, for use in an error message. */
export function expectedInstead(setting: keyof Rules, value: unknown): string | undefined {
  return value === undefined || faultIn(value, RULES[setting]) ? expectedBy(RULES[setting]) : undefined;
}

function fail(message: string): never {
  throw new JoggleError('bad-rules', message);
}

/** Leaves out the house rules that have their defaults, and puts letters in lower case, so that equal rules look equal. */
function tidied(rules: Rules): Rules {
  const byLetter = Object.entries(rules.letterPoints ?? {}).map(([key, points]) => [lowerLetter(key), points]);
  const lowered = { ...rules, letterPoints: rules.letterPoints && Object.fromEntries(byLetter.sort()) };
  const names = (Object.keys(RULES) as (keyof Rules)[]).filter(
    (name) => lowered[name] !== undefined && lowered[name] !== HOUSE_DEFAULTS[name],
  );
  return { ...STANDARD, ...Object.fromEntries(names.map((name) => [name, lowered[name]])) };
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
    if (!Object.hasOwn(RULES, name)) {
      fail(`There is no setting ${quote(name)}. Use ${listed(['preset', ...Object.keys(RULES)], 'or')}.`);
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

/** The rules with any points for a capital I given to the letter that it is in this alphabet. */
export function fitRules(rules: Rules, alphabet: Alphabet): Rules {
  if (rules.letterPoints?.I === undefined) return rules;
  const { I: points, ...others } = rules.letterPoints;
  const letter = lowerCased('I', readsIAsDotless(alphabet));
  if (letter in others) fail(`Points by letter name both "I" and "${letter}", which are one letter. Name it once.`);
  return tidied({ ...rules, letterPoints: { ...others, [letter]: points } });
}

/** Points for a letter that the dictionary lacks would never be given, so they are refused. Fit the rules first. */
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
