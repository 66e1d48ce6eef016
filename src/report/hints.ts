// Hints in the terms of whoever reads them.
import type { JoggleError } from '../core/errors.ts';
import type { Hint, Setting } from '../core/hints.ts';

/**
 * Who is reading: someone at a terminal, a program that calls the API or the library, someone on the page for scoring,
 * or the organiser at the desk.
 */
export type Front = 'command' | 'api' | 'page' | 'library' | 'desk';

/** What the controls of the page for scoring are called. The page takes its labels from here. */
export const CONTROLS = {
  board: 'Or one board for every game',
  boards: 'Boards',
  rulings: 'Rulings',
  layout: 'Layout of a file with no header',
  column: 'What a column holds',
  teamFolders: 'Folders name teams',
  encoding: 'Encoding of text files',
};

/** The same for the desk's screen that changes the draw. */
export const DRAW_CONTROLS = {
  allowProvisional: 'Draw from provisional standings',
  extra: 'Show an extra round',
  fromRound: 'The first round that has not begun',
  place: 'A play-off for the place',
};

const ALL_CONTROLS: Record<Setting, string> = { ...CONTROLS, ...DRAW_CONTROLS, dictionary: 'Dictionary' };

/** What the page for scoring calls each value of `layout`. */
export const LAYOUT_CHOICES: Record<string, string> = {
  columns: 'Names across the top',
  rows: 'A name first on each line',
  list: "One player's words",
};

export function flagOf(setting: Setting): string {
  return `--${setting === 'dictionary' ? 'dict' : setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function asFlag({ setting, value }: Hint): string {
  const flag = flagOf(setting);
  if (value === false) return `add ${flag.replace('--', '--no-')}`;
  if (value === undefined) return `use ${flag}`;
  return `add ${flag} ${/^[\w=.-]+$/.test(value) ? value : JSON.stringify(value)}`;
}

function asField({ setting, value }: Hint): string {
  return value === undefined ? `use the field "${setting}"` : `set "${setting}" to ${JSON.stringify(value)}`;
}

function asControl({ setting, value }: Hint): string {
  const control = `"${ALL_CONTROLS[setting]}"`;
  if (value === false) return `untick ${control}`;
  if (value === undefined) return `use ${control}`;
  if (setting === 'column') return `type ${value} under ${control}`;
  return `choose "${(setting === 'layout' && LAYOUT_CHOICES[value]) || value}" under ${control}`;
}

const ACTIONS: Record<Exclude<Front, 'library' | 'desk'>, (hint: Hint) => string> = {
  command: asFlag,
  api: asField,
  page: asControl,
};

/** The text, and then a sentence for each hint, such as "If the names are across the top, add --layout columns." */
export function withHints(text: string, hints: readonly Hint[], front: Front): string {
  // The library and the desk have none of these settings.
  if (hints.length === 0 || front === 'library' || front === 'desk') return text;
  return [text, ...hints.map((hint) => `If ${hint.when}, ${ACTIONS[front](hint)}.`)].join(' ');
}

export function describeError({ message, hints }: JoggleError, front: Front): string {
  return withHints(message, hints, front);
}
