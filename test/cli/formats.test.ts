// Whole events, run by the commands.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checklistOf } from '../../src/report/checklist.ts';
import { sheetCodes } from '../../src/tournament/sheet-codes.ts';
import { CLUB, newCup, teamsCsv, totalsOf } from '../support/cup.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { ROOT } from '../support/processes.ts';

const COLOURS = ['Red', 'Blue', 'Green', 'Gold', 'Teal', 'Plum', 'Grey', 'Pink'];

const clubNight = (names, ...flags) => newCup({ 'names.txt': names.join('\n') }, '--players', 'names.txt', ...flags);
const teamEvent = (teams, seats, ...flags) =>
  newCup(
    { 'teams.csv': teamsCsv(teams, seats), 'late.csv': teamsCsv(['Late'], seats) },
    '--teams',
    'teams.csv',
    ...flags,
  );

const namesOf = (totals) => totals.map(([name]) => name);
const pointsOf = (rows) => rows.map(({ player, team, points }) => [player ?? team, points]);
const ranksOf = (rows) => Object.fromEntries(rows.map(({ player, team, rank }) => [player ?? team, rank]));
const sorted = (names) => names.toSorted();
const seriousCodes = ({ warnings }) => warnings.map(({ code }) => code).filter((code) => code !== 'word-mistyped');

test('11 individuals go through Swiss rounds to a final, with totals worked out apart', () => {
  const cup = clubNight(CLUB, '--pairing', 'swiss', '--rounds', '3', '--legs', '2', '--roll');
  expect(cup.rows('schedule.csv').map(({ round, team }) => round + team)).toEqual(Array(22).fill('1'));
  expect(cup.refusal('next')).toMatch(/provisional.*Start with round 1, leg 1, table 1\..*--allow-provisional/);

  const heats = cup.play('1');
  for (const round of ['2', '3']) {
    const [leader] = totalsOf(heats, 'player')[0];
    expect(cup.ok('next').stdout).toContain(`Round ${round}\n  Table 1: `);
    const tables = cup.tablesOf(round);
    expect(sorted(tables.flat())).toEqual(CLUB);
    expect(sorted(tables.map(({ length }) => length))).toEqual([3, 4, 4]);
    expect(tables[0]).toContain(leader);
    heats.push(...cup.play(round));
  }
  expect(cup.refusal('next')).toMatch(/has its 3 rounds.*--extra/);

  cup.ok('stage', '--name', 'Final', '--top', '4', '--legs', '3');
  const afterHeats = totalsOf(heats, 'player');
  expect(cup.tablesOf('Final')).toEqual([namesOf(afterHeats.slice(0, 4))]);
  expect(cup.scores().provisional).toBe(true);
  const final = totalsOf(cup.play('Final'), 'player');

  const scores = cup.scores();
  const expected = [...final, ...afterHeats.slice(4)];
  expect(Object.fromEntries(pointsOf(scores.players))).toEqual(Object.fromEntries(expected));
  expect(scores.players.map(({ points }) => points)).toEqual(expected.map(([, points]) => points));
  expect(scores.players.map(({ stage }) => stage)).toEqual([...Array(4).fill('Final'), ...Array(7).fill('Heats')]);
  expect(scores.stages.map(({ name, players }) => [name, Object.fromEntries(pointsOf(players))])).toEqual([
    ['Heats', Object.fromEntries(afterHeats)],
    ['Final', Object.fromEntries(final)],
  ]);
  expect([scores.provisional, scores.teams, seriousCodes(scores)]).toEqual([false, [], []]);
});

test('a Swiss event seats no pair again, and can get one more round, with room for a late entry', () => {
  const cup = clubNight(CLUB.slice(0, 4), ...'--pairing swiss --table-size 2 --rounds 2 --legs 1 --roll'.split(' '));
  give(cup, '1', Object.fromEntries(cup.tablesOf('1')[0].map((name) => [name, 5])));
  cup.ok('next');
  cup.play('2', () => []);
  expect(cup.ok('next', '--extra').stderr).toContain('Drew round 3 from');
  expect(new Set([...'123'].flatMap((round) => cup.tablesOf(round).map(String))).size).toBe(6);
  cup.ok('enter', 'Lena Novak', '--from-round', '3');
  expect(cup.tablesOf('3').flat()).toContain('Lena Novak');
  expect(cup.refusal('next')).toMatch(/has its 3 rounds/);
});

test('8 teams go through heats, a late entry and a play-off, with totals worked out apart', () => {
  const cup = teamEvent(
    COLOURS,
    3,
    '--table-size',
    '4',
    '--pairing',
    'mixer',
    '--rounds',
    '3',
    '--legs',
    '1',
    '--roll',
    '--tie-break',
    'none',
  );
  const heats = cup.play('1');
  const played = cup.seatsOf('1');
  expect(cup.ok('enter', '--teams', 'late.csv', '--from-round', '2').stderr).toMatch(
    /Entered Late\.\nDrew rounds 2 to 3 again, and kept all up to round 1/,
  );
  expect(cup.seatsOf('1')).toEqual(played);
  for (const round of ['2', '3']) {
    const tables = cup.tablesOf(round, 'team');
    expect(tables.map((teams) => new Set(teams).size)).toEqual([4, 4, 4, 4, 4, 4, 3]);
    heats.push(...cup.play(round));
  }
  const totals = totalsOf(heats, 'team');
  expect(Object.fromEntries(pointsOf(cup.scores().teams))).toEqual(Object.fromEntries(totals));
  expect(cup.refusal('stage', '--place', '1')).toContain(`${totals[0][0]} has 1st place alone`);

  // The judge's adjustment brings the third level with the first.
  const [[first, most], [second], [third, least]] = totals;
  cup.write('rulings.csv', `ruling,team,points\nadjust,${third},${most - least}\n`);
  expect(ranksOf(cup.scores().teams)).toMatchObject({ [first]: 1, [third]: 1, [second]: 3 });
  cup.ok('stage', '--name', 'Play-off', '--place', '1');
  expect(cup.tablesOf('Play-off', 'team').map(sorted)).toEqual(Array(3).fill(sorted([first, third])));
  const playOff = totalsOf(cup.play('Play-off'), 'team');

  const scores = cup.scores();
  expect(playOff[0][1]).toBeGreaterThan(playOff[1][1]);
  expect(scores.teams.slice(0, 3)).toMatchObject([
    { rank: 1, team: playOff[0][0], points: most, tieBreak: 'a better result in Play-off' },
    { rank: 2, team: playOff[1][0], points: most },
    { rank: 3, team: second },
  ]);
  expect(pointsOf(scores.stages[1].teams)).toEqual(playOff);
  expect(Object.fromEntries(pointsOf(scores.players))).toEqual(Object.fromEntries(totalsOf(heats, 'player')));
  expect([scores.provisional, seriousCodes(scores)]).toEqual([false, []]);
});

/** Types a round in which each side scores just these points, by a ruling for the round. */
function give(cup, round, points, key = 'player') {
  cup.play(round, () => []);
  const rows = Object.entries(points).map(
    ([name, gain]) => `adjust,${round},${key === 'team' ? `${name},` : `,${name}`},${gain}\n`,
  );
  const before = cup.text('rulings.csv');
  cup.write(
    'rulings.csv',
    (before.startsWith('ruling,round,team,player,points') ? before : 'ruling,round,team,player,points\n') +
      rows.join(''),
  );
}

describe('stages', () => {
  const [ana, ben, chloe, dev, elif, farah] = CLUB;
  const six = () => clubNight(CLUB.slice(0, 6), '--rounds', '1', '--legs', '1', '--roll');

  test('a tie across the cut is named, and its play-off lifts nobody over those ahead', () => {
    const cup = six();
    give(cup, '1', { [ana]: 9, [ben]: 5, [chloe]: 5, [dev]: 5, [elif]: 1 });
    const refusal = cup.refusal('stage', '--name', 'Final', '--top', '2');
    for (const part of [ben, chloe, dev, 'tied for 2nd place', '--place 2']) expect(refusal).toContain(part);

    cup.ok('stage', '--place', '3');
    give(cup, 'Play-off', { [chloe]: 50, [dev]: 50, [ben]: 20 });
    expect(ranksOf(cup.scores().players)).toEqual({ [ana]: 1, [chloe]: 2, [dev]: 2, [ben]: 4, [elif]: 5, [farah]: 6 });
    expect(cup.refusal('stage', '--place', '2')).toMatch(/already has a round called "Play-off"/);
    cup.ok('stage', '--name', 'Second play-off', '--place', '2', '--legs', '2');
    give(cup, 'Second play-off', { [dev]: 1 });

    // The final is as long as the heats, and not as the play-off before it.
    expect(cup.ok('stage', '--name', 'Final', '--top', '2').stderr).toContain('1 leg at 1 table');
    give(cup, 'Final', { [dev]: 2, [ana]: 1 });
    const scores = cup.scores();
    expect(scores.players.map(({ rank, player, points }) => [rank, player, points])).toEqual([
      [1, dev, 2],
      [2, ana, 1],
      [3, chloe, 5],
      [4, ben, 5],
      [5, elif, 1],
      [6, farah, 0],
    ]);
    expect(scores.warnings).toEqual([]);
  });

  test('semi-finals keep the strongest apart, and their losers rank ahead of all who went out in the heats', () => {
    const cup = clubNight(CLUB, '--rounds', '1', '--legs', '1', '--roll');
    give(cup, '1', Object.fromEntries(CLUB.map((name, place) => [name, 100 - place])));
    cup.ok('stage', '--name', 'Semi-final', '--top', '8');
    expect(cup.tablesOf('Semi-final')).toEqual(
      [
        [0, 3, 4, 7],
        [1, 2, 5, 6],
      ].map((places) => places.map((place) => CLUB[place])),
    );
    give(cup, 'Semi-final', Object.fromEntries(CLUB.slice(0, 8).map((name, place) => [name, place + 1])));
    cup.ok('stage', '--name', 'Final', '--top', '4');
    give(cup, 'Final', Object.fromEntries(CLUB.slice(4, 8).map((name, place) => [name, -1 - place])));
    expect(cup.scores().players.map(({ player }) => CLUB.indexOf(player))).toEqual([4, 5, 6, 7, 3, 2, 1, 0, 8, 9, 10]);
  });

  test('head to head, a stage is a round of matches, and their winners go on', () => {
    const cup = teamEvent(COLOURS.slice(0, 4), 1, '--pairing', 'head-to-head', '--legs', '1', '--roll');
    for (const round of '123') give(cup, round, { Red: 4, Blue: 3, Green: 2, Gold: 1 }, 'team');
    cup.ok('stage', '--name', 'Semi', '--top', '4');
    expect(cup.tablesOf('Semi', 'team')).toEqual([
      ['Red', 'Gold'],
      ['Blue', 'Green'],
    ]);
    give(cup, 'Semi', { Red: 50, Gold: 60, Blue: 2, Green: 1 }, 'team');
    cup.ok('stage', '--name', 'Final', '--top', '2');
    give(cup, 'Final', { Blue: 7, Gold: 3 }, 'team');
    expect(cup.scores().teams.map(({ team, matchesWon, stage }) => `${team} ${matchesWon} ${stage}`)).toEqual([
      'Blue 1 Final',
      'Gold 0 Final',
      'Red 0 Semi',
      'Green 0 Semi',
    ]);
  });

  test('a protest that changes who should be in a stage gets a warning, and the draw can be taken back', () => {
    const cup = six();
    give(cup, '1', { [ana]: 9, [ben]: 5, [chloe]: 4 });
    cup.ok('stage', '--name', 'Final', '--top', '2');
    cup.write('rulings.csv', `${cup.text('rulings.csv')}adjust,1,,${chloe},2\n`);
    expect(cup.scores().warnings.find(({ code }) => code === 'stage-outdated').message).toContain(chloe);
    cup.ok('take-back');
    cup.ok('stage', '--name', 'Final', '--top', '2');
    expect(cup.tablesOf('Final')).toEqual([[ana, chloe]]);
    give(cup, 'Final', { [ana]: 1 });
    expect(cup.scores().warnings).toEqual([]);
    expect(cup.refusal('take-back')).toMatch(/Final has begun/);
  });

  test("a stage's name may be typed with other capitals or hyphens, or as the name of a file", () => {
    const cup = clubNight(CLUB.slice(0, 3), '--rounds', '1', '--legs', '1');
    const sheets = (round) => `${round}${ana},tear soil rail\n${round}${ben},sea\n`;
    cup.write('boards.csv', `round,board\n1,${BOARD}\n`);
    cup.write('sheets/heats.csv', `round,player,words\n${sheets('1,')}1,${chloe},-\n`);
    cup.ok('stage', '--name', 'Play-off', '--top', '2');
    cup.write('boards.csv', `round,board\n1,${BOARD}\nplayoff,${BOARD}\n`);
    cup.write('rulings.csv', `ruling,round,player,points\nadjust,Play Off,${ben},10\n`);
    for (const [file, text] of [
      ['more.csv', `round,player,words\n${sheets('PLAY OFF,')}`],
      ['playoff leg 1.csv', `player,words\n${sheets('')}`],
    ]) {
      cup.write(`sheets/${file}`, text);
      const scores = cup.scores();
      expect(pointsOf(scores.stages[1].players)).toEqual([
        [ben, 11],
        [ana, 3],
      ]);
      expect(seriousCodes(scores)).toEqual([]);
      rmSync(cup.path(`sheets/${file}`));
    }
  });

  test('a close call names its stage, and never compares the points of two stages', () => {
    const cup = clubNight(CLUB.slice(0, 3), '--rounds', '1', '--legs', '1');
    const heats = `round,player,words\n1,${ana},endosteal episodial\n1,${ben},squid spend\n1,${chloe},soil\n`;
    cup.write('boards.csv', `board\n${BOARD}\n`);
    cup.write('sheets/all.csv', heats);
    cup.ok('stage', '--name', 'Final', '--top', '2');
    cup.write('sheets/all.csv', `${heats}Final,${ana},squid\nFinal,${ben},soil denail lnied\n`);
    const scores = cup.scores();
    const textOf = (call) => checklistOf({ ...scores, closeCalls: [call] }).closeCalls[0].text;
    const [call] = scores.closeCalls;
    expect(textOf(call)).toContain(`First (${ana}) leads second (${ben}) by 1 in Final.`);
    expect(textOf({ ...call, holder: 1, rival: 2 })).toContain(`leads third (${chloe}) by reaching Final.`);
  });

  test('a stage that makes no sense is refused', () => {
    const cup = six();
    expect(cup.refusal('stage', '--name', 'Final', '--top', '2')).toMatch(/provisional/);
    give(cup, '1', { [ana]: 9, [ben]: 5 });
    expect(cup.refusal('stage', '--name', 'Round 2', '--top', '2')).toMatch(/no round's number/);
    expect(cup.refusal('stage', '--name', 'heats', '--top', '2')).toMatch(/already called Heats/);
    expect(cup.refusal('stage', '--name', 'Final', '--top', '7')).toMatch(/only 6/);
    expect(cup.refusal('stage', '--name', 'Final')).toMatch(/--top/);
    expect(cup.refusal('next')).toMatch(/drawn at the start/);
  });

  test('an event of release 1 takes a final, and keeps its version', () => {
    const cwd = folderWith();
    cpSync(join(ROOT, 'fixtures/formats/event-v1'), join(cwd, 'cup'), { recursive: true });
    const before = joggleJson(['score', 'cup'], { cwd });
    expect(before.stages).toEqual([]);
    expect(
      joggle(['tournament', 'stage', 'cup', '--name', 'Final', '--top', '2', '--allow-provisional'], { cwd }).status,
    ).toBe(0);
    expect(pointsOf(joggleJson(['score', 'cup'], { cwd }).stages[0].teams)).toEqual(pointsOf(before.teams));
    // Version 3 would say that its files are all Unicode, and nothing has rewritten them.
    expect(JSON.parse(readFileSync(join(cwd, 'cup/event.json'), 'utf8')).formatVersion).toBe(1);
  });
});

describe('late entries and withdrawals', () => {
  test('who withdraws keeps their points, has no more games, and may come back', () => {
    const cup = clubNight(CLUB, '--rounds', '3', '--legs', '1', '--roll');
    const first = totalsOf(cup.play('1'), 'player');
    const [leader] = first[0];
    const codes = () => sheetCodes(cup.rows('schedule.csv'), 'test', JSON.parse(cup.text('event.json')).redraws);
    const [before, codesBefore] = [cup.text('schedule.csv'), codes()];
    cup.ok('withdraw', leader.toUpperCase(), '--from-round', '2');
    expect(cup.text('earlier/schedule-1.csv')).toBe(before);
    expect(sorted(cup.tablesOf('2').flat())).toEqual(CLUB.filter((name) => name !== leader));
    expect(codes().filter((code) => codesBefore.includes(code))).toEqual(codesBefore.slice(0, 11));
    expect(pointsOf(cup.scores().players)).toContainEqual(first[0]);

    cup.play('2');
    expect(cup.refusal('enter', leader, '--from-round', '2')).toMatch(/Round 2 has begun/);
    cup.ok('enter', leader, '--from-round', '3');
    expect(sorted(cup.tablesOf('3').flat())).toEqual(CLUB);
    expect(cup.refusal('enter', leader)).toMatch(/in the event already/);
    expect(cup.refusal('withdraw', 'Ana Reys')).toMatch(/Is it Ana Reyes\?/);
  });

  test('a round or a stage that may be in play is drawn again only when told', () => {
    const cup = clubNight(CLUB.slice(0, 5), '--rounds', '2', '--legs', '1', '--roll');
    expect(cup.refusal('enter', 'Lena Novak')).toMatch(/Round 1 may be in play/);
    give(cup, '1', { [CLUB[0]]: 2, [CLUB[1]]: 1 });
    expect(cup.refusal('withdraw', CLUB[4])).toMatch(/Round 2 may be in play.*--from-round 2.*--from-round 3/);
    cup.play('2', () => []);
    cup.ok('stage', '--name', 'Final', '--top', '2');
    expect(cup.refusal('withdraw', CLUB[4])).toMatch(/Final may be in play.*--from-round 3.*--from-round 4/);
    cup.ok('withdraw', CLUB[4], '--from-round', '4');
    expect(cup.tablesOf('Final')).toEqual([CLUB.slice(0, 2)]);
    cup.ok('withdraw', CLUB[0], '--from-round', '3');
    expect(cup.tablesOf('Final')).toEqual([]);
  });

  test('a round that is being played is kept, with a word on the sheets that it still awaits', () => {
    const cup = clubNight(CLUB, '--rounds', '3', '--legs', '2');
    const kept = [...cup.seatsOf('1'), ...cup.seatsOf('2')];
    cup.write('boards.csv', `round,leg,table,board\n1,1,1,${BOARD}\n`);
    expect(cup.ok('withdraw', 'Jo Park', '--from-round', '3').stderr).toMatch(/Jo Park still has 4 sheets to come/);
    expect(cup.rows('schedule.csv').slice(0, 44)).toEqual(kept);
    cup.ok('enter', 'Lena Novak', '--from-round', '2');
    expect(cup.seatsOf('1')).toEqual(kept.slice(0, 22));
    expect(cup.tablesOf('2').flat()).toContain('Lena Novak');
    expect(cup.rows('boards.csv')[0].board).toBe(BOARD);
  });

  test('a round is not drawn again over sheets that are set aside', () => {
    const cup = clubNight(CLUB, '--rounds', '3', '--legs', '2', '--roll');
    cup.play('1');
    const second = cup.seatsOf('2');
    for (const round of ['', 'Secnod']) {
      cup.write('sheets/late.csv', `round,leg,player,words\n${round},1,Ana Reyes,tea ear\n`);
      expect(cup.refusal('take-back')).toMatch(/late\.csv:2 is set aside.* round 3 may have begun/);
    }
    cup.ok('withdraw', 'Jo Park', '--from-round', '3');
    cup.write('sheets/late.csv', 'round,player,words\n2,Ana Reyes,tea ear\n');
    cup.write('round3.csv', 'round,leg,player,words\n3,1,Ana Reyes,tea ear\n');
    expect(cup.refusal('enter', 'Lena Novak', '--from-round', '2')).toMatch(/Round 2 has begun/);
    expect(cup.ok('enter', 'Lena Novak', '--from-round', '3').stderr).toMatch(
      /Drew round 3 again.*round3\.csv was not read/s,
    );
    expect(cup.seatsOf('2')).toEqual(second);
  });

  test('an entry with no name or no game, and a withdrawal that leaves no rival, are refused', () => {
    const cup = clubNight(CLUB.slice(0, 3), '--pairing', 'swiss', '--rounds', '2', '--legs', '1', '--roll');
    expect(cup.refusal('enter', '???')).toMatch(/no letter or digit/);
    expect(cup.refusal('withdraw', CLUB[0], CLUB[1], '--from-round', '1')).toMatch(/fewer than two players/);
    cup.play('1', () => []);
    expect(cup.ok('enter', 'Lena Novak').stderr).toContain('takes effect when round 2 is drawn');
    cup.ok('next');
    cup.play('2', () => []);
    expect(cup.refusal('enter', 'Jo Park')).toMatch(/would have no game/);
  });

  test('a second round comes with a word on the sheets and boards that name no round', () => {
    const cup = clubNight(CLUB.slice(0, 2), '--pairing', 'swiss', '--legs', '1');
    cup.write('boards.csv', `board\n${BOARD}\n`);
    cup.write('sheets/all.csv', `player,words\n${CLUB[0]},tear soil\n${CLUB[1]},rail sea\n`);
    const { stderr } = cup.ok('next');
    expect(stderr).toMatch(/all\.csv:2, are set aside from now on/);
    expect(stderr).toMatch(/boards\.csv:2, now count for every round/);
  });

  test('head to head, a team that is left with fewer matches than its rivals is named', () => {
    const cup = teamEvent(COLOURS.slice(0, 4), 1, '--pairing', 'head-to-head', '--legs', '1', '--roll');
    cup.play('1', () => []);
    expect(cup.ok('enter', '--teams', 'late.csv', '--from-round', '2').stderr).toMatch(
      /have 3 matches in all, but .*Late has 2/,
    );
    expect(cup.ok('enter', '--rounds', '5', '--from-round', '2').stderr).not.toMatch(/matches in all/);
  });

  test('head to head, no match comes twice and no team has a second bye', () => {
    const cup = teamEvent(COLOURS.slice(0, 4), 2, '--pairing', 'head-to-head', '--legs', '1', '--same-board');
    cup.play('1', () => []);
    cup.ok('enter', '--teams', 'late.csv', '--rounds', '5', '--from-round', '2');
    const matches = [...'12345'].flatMap((round) => cup.tablesOf(round, 'team').map((teams) => sorted(teams).join()));
    expect([matches.length, new Set(matches).size]).toEqual([20, 10]);
    expect(new Set(cup.rows('boards.csv').map(({ round, board }) => round + board)).size).toBe(5);
  });

  test('files that a spreadsheet has saved, and names that were corrected by hand, survive a new round', () => {
    const cup = clubNight(CLUB.slice(0, 5), '--pairing', 'swiss', '--legs', '1', '--roll');
    const first = totalsOf(cup.play('1'), 'player');
    const saved = Buffer.from(
      cup.text('schedule.csv').replace('\ufeff', '').replaceAll(',', ';').replaceAll('\n', ';by the window\r\n'),
      'latin1',
    );
    cup.write('schedule.csv', saved);
    cup.write('event.json', cup.text('event.json').replace('{', '{"encoding": "windows-1252",'));
    cup.write('boards.csv', cup.text('boards.csv').replaceAll(',', ';'));
    cup.write('players.csv', cup.text('players.csv').replace('Dev Patel', 'Dev Patell'));
    expect(cup.ok('next').stderr).toMatch(/kept in earlier\/schedule-1\.csv/);
    expect(existsSync(cup.path('earlier/boards-1.csv'))).toBe(true);
    const both = totalsOf([...first.map(([player, points]) => ({ player, points })), ...cup.play('2')], 'player');
    expect(Object.fromEntries(pointsOf(cup.scores().players))).toEqual(
      Object.fromEntries(both.map(([name, points]) => [name.replace('Patel', 'Patell'), points])),
    );
  });

  test('a player who is struck from the list never passes their points to a newcomer', () => {
    const cup = clubNight(CLUB.slice(0, 4));
    cup.write('players.csv', cup.text('players.csv').replace('Dev Patel', 'Lena Novak'));
    expect(joggle(['score', 'cup'], { cwd: cup.cwd }).stderr).toMatch(/Dev Patel is not in players\.csv.*withdrawn/);
  });
});

test('a class of 30 plays on one board, and everyone keeps their words', () => {
  const pupils = CLUB.flatMap((name) => CLUB.map((other) => `${name.split(' ')[0]} ${other.split(' ')[1]}`))
    .filter((_, index) => index % 4 === 0)
    .slice(0, 30);
  const cup = clubNight(pupils, '--table-size', '30', '--shared', 'keep', '--legs', '1');
  expect(cup.tablesOf('1').map(({ length }) => length)).toEqual([30]);
  cup.write('boards.csv', `board\n${BOARD}\n`);
  cup.write(
    'sheets/class.csv',
    `player,words\n${pupils.map((name, place) => `${name},tear soil${place % 2 ? ' rail' : ''}\n`).join('')}`,
  );
  const scores = cup.scores();
  expect(scores.players.map(({ points }) => points)).toEqual([...Array(15).fill(3), ...Array(15).fill(2)]);
  expect([scores.provisional, scores.warnings]).toEqual([false, []]);

  // The one board is that of every round, and so does not show that round 2 has begun.
  cup.ok('enter', 'Lena Novak', '--rounds', '2');
  cup.ok('take-back');
});

test('a stored event with individuals, a withdrawal and a final still opens', () => {
  const { players } = joggleJson(['score', 'fixtures/formats/event-v2-stages']);
  expect(players.map(({ player, points, stage }) => `${player} ${points} ${stage}`)).toEqual([
    ...['Ana Reyes 7 Final', 'Gustav Lind 3 Final', 'Dev Patel 3 Final', 'Elif Kaya 9 Heats', 'Chloé Martin 8 Heats'],
    ...['Farah Aziz 6 Heats', 'Ben Okafor 5 Heats', 'Hana Sato 1 Heats'],
  ]);
});

test.each([
  ['mixer', 'BFHKDEIJACG CEFGABDJHIK CDEKAGHIBFJ'],
  ['swiss', 'CIJKBEFHADG'],
])('%s: a seed keeps its draw of individuals', (pairing, initials) => {
  const cwd = folderWith({ 'names.txt': CLUB.join('\n') });
  const flags = ['--players', 'names.txt', '--pairing', pairing, '--seed', 'golden', '--legs', '1', '--rounds', '3'];
  joggle(['tournament', 'init', 'cup', ...flags], { cwd });
  const schedule = readFileSync(join(cwd, 'cup/schedule.csv'), 'utf8');
  expect(schedule.match(/(?<=,P\d,)./g).join('')).toBe(initials.replaceAll(' ', ''));
});
