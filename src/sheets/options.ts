import type { Rules } from '../core/rules/rules.ts';
import type { GameLabels } from '../core/scorer/labels.ts';
import type { TypedBoard } from '../core/scorer/sheet.ts';
import type { Field } from '../files/grids/columns.ts';
import type { GridOptions } from '../files/grids/grid.ts';

export const LAYOUTS = ['rows', 'columns', 'list'] as const;

/** The layouts of a file with no header, as a user names them. */
export type LayoutChoice = (typeof LAYOUTS)[number];

/** How the user wants files read that could be read in more than one way. */
export interface ReadingChoices extends GridOptions {
  /** How to read a file that has no header. */
  layout?: LayoutChoice;
  /** What a column holds, by its header in lower case. */
  columns?: ReadonlyMap<string, Field>;
  /** Whether folders such as `Red/` name teams. If it is not given, that is an assumption. */
  teamFolders?: boolean;
}

/** The user's choices, and what is known of the event before its sheets are read. */
export interface ReadOptions extends ReadingChoices {
  /** Whether the text is in the dictionary. */
  isWord(text: string): boolean;
  rules?: Rules;
  boards?: readonly TypedBoard[];
  /** The labels of every seat, if there is a schedule. */
  schedule?: readonly GameLabels[];
  /** Whether a player of this name is on the roster, if there is one. */
  isEntrant?(player: string): boolean;
}
