/** JSON in which the characters that a terminal would obey are written as escapes. */
export function toJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

export function toJsonLine(value: unknown): string {
  return `${toJson(value)}\n`;
}
