/** The map's value for this key. If there is none yet, `make` creates one and it is stored in the map. */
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

/**
 * A binary search for the first index below `count` that passes the test. It gives `count` if none does. Once an index
 * passes, every later one must pass too.
 */
export function firstPlaceWhere(count: number, passes: (place: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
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

/** Wraps `read` so that it runs only once for each text. Use it where text repeats, as labels do in a long file. */
export function remembered<V>(read: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => entryOf(known, text, () => read(text));
}

/**
 * Splits the items into as few parts as possible, with at most `most` items in each. The items are spread evenly, so 11
 * items at 10 a part give parts of 6 and 5.
 */
export function inParts<T>(items: readonly T[], most: number): T[][] {
  const size = Math.ceil(items.length / Math.ceil(items.length / most));
  const parts = groupBy(items.keys(), (index) => Math.floor(index / size));
  return [...parts.values()].map((indexes) => indexes.map((index) => items[index]!));
}
