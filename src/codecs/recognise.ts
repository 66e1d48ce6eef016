// Recognises files that Joggle wrote, by their contents alone. Such a file may be overwritten, and is not mistaken for
// sheets that were saved in the wrong place.
import { RULING_COLUMNS } from '../core/referee/rulings.ts';
import { VERDICTS } from '../core/referee/verdict.ts';

/**
 * Only Joggle writes a `report`. The others are results that a person might also type: a board on each line, words in
 * alphabetical order, and rulings.
 */
export type ResultKind = 'report' | 'boards' | 'words' | 'rulings';

/** How much of a file is examined. It is enough to reach the totals below the picture of the largest board. */
export const TELLING_BYTES = 1 << 16;

const CSV_HEADERS = [
  '(?:board,)?word,points,path',
  'board,(?:count,points|points,count,tries|count,points,tries)',
  'word,verdict,points,path,reason',
  'name,words,language,.*checksum',
  'rank,.*,tie-break(?:,stage)?(?:,settled)?',
  'round,leg,table,team,player,word,typed,verdict,.*',
  'round,leg,rank,team,player,points',
  'code,round,leg,table,(?:message|team,player,typed),.*',
];

const REPORTS = [
  new RegExp(`^(?:${CSV_HEADERS.join('|')})\n`),
  /^\{"(?:provisional":|results":\[|seed":".*","boards":\[|name":".*","words":\d|board":"[^"]*","(?:count|points)":\d)/,
  /^\[(?:\{"word":".*?","(?:typed":"|note":"Written by )|\]\n$)/,
  /^<!doctype html>\n *<html lang="en">\n(?:.*\n){3} *<meta http-equiv="Content-Security-Policy"/,
  /^.DAWG\r\n/,
  // The text of solve and best, of check, and of dict info.
  /^[^\s/]+\/\S*: [\d,]+ words?, [\d,]+ points?$|^board\tcount\tpoints$/m,
  new RegExp(`^.*: (?:(?:a word|on the board), -?[\\d,]+ points?|(?:${VERDICTS.join('|')}): )`),
  /^name {2,}.*\nwords {2,}[\d,]+\nlanguage /,
  // The text of score: standings, a game, a list of paragraphs, or an event with none of these yet.
  /^Rank {2,}(?:Player|Team) |^ {2}1\. .*: -?[\d,]+ points?\b|^(?:Warnings|Rulings|Matches)\n- |^Provisional: some |^(?:What is settled|There are no warnings\.)$/m,
];

/** Whole lines, in the notation that `roll` writes. */
const BOARD_LINE = /^(?:\{"board":")?[^\s,;"/]+\/[^\s,;"]*(?:"\})?$/;

function listKind(start: string): ResultKind | undefined {
  if (/^\["\p{Ll}+"[,\]]/u.test(start)) return 'words';
  const [first = '', ...others] = start.split('\n').slice(0, -1);
  const linesUnder = (header: string): string[] => (first === header && others[0] ? others : [first, ...others]);
  if (linesUnder('board').every((line) => BOARD_LINE.test(line))) return 'boards';
  const words = linesUnder('word');
  // Only words of a to z are compared, because other letters are sorted in the order of their own alphabet.
  const plain = words.filter((word) => /^[a-z]+$/.test(word));
  const inOrder = plain.every((word, index) => index === 0 || plain[index - 1]! < word);
  return inOrder && words.every((word) => /^\p{Ll}+$/u.test(word)) ? 'words' : undefined;
}

/** The kind of Joggle's output that starts with this text, or `undefined` if Joggle writes nothing like it. */
export function resultKind(text: string): ResultKind | undefined {
  const start = text.slice(0, TELLING_BYTES).replace(/^\ufeff/, '');
  if (start.startsWith(RULING_COLUMNS.join())) return 'rulings';
  return REPORTS.some((pattern) => pattern.test(start)) ? 'report' : listKind(start);
}

/** Whether this is a workbook of scores as Joggle wrote it. One that a spreadsheet has saved since may hold typing. */
export async function isScoresWorkbook(bytes: Uint8Array): Promise<boolean> {
  const { unzipSync, strFromU8 } = await import('fflate');
  const LIST_OF_TABS = 'xl/workbook.xml';
  const FIRST_TABS = ['Teams', 'Players', 'Words']
    .map((name, index) => `<sheet r:id="rId${index + 1}" sheetId="${index + 1}" name="${name}"/>`)
    .join('');
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => name === LIST_OF_TABS && Math.max(size, originalSize) < TELLING_BYTES,
    });
    return strFromU8(parts[LIST_OF_TABS] ?? new Uint8Array()).includes(`<sheets>${FIRST_TABS}`);
  } catch {
    return false;
  }
}

/** Whether this is a file that only Joggle writes, as text or as a workbook. */
export async function isReport(bytes: Uint8Array): Promise<boolean> {
  const start = new TextDecoder().decode(bytes.subarray(0, TELLING_BYTES));
  return start.startsWith('PK\x03\x04') ? isScoresWorkbook(bytes) : resultKind(start) === 'report';
}
