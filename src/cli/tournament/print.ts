import { join } from 'node:path';
import { Memo } from '../../core/memo.ts';
import { readSource } from '../../disk/dictionary.ts';
import { tell } from '../../disk/io.ts';
import { inRounds, MAX_SPARES, type Papers, papersHtml, SHEET_LAYOUTS } from '../../report/html/papers.ts';
import { describeReading, toFileReading } from '../../report/reading.ts';
import { dictionaryOfEvent } from '../../tournament/disk/dictionary.ts';
import { openEventFolder, pathsIn } from '../../tournament/disk/folder.ts';
import { writeTemplates } from '../../tournament/disk/templates.ts';
import { readDraw } from '../../tournament/folder/read.ts';
import { requireUsableBoards } from '../../tournament/seating/board-findings.ts';
import { type Layout, seatEvent } from '../../tournament/seating/seat-event.ts';
import { bomFlag, choiceFlag, command, forceFlag, listFlag, onlyArgument, wholeFlag } from '../flags.ts';
import { tellFindings } from '../warnings.ts';
import { pageFlag, writePage } from './page.ts';

function boardsOf({ games }: Layout): Papers['boards'] {
  requireUsableBoards(games);
  return games.flatMap(({ labels, board }) => (board ? { ...labels, board: board.board } : []));
}

export default command({
  name: 'tournament print',
  takes: 'FOLDER',
  describe:
    'Write one file to print before the games: the schedule, table cards, where each player sits, and word sheets. Also write a spreadsheet to type the sheets into',
  flags: {
    layout: choiceFlag(
      'layout',
      "How word sheets use paper. page (the default) has one on each page, round has a player's whole round on a page, and half has two on a page. Choose",
      SHEET_LAYOUTS,
    ),
    round: listFlag('Print only this round, such as 3 or Final. It may be repeated'),
    spares: wholeFlag('spares', 'How many spare word sheets to add, with the name left blank', 0, MAX_SPARES),
    output: pageFlag('print.html'),
    force: forceFlag,
    bom: bomFlag,
  },
  examples: [
    ['tournament print finals', 'Then open finals/print.html in a browser, and print it'],
    ['tournament print finals --layout round --spares 4', 'Use about a third as much paper, and add four spares'],
    ['tournament print finals --round Final', 'Just a round that was drawn later'],
  ],
  async run(args, { layout: sheetLayout, round: rounds, spares, output, force, bom }) {
    const folder = onlyArgument(args, 'Name one event folder, as in joggle tournament print finals.');
    const opened = openEventFolder(folder, tell);
    const { settings } = opened;
    const { event, accounts } = await readDraw(opened);
    for (const account of accounts) tell(describeReading(toFileReading(account, 'command')));
    const { alphabet } = dictionaryOfEvent(settings, readSource, () => {}).dictionary;
    const layout = seatEvent(event, alphabet, new Memo());
    const { schedule, findings } = layout.entrants!;
    tellFindings([...event.findings!, ...findings]);
    const page = papersHtml(
      { ...settings, alphabet, schedule, boards: boardsOf(layout) },
      { layout: sheetLayout, rounds, spares },
    );
    const inputs = [...Object.values(pathsIn(folder)), ...settings.dictionary];
    const remark = settings.rolled ? ' The boards are on the last pages.' : '';
    await writePage(page, { output, force }, join(folder, 'print.html'), inputs, remark);
    writeTemplates(folder, schedule, { isWanted: inRounds(schedule, rounds), bom }, tell);
  },
});
