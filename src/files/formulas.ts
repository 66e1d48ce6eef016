// Keeps users' text in a CSV file from being a formula, by an apostrophe where a cell may begin. That is after a
// semicolon too: where the comma is the decimal sign, Excel splits a line at semicolons, even inside quotation marks.

/** Apostrophes are passed over too, so that text which has one of its own gets another, and is read back as it was. */
const FORMULA = `(?=[\\s"']*[=+\\-@＝＋－＠])`;
const UNGUARDED = new RegExp(`(?:^|;)${FORMULA}`, 'g');
const GUARDED = new RegExp(`(^|;)'${FORMULA}`, 'g');

/** A dash alone is the mark of an empty sheet, and no formula. */
export const guarded = (text: string): string => (text === '-' ? text : text.replace(UNGUARDED, "$&'"));

export const unguarded = (text: string): string => (text.includes("'") ? text.replace(GUARDED, '$1') : text);
