import { inParts } from '../core/collections.ts';

const ITEMS_A_PIECE = 8;

/** JSON in which the characters that a terminal would obey are written as escapes. */
export function toJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

export function toJsonLine(value: unknown): string {
  return `${toJson(value)}\n`;
}

/**
 * The text of `toJsonLine` in pieces, each with a few items of the object's lists. To hold the JSON of a large event
 * whole would double the memory that scoring it takes.
 */
export function* jsonLinePieces(object: object): Generator<string> {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined);
  yield '{';
  for (const [index, [name, value]] of entries.entries()) {
    yield `${index > 0 ? ',' : ''}${toJson(name)}:${Array.isArray(value) ? '[' : toJson(value)}`;
    if (!Array.isArray(value)) continue;
    for (const [place, items] of inParts(value, ITEMS_A_PIECE).entries())
      yield (place > 0 ? ',' : '') + toJson(items).slice(1, -1);
    yield ']';
  }
  yield '}\n';
}
