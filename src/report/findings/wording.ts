// What the files of this folder share. Each of them puts some kinds of finding into words.

import type { Hint } from '../../core/hints.ts';
import type { HouseRules } from '../../core/rules/rules.ts';
import type { Finding, FindingOf } from '../../review/findings.ts';

/** A finding in words, before the game's labels and the hints are added. */
export interface Wording {
  text: string;
  /** A shorter text for a reader who already has the paper in hand. */
  question?: string;
  /** The text for the desk, if the usual one says to edit a file. */
  atDesk?: string;
  typed?: string;
  suggestion?: string;
  hints?: readonly Hint[];
}

/** How each of some kinds of finding is worded. */
export type Wordings<K extends Finding['kind']> = {
  [Kind in K]: (finding: FindingOf<Kind>, rules: HouseRules) => Wording;
};

/** The desk changes no typist's file, so this is its remedy for one that is wrong. */
export const REPLACE_THE_FILE =
  'take its file out of the event, and type its sheets at the desk or drop a new copy on Judge, under Typed files';

/** The wording of a cause whose remedy at the desk differs from the usual one. */
export function withRemedy(cause: string, usual: string, atDesk: string): Wording {
  return { text: `${cause} ${usual}`, atDesk: `${cause} ${atDesk}` };
}

/** " (sheets.csv:4)", or nothing. */
export function inBrackets(source: string | null | undefined): string {
  return source ? ` (${source})` : '';
}

export function remedyForStranger(individuals: boolean): string {
  return `Correct the name, or ${individuals ? 'enter the player late' : 'add a substitute'}.`;
}
