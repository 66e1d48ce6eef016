// Warnings about rulings, and about the files in an event's folder.
import { describeRuling, placeOf } from '../../core/referee/rulings.ts';
import type { FindingOf } from '../../core/review/findings.ts';
import { plural, quote } from '../../core/wording.ts';
import type { Wordings } from './wording.ts';

const DOUBTS: Record<FindingOf<'row-doubtful'>['doubt'], (text: string) => string> = {
  struck: (text) => `${text} is struck through, so its row does not count. Fill the cell in, or strike the whole row.`,
  hidden: () => 'This is hidden, and counts all the same. Delete it if it should not.',
  'no-value': () => 'A formula has no stored value, so it reads as blank. Open the workbook and save it again.',
  error: (text) => `A cell shows the error ${text}. Type it again, with no = or - first.`,
  swallowed: (text) => `Quotation marks make one cell of ${text}. If its lines are rows, remove the marks.`,
};

export const FOLDER_WORDINGS: Wordings<
  'forfeit-too-wide' | 'ruling-unused' | 'row-doubtful' | 'stray-file' | 'rulings-not-applied' | 'dictionary-changed'
> = {
  'forfeit-too-wide': ({ ruling, sheets, lacks }) => ({
    text: `${placeOf(ruling)}: The ruling ${describeRuling(ruling)} voids ${plural(sheets, 'typed sheet')}. Give it a row for each ${lacks} that it is meant for.`,
  }),
  'ruling-unused': ({ ruling }) => ({
    text: `${placeOf(ruling)}: The ruling ${describeRuling(ruling)} matches nothing. Check its spelling and its labels.`,
  }),
  'row-doubtful': ({ source, doubt, text = '' }) => ({ text: `${source}: ${DOUBTS[doubt](quote(text))}` }),
  'stray-file': ({ source }) => ({
    text: `${source} is not read. If it holds sheets, move it into sheets/; if not, out of the event.`,
  }),
  'rulings-not-applied': ({ source, rulings }) => ({
    text: `${source} holds ${plural(rulings, 'ruling')} that rulings.csv lacks, and is not read. Copy its rows into rulings.csv, or move it out of the event.`,
  }),
  'dictionary-changed': ({ checksum, expected }) => ({
    text: `The dictionary has changed since the event began: its checksum is ${checksum}, not ${expected}. Restore it, or put the new checksum in event.json.`,
  }),
};
