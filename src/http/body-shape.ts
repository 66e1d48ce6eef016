// A body of a few megabytes can describe millions of values, each of which takes far more memory once it is parsed.
// These checks read the bytes alone, so that such a body is refused before any of it is built.
import { thousands } from '../core/wording.ts';
import { LIMITS } from './limits.ts';
import { Problem } from './problem.ts';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\,:[]{}',
);

export function pastLimit(limit: number, what: string): Problem {
  return new Problem('too-large', `The body is past the limit of ${thousands(limit)} ${what}. Send less.`, 'body');
}

/** Throws if the JSON has too many values or is nested too deeply. Invalid JSON is left for the parser to report. */
export function checkJsonShape(text: string): void {
  /** For each list or object that is open, how many fields it has so far. */
  const fieldCounts: number[] = [];
  let containers = 0;
  let fields = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (inString) {
      if (code === BACKSLASH) index++;
      else if (code === QUOTE) inString = false;
    } else if (code === QUOTE) inString = true;
    else if (code === COMMA) values++;
    else if (code === COLON && fieldCounts.length > 0) {
      fields++;
      if (++fieldCounts[fieldCounts.length - 1]! > LIMITS.objectFields)
        throw pastLimit(LIMITS.objectFields, 'fields in one object');
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) fieldCounts.pop();
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      containers++;
      if (fieldCounts.push(0) > LIMITS.jsonDepth)
        throw pastLimit(LIMITS.jsonDepth, 'lists or objects inside one another');
    }
  }
  if (containers > LIMITS.jsonContainers) throw pastLimit(LIMITS.jsonContainers, 'lists and objects');
  if (fields > LIMITS.jsonFields) throw pastLimit(LIMITS.jsonFields, 'fields');
  if (values > LIMITS.jsonValues) throw pastLimit(LIMITS.jsonValues, 'values');
}
