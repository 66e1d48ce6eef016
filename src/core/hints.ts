/**
 * An option that each front end offers in its own way: the command line as a flag, the HTTP API as a field of a
 * request, and the pages as a control.
 */
export type Setting =
  | 'board'
  | 'boards'
  | 'rulings'
  | 'layout'
  | 'column'
  | 'teamFolders'
  | 'encoding'
  | 'dictionary'
  | 'allowProvisional'
  | 'extra'
  | 'fromRound'
  | 'place';

/**
 * A suggestion to try a setting, which goes with an error or a warning. The core's messages never name a setting
 * themselves, since only the front end knows what its users call it.
 */
export interface Hint {
  /** Completes "If …", as in "the names are across the top". */
  when: string;
  setting: Setting;
  /** Such as `columns` for a layout, or `word=Answer` for a column. `false` turns a setting off. */
  value?: string | false;
}
