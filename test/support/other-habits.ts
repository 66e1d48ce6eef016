// A second set of typing habits, written without a look at the reader. The names and games are made up.
// A clear habit has one sensible reading. The others are slips or ambiguous layouts, and `games` is what the paper says.

import { formatBoard } from '../../src/core/board/board.ts';
import { diceNamed, rollBoard } from '../../src/core/dice/dice.ts';
import { pick, type Random, shuffled } from '../../src/core/random.ts';
import { earlierList } from '../../src/disk/dictionary.ts';
import { solve } from '../../src/index.ts';
import { ods, odsCell, odsRow, xlsxCell, xlsxParts, xlsxRow, zipped } from './workbooks.ts';

type Sheet = { player: string; team?: string; words: string[] };
type Game = { round: string; leg: string; table: string; board: string; sheets: Sheet[] };
type Files = Record<string, string | Uint8Array>;
type Cell = string | number;
type Shape = { rounds?: number; legs?: number; tables?: number; names?: string[]; teams?: boolean };
type Habit = { isClear: boolean; type(random: Random): { games: Game[]; files: Files } };

const common = earlierList('common-1')!;
const FIRST = 'Amara Bjørn Chloé Dmitri Esi Farouk Giulia Hyun-woo Ines Jamal Keiko Luis Maeve Nikhil'.split(' ');
const LAST = "Okafor Lindqvist O'Brien Nguyen Haddad McAllister Rossi Peña Kowalski Tanaka Mbeki Singh".split(' ');
const FULL = LAST.map((last, at) => `${FIRST[at]} ${last}`);
const SURNAME_FIRST = LAST.map((last, at) => `${last}, ${FIRST[at]}`);
const WORD_NAMES = 'Rose Will Grace Mark Dawn Hope Pat Ray'.split(' ');
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

function richBoard(random: Random) {
  for (;;) {
    const board = rollBoard(diceNamed('classic'), random);
    const words = solve(board, { dictionary: common }).words.map(({ word }) => word);
    if (words.length >= 60) return { board: formatBoard(board), words };
  }
}

/** Three players a table. Each shares a word with each of the others, and may share more by chance. */
function play({ rounds = 1, legs = 1, tables = 1, names, teams }: Shape, random: Random): Game[] {
  const players = shuffled(names ?? pick([FIRST, FULL], random), random);
  const spell = pick(
    [(w: string) => w, (w: string) => w.toUpperCase(), (w: string) => w[0].toUpperCase() + w.slice(1)],
    random,
  );
  const isOneBoard = random(2) === 0;
  return upTo(rounds).flatMap((round) =>
    upTo(legs).flatMap((leg) => {
      const first = richBoard(random);
      return upTo(tables).map((table) => {
        const { board, words } = isOneBoard ? first : richBoard(random);
        const pool = shuffled(words, random).slice(0, 45);
        const sheets = [0, 1, 2].map((seat) => {
          const own = shuffled(pool.slice(3), random).slice(0, 5 + random(5));
          return {
            player: players[(table - 1) * 3 + seat],
            ...(teams && { team: ['Otters', 'Herons', 'Badgers'][seat] }),
            words: shuffled([pool[seat], pool[(seat + 1) % 3], ...own], random).map(spell),
          };
        });
        return { round: `${round}`, leg: `${leg}`, table: `${table}`, board, sheets };
      });
    }),
  );
}

const habit =
  (isClear: boolean) =>
  (shape: Shape, write: (games: Game[]) => Files): Habit => ({
    isClear,
    type(random) {
      const games = play(shape, random);
      return { games, files: write(games) };
    },
  });
const clear = habit(true);
const trap = habit(false);

const quoted = (cell: Cell) => (/[",;\n]/.test(`${cell}`) ? `"${`${cell}`.replaceAll('"', '""')}"` : cell);
const padded = (rows: Cell[][]) =>
  rows.map((row) => upTo(Math.max(...rows.map((r) => r.length))).map((n) => row[n - 1] ?? ''));
const csv = (rows: Cell[][], mark = ',') =>
  padded(rows)
    .map((row) => `${row.map(quoted).join(mark)}\r\n`)
    .join('');
const text = (...lines: unknown[]) => `${lines.flat(9).join('\n')}\n`;
const all = (games: Game[]) => games.flatMap(({ sheets, ...game }) => sheets.map((sheet) => ({ ...game, ...sheet })));
const each = <T, V>(list: T[], entry: (item: T, at: number) => [string, V]) => Object.fromEntries(list.map(entry));
const spaced = (s: Sheet) => s.words.join(' ');
const commas = (s: Sheet) => s.words.join(', ');
const line = (s: Sheet) => `${s.player}: ${commas(s)}`;
const block = (s: Sheet) => [s.player, ...s.words, ''];
const across = (s: Sheet) => [s.player, ...s.words];
const turned = (columns: Cell[][]) => padded(columns)[0].map((_, at) => columns.map((column) => column[at] ?? ''));
const down = (sheets: Sheet[]) => turned(sheets.map(across));
const stamp = (at: number) => `3/14/2026 10:${10 + at}:07`;
const email = (at: number) => `player${at}@example.org`;
const wordHeads = (sheets: Sheet[]) => upTo(Math.max(...sheets.map((s) => s.words.length))).map((n) => `Word ${n}`);

/** A workbook with a tab for each entry. */
function book(tabs: Record<string, Cell[][]>) {
  const cell = (c: Cell) => (typeof c === 'number' ? `<c><v>${c}</v></c>` : c || '<c/>');
  const names = Object.keys(tabs);
  const links = names.map(
    (_, at) => `<Relationship Id="s${at}" Type="x/worksheet" Target="worksheets/${at + 1}.xml"/>`,
  );
  return zipped({
    ...xlsxParts(''),
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...each(names, (name, at) => [
      `xl/worksheets/${at + 1}.xml`,
      `<worksheet><sheetData>${tabs[name].map((row) => xlsxRow(row.map(cell))).join('')}</sheetData></worksheet>`,
    ]),
  });
}

/** A word that one player wrote and crossed out, and that only one other player has. */
const crossedOut = ([a, b, c]: Sheet[]) =>
  b.words.find((w) => !a.words.includes(w) && !c.words.includes(w)) ?? c.words.find((w) => !a.words.includes(w))!;

export const OTHER_HABITS: Record<string, Habit> = {
  'google-form': clear({ tables: 2 }, (gs) => ({
    'Boggle night (Responses) - Form Responses 1.csv': csv([
      ['Timestamp', 'Email Address', 'Your name', 'Table number', 'Your words'],
      ...all(gs).map((s, i) => [stamp(i), email(i), s.player, s.table, s.words.join('\n')]),
    ]),
  })),
  'google-form-questions': clear({ rounds: 2, tables: 2 }, (gs) => ({
    'responses.csv': csv([
      [
        'Timestamp',
        'What is your name?',
        'Which round is this?',
        'Which table are you at?',
        'Type the words you found (separate with commas)',
      ],
      ...all(gs).map((s, i) => [stamp(i), s.player, `Round ${s.round}`, `Table ${s.table}`, commas(s)]),
    ]),
  })),
  'microsoft-form': clear({ tables: 2 }, (gs) => ({
    'Word game(1-6).xlsx': book({
      Sheet1: [
        ['ID', 'Start time', 'Completion time', 'Email', 'Name', 'Player name', 'Table', 'Words'],
        ...all(gs).map((s, i) => [i + 1, stamp(i), stamp(i + 1), 'anonymous', '', s.player, +s.table, spaced(s)]),
      ],
    }),
  })),
  surveymonkey: clear({}, ([g]) => ({
    'Word game.csv': csv([
      ['Respondent ID', 'Collector ID', 'Start Date', 'End Date', 'IP Address', 'Name', 'Words'],
      ['', '', '', '', '', 'Open-Ended Response', 'Open-Ended Response'],
      ...g.sheets.map((s, i) => [118500100 + i, 4300, stamp(i), stamp(i + 1), `192.0.2.${i + 1}`, s.player, commas(s)]),
    ]),
  })),
  jotform: clear({ names: FULL, tables: 2 }, (gs) => ({
    'Word_Sheet2026-03-14_10_30_00.csv': csv([
      ['Submission Date', 'First Name', 'Last Name', 'Table', 'Word List', 'Submission ID'],
      ...all(gs).map((s, i) => ['Mar 14, 2026', ...s.player.split(' '), s.table, s.words.join('\n'), `58123400${i}`]),
    ]),
  })),
  'form-box-a-word': clear({}, ([g]) => ({
    'form.csv': csv([
      ['Timestamp', 'Name', ...wordHeads(g.sheets)],
      ...g.sheets.map((s, i) => [stamp(i), ...across(s)]),
    ]),
  })),
  'form-box-a-round': clear({ rounds: 3 }, (gs) => ({
    'form.csv': csv([
      ['Name', ...gs.map((g) => `Round ${g.round} words`)],
      ...gs[0].sheets.map((s, i) => [s.player, ...gs.map((g) => commas(g.sheets[i]))]),
    ]),
  })),
  'whatsapp-android': clear({}, ([g]) => ({
    'WhatsApp Chat with Word Club.txt': text(g.sheets.map((s, i) => `14/03/2026, 19:0${i} - ${line(s)}`)),
  })),
  'whatsapp-iphone': clear({}, ([g]) => ({
    '_chat.txt': text(g.sheets.map((s, i) => `[14/03/2026, 19:0${i}:12] ${s.player}: ${s.words.join('\n')}`)),
  })),
  'slack-paste': clear({}, ([g]) => ({
    'slack.txt': text(g.sheets.map((s, i) => [`${s.player}  7:0${i} PM`, spaced(s), ''])),
  })),
  'zoom-chat': clear({}, ([g]) => ({
    'meeting_saved_chat.txt': text(
      g.sheets.map((s, i) => [`19:0${i}:44 From ${s.player} to Everyone:`, `\t${spaced(s)}`]),
    ),
  })),
  'phone-bullets': clear({ tables: 2 }, (gs) =>
    each(gs, (g) => [`Table ${g.table}.txt`, text(g.sheets.map((s) => [s.player, s.words.map((w) => `• ${w}`), '']))]),
  ),
  'phone-numbered': clear({}, ([g]) => ({
    'notes.txt': text(g.sheets.map((s) => [`${s.player}:`, s.words.map((w, i) => `${i + 1}) ${w}`), ''])),
  })),
  'markdown-headings': clear({ rounds: 2, tables: 2 }, (gs) => ({
    'words.txt': text(
      gs.map((g) => [
        g.table === '1' ? [`# Round ${g.round}`, ''] : [],
        `## Table ${g.table}`,
        '',
        g.sheets.map((s) => [`### ${s.player}`, s.words.map((w) => `- ${w}`), '']),
      ]),
    ),
  })),
  'markdown-table': clear({}, ([g]) => ({
    'words.txt': text(
      '| Player | Words |',
      '|---|---|',
      g.sheets.map((s) => `| ${s.player} | ${commas(s)} |`),
    ),
  })),
  'dash-after-name': clear({ legs: 2 }, (gs) => ({
    'words.txt': text(gs.map((g) => [`LEG ${g.leg}`, g.sheets.map((s) => `${s.player} – ${commas(s)}`), ''])),
  })),
  'ruled-banners': clear({ rounds: 2, tables: 2 }, (gs) => ({
    'all.txt': text(gs.map((g) => [`===== Round ${g.round} / Table ${g.table} =====`, g.sheets.map(line), ''])),
  })),
  'underlined-names': clear({}, ([g]) => ({
    'lists.txt': text(g.sheets.map((s) => [s.player, '-'.repeat(s.player.length), s.words, ''])),
  })),
  'record-cards': clear({ tables: 2, teams: true }, (gs) => ({
    'cards.txt': text(
      all(gs).map((s) => [`Name: ${s.player}`, `Team: ${s.team}`, `Table: ${s.table}`, `Words: ${commas(s)}`, '']),
    ),
  })),
  'indented-wrap': clear({}, ([g]) => ({
    'words.txt': text(
      g.sheets.map((s) => [`${s.player}: ${s.words.slice(0, 4).join(', ')},`, `    ${s.words.slice(4).join(', ')}`]),
    ),
  })),
  'sentences-with-stops': clear({}, ([g]) => ({
    'words.txt': text(g.sheets.map((s) => [`${s.player}: ${s.words.join('; ')}.`, ''])),
  })),
  'numbered-players': clear({ tables: 2 }, (gs) => ({
    'words.txt': text(gs.map((g) => [`Table #${g.table}:`, g.sheets.map((s, i) => `${i + 1}. ${line(s)}`), ''])),
  })),
  'spelt-out-rounds': clear({ rounds: 3 }, (gs) => ({
    'words.txt': text(gs.map((g, i) => [`Round ${['One', 'Two', 'Three'][i]}`, '', g.sheets.map(line), ''])),
  })),
  'file-a-player': clear({ rounds: 2, tables: 2 }, (gs) =>
    each(all(gs), (s) => [`Round ${s.round}/Table ${s.table}/${s.player}.txt`, text(s.words)]),
  ),
  'file-a-player-with-rounds': clear({ rounds: 2 }, (gs) =>
    each(gs[0].sheets, (s, i) => [`${s.player}.txt`, text(gs.map((g) => [`Round ${g.round}`, g.sheets[i].words, '']))]),
  ),
  'short-file-names': clear({ rounds: 2, legs: 2, tables: 2 }, (gs) =>
    each(gs, (g) => [`R${g.round}L${g.leg}T${g.table}.csv`, csv(down(g.sheets))]),
  ),
  'padded-dated-file-names': clear({ rounds: 2, tables: 2 }, (gs) =>
    each(gs, (g) => [
      `2026-03-14_round-0${g.round}_table-0${g.table}_FINAL.csv`,
      csv([['Name', 'Words'], ...g.sheets.map((s) => [s.player, spaced(s)])]),
    ]),
  ),
  'google-tab-downloads': clear({ tables: 3 }, (gs) =>
    each(gs, (g) => [`Spring Cup 2026 - Table ${g.table}.csv`, csv(down(g.sheets))]),
  ),
  'numbers-export': clear({ rounds: 2 }, (gs) =>
    each(gs, (g) => [`Club night/Round ${g.round}-Table 1.csv`, `Table 1\r\n${csv(down(g.sheets))}`]),
  ),
  'tab-a-table': clear({ rounds: 2, tables: 2 }, (gs) =>
    each(['1', '2'], (round) => [
      `Round ${round}.xlsx`,
      book({
        ...each(
          gs.filter((g) => g.round === round),
          (g) => [`Table ${g.table}`, down(g.sheets)],
        ),
        Sheet3: [],
      }),
    ]),
  ),
  'tab-a-player': clear({ rounds: 2 }, (gs) => ({
    'class.xlsx': book(
      each(gs[0].sheets, (s, i) => [s.player, turned(gs.map((g) => [`Round ${g.round}`, ...g.sheets[i].words]))]),
    ),
  })),
  'title-and-margin': clear({}, ([g]) => ({
    'Book1.xlsx': book({
      Sheet1: [[], ['', 'Year 6 Boggle Challenge 2026'], [], ...down(g.sheets).map((row) => ['', ...row])],
    }),
  })),
  'numbered-rows-and-totals': clear({}, ([g]) => ({
    'words.xlsx': book({
      Sheet1: [
        ...down(g.sheets).map((row, i) => [i || 'No.', ...row]),
        ['Total words', ...g.sheets.map((s) => s.words.length)],
      ],
    }),
  })),
  'tables-side-by-side': clear({ tables: 2 }, (gs) => ({
    'words.csv': csv(
      turned(gs.flatMap((g) => [...g.sheets.map((s, i) => [i ? '' : `Table ${g.table}`, ...across(s)]), []])),
    ),
  })),
  'tables-stacked': clear({ tables: 3 }, (gs) => ({
    'words.csv': csv(gs.flatMap((g) => [[`Table ${g.table}`], ...down(g.sheets), []])),
  })),
  'labels-down-the-side': clear({ tables: 2, teams: true }, (gs) => ({
    'words.csv': csv(
      turned([['Table', 'Team', 'Player', 'Words'], ...all(gs).map((s) => [s.table, s.team!, ...across(s)])]),
    ),
  })),
  'labels-only-on-change': clear({ tables: 2 }, (gs) => ({
    'words.csv': csv([
      ['Table', 'Pupil', 'Word'],
      ...gs.flatMap((g) =>
        g.sheets.flatMap((s, seat) => s.words.map((w, i) => [seat || i ? '' : g.table, i ? '' : s.player, w])),
      ),
    ]),
  })),
  'sorted-by-word': clear({ rounds: 2, names: SURNAME_FIRST }, (gs) => ({
    'words.csv': csv([
      ['Word', 'Student', 'Round #'],
      ...all(gs)
        .flatMap((s) => s.words.map((w) => [w, s.player, s.round]))
        .sort(),
    ]),
  })),
  'european-excel': clear({ tables: 2 }, (gs) => ({
    'Mappe1.csv': `\ufeff${csv([['Table', 'Name', 'Words'], ...all(gs).map((s) => [s.table, ...across(s)])], ';')}`,
  })),
  'excel-unicode-text': clear({}, ([g]) => ({
    'Book1.txt': Buffer.from(`\ufeff${csv(down(g.sheets), '\t')}`, 'utf16le'),
  })),
  'tick-grid': clear({}, ([g]) => ({
    'ticks.csv': csv([
      ['Word', ...g.sheets.map((s) => s.player)],
      ...[...new Set(g.sheets.flatMap((s) => s.words))]
        .sort()
        .map((w) => [w, ...g.sheets.map((s) => (s.words.includes(w) ? 'x' : ''))]),
    ]),
  })),
  'points-beside-words': clear({}, ([g]) => ({
    'marked.csv': csv(
      turned(g.sheets.flatMap((s) => [across(s), ['Pts', ...s.words.map((w) => [1, 1, 2, 3, 5][w.length - 3] ?? 11)]])),
    ),
  })),
  'heading-repeated': clear({ tables: 2 }, (gs) => ({
    'merged.csv': csv(
      gs.flatMap((g) => [
        ['Table No.', 'Player Name', 'Words Found', 'Typed by'],
        ...g.sheets.map((s) => [g.table, s.player, commas(s), 'Mrs Adeyemi']),
      ]),
    ),
  })),
  'names-that-are-words': clear({ names: WORD_NAMES, rounds: 2 }, (gs) => ({
    'words.txt': text(gs.map((g) => [`Round ${g.round}`, g.sheets.map((s) => `${s.player}: ${spaced(s)}`), ''])),
  })),
  'libreoffice-rows': clear({ legs: 2, teams: true }, (gs) => ({
    'club.ods': ods(
      [['Leg', 'Team', 'Name', 'Words'], ...all(gs).map((s) => [s.leg, s.team, ...across(s)])]
        .map((row) => odsRow(row.map((c) => odsCell(c)).join('')))
        .join(''),
    ),
  })),

  'colon-forgotten': trap({}, ([g]) => ({
    'words.txt': text(g.sheets.map((s, i) => `${s.player}${i === 1 ? '' : ':'} ${spaced(s)}`)),
  })),
  'colon-forgotten-after-word-name': trap({ names: WORD_NAMES }, ([g]) => ({
    'words.txt': text(g.sheets.map((s, i) => `${s.player}${i === 2 ? '' : ':'} ${spaced(s)}`)),
  })),
  'semicolon-for-colon': trap({}, ([g]) => ({
    'words.txt': text(g.sheets.map((s, i) => `${s.player}${i === 1 ? ';' : ':'} ${commas(s)}`)),
  })),
  'two-players-on-a-line': trap(
    {},
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'words.txt': text(line(a), `${line(b)} ${line(c)}`) }),
  ),
  'gap-forgotten': trap(
    { names: FIRST },
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'words.txt': text(block(a), across(b), across(c)) }),
  ),
  'gap-inside-a-list': trap(
    {},
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'words.txt': text(block(a), b.player, b.words.slice(0, 3), '', b.words.slice(3), '', block(c)) }),
  ),
  'signed-below': trap({}, ([g]) => ({ 'words.txt': text(g.sheets.map((s) => [s.words, `- ${s.player}`, ''])) })),
  'table-heading-forgotten': trap({ tables: 3 }, (gs) => ({
    'words.txt': text(gs.map((g, i) => [i === 1 ? [] : `Table ${g.table}`, g.sheets.map(line), ''])),
  })),
  'table-heading-misspelt': trap({ tables: 2 }, (gs) => ({
    'words.txt': text(gs.map((g, i) => [i ? 'Tabel 2' : 'Table 1', g.sheets.map(line)])),
  })),
  'round-heading-not-updated': trap({ rounds: 2 }, (gs) => ({
    'words.txt': text(gs.map((g) => ['Round 1', g.sheets.map(line), ''])),
  })),
  'labels-below-their-tables': trap({ tables: 2 }, (gs) => ({
    'words.txt': text(gs.map((g) => [g.sheets.map(line), `(table ${g.table})`, ''])),
  })),
  'tables-parted-by-a-rule': trap({ tables: 2 }, ([a, b]) => ({
    'words.txt': text(a.sheets.map(line), '----------', b.sheets.map(line)),
  })),
  'copied-file-keeps-heading': trap({ tables: 2 }, (gs) =>
    each(gs, (g) => [`Table ${g.table}.txt`, text('Table 1', g.sheets.map(line))]),
  ),
  'copied-tab-not-renamed': trap({ tables: 2 }, ([a, b]) => ({
    'words.xlsx': book({ 'Table 1': down(a.sheets), 'Table 1 (2)': down(b.sheets) }),
  })),
  'tables-named-by-room': trap({ tables: 2 }, (gs) => ({
    'words.csv': csv([
      ['Name', 'Where', 'Words'],
      ...all(gs).map((s) => [s.player, s.table === '1' ? 'Library' : 'Hall', spaced(s)]),
    ]),
  })),
  'table-dragged-into-a-series': trap({ tables: 2 }, (gs) => ({
    'words.csv': csv([
      ['Table', 'Name', 'Words'],
      ...all(gs).map((s, i) => [`Table ${i < 3 ? 1 : i - 1}`, s.player, spaced(s)]),
    ]),
  })),
  'late-sheet-without-table': trap({ tables: 2 }, (gs) => ({
    'words.csv': csv([
      ['Table', 'Name', 'Words'],
      ...all(gs)
        .slice(1)
        .map((s) => [s.table, s.player, spaced(s)]),
      ['', gs[0].sheets[0].player, spaced(gs[0].sheets[0])],
    ]),
  })),
  'form-name-left-blank': trap({}, ([g]) => ({
    'form.csv': csv([
      ['Timestamp', 'Name', 'Words'],
      ...g.sheets.map((s, i) => [stamp(i), i === 1 ? '' : s.player, commas(s)]),
    ]),
  })),
  'form-sent-again-corrected': trap({}, ([{ sheets }]) => ({
    'form.csv': csv([
      ['Timestamp', 'Name', 'Words'],
      [stamp(0), sheets[0].player, `${commas(sheets[0])}, ${crossedOut(sheets)}`],
      ...sheets.map((s, i) => [stamp(i + 1), s.player, commas(s)]),
    ]),
  })),
  'form-answers-swapped': trap({}, ([g]) => ({
    'form.csv': csv([
      ['Name', 'Words'],
      ...g.sheets.map((s, i) => (i === 1 ? [spaced(s), s.player] : [s.player, spaced(s)])),
    ]),
  })),
  'form-words-run-into-comments': trap({}, ([g]) => ({
    'form.csv': csv([
      ['Name', 'Words', 'Comments'],
      ...g.sheets.map((s, i) =>
        i === 1 ? [s.player, s.words.slice(0, 2).join(' '), s.words.slice(2).join(' ')] : [s.player, spaced(s), ''],
      ),
    ]),
  })),
  'name-is-the-typist': trap({}, ([g]) => ({
    'form.xlsx': book({
      Sheet1: [
        ['ID', 'Name', 'Whose sheet is this?', 'Words'],
        ...g.sheets.map((s, i) => [i + 1, i ? 'Olga Weiss' : 'Tariq Aziz', s.player, spaced(s)]),
      ],
    }),
  })),
  'column-overflows-to-the-right': trap(
    {},
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'words.csv': csv(turned([across(a), across(b).slice(0, 5), ['', ...b.words.slice(4)], across(c)])) }),
  ),
  'column-continued': trap(
    {},
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({
      'words.csv': csv(
        turned([across(a), across(b).slice(0, 5), across(c), [`${b.player} (cont.)`, ...b.words.slice(4)]]),
      ),
    }),
  ),
  'column-without-a-name': trap(
    {},
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'words.csv': csv(turned([across(a), b.words, across(c)])) }),
  ),
  'second-table-under-the-first': trap({ tables: 2, names: FIRST }, (gs) => ({
    'words.csv': csv(gs.flatMap((g) => down(g.sheets))),
  })),
  'third-player-under-the-first': trap(
    { names: FIRST },
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'words.csv': csv(turned([[...block(a), ...across(c)], across(b)])) }),
  ),
  'column-of-shared-words': trap({}, ([{ sheets }]) => ({
    'words.csv': csv(
      turned([...sheets.map(across), ['Duplicates', ...sheets[0].words.filter((w) => sheets[1].words.includes(w))]]),
    ),
  })),
  'teachers-answers': trap({}, ([{ sheets }]) => ({
    'words.txt': text(
      sheets.map(line),
      '',
      `Best words: ${sheets.map((s) => s.words.toSorted((a, b) => b.length - a.length)[0]).join(', ')}`,
    ),
  })),
  'crossed-out-in-words': trap({}, ([{ sheets }]) => ({
    'words.txt': text(sheets.map((s, i) => (i ? line(s) : `${line(s)}, ${crossedOut(sheets)} (crossed out)`))),
  })),
  'crossed-out-with-tildes': trap({}, ([{ sheets }]) => ({
    'words.txt': text(sheets.map((s, i) => (i ? line(s) : `${line(s)}, ~${crossedOut(sheets)}~`))),
  })),
  'crossed-out-in-a-notes-column': trap({}, ([{ sheets }]) => ({
    'words.xlsx': book({
      Sheet1: [
        ['Player', 'Word', 'Notes'],
        ...sheets.flatMap((s) => s.words.map((w) => [s.player, w])),
        [sheets[0].player, crossedOut(sheets), xlsxCell('crossed out, do not count')],
      ],
    }),
  })),
  'first-name-only-in-round-two': trap({ rounds: 2, names: FULL }, (gs) =>
    each(gs, (g) => [
      `round ${g.round}.txt`,
      text(g.sheets.map((s) => line(g.round === '1' ? s : { ...s, player: s.player.split(' ')[0] }))),
    ]),
  ),
  'ditto-marks': trap({ tables: 2 }, (gs) => ({
    'words.csv': csv([
      ['Table', 'Name', 'Word'],
      ...all(gs).flatMap((s) => s.words.map((w, i) => [i ? '"' : s.table, i ? '"' : s.player, w])),
    ]),
  })),
  'sent-from-a-friends-phone': trap(
    {},
    ([
      {
        sheets: [a, b, c],
      },
    ]) => ({ 'chat.txt': text(line(a), line(b), `${b.player}: these are ${c.player}'s - ${commas(c)}`) }),
  ),
};
