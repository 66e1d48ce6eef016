// Points by letter as one line of text, such as `q=10,z=8`, for a flag, a link or a form.
import { JoggleError } from '../errors.ts';
import { quote } from '../wording.ts';
import { expectedInstead, type LetterPoints } from './rules.ts';

export const LETTER_POINTS_EXAMPLE = 'q=10,z=8';

export function parseLetterPoints(text: string): LetterPoints {
  const entries = text
    .replace(/ ?[=:] ?/g, '=')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((entry) => /^(.+)=(\d*\.?\d+)$/.exec(entry));
  const table = Object.fromEntries(entries.map((entry) => [entry?.[1] ?? '', Number(entry?.[2])]));
  const hasEachOnce = entries.length > 0 && Object.keys(table).length === entries.length;
  if (hasEachOnce && !expectedInstead('letterPoints', table)) return table;
  throw new JoggleError(
    'bad-rules',
    `Points by letter can't be ${quote(text)}. Give each letter once, with points from 0 to a million, as in ${LETTER_POINTS_EXAMPLE}.`,
  );
}

export function formatLetterPoints(table: LetterPoints): string {
  // An empty table makes every letter worth 1, but empty text would mean that there is no table.
  return (
    Object.entries(table)
      .map(([letter, points]) => `${letter}=${points}`)
      .join(',') || 'a=1'
  );
}
