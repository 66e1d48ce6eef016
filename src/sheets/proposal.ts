// Rows with no header could have any of several layouts. Each layout proposes its own way to read them, and choose.ts
// picks among the proposals.
import type { Hint } from '../core/hints.ts';
import type { ClassifiedRow } from './classify.ts';
import type { Context } from './context.ts';
import type { LayoutChoice } from './options.ts';
import type { GridScope, Plan } from './plan.ts';

/** Rows with no header that share one layout: a whole grid, or the part under a heading such as `Round 2`. */
export interface Section extends GridScope {
  rows: readonly ClassifiedRow[];
  /** The first few of `rows`, which are enough to weigh the layouts against each other. */
  sample: readonly ClassifiedRow[];
  context: Context;
}

/** One way to read a section. */
export interface Proposal {
  choice: LayoutChoice;
  /**
   * How likely this reading is, in the points of evidence that classify.ts defines. `CERTAIN` if nothing else could be
   * meant.
   */
  evidence: number;
  /** Makes the plan, or throws if some row does not fit it. */
  plan(): Plan;
}

export const CERTAIN = Number.POSITIVE_INFINITY;

export const LAYOUT_HINTS: Record<LayoutChoice, Hint> = {
  columns: { when: 'the names are across the top', setting: 'layout', value: 'columns' },
  rows: { when: 'a name comes before its words', setting: 'layout', value: 'rows' },
  list: { when: "these are one player's words", setting: 'layout', value: 'list' },
};
