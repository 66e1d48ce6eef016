// The order in which games were played, as far as their labels and the files that hold them show it.
import { entryOf } from '../collections.ts';
import { type GameLabels, LABELS, type LabelName } from './labels.ts';
import { compareNames, nameKey } from './names.ts';

export type CompareGames = (a: GameLabels, b: GameLabels) => number;

/** The usual names of an event's last rounds, in order. They are used only where no file shows the rounds' order. */
const LAST_ROUNDS = [/quarter/i, /semi/i, /final/i];

const isNumbered = (label: string): boolean => /^\d/.test(label);

/** The order of labels that no list puts in order: numbers first, then names alphabetically, then `LAST_ROUNDS`. */
function compareUnrelated(a: string, b: string): number {
  const lateness = (label: string): number => LAST_ROUNDS.findIndex((pattern) => pattern.test(label));
  return lateness(a) - lateness(b) || compareNames(a, b);
}

/** The distinct labels in the order typed, but with the numbers sorted: `2, Final, 1` becomes `1, Final, 2`. */
function withNumbersSorted(typed: readonly string[]): string[] {
  const distinct = [...new Set(typed)];
  const numbers = distinct.filter(isNumbered).sort(compareNames).reverse();
  return distinct.map((label) => (isNumbered(label) ? numbers.pop()! : label));
}

/**
 * Merges several lists of labels into one order that agrees with all of them, as far as they agree with one another. It
 * gives each label's position in that order.
 */
function mergedOrder(lists: readonly (readonly string[])[]): Map<string, number> {
  const labels = [...new Set(lists.flat())].sort(compareUnrelated);
  const earlier = new Map<string, string[]>();
  for (const list of [labels.filter(isNumbered), ...lists.map(withNumbersSorted)]) {
    for (let index = 1; index < list.length; index++) entryOf(earlier, list[index]!, () => []).push(list[index - 1]!);
  }
  // A topological sort: a label gets its position once all the labels before it have theirs. If two lists disagree
  // about two labels, the one that is visited first goes after the other.
  const positions = new Map<string, number>();
  const visited = new Set<string>();
  const waiting = labels.reverse();
  for (let label = waiting.pop(); label !== undefined; label = waiting.pop()) {
    if (visited.has(label)) entryOf(positions, label, () => positions.size);
    else {
      visited.add(label);
      waiting.push(label);
      for (const other of earlier.get(label) ?? []) if (!visited.has(other)) waiting.push(other);
    }
  }
  return positions;
}

/**
 * Makes a function that sorts games by round, leg and table. Each list holds games in the order in which one file or
 * schedule has them. Numbers go in rising order, and rounds and legs with names, such as `Semi-final`, keep the order
 * that the lists give them.
 */
export function orderOfPlay(lists: readonly (readonly GameLabels[])[]): CompareGames {
  // The order of the rounds, legs or tables is worked out only when two games first differ in that label.
  const positions: Partial<Record<LabelName, (label: string | null) => number>> = {};
  const positionFinderFor = (name: LabelName): ((label: string | null) => number) => {
    const typed = lists.map((games) => [...new Set(games.map((game) => game[name]))].filter((label) => label !== null));
    const inOrder = name === 'table' ? [...new Set(typed.flat())].sort(compareNames) : [...mergedOrder(typed).keys()];
    const byKey = new Map<string, number>();
    const byLabel = new Map(inOrder.map((label) => [label, entryOf(byKey, nameKey(label), () => byKey.size)]));
    return (label: string | null): number =>
      label === null ? -1 : (byLabel.get(label) ?? byKey.get(nameKey(label)) ?? byKey.size);
  };
  return (a, b) => {
    for (const name of LABELS) {
      if (a[name] === b[name]) continue;
      positions[name] ??= positionFinderFor(name);
      const order = positions[name](a[name]) - positions[name](b[name]);
      if (order !== 0) return order;
    }
    return 0;
  };
}
