import { errorAt, type JoggleError } from '../core/errors.ts';

export const MEGABYTE = 1_000_000;

export function tooLarge(name: string, limit: number): JoggleError {
  const message = `The file is past the limit of ${Math.floor(limit / MEGABYTE)} MB. Check that it is the right one, or split it.`;
  return errorAt(name, 'too-large', message);
}
