// Recognises files that Joggle wrote, by their contents alone. Such a file may be overwritten, and is not mistaken for
// sheets that were saved in the wrong place.
import { VERDICTS } from '../core/scorer/verdict.ts';

/** How much of a file is examined. It is enough to reach the totals below the picture of the largest board. */
export const TELLING_BYTES = 1 << 16;

const CSV_HEADERS = [
  '(?:board,)?word,points,path',
  'board,(?:count,points|points,count,tries|count,points,tries)',
  'length,cell,face,words',
  'word,change',
  'word,verdict,points,path,reason',
  'name,words,language,.*checksum',
  'rank,.*,tie-break(?:,stage)?(?:,settled)?',
  'round,leg,table,team,player,word,typed,verdict,.*',
  'round,leg,rank,team,player,points',
  'code,round,leg,table,(?:message|team,player,typed),.*',
];

const REPORTS = [
  new RegExp(`^(?:${CSV_HEADERS.join('|')})\n`),
  /^\{"(?:provisional":|results":\[\n?(?:\{"(?:word|board)":|\]\}\n$)|removed":\[[^\]]*\],"added":\[|seed":".*","boards":\[|name":".*","words":\d+,"language":|board":"[^"]*","(?:count|points)":\d)/,
  /^\[(?:\{"word":".*?","(?:typed":"|note":"Written by )|\]\n$)/,
  /^<!doctype html>\n *<html lang="en">\n(?:.*\n){3} *<meta http-equiv="Content-Security-Policy" content="default-src 'none'; (?:style|script)-src 'unsafe-inline'/,
  /^.DAWG\r\n/,
  // The text of solve and best, of check, and of dict info.
  /^[^\s/]+\/\S*: [\d,]+ words?, [\d,]+ points?$|^board\tcount\tpoints$/m,
  new RegExp(`^.*: (?:(?:a word|on the board), -?[\\d,]+ points?|(?:${VERDICTS.join('|')}): )`),
  /^name {2,}.*\nwords {2,}[\d,]+\nlanguage /,
  // The text of score: standings, a game, warnings, or an event with none of these yet.
  /^Rank {2,}(?:Player|Team) |^ {2}1\. .*: -?[\d,]+ points?(?:; |\n {7}\S)|^Warnings\n- [a-z]+-[a-z-]+: |^Provisional: some |^(?:What is settled|There are no warnings\.)$/m,
  // Disputed words on which nobody has ruled. The limits keep a match short of TELLING_BYTES, so it is the whole file.
  /^ruling,word,.*,stake\n(?:,[^,\n]{1,30},{7}"?Written by .{1,150},-?\d{1,6}\n){0,300}$/,
];

/** Whether this is a workbook of scores as Joggle wrote it. One that a spreadsheet has saved since may hold typing. */
async function isScoresWorkbook(bytes: Uint8Array): Promise<boolean> {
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

/** Whether only Joggle writes such a file. A list of boards, words or rulings is none, since a person may type one. */
export async function isReport(bytes: Uint8Array): Promise<boolean> {
  const start = new TextDecoder().decode(bytes.subarray(0, TELLING_BYTES));
  return start.startsWith('PK\x03\x04') ? isScoresWorkbook(bytes) : REPORTS.some((pattern) => pattern.test(start));
}
