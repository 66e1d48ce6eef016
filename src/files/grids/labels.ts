// Rounds, legs and tables in free text, such as a title or a file's name.
import { LABEL_WORDS, LABELS, type LabelName, NUMBER_WORDS, ORDINALS, toLabel } from '../../core/scorer/labels.ts';

/** `findLabels` reads no further than this. */
export const LONGEST_LABELLED_TEXT = 500;

/** The letters of alphabets. With `\p{L}` and no regard to case, these patterns would be slow to compile. */
const LETTER = 'a-z\u00c0-\u1fff';
const SHORT_FORMS = Object.values(LABEL_WORDS).join('|');
/** A label's number: the `1` in `r1t2`, or else a number such as `1`, `1a`, `1.2` or `1-2`. */
const NUMBER = `\\d+(?=(?:${SHORT_FORMS})[ _-]?\\d)|\\d+(?:[a-z]|(?:[.–-]\\d\\d?)*)(?![${LETTER}\\d])`;
const END = `(?![${LETTER}\\d'’])`;

function pattern(source: string): RegExp {
  return new RegExp(`(?<![${LETTER}])(?:${source})`, 'i');
}

/** Each pattern captures a label's word and its value. `Table R1` is looked for first, or its `R1` would be a round. */
const PATTERNS = [
  ...LABELS.map((name) => [name, pattern(`(?<word>${name})[\\s:_-]+(?<value>[a-z]\\d+)${END}`)] as const),
  ...LABELS.flatMap((name) =>
    [
      `(?<word>${LABEL_WORDS[name]})[\\s.:_#-]*(?:no\\.? ?)?(?<value>${NUMBER})(?: of \\d\\d?${END})?`,
      `(?<word>${name})[\\s:_-]+(?<value>${NUMBER_WORDS.join('|')}|[a-z])${END}`,
      `(?<value>\\d+)(?:st|nd|rd|th)[ _-](?<word>${name})(?![${LETTER}])`,
      `(?<value>${ORDINALS.join('|')})[ _-](?<word>${name})(?![${LETTER}])`,
    ].map((source) => [name, pattern(source)] as const),
  ),
];

/** Labels as they were typed, with their words, so that `Heat 1` can still be told from `Round 1`. */
export type TypedLabels = Partial<Record<LabelName, string>>;

/**
 * Joins a label's word and its value, as in `Heat 1`. If `toLabel` would read the two together differently from the
 * value alone, as it may for `1a`, only the value is kept.
 */
export function typedLabel(name: LabelName, word: string, value: string): string {
  const worded = `${word} ${value}`;
  return toLabel(name, worded) === toLabel(name, value) ? worded : value;
}

/** The round, leg and table in a text such as `r1-leg2-table3`, and the text that is left. */
export function findLabels(text: string): { labels: TypedLabels; rest: string } {
  const labels: TypedLabels = {};
  let rest = text.slice(0, LONGEST_LABELLED_TEXT);
  for (const [name, labelPattern] of PATTERNS) {
    const match = labels[name] ? null : labelPattern.exec(rest);
    if (!match) continue;
    labels[name] = typedLabel(name, match.groups!.word!, match.groups!.value!);
    rest = rest.replace(labelPattern, ' ');
  }
  return { labels, rest: trimSigns(rest.replaceAll('_', ' ')) };
}

/** The labels of a text that holds nothing else, such as `== Round 2 ==`. */
export function onlyLabels(text: string): TypedLabels | undefined {
  const { labels, rest } = findLabels(text);
  const bare = !/[\p{L}\d]/u.test(rest) || / (?:words|sheets?):?$/i.exec(text)?.[0].includes(` ${rest}`);
  return bare && Object.keys(labels).length > 0 ? labels : undefined;
}

export function trimSigns(text: string): string {
  return text.replace(/[([][\s,;-]*[)\]]/g, '').replace(/^[\s,;:.|/–—-]+|[\s,;:|/–—-]+$/g, '');
}
