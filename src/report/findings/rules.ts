// Warnings about files of sheets that are scored by other rules than their own.
import { listed, plural, quote } from '../../core/wording.ts';
import { type Wordings, withRemedy } from './wording.ts';

/** Rules such as `reuse: yes`, which Joggle spelled itself. `quote` would cut a long one short. */
const inQuotes = (rules: readonly string[]): string => listed(rules.map((rule) => `"${rule}"`));

const andOtherFiles = (files: number): string =>
  files > 1 ? ` The same goes for ${plural(files - 1, 'other file')}.` : '';

const EVENT_RULES = "An event's rules and dictionary hold for all its sheets.";

export const RULES_WORDINGS: Wordings<'rules-overruled' | 'rules-borrowed'> = {
  'rules-overruled'({ source, files, isTournament, stated, used, dictionary }) {
    const causes = [
      stated.length > 0 && `The file says ${inQuotes(stated)}, but is scored with ${inQuotes(used)}.`,
      dictionary && `The file asks for the dictionary ${quote(dictionary)}, but the one in use has other words.`,
    ];
    const remedy = isTournament
      ? `${EVENT_RULES} For the file's own result, score it apart from the event.`
      : stated.length > 0
        ? "Your own choices come first. For the file's own result, leave them out."
        : "For the file's own result, score it with the dictionary that its games were played with.";
    return withRemedy(
      `${source}: ${causes.filter(Boolean).join(' ')}`,
      remedy + andOtherFiles(files),
      EVENT_RULES + andOtherFiles(files),
    );
  },
  'rules-borrowed': ({ source, files, statedAt, used }) => ({
    text: `${source} states no rules, and is scored with ${inQuotes(used)}, as ${statedAt} says. If its games had other rules, score it apart.${andOtherFiles(files)}`,
  }),
};
