import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { loadDictionary, parseBoard } from '../../src/index.ts';
import { sheetCodes } from '../../src/tournament/sheet-codes.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { madeUpWords, TEAMS_CSV } from '../support/made-up.ts';
import { plainPath, plainPoints } from '../support/plain.ts';
import { BIN } from '../support/processes.ts';

const SMALL = 'team,player,seat\nRed,Ana,P1\nRed,Bruno,P2\nRed,Emeka,substitute\nBlue,Farah,P1\nBlue,Gustav,P2\n';

function newEvent(teams, ...flags) {
  const cwd = folderWith({ 'teams.csv': teams, 'list.txt': 'tear\nsoil' });
  expect(
    joggle(['tournament', 'init', 'cup', '--teams', 'teams.csv', '--seed', 'test', ...flags], { cwd }).status,
  ).toBe(0);
  const path = (name) => join(cwd, 'cup', name);
  const text = (name) => readFileSync(path(name), 'utf8');
  return {
    cwd,
    path,
    text,
    rows: (name) => parse(text(name), { columns: true, bom: true }),
    write: (name, content) => writeFileSync(path(name), content),
    add: (name, line) => appendFileSync(path(name), `${line}\n`),
    run: (...args) => joggle(args, { cwd }),
    scores: (...more) => joggleJson(['score', 'cup', ...more], { cwd }),
  };
}

/** One leg at two tables, both on the usual board. */
function smallEvent(sheets, ...flags) {
  const event = newEvent(SMALL, '--rounds', '1', '--legs', '1', ...flags);
  event.write('boards.csv', `round,board\n1,${BOARD}\n`);
  event.write('sheets/a.csv', `player,words\n${sheets.replaceAll(';', '\n')}\n`);
  return event;
}

const pointsOf = (ranked) => Object.fromEntries(ranked.map(({ player, team, points }) => [player ?? team, points]));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test('48 games with a substitution, a forfeit and a ruling match totals worked out apart', () => {
  const event = newEvent(TEAMS_CSV, '--roll');
  const english = loadDictionary();
  const random = seededRandom('cup');
  const schedule = event.rows('schedule.csv');
  const expected = { players: {}, teams: {} };
  const lines = ['round,leg,player,words'];
  let rejected: string;
  expect(event.rows('boards.csv')).toHaveLength(48);
  for (const { round, leg, table, board } of event.rows('boards.csv')) {
    const sheets = schedule
      .filter(
        (place) =>
          place.round === round &&
          place.leg === leg &&
          place.table === table &&
          !(place.team === 'Green' && round === '4'),
      )
      .map(({ team, player }) => ({
        team,
        player: player === 'Ana' && round === '2' ? 'Reserve Red' : player,
        words: madeUpWords(parseBoard(board), 8, random),
      }));
    rejected ??= sheets[0].words[0];
    const points = plainPoints(
      sheets.map(({ words }) => words),
      (word) => word !== rejected && english.has(word) && Boolean(plainPath(parseBoard(board), word)),
    );
    for (const [index, { team, player, words }] of sheets.entries()) {
      lines.push(`${round},${leg},${player},${words.join(' ') || '-'}`);
      expected.players[player] = (expected.players[player] ?? 0) + points[index];
      expected.teams[team] = (expected.teams[team] ?? 0) + points[index];
    }
  }
  event.write('sheets/all.csv', lines.join('\n'));
  event.add('rulings.csv', `reject,${rejected}`);
  expect(codesOf(event.scores()).filter((code) => code === 'sheet-missing')).toHaveLength(12);
  event.add('rulings.csv', 'forfeit,,4,,,Green');

  const scores = event.scores();
  expect({ players: pointsOf(scores.players), teams: pointsOf(scores.teams) }).toEqual(expected);
  expect([scores.provisional, scores.games.length, scores.rulings.length]).toEqual([false, 48, 2]);
  const byLeg = scores.rounds.flatMap(({ legs }) => legs.map(({ teams }) => pointsOf(teams).Red));
  expect([byLeg.length, byLeg.reduce((a, b) => a + b)]).toEqual([12, expected.teams.Red]);
});

test('an event of format 1 still opens', () => {
  const scores = joggleJson(['score', 'fixtures/formats/event-v1']);
  expect(pointsOf(scores.players)).toEqual({ Ana: 3, Emeka: 1, Farah: 0 });
  expect(scores.teams).toMatchObject([
    { team: 'Red', points: 4, matchesWon: 1 },
    { team: 'Blue', points: 0 },
  ]);
});

describe('init and print', () => {
  test('an event is never overwritten', () => {
    const event = newEvent(SMALL);
    const schedule = event.text('schedule.csv');
    expect(event.run('tournament', 'init', 'cup', '--teams', 'teams.csv').status).toBe(1);
    expect(event.text('schedule.csv')).toBe(schedule);
  });

  test('boards start blank, or are rolled for each table or each leg', () => {
    const distinct = (...flags) =>
      new Set(
        newEvent(SMALL, ...flags)
          .rows('boards.csv')
          .flatMap(({ board }) => board || []),
      ).size;
    expect([distinct(), distinct('--roll'), distinct('--same-board')]).toEqual([0, 12, 6]);
  });

  test.each([
    ['team,player,seat\nRed,Ana,P1\nRed,Ben,1', /Ana and Ben both have the seat P1/],
    ['team,player,seat\n,Ana,P1\nRed,Ben,P2', /teams\.csv:2: It is not clear which team "Ana" is in/],
    ['team,player,seat\nRed,Ana,left', /teams\.csv:2: There is no seat "left"/],
  ])('%j is refused, and nothing is written', (teams, message) => {
    const cwd = folderWith({ 'teams.csv': teams });
    expect(joggle(['tournament', 'init', 'cup', '--teams', 'teams.csv'], { cwd }).stderr).toMatch(message);
    expect(existsSync(join(cwd, 'cup'))).toBe(false);
  });

  test.each([
    'Team,P1,P2,Sub\nRed,Ana Li,Bruno,Emeka\nBlue,Farah,Gustav,',
    'Team,P1,P2,Sub,Email\nRed,Ana Li,Bruno,Emeka,red@club.example\nBlue,Farah,Gustav,-,',
    'Our teams\nSeat,Red,Blue\n1,Ana Li,Farah\n2,Bruno,Gustav\nReserve,Emeka',
    'Team,Name,Surname,Seat\nRed,Ana,Li,P1 (captain)\nRed,Bruno,,2nd\nRed,Emeka,,Sub P1\nBlue,Farah,,1.0\nBlue,Gustav,,2\nBlue,,,sub',
  ])('%j gives the same teams', (teams) => {
    const lines = (text) => text.split('\n').sort();
    expect(lines(newEvent(teams).text('teams.csv'))).toEqual(lines(SMALL.replace('Ana', 'Ana Li')));
  });

  test.each(['3,tear soil rail', '3,tear,soil,rail', ',tear,soil,rail', 'tear soil rail,', 'tear,soil,rail'])(
    'a template row filled with %s scores',
    (cells) => {
      const event = newEvent(SMALL, '--roll');
      event.run('tournament', 'print', 'cup');
      event.write('sheets/template.csv', event.text('sheets/template.csv').replace('Ana,,', `Ana,${cells}`));
      expect(event.scores().games[0].sheets[0].words.map(({ word }) => word)).toEqual(['tear', 'soil', 'rail']);
    },
  );

  test('print gives a sheet for each player and leg, boards last, and a template that it never overwrites', () => {
    const event = newEvent(SMALL.replace('Ana', '=<b>Ana'), '--roll');
    event.run('tournament', 'print', 'cup');
    const page = event.text('print.html');
    expect(page.match(/class="page sheet"/g)).toHaveLength(24);
    expect(page.indexOf(event.rows('boards.csv')[0].board)).toBeGreaterThan(page.lastIndexOf('page sheet'));
    expect(page).not.toContain('<b>');
    const codes = sheetCodes(event.rows('schedule.csv'), JSON.parse(event.text('event.json')).seed);
    expect(page.match(/(?<=class="code">)\w+/g)).toEqual(codes);
    expect(page.match(/<i>60<\/i>/g)).toHaveLength(24);
    expect(page.match(/Number of words written/g)).toHaveLength(24);
    expect(event.scores()).toMatchObject({
      provisional: true,
      games: [],
      warnings: [{ message: expect.stringMatching(/12 of 12 games/) }],
    });

    const typed = event.text('sheets/template.csv').replace("'=<b>Ana,,", "'=<b>Ana,0,-");
    event.write('sheets/template.csv', typed);
    event.run('tournament', 'print', 'cup');
    expect(event.text('sheets/template.csv')).toBe(typed);
    expect(event.scores().warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/no sheet for Farah/),
      expect.stringMatching(/11 of 12 games/),
    ]);
  });
});

describe('scoring an event', () => {
  const ALL = 'Ana,tear squid;Farah,tear;Bruno,soil;Gustav,-';

  test('a missing sheet makes it provisional until a forfeit settles it', () => {
    const event = smallEvent('Ana,tear;Bruno,soil;Gustav,-');
    expect(event.scores()).toMatchObject({
      provisional: true,
      warnings: [{ code: 'sheet-missing', round: '1', leg: '1' }],
    });
    event.add('rulings.csv', 'forfeit,,,,,,Farah');
    expect(event.scores()).toMatchObject({ provisional: false, warnings: [] });
  });

  test('a substitute takes the empty seat, and needs a table only if there are several', () => {
    expect(pointsOf(smallEvent(ALL.replace('Ana', 'Emeka')).scores().players)).toMatchObject({
      Emeka: 2,
      Ana: 0,
      Farah: 0,
    });
    const event = smallEvent('Emeka,tear;Farah,tear');
    expect(event.run('score', 'cup').stderr).toMatch(/Emeka.*Add the table/);
    const { table } = event.rows('schedule.csv').find(({ player }) => player === 'Farah');
    event.write('sheets/a.csv', `table,player,words\n${table},Emeka,tear soil\n,Farah,tear\n`);
    expect(pointsOf(event.scores().teams)).toEqual({ Red: 1, Blue: 0 });
    event.add('sheets/a.csv', ',Ana,rail');
    expect(event.scores().warnings).toContainEqual(
      expect.objectContaining({
        code: 'sheet-set-aside',
        player: 'Ana',
        message: expect.stringMatching(/Emeka.*has the seat P1 of Red/),
      }),
    );
  });

  test('a name off the roster gets the nearest as a suggestion, and is not taken for it', () => {
    const scores = smallEvent(ALL.replace('Bruno', 'Brunno')).scores();
    expect(scores.warnings).toContainEqual(expect.objectContaining({ code: 'similar-names', suggestion: 'Bruno' }));
    expect([scores.provisional, pointsOf(scores.players).Bruno]).toEqual([true, 0]);
  });

  test('correcting a player or a team keeps the games already played', () => {
    const event = smallEvent(ALL);
    event.add('rulings.csv', 'adjust,,,,,Red,Ana,5');
    event.write('teams.csv', `${SMALL.replace('Ana', 'Anna').replaceAll('Red', 'Crimson')}Blue,Jun,substitute\n`);
    const scores = event.scores();
    expect([pointsOf(scores.players).Anna, pointsOf(scores.teams).Crimson, scores.warnings]).toEqual([7, 8, []]);
  });

  test("correcting a substitute's name keeps their games too, and says so", () => {
    const event = smallEvent(ALL.replace('Ana', 'Emeka'));
    event.write('teams.csv', SMALL.replace('Emeka', 'Emeka Obi'));
    const scores = event.scores();
    expect([pointsOf(scores.players)['Emeka Obi'], codesOf(scores)]).toEqual([2, ['similar-names']]);
  });

  test('a change of seats in teams.csv never passes unnoticed', () => {
    const event = smallEvent(ALL);
    const withRed = (rows) => event.write('teams.csv', `team,player,seat\n${rows}\nBlue,Farah,P1\nBlue,Gustav,P2`);
    withRed('Red,Eve,P1\nRed,Bruno,P2');
    expect(event.scores().warnings).toMatchObject([{ message: expect.stringMatching(/"Ana" count for Eve/) }]);
    withRed('Red,Bruno,P1\nRed,Ana,P2');
    expect(codesOf(event.scores())).toEqual(['not-scheduled', 'not-scheduled']);
    withRed('Red,Bruno,P1\nRed,Emeka,P2');
    expect(event.run('score', 'cup')).toMatchObject({ status: 1, stderr: expect.stringMatching(/Bruno would sit/) });
  });

  test('a substitute is seated past a forfeit only with a warning', () => {
    const event = smallEvent('Emeka,tear;Farah,tear;Gustav,-');
    event.add('rulings.csv', 'forfeit,,1,1,,,Ana');
    expect(event.scores().warnings).toMatchObject([{ message: expect.stringMatching(/Emeka.*play for Bruno/) }]);
  });

  test("the folder's rules hold until a flag overrides them", () => {
    const event = smallEvent(ALL, '--min-length', '5');
    expect([event.scores(), event.scores('--min-length', '3')].map(({ teams }) => pointsOf(teams).Red)).toEqual([2, 3]);
  });

  test("--rulings adds to the event's own, and a ruling in both counts once", () => {
    const event = smallEvent(ALL);
    const before = pointsOf(event.scores().teams);
    event.add('rulings.csv', 'adjust,,,,,Red,,-10,\nadjust,,,,,Blue,,-20,');
    event.write('../other.csv', 'ruling,team,points\nadjust,Red,-10\nadjust,Red,3');
    const scores = event.scores('--rulings', 'other.csv');
    expect([pointsOf(scores.teams), codesOf(scores)]).toEqual([{ Red: before.Red - 7, Blue: before.Blue - 20 }, []]);
  });

  test('a changed dictionary and a stray file are noticed', () => {
    const event = smallEvent('Ana,tear;Farah,-;Bruno,-;Gustav,-', '--dict', 'list.txt');
    // An event of an earlier release names a list outside its folder.
    const settings = { ...JSON.parse(event.text('event.json')), dictionary: join(event.cwd, 'list.txt') };
    event.write('event.json', JSON.stringify(settings));
    expect(codesOf(event.scores())).toEqual([]);
    event.add('../list.txt', '\nsquid');
    event.write('late.csv', 'player,word');
    expect(codesOf(event.scores())).toEqual(['file-skipped', 'dictionary-changed']);
  });

  test("check goes by the event's rulings", () => {
    const event = smallEvent(ALL);
    event.add('rulings.csv', 'accept,endo\nreject,tear,1');
    const verdicts = (...flags) =>
      joggleJson(['check', 'endo', 'tear', 'zebra', '--event', 'cup', ...flags], event).map(({ verdict }) => verdict);
    expect(verdicts()).toEqual(['scored', 'scored', 'scored']);
    expect(verdicts('--round', '1', '--leg', '1', '--table', '2')).toEqual(['scored', 'not-a-word', 'not-on-board']);
    expect(verdicts('--round', '1', '--player', 'ana')).toEqual(['scored', 'not-a-word', 'not-on-board']);
    const said = (...flags) => event.run('check', 'zebra', '--event', 'cup', ...flags).stderr;
    expect(said('--round', '1')).toContain('no board is checked');
    expect(said('--round', '9')).toContain('The schedule has no round 9');
    expect(said('--player', 'Gustaf')).toContain('Is it Gustav');
  });

  test('head to head, matches rank before points', () => {
    const event = newEvent(
      'team,player,seat\nRed,Ana,P1\nBlue,Farah,P1\n',
      '--pairing',
      'head-to-head',
      '--rounds',
      '3',
      '--legs',
      '1',
    );
    event.write('boards.csv', `board\n${BOARD}`);
    event.write(
      'sheets/a.csv',
      'round,player,words\n1,Ana,tear\n1,Farah,-\n2,Ana,tear\n2,Farah,-\n3,Ana,-\n3,Farah,denial squid',
    );
    expect(event.scores().teams).toEqual([
      { rank: 1, team: 'Red', points: 2, matchesWon: 2, settled: true },
      { rank: 2, team: 'Blue', points: 5, matchesWon: 1, settled: true },
    ]);
    event.add('rulings.csv', 'forfeit,,3,,,Blue');
    expect(event.scores().rounds[2].matches).toMatchObject([{ points: [0, 0], winner: 'Red' }]);
  });

  test('--watch hides a board until all its games are complete, and outlives a broken file', async () => {
    const event = smallEvent('Ana,squid;Farah,tear;Bruno,soil');
    const watcher = spawn(process.execPath, [BIN, 'score', 'cup', '--watch'], { cwd: event.cwd });
    onTestFinished(() => void watcher.kill());
    let said = '';
    watcher.stdout.resume();
    watcher.stderr.on('data', (text) => {
      said += text;
    });
    const page = () => event.text('projector.html');
    const shows = (text) => expect.poll(page).toContain(text);
    const breaks = async (file, content, message) => {
      const before = page();
      said = '';
      event.write(file, content);
      await expect.poll(() => said).toMatch(new RegExp(`${message}.*The projector keeps the standings`));
      // The page is written just after the message.
      await sleep(100);
      expect(page()).toBe(before);
    };
    await shows('Provisional');
    expect(page()).not.toMatch(/squid|tear|soil|class="board"/i);
    await breaks('boards.csv', 'round,board\n1,TEAR/SOIL/QuIDN/SPE\n', 'boards.csv:2');

    event.add('sheets/a.csv', 'Gustav,-');
    event.write('boards.csv', `round,board\n1,${BOARD}\n`);
    await shows('squid');
    expect(page()).toContain('http-equiv="refresh"');

    const [header] = event.text('sheets/a.csv').split('\n');
    await breaks('sheets/a.csv', '', 'a.csv: The file is empty');
    await breaks('sheets/a.csv', `${header}\n`, 'a.csv: The file has no sheets');
    await breaks('sheets/a.csv', 'PK\x03\x04\0\0half a workbook', 'a.csv');
    rmSync(join(event.cwd, 'cup/sheets/a.csv'));
    await expect.poll(page).not.toContain('squid');
  });

  test('--watch shows the room no points from a rolled board whose leg has not begun', async () => {
    const event = newEvent(SMALL, '--rounds', '2', '--legs', '1', '--roll');
    event.write('boards.csv', `board\n${BOARD}\n`);
    const watcher = spawn(process.execPath, [BIN, 'score', 'cup', '--watch'], { cwd: event.cwd, stdio: 'ignore' });
    onTestFinished(() => void watcher.kill());
    const cells = () => event.text('projector.html').replace(/(?:<[^>]*>|\s)+/g, ' ');
    event.write('sheets/a.csv', 'round,player,words\n1,Bruno,tear\n2,Ana,squid\n');
    await expect.poll(cells).toContain('Bruno Red 1');
    expect(cells()).toContain('Ana Red 0');
    event.add('sheets/a.csv', '1,Ana,-\n1,Farah,-\n1,Gustav,-');
    await expect.poll(cells).toContain('Ana Red 2');
  });
});

test('the clock counts down and rings', () => {
  expect(joggle(['tournament', 'clock', '--seconds', '1']).stdout).toBe('0:01\n0:00 Time is up.\x07\n');
});
