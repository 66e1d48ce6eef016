// Tells the titles and headings in a list of entrants from the names.

import { NUMBER_WORDS } from '../../core/scorer/labels.ts';
import { quote } from '../../core/wording.ts';
import { fail } from './roster.ts';

/** What people type before the names of a list, as in `1. Ana` or `- Ana`. */
export const LIST_MARK = /^(?:\d+[.):]|[-*•–])\s+|^\d{1,3}[.) ](?=\p{L})/u;

/** Words of titles that are hardly ever in a person's name. */
const TITLE_WORDS =
  'boggle|tournament|championships?|competition|contest|cup|league|club|school|academy|college|class|grade|year|' +
  'roster|register|registrations?|attendance|sign[- ]?ups?|entries|teams?|players|names|students|pupils|participants|' +
  'entrants|competitors|contestants|members|attendees|learners|coach|(?:mon|tues|wednes|thurs|satur)day|20\\d\\d';
/** These may also be in a name, so they show a heading only if it has no other words. */
const HEADING_WORDS =
  'table|round|group|section|division|room|pool|heat|form|period|list|total|juniors|seniors|adults|children|kids|' +
  'boys|girls|teachers|staff|guests|beginners|advanced|late|waiting|subs|substitutes|reserves|name|night';
const TITLE_WORD = new RegExp(`(?<![\\p{L}\\d])(?:${TITLE_WORDS})(?![\\p{L}\\d])`, 'iu');
const HEADING_WORD = new RegExp(`^(?:${TITLE_WORDS}|${HEADING_WORDS})\\d*$`, 'i');
/** These are headings by themselves, but with a number they stand in for names. */
export const PERSON = 'player|student|pupil|learner|participant|entrant|competitor|contestant|member|attendee|child';
const ONLY_PERSON = new RegExp(`^(?:${PERSON})$`, 'i');
const FILLER = new RegExp(`^(?:\\d+[a-z]{0,2}|[a-z]|of|the|and|no|${PERSON}|${NUMBER_WORDS.join('|')})?$`, 'i');
/** A first line may be a title if it alone has a digit or a word of occasions, is in capitals, or is a single word. */
const ODDITIES = [
  /[\d!]|\b(?:friday|sunday|spring|night|evening|fun|words?|games?|open|finals?|event)\b/i,
  /^(?=.*\p{Lu}{3})\P{Ll}*$/u,
  /^\S+$/,
];
const MAX_NAME_WORDS = 8;

export const hasTitleWord = (text: string): boolean => TITLE_WORD.test(text);

export const share = (texts: readonly string[], test: (text: string) => boolean): number =>
  texts.filter(test).length / (texts.length || 1);

/** Whether the text can only be a heading or a remark, such as `Table 1`, `Students` or `Date: 3 May`. */
export function isHeading(text: string): boolean {
  const [main = ''] = text.split(/(?<=\S) ?\(/, 1);
  const words = main.split(/[^\p{L}\d'’]+/u).filter((word) => !FILLER.test(word));
  const isAllHeading = words[0] ? words.every((word) => HEADING_WORD.test(word)) : ONLY_PERSON.test(main);
  return isAllHeading || words.length > MAX_NAME_WORDS || /(?<!^sub|^substitute|^reserve):(?: |$)/i.test(main);
}

/** A row of a list. `text` is its first cell. */
interface Line {
  text: string;
  source: string;

  hasGapAbove: boolean;
  hasGapBelow: boolean;
}

/**
 * Gives a test of whether a line is a heading, by how it differs from the other `lines`. If it may be either, the test
 * throws, unless the list `isStored`: that was accepted once, so the line is a name.
 */
export function headingTest(lines: readonly Line[], isStored: boolean): (line: Line, isFirst: boolean) => boolean {
  const names = lines.filter(({ text }) => !isHeading(text));
  const texts = names.map(({ text }) => text);
  const rare = (test: (text: string) => boolean): typeof test => {
    const isRare = texts.filter(test).length <= Math.max(1, texts.length / 3) && texts.length > 1;
    return (text) => isRare && test(text);
  };
  // What follows a name in brackets or after a dash is often a school or a class.
  const isTitle = rare((text) => hasTitleWord(text.replace(/ [(–—-].*/, '')));
  const mayBeTitle = rare(hasTitleWord);
  const oddities = ODDITIES.filter((odd) => texts.length > 3 && texts.filter((text) => odd.test(text)).length === 1);
  const isNumbered = share(texts, (text) => LIST_MARK.test(text)) > 0.5;
  const isUnbroken = names.length > 3 && names.filter(({ hasGapBelow }) => hasGapBelow).length * 2 < names.length;
  return ({ text, source, hasGapAbove, hasGapBelow }, isFirst) => {
    // A bare number may be a count, as in `16 players`.
    if (LIST_MARK.test(text)) return /^\d+ /.test(text) && isHeading(text);
    if (isHeading(text) || (isFirst && isNumbered) || ((isFirst || hasGapAbove) && isTitle(text))) return true;
    const standsOut = isFirst && ((hasGapBelow && isUnbroken) || oddities.some((odd) => odd.test(text)));
    if (isStored || !(standsOut || isTitle(text) || (isFirst && mayBeTitle(text)))) return false;
    const remedy = 'Delete it if it is a heading, or type "1. " before it if it is a name.';
    return fail(`${source}: It is not clear whether ${quote(text)} is a heading or a player. ${remedy}`);
  };
}
