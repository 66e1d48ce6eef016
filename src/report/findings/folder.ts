// Warnings about rulings, and about the files in an event's folder.
import { describeRuling, placeOf } from '../../core/scorer/rulings.ts';
import { plural, quote } from '../../core/wording.ts';
import type { FindingOf } from '../../review/findings.ts';
import { type Wordings, withRemedy } from './wording.ts';

const DOUBTS: Record<FindingOf<'row-doubtful'>['doubt'], (text: string) => [cause: string, remedy: string]> = {
  struck: (text) => [
    `${text} is struck through, so its row does not count.`,
    'Fill the cell in, or strike the whole row.',
  ],
  hidden: () => ['This is hidden, and counts all the same.', 'Delete it if it should not.'],
  covered: (text) => [`${text} lies under a merged cell, and counts all the same.`, 'Unmerge the cell to see it.'],
  'no-value': () => ['A formula has no stored value, so it reads as blank.', 'Open the workbook and save it again.'],
  error: (text) => [`A cell shows the error ${text}.`, 'Type it again, with no = or - first.'],
  swallowed: (text) => [`Quotation marks make one cell of ${text}.`, 'If its lines are rows, remove the marks.'],
  'blank-ruling': (text) => [
    `${text} has no ruling, so its row does nothing.`,
    'If it has the one above, type that in.',
  ],
  'contrary-note': (text) => [
    `The ruling counts as it is typed, though its note says ${text}.`,
    'Delete a ruling that no longer holds, and give points their + or -.',
  ],
};

function whyUnused({ ruling, meant, fits }: FindingOf<'ruling-unused'>): string {
  if (fits) return `fits ${fits} queries, and so closes none. Confirm each by its own game and player, or by its id.`;
  if (ruling.ruling === 'confirm')
    return 'matches no query. Check its spelling and its labels, unless its query has gone.';
  const ask = meant ? `Is it meant for ${quote(meant)} on a typed sheet? ` : '';
  return `matches nothing. ${ask}Check its spelling and its labels.`;
}

export const FOLDER_WORDINGS: Wordings<
  | 'sheets-forfeited'
  | 'ruling-unused'
  | 'row-doubtful'
  | 'stray-file'
  | 'rulings-not-applied'
  | 'rulings-missing'
  | 'journal-conflicts'
  | 'dictionary-changed'
> = {
  'sheets-forfeited'({ ruling, sheets, lacks }) {
    const cause = `The ruling ${describeRuling(ruling)} voids ${plural(sheets, 'typed sheet')}.`;
    const remedy = lacks ? `Give it a row for each ${lacks} that it is meant for.` : 'Remove it if those words count.';
    const atDesk = lacks
      ? `If it is meant for one ${lacks}, take it back, and forfeit only that ${lacks} on Judge, under Players.`
      : 'Is that meant?';
    return withRemedy(`${placeOf(ruling)}: ${cause}`, remedy, atDesk);
  },
  'ruling-unused'(finding) {
    const { ruling, fits } = finding;
    const opening = `${placeOf(ruling)}: The ruling ${describeRuling(ruling)}`;
    const text = `${opening} ${whyUnused(finding)}`;
    if (fits) return { text, atDesk: `${opening} fits ${fits} queries, and so closes none. Answer each of them here.` };
    return { text, atDesk: `${text} If one is wrong, make the ruling again on the Judge screen.` };
  },
  'row-doubtful'({ source, doubt, text = '' }) {
    const [cause, remedy] = DOUBTS[doubt](quote(text));
    return withRemedy(
      `${source}: ${cause}`,
      remedy,
      'If a board, ruling or player is missing or wrong for it, put that right at the desk.',
    );
  },
  'stray-file': ({ source }) => ({
    text: `${source} is not read. If it holds sheets, move it into sheets/; if not, out of the event.`,
    atDesk: `${source} is in the event's folder, and is not read. If it holds sheets, drop it on Judge, under Typed files.`,
  }),
  'rulings-not-applied': ({ source, rulings }) => ({
    text: `${source} holds ${plural(rulings, 'ruling')} that rulings.csv lacks, and is not read. Copy its rows into rulings.csv, or move it out of the event.`,
    atDesk: `${source} is in the event's folder, and is not read. It holds ${plural(rulings, 'ruling')}. Make any that should count on the Judge screen.`,
  }),
  'rulings-missing': () => ({
    text: 'rulings.csv is missing, so any rulings that it held are lost. Put it back or, if it held none, make one whose only line is "ruling,word".',
    atDesk:
      "The event's folder has lost its rulings.csv. The desk's own rulings still count. If the file held others, make them again on the Judge screen.",
  }),
  'journal-conflicts'({ source, lines }) {
    const cause = `${source} is a conflicted copy of the desk's journal, and is not read. It has ${plural(lines, 'line')} that journal.jsonl lacks, so some typing may not count.`;
    return {
      text: `${cause} If the copy is the right one, stop the desk and swap the two names. Then make the missing edits again at the desk, and move the other file out of the event.`,
      atDesk: `${cause} If another desk is open on this event, close it. Check History, and type again whatever is missing.`,
    };
  },
  'dictionary-changed': ({ checksum, expected }) => ({
    text: `The dictionary has changed since the event began: its checksum is ${checksum}, not ${expected}. Restore it, or put the new checksum in event.json.`,
    atDesk:
      'The dictionary has changed since the event began, and every sheet is scored with the changed one. If that is not meant, put the old one back.',
  }),
};
