// A game is named by three labels: its round, its leg (one board within a round) and its table. People type a label in
// many ways, such as `Round 1`, `R1` and `first`, and this file reads them all as one.
import { entryOf, remembered } from '../collections.ts';
import { nameKey, tidyName } from './names.ts';

export const LABELS = ['round', 'leg', 'table'] as const;

export type LabelName = (typeof LABELS)[number];

/** The labels that name a game. */
export type GameLabels = {
  /** The round, such as `1` or `Final`, or `null` if none was given. */
  round: string | null;
  /** The leg, which is one of the boards of a round, or `null` if none was given. */
  leg: string | null;
  /** The table at which the players sat, or `null` if none was given. */
  table: string | null;
};

type TypedLabel = string | number | null | undefined;

/** A game's labels as someone typed them. */
export type TypedGame = Partial<Record<LabelName, TypedLabel>>;

/** The words that people put before each label's number, longest first. */
export const LABEL_WORDS: Record<LabelName, string> = {
  round: 'round|ronde|runde|ronda|heat|rnd|rd|r',
  leg: 'leg|game|l',
  table: 'table|board|tisch|mesa|tbl|t',
};

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** A number with or without one of these words, as in `Round 1`, `R1` and `1st round`. */
function numberedWith(words: string): RegExp {
  return new RegExp(`^(?:${words})?[ .:_-]*(?:no\\.?|#)? ?0*(\\d+)(?:[.,]0*|st|nd|rd|th)?(?: (?:${words}))?$`, 'i');
}

/**
 * The pattern of each label with a number. A label drops only its own words, so that the tables `L1` and `R1` stay two
 * tables. The exceptions are "game" and "board", which people use for any of the three.
 */
const NUMBERED: Record<LabelName, RegExp> = {
  round: numberedWith(`${LABEL_WORDS.round}|game|board`),
  leg: numberedWith(`${LABEL_WORDS.leg}|board`),
  table: numberedWith(`${LABEL_WORDS.table}|game`),
};

/**
 * Reads one typed label. For a round, `Round 1`, `R1`, `01` and `first` all give `1`. A label with no number, such as
 * `Final`, is kept as it is.
 */
export function toLabel(name: LabelName, typed: TypedLabel): string | null {
  if (typed === '' || typed == null) return null;
  const text = tidyName(String(typed));
  const number = NUMBERED[name].exec(text)?.[1];
  if (number) return number;
  const bare = text.replace(/^(?:round|leg|table|game|board)[ :_-]+/i, '');
  const spelled = bare.toLowerCase().replace(/ (?:round|leg|table|game)$/, '');
  const index = Math.max(NUMBER_WORDS.indexOf(spelled), ORDINALS.indexOf(spelled));
  return index >= 0 ? String(index + 1) : bare || null;
}

/** Short forms and translations, which mean the same as the word that they stand for. */
const STANDS_FOR: Record<string, LabelName> = {
  ...{ r: 'round', rd: 'round', rnd: 'round', ronde: 'round', runde: 'round', ronda: 'round' },
  ...{ l: 'leg', t: 'table', tbl: 'table', tisch: 'table', mesa: 'table' },
};

/** The word that `toLabel` drops: `heat` for `Heat 1`, `round` for `R1`, and `undefined` for `1` or `Final`. */
export function wordShedBy(name: LabelName, typed: string): string | undefined {
  const label = toLabel(name, typed);
  if (label === null || label === tidyName(typed)) return undefined;
  const words =
    typed
      .toLowerCase()
      .replace(/(?<=\d)(?:st|nd|rd|th)/, '')
      .match(/[a-z]+/g) ?? [];
  const everyLabelWord = Object.values(LABEL_WORDS).join('|').split('|');
  const word = words.find((candidate) => everyLabelWord.includes(candidate));
  return word && (STANDS_FOR[word] ?? word);
}

/** How one of the three labels is read throughout an event. */
export interface LabelReader {
  read(typed: TypedLabel): string | null;
  /** Two typed labels, such as `Heat 1` and `Round 1`, that only their words tell apart. */
  clash?: [string, string];
}

/**
 * Makes a reader for one kind of label, from all the ways in which the event types it. `Round 1` and `Heat 1` are both
 * read as `1`, unless the event has both. Then they are different rounds, and are read as `1` and `Heat 1`.
 */
export function labelReaderFor(name: LabelName, typedInEvent: Iterable<string>): LabelReader {
  const typedByLabel = new Map<string, Map<string, string>>();
  for (const typed of new Set(typedInEvent)) {
    const word = wordShedBy(name, typed);
    if (word) entryOf(typedByLabel, nameKey(toLabel(name, typed)!), () => new Map()).set(word, typed);
  }
  const clashes = [...typedByLabel.values()].filter(({ size }) => size > 1);
  const clashingWords = [...new Set(clashes.flatMap((byWord) => [...byWord.keys()]))].sort();
  const usualWord = clashingWords.includes(name) ? name : clashingWords[0];
  const labelOf = remembered((typed) => {
    const word = wordShedBy(name, typed);
    const keepsWord = word && word !== usualWord && clashingWords.includes(word);
    return keepsWord ? `${word[0]!.toUpperCase()}${word.slice(1)} ${toLabel(name, typed)}` : toLabel(name, typed);
  });
  const [one, other] = clashes[0]?.values() ?? [];
  return { read: (typed) => labelOf(String(typed ?? '')), clash: one && other ? [one, other] : undefined };
}

/** Makes a reader like `toLabels` that keeps `Round 1` and `Heat 1` apart if these games have both. */
export function toLabelsAmong(games: readonly TypedGame[]): typeof toLabels {
  const readerOf = (name: LabelName): LabelReader =>
    labelReaderFor(
      name,
      games.map((game) => String(game[name] ?? '')),
    );
  const [round, leg, table] = [readerOf('round'), readerOf('leg'), readerOf('table')];
  return (game) => ({ round: round.read(game.round), leg: leg.read(game.leg), table: table.read(game.table) });
}

/** Gives the schedule's spelling of a round that has a name, such as `Semi-final` for `semi final`. */
export type RoundFinder = (typed: string) => string | undefined;

/** Gives `undefined` if no round of the schedule has a name. */
export function roundFinderFor(schedule: readonly GameLabels[]): RoundFinder | undefined {
  const names = [...new Set(schedule.map(({ round }) => round ?? ''))].filter(isRoundName);
  if (names.length === 0) return undefined;
  const withoutHyphens = (name: string): string => labelKey(name).replace(/(?<!\d)-|-(?!\d)/g, '');
  return remembered(
    (typed) =>
      names.find((name) => labelKey(name) === labelKey(typed)) ??
      names.find((name) => withoutHyphens(name) === withoutHyphens(typed)),
  );
}

/**
 * Makes a reader that spells labels as the schedule does. It is needed only if the schedule has a round with a name, or
 * a label such as `Heat 1` whose word `toLabels` would drop. For any other schedule it gives `undefined`.
 */
export function toLabelsOfSchedule(schedule: readonly GameLabels[]): typeof toLabels | undefined {
  const wordedKey = (name: LabelName, typed: string): string =>
    `${name} ${wordShedBy(name, typed)} ${toLabel(name, typed)}`;
  const worded = new Map<string, string>();
  for (const name of LABELS) {
    for (const label of new Set(schedule.map((game) => game[name] ?? ''))) {
      if (wordShedBy(name, label)) worded.set(wordedKey(name, label), label);
    }
  }
  const findRound = roundFinderFor(schedule);
  if (worded.size === 0 && !findRound) return undefined;
  const read = (name: LabelName, typed: TypedLabel): string | null =>
    worded.get(wordedKey(name, String(typed ?? ''))) ?? toLabel(name, typed);
  return (game) => {
    const round = read('round', game.round);
    return {
      round: (round && findRound?.(round)) ?? round,
      leg: read('leg', game.leg),
      table: read('table', game.table),
    };
  };
}

/** Reads a game's labels as they were typed in a file, a flag or a program. */
export function toLabels({ round, leg, table }: TypedGame): GameLabels {
  return { round: toLabel('round', round), leg: toLabel('leg', leg), table: toLabel('table', table) };
}

export function labelsOf({ round, leg, table }: Partial<GameLabels>): GameLabels {
  return { round: round ?? null, leg: leg ?? null, table: table ?? null };
}

/** A key for comparing labels. Spacing makes no difference, except between digits: `1 1` is not `11`. */
function labelKey(label: string | null): string {
  return label === null ? '' : /^\d+$/.test(label) ? label : nameKey(label.replace(/(?<=\d) (?=\d)/g, '-'));
}

/** A key that is equal for two sets of labels exactly if they name the same game. */
export function gameKey({ round, leg, table }: GameLabels): string {
  return `${labelKey(round)} ${labelKey(leg)} ${labelKey(table)}`;
}

/** A key that is equal for all the tables of one leg. */
export function legKey(labels: GameLabels): string {
  return gameKey({ round: labels.round, leg: labels.leg, table: null });
}

/**
 * The keys of all the scopes that include this game. A scope is a set of labels with some left out, such as "round 1"
 * or "table 3", and includes every game that has those labels. Rulings and boards are given for scopes.
 */
export function scopeKeys({ round, leg, table }: GameLabels): string[] {
  const choices = (label: string | null): string[] => (label === null ? [''] : [labelKey(label), '']);
  return choices(round).flatMap((r) => choices(leg).flatMap((l) => choices(table).map((t) => `${r} ${l} ${t}`)));
}

export function countLabels(labels: GameLabels): number {
  return LABELS.filter((name) => labels[name] !== null).length;
}

/** Whether a round's label is a name, such as Final, which needs no "round" before it as 2, B and III do. */
function isRoundName(label: string): boolean {
  return /\p{L}{3}/u.test(label) && !/^[ivx]+$/i.test(label);
}

/** "Round 1", or "Final" */
export function roundTitle(round: string): string {
  return isRoundName(round) ? round : `Round ${round}`;
}

/** "round 1, leg 2, table 3" or "Final, leg 2", or "the game" if it has no label. */
export function describeGame(labels: GameLabels): string {
  const present = LABELS.filter((name) => labels[name] !== null);
  const describe = (name: LabelName): string =>
    name === 'round' && isRoundName(labels.round!) ? labels.round! : `${name} ${labels[name]}`;
  return present.map(describe).join(', ') || 'the game';
}
