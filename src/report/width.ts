import { eastAsianWidth } from 'get-east-asian-width';

/** How many columns of a terminal the text takes. It is the default export so that it can stand in for string-width. */
export default function width(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let columns = 0;
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, '')) columns += eastAsianWidth(character.codePointAt(0)!);
  return columns;
}
