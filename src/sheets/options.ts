import * as z from 'zod/mini';
import { option, type ValuesOf } from '../core/options.ts';
import type { Rules } from '../core/rules/rules.ts';
import type { GameLabels } from '../core/scorer/labels.ts';
import type { TypedBoard } from '../core/scorer/sheet.ts';
import { type Field, toChosenColumns } from '../files/grids/columns.ts';
import type { GridOptions } from '../files/grids/grid.ts';

/** How the user wants files read that could be read in more than one way. */
export const READING_OPTIONS = {
  layout: option(
    z.enum(['rows', 'columns', 'list']),
    'How to read a file that has no header: rows, columns or list. By default, its contents decide',
  ),
  column: option(z.array(z.string()), 'What a column holds, as in player=Contestant or ignore=Typist'),
  encoding: option(z.string(), 'The encoding of text files that are not Unicode, such as macintosh'),
  teamFolders: option(z.boolean(), "Folders of players' files name their teams, as they do by default"),
};

type ReadingOptions = ValuesOf<typeof READING_OPTIONS>;

/** The layouts of a file with no header, as a user names them. */
export type LayoutChoice = NonNullable<ReadingOptions['layout']>;

export interface ReadingChoices extends GridOptions, Omit<ReadingOptions, 'column'> {
  /** What a column holds, by its header in lower case. */
  columns?: ReadonlyMap<string, Field>;
}

/** The choices among a command's flags or a request's fields. */
export function readingChoicesIn(options: ReadingOptions): ReadingChoices {
  const chosen = Object.entries(options).filter(([name]) => Object.hasOwn(READING_OPTIONS, name));
  const { column, ...others }: ReadingOptions = Object.fromEntries(chosen);
  return { ...others, offersEncoding: true, columns: toChosenColumns(column) };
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
