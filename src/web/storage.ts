// A browser may forbid storage, or have none left. The pages then work on, and only forget.

/** For this tab alone, or for the browser. */
type Scope = 'tab' | 'browser';

function storeFor(scope: Scope): Storage {
  return scope === 'tab' ? sessionStorage : localStorage;
}

export function recall<T>(name: string, scope: Scope = 'browser'): T | undefined {
  try {
    return JSON.parse(storeFor(scope).getItem(`joggle ${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown, scope: Scope = 'browser'): void {
  try {
    if (value === undefined) storeFor(scope).removeItem(`joggle ${name}`);
    else storeFor(scope).setItem(`joggle ${name}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** This tab's own value, so that two tabs keep two games; or else the browser's last, so that closing a tab loses nothing. */
export function recallLatest<T>(name: string): T | undefined {
  return recall<T>(name, 'tab') ?? recall<T>(name);
}

export function rememberLatest(name: string, value: unknown): void {
  remember(name, value, 'tab');
  remember(name, value);
}
