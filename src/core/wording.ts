// Small helpers for putting numbers, lists and users' text into the sentences of messages.

/** Users' text for a message: quoted, on one line, and cut short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}…` : text);
}

/** Writes 1234567 as 1,234,567. `toLocaleString` is avoided because setting it up slows every start of the command. */
export function thousands(count: number): string {
  return String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${thousands(count)} ${count === 1 ? noun : nouns}`;
}

/** "a, b and c" */
export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/**
 * A list that is cut short after `shown` items: "a, b and 3 more". If only one item would be left out, the list is
 * given whole, since "1 more" takes as much room as the item.
 */
export function listedBriefly(items: readonly string[], shown: number): string {
  const leftOut = items.length - shown;
  return listed(leftOut > 1 ? [...items.slice(0, shown), `${thousands(leftOut)} more`] : items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 1st, 2nd, 3rd, 11th */
export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['th', 'st', 'nd', 'rd'][number % 10]) || 'th'}`;
}

/** Makes users' text safe for a terminal: escapes, line breaks and marks that reverse the text's direction become �. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, '�');
}

/** Text that was copied from a terminal, or piped from another program, may bring its colour codes along. */
export function withoutColours(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: this is what it removes
  return text.replace(/\x1b\[[\d;:]*[mK]/g, '');
}
