// What an organiser does between the last sheet and the announcement.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { csvOf, eventFiles, type Files, inFolder, smallEvent } from '../support/event-files.ts';
import { runHere } from '../support/in-process.ts';
import { BOARD, folderWith, joggle } from '../support/joggle.ts';
import { simulateEvent } from '../support/simulation.ts';

const SIMULATED = eventFiles(simulateEvent('reports', { games: 12, slipRate: 0.03 }).typed);

function eventOf(files: Files) {
  const folder = folderWith(inFolder('cup', files));
  const run = (line: string) => runHere(line, folder);
  let outputs = 0;
  async function output(line: string) {
    const name = `output${++outputs}`;
    await run(`${line} -o @${name}`);
    return readFileSync(`${folder}/${name}`, 'utf8');
  }
  return { folder, run, output, json: async (line: string) => JSON.parse(await output(`${line} --format json`)) };
}

test('the summary of the sample fits one screen, with a close call and a sheet to check', () => {
  const { stdout, stderr } = joggle(['score', 'fixtures/event', '--show', 'summary']);
  const lines = stdout.trimEnd().split('\n');
  expect(stderr).toBe('');
  expect(lines.length).toBeLessThanOrEqual(21);
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  expect(stdout).toMatch(/Rank +Team.*settled.*Second \(\w+\) leads third.*Does the paper say.*For more/s);
});

test('the summary of a troubled event fits too', async () => {
  const strangers = '1,1,Nobody Known,tear\n1,9,Ana Reyes,tear\n2,7,Hana Sato,tear\n';
  const { output } = eventOf({ ...SIMULATED, 'sheets/more.csv': `round,leg,player,words\n${strangers}` });
  const summary = await output('score @cup --show summary');
  expect(summary).toMatch(/Provisional.*set aside.*more warnings/s);
  expect(summary.trimEnd().split('\n').length).toBeLessThanOrEqual(21);
});

test('every report has the same likely queries, and counts the rest', async () => {
  const { folder, run, output, json } = eventOf(SIMULATED);
  const { warnings } = await json('score @cup');
  const likely = warnings.filter(({ likely }) => likely);
  expect(likely.length).toBeGreaterThan(5);
  for (const flags of ['--show all', '--show queries', '--format html']) {
    const report = (await output(`score @cup ${flags}`)).replaceAll('&#34;', '"').replace(/\s+/g, ' ');
    for (const { question } of likely) expect(report).toContain(question);
    expect(report).toContain(`${warnings.length - likely.length} other queries`);
  }
  const rows = parse(await output('score @cup --show queries --format csv'), { columns: true, bom: true });
  expect(rows.map(({ id }) => id).sort()).toEqual(likely.map(({ id }) => id).sort());
  const ranks = rows.map((row) => Number(row['rank at stake'] || 1000));
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
  await run('score @cup -o @scores.xlsx');
  const tab = (await readWorkbook(`${folder}/scores.xlsx`)).find(({ sheet }) => sheet === 'Queries');
  expect(tab.data).toHaveLength(likely.length + 1);
});

test.each([
  ...['all', 'summary', 'standings', 'queries', 'warnings', 'rounds', 'words'].map(
    (part) => `--show ${part} -o @cup/out.txt`,
  ),
  ...['queries', 'warnings', 'teams'].map((part) => `--show ${part} -o @cup/out.csv`),
  ...['json', 'html', 'xlsx'].map((ending) => `-o @cup/out.${ending}`),
  '--disputed -o @cup/out.csv',
])('%s can be written again in the event, after a correction', async (flags) => {
  const { folder, run } = eventOf(smallEvent());
  await run(`score @cup ${flags}`);
  writeFileSync(`${folder}/cup/sheets/typed.csv`, String(smallEvent()['sheets/typed.csv']).replace('denail', 'denial'));
  await run(`score @cup ${flags} --strict`);
  // Nor is a report that lies in the event's folder taken for sheets that went astray.
  await expect(run('score @cup --strict')).resolves.toBeDefined();
});

test('sheets that were saved beside the folder of sheets are not passed over in silence', async () => {
  const rows = [
    ['round', 'leg', 'player', 'words'],
    ['1', '1', 'Ben Cole', 'tear'],
  ];
  const workbook = new Uint8Array(await (await writeWorkbook(rows).toBlob()).arrayBuffer());
  const { json } = eventOf(smallEvent({}, { 'late.csv': rows.join('\n'), 'later.xlsx': workbook }));
  const skipped = (await json('score @cup')).warnings.filter(({ code }) => code === 'file-skipped');
  expect(skipped.map(({ source }) => source)).toEqual(['late.csv', 'later.xlsx']);
});

test.each(['queries.txt', 'queries.csv --format csv'])('%s among the sheets is not read as a sheet', async (file) => {
  const { run, json } = eventOf(smallEvent());
  const { files: _, ...before } = await json('score @cup');
  await run(`score @cup --show queries -o @cup/sheets/${file}`);
  expect(await json('score @cup')).toMatchObject(before);
});

test('only the report says what Joggle cannot see, and it says so once', async () => {
  const { output } = eventOf(smallEvent());
  const times = async (flags: string) => (await output(`score @cup ${flags}`)).split('see a slip').length - 1;
  expect([await times('--format html'), await times('--show summary'), await times('--show all')]).toEqual([1, 0, 0]);
});

test('a close call names its sheet, and a confirmation settles it', async () => {
  const { folder, run, output } = eventOf(smallEvent());
  expect(await output('score @cup --show queries')).toContain(
    '- First (Red) leads second (Blue) by 2. Check this sheet: number 1.',
  );
  expect((await run('score @cup --format csv')).stderr).toContain('No rank is settled yet.');
  await expect(run('score @cup --require-settled')).rejects.toThrow('Not every rank is settled');
  await expect(run('score @cup --strict')).rejects.toThrow('1 warning');
  appendFileSync(`${folder}/cup/rulings.csv`, 'confirm,denail,1,1,,,Ben Cole,,\n');
  expect(await output('score @cup --require-settled --strict')).toContain('Every rank is settled.');
});

test('disputed words come highest stake first, and read back as rulings', async () => {
  const typed = 'round,leg,player,words\n1,1,Ana Reyes,lir soilar\n1,1,Ben Cole,soil';
  const { folder, run, output, json } = eventOf(smallEvent({}, { 'sheets/typed.csv': typed }));
  const disputed = await output('score @cup --disputed');
  const rows = parse(disputed, { columns: true, bom: true });
  expect(rows.map(({ word, stake }) => `${word} ${stake}`)).toEqual(['soilar 3', 'lir 1']);
  const decided = disputed.replace(',soilar', 'accept,soilar');
  writeFileSync(`${folder}/decided.csv`, decided);
  expect((await json('score @cup --rulings @decided.csv')).teams[0]).toMatchObject({ team: 'Red', points: 3 });
  await expect(run('score @cup --disputed -o @decided.csv')).rejects.toThrow('add --force');
  // A whole row that is copied into the event's own file has a cell more than its header.
  appendFileSync(`${folder}/cup/rulings.csv`, `${decided.split('\n')[1]}\n`);
  const scores = await json('score @cup');
  expect(scores.teams[0]).toMatchObject({ team: 'Red', points: 3 });
});

test("check agrees with score on a board among the sheets, a substitute's ruling and a workbook of rulings", async () => {
  const rulings = [
    ['ruling', 'word', 'player'],
    ['accept', 'lir', 'Cy Dunn'],
    ['reject', 'squid', ''],
  ];
  const { 'boards.csv': _, ...files } = smallEvent();
  const { json } = eventOf({
    ...files,
    'teams.csv': `${files['teams.csv']}Blue,Cy Dunn,substitute\n`,
    'rulings.xlsx': new Uint8Array(await (await writeWorkbook(rulings).toBlob()).arrayBuffer()),
    'sheets/typed.csv': csvOf('round,leg,board,player,words', [
      [1, 1, BOARD, 'Ana Reyes', 'squid tear'],
      [1, 1, BOARD, 'Cy Dunn', 'lir sailed denial'],
    ]),
  });
  const verdictsOf = (words) => words.map(({ word, verdict, points }) => `${word} ${verdict} ${points}`);
  const { sheets } = (await json('score @cup')).games[0];
  expect(sheets.map(({ words }) => verdictsOf(words))).toEqual([
    ['lir scored 1', 'sailed not-on-board 0', 'denial scored 3'],
    ['squid not-a-word 0', 'tear scored 1'],
  ]);
  for (const { player, words } of sheets) {
    const typed = words.map(({ word }) => word).join(' ');
    const name = player.replace(' ', '\u00a0');
    const checks = await json(`check ${typed} --event @cup --round 1 --leg 1 --player ${name}`);
    expect(verdictsOf(checks)).toEqual(verdictsOf(words));
  }
});
