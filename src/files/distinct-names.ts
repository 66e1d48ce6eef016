// Two typists may both call their file sheets.csv. Messages and the Score page tell such files apart by the same numbers.

/** The names in the same order, with a number in each one that came before: `sheets.csv`, `sheets (2).csv`. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    let number = lastNumbers.get(name) ?? 0;
    let distinct = name;
    if (number === 0) number = 1;
    else {
      while (taken.has(distinct)) distinct = name.replace(/(?:\.[^./\\]*)?$/, ` (${++number})$&`);
      taken.add(distinct);
    }
    lastNumbers.set(name, number);
    return distinct;
  });
}
