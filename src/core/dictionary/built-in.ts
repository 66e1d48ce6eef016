// The names and editions of the dictionaries that come with Joggle.

export const BUILT_IN = ['english', 'common'];

export function isBuiltIn(name: string): boolean {
  return BUILT_IN.includes(name);
}

/** The checksums of each edition of the built-in lists, from edition 1 to today's. Release 2 had edition 2. */
export const EDITIONS: readonly Record<string, string>[] = [
  { english: '2c6b6527', common: '227032be' },
  { english: '94798319', common: '28ef9be9' },
  { english: 'dd083c80', common: '27ad64d8' },
];

/** Stored data may call edition 1 `english-1` or `common-1`, which nobody can choose. This gives the list's own name. */
export function successorOf(name: string): string | undefined {
  return BUILT_IN.find((current) => `${current}-1` === name);
}

/** Whether a name in stored data means one of Joggle's own lists, and so is no path. */
export function isStoredBuiltIn(name: string): boolean {
  return isBuiltIn(name) || successorOf(name) !== undefined;
}
