/** The map's value for this key, which `make` supplies the first time. */
export function entryOf<K, V>(
  map: Pick<Map<K, V>, 'get'> & { set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** Node 20 has no `Map.groupBy`. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) entryOf(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let leader: [item: T, score: number] | undefined;
  for (const item of items) {
    const points = score(item);
    if (!leader || points > leader[1]) leader = [item, points];
  }
  return leader?.[0];
}

/** `read`, remembering its answers. For text that repeats, such as the labels of a long file. */
export function remembered<V>(read: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => entryOf(known, text, () => read(text));
}
