import type { Tournament } from '../../core/event/event.ts';
import type { Rules } from '../../core/game/rules.ts';
import type { TypedBoard } from '../../core/referee/sheet.ts';
import type { Field } from '../grids/columns.ts';
import type { GridOptions } from '../grids/grid.ts';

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
  tournament?: Tournament;
}
