// The names of the dictionaries that come with Joggle.

export const BUILT_IN = ['english', 'common'];

export function isBuiltIn(name: string): boolean {
  return BUILT_IN.includes(name);
}

/** What an event's settings or a room's sheets may call a built-in list as it was in release 1. Nobody can choose one. */
export function earlierNameOf(name: string): string | undefined {
  return isBuiltIn(name) ? `${name}-1` : undefined;
}

/** The built-in list that replaced this one, if this is the name of an earlier one. */
export function successorOf(name: string): string | undefined {
  return BUILT_IN.find((current) => earlierNameOf(current) === name);
}

/** Whether a name in stored data means one of Joggle's own lists, and so is no path. */
export function isStoredBuiltIn(name: string): boolean {
  return isBuiltIn(name) || successorOf(name) !== undefined;
}
