import { JoggleError } from '../core/errors.ts';
import { LINE_END } from './text.ts';

/** `name` is the file's name, for the error message. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split(LINE_END).length}` : '';
    const isAfterBackslash = position !== undefined && text[Number(position) - 1] === '\\';
    const remedy = isAfterBackslash
      ? 'Write a path with forward slashes, as in "lists/club.dawg", and any other backslash twice.'
      : 'Check for a missing or extra comma or bracket, and put names in straight double quotes.';
    throw new JoggleError('bad-file', `${name}${line}: This is not valid JSON. ${remedy}`);
  }
}
