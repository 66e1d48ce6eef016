// The secret keys that let the organiser, the typists and the projector use the desk.
import { createHash, timingSafeEqual } from 'node:crypto';
import { JoggleError } from '../../core/errors.ts';
import { randomCode } from '../../core/random.ts';
import type { Role } from '../protocol.ts';
import { readPrivate, writePrivate } from './private-files.ts';

/** This many characters hold 100 random bits: too many to guess, and few enough for a small QR code. */
const KEY_LENGTH = 20;

const ROLES = ['organiser', 'typist', 'projector'] as const;

export const digestOf = (secret: string): Buffer => createHash('sha256').update(secret).digest();

interface StoredKeys extends Partial<Record<Role, string>> {
  /** The hash of a typists' key that came from the environment, and that the organiser has since replaced. */
  retired?: string;
}

/** A key for each role. Those that the desk makes are kept in the folder, so that links outlast a restart. */
export class Keys {
  readonly #folder: string;
  readonly #fromEnvironment: Partial<Record<Role, string>>;
  #stored: StoredKeys;
  #digests: [Role, Buffer][] = [];

  /** The desk makes a key for each role that has none, either from the environment or from an earlier start. */
  constructor(folder: string, fromEnvironment: Partial<Record<Role, string>>) {
    if (fromEnvironment.organiser && fromEnvironment.organiser === fromEnvironment.typist) {
      throw new JoggleError('bad-usage', "The organiser's key and the typists' are the same. Give each its own.");
    }
    if (Object.values(fromEnvironment).some((key) => key && !/^[!-~]+$/.test(key))) {
      throw new JoggleError(
        'bad-usage',
        'A key holds a space or a letter that a request cannot carry. Use letters and digits.',
      );
    }
    this.#folder = folder;
    this.#fromEnvironment = fromEnvironment;
    const stored = readPrivate(folder, 'keys');
    this.#stored = Object.fromEntries(Object.entries(stored).filter(([, value]) => typeof value === 'string' && value));
    const lacking = ROLES.filter((role) => !this.keyFor(role));
    if (lacking.length > 0) this.#store(Object.fromEntries(lacking.map((role) => [role, randomCode(KEY_LENGTH)])));
    this.#hashKeys();
  }

  /** Keys are compared by their hashes, because `timingSafeEqual` needs two values of the same length. */
  #hashKeys(): void {
    this.#digests = ROLES.map((role) => [role, digestOf(this.keyFor(role))]);
  }

  #store(changes: StoredKeys): void {
    writePrivate(this.#folder, 'keys', { ...this.#stored, ...changes });
    this.#stored = { ...this.#stored, ...changes };
  }

  keyFor(role: Role): string {
    const given = this.#fromEnvironment[role];
    const isRetired = role === 'typist' && given && digestOf(given).toString('hex') === this.#stored.retired;
    return (!isRetired && given) || this.#stored[role] || '';
  }

  roleOf(key: string): Role | undefined {
    const digest = digestOf(key);
    return this.#digests.find(([, known]) => timingSafeEqual(known, digest))?.[0];
  }

  replaceTypistKey(): void {
    const { typist: given } = this.#fromEnvironment;
    this.#store({ typist: randomCode(KEY_LENGTH), ...(given && { retired: digestOf(given).toString('hex') }) });
    this.#hashKeys();
  }
}
