// What the typist's page keeps in the browser, so that a reload or a locked phone loses nothing.

const VERSION = 1;

/**
 * Reads a stored value. One from before the format had a version is stored bare. One of a newer version is skipped, and
 * left in storage for a newer page to read.
 */
function valueIn<T>(text: string): T | undefined {
  const stored = JSON.parse(text);
  if (stored?.formatVersion === undefined) return stored;
  return stored.formatVersion === VERSION ? stored.value : undefined;
}

/**
 * A map that is kept in `localStorage`. Each value is a separate item, so that two tabs never overwrite each other's.
 */
export class KeptValues<T> {
  /** Whether the browser has refused to store something, which a reload would then lose. */
  isOnlyInMemory = false;
  readonly #values = new Map<string, T>();
  readonly #prefix: string;
  readonly #onChange: () => void;

  /** `onChange` is also called for the changes that other tabs make. */
  constructor(name: string, onChange: () => void) {
    this.#prefix = `joggle typist ${name} `;
    this.#onChange = onChange;
    this.#load();
    const reload = (): void => {
      this.#load();
      onChange();
    };
    addEventListener('storage', ({ key }) => key?.startsWith(this.#prefix) && reload());
    // A tab that a phone has frozen may have missed those events.
    addEventListener('visibilitychange', reload);
  }

  #load(): void {
    if (this.isOnlyInMemory) return;
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix));
      const stored = names.map((name) => [name.slice(this.#prefix.length), valueIn<T>(localStorage[name])] as const);
      this.#values.clear();
      for (const [key, value] of stored) if (value !== undefined) this.#values.set(key, value);
    } catch {
      this.isOnlyInMemory = true;
    }
  }

  get(key: string): T | undefined {
    return this.#values.get(key);
  }

  all(): T[] {
    return [...this.#values.values()];
  }

  set(key: string, value: T | undefined): void {
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, value);
    try {
      if (value === undefined) localStorage.removeItem(this.#prefix + key);
      else localStorage.setItem(this.#prefix + key, JSON.stringify({ formatVersion: VERSION, value }));
    } catch {
      this.isOnlyInMemory = true;
    }
    this.#onChange();
  }

  /** Changes some fields of a value, if it is still there. */
  change(key: string, fields: Partial<T>): void {
    const value = this.get(key);
    if (value) this.set(key, { ...value, ...fields });
  }
}
