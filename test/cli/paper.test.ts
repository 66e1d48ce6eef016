// What the print pack, the handouts and the report say. test/report/paper.test.ts checks how they fall on paper.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventFiles, inFolder } from '../support/event-files.ts';
import { BOARD, folderWith, joggle } from '../support/joggle.ts';

const textOf = (page: string) =>
  page
    .replace(/<(style|script)>.*?<\/\1>/gs, '')
    .replace(/<[^>]+>|&nbsp;/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ');

function eventIn(files) {
  const cwd = folderWith(files);
  const run = (line: string) => joggle(line.split(' '), { cwd });
  const path = (name: string) => join(cwd, 'cup', name);
  return { run, path, read: (name: string) => readFileSync(path(name), 'utf8') };
}

describe('an event with a final and adjustments', () => {
  const sheets = (words: Record<string, string>) =>
    Object.entries(words).map(([name, typed]) => {
      const [player, team] = name.split(' ');
      return { player, team, words: typed.split(' ') };
    });
  const game = (round: string, words) => ({ round, leg: '1', table: '1', board: BOARD, sheets: sheets(words) });
  const files = eventFiles(
    [
      game('1', { 'Ana Red': 'denial tear zzz tear', 'Ben Blue': 'squid tear soil', 'Cy Gold': 'rail' }),
      game('Final', { 'Ana Red': 'oil', 'Ben Blue': 'oil rail' }),
    ],
    { stages: [{ name: 'Final', top: 2 }] },
  );
  files['rulings.csv'] += 'adjust,,1,,,Gold,,1,Clock fault\n';
  const event = () => eventIn(inFolder('cup', files));

  test('the standings say whose points are from which stage, and what the judge added', () => {
    const { run } = event();
    const { stdout } = run('score cup');
    expect(stdout).toMatch(/Rank +Team +Stage +Points +By ruling +Heats +Final/);
    expect(stdout).toMatch(/2 +Red +Final +0 +3 +0/);
    expect(stdout).toMatch(/3 +Gold +Heats +2 +1 +2/);
    expect(stdout).toContain('A later stage ranks higher');
    expect(stdout).toContain('\nFinal, leg 1, table 1');
    expect(run('score cup --format csv --show teams').stdout).toBe(
      'rank,team,points,tie-break,stage,settled\n1,Blue,1,,Final,true\n2,Red,0,,Final,true\n3,Gold,2,,Heats,true\n',
    );
  });

  test('the report is cut to one team or player, who keeps their rank', () => {
    const { run } = event();
    const report = textOf(run('score cup --player ana --format html').stdout);
    expect(report).toContain('Ana (Red): 2nd of 3, with 0 points in Final.');
    expect(report).toContain('denial');
    expect(report).not.toMatch(/squid 2|Clock fault/);
    const { teams, games, rulings } = JSON.parse(run('score cup --team Gold --format json').stdout);
    expect([teams.map(({ rank }) => rank), games.length, rulings.length]).toEqual([[3], 1, 1]);
    expect(run('score cup --team Pink')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Blue, Red and Gold/),
    });
  });

  test('the handouts give each verdict with its reason, and can be chosen among', () => {
    const { run, read } = event();
    expect(run('tournament handouts cup')).toMatchObject({ status: 0, stdout: '' });
    const all = textOf(read('handouts.html'));
    expect(all).toContain('Scored denial 3 A rival had it too tear A Not on the board zzz Written again tear A Ben');
    expect(all).toContain('Longest word Ana (Red) “denial” in round 1, leg 1');
    expect(all).toContain('Best game (shared)');
    expect(all).toContain('adjust +1 for Gold in round 1: Clock fault');
    const chosen = textOf(run('tournament handouts cup --only results -o -').stdout);
    expect(chosen).toMatch(/Blue, with 1 point in Final.*Organiser Judge Date/);
    expect(chosen).not.toContain('denial');
    expect(run('tournament handouts cup --only cups').status).toBe(2);
  });

  test('each handout says if a sheet is missing', () => {
    const { run, read, path } = event();
    writeFileSync(path('sheets/typed.csv'), read('sheets/typed.csv').replace('1,1,Cy,rail\n', ''));
    for (const only of ['results', 'awards', 'certificates', 'teams', 'slips']) {
      expect(run(`tournament handouts cup --only ${only} -o -`).stdout).toContain('Provisional');
    }
  });
});

test('the papers and the report name the dictionary that was used, and the tie-break', () => {
  const { run, path } = eventIn({ 'players.txt': 'Ana\nBen\n', 'club.txt': 'tea\n' });
  run(
    'tournament init cup --players players.txt --legs 1 --roll --dict common --dict club.txt --tie-break long-words:6',
  );
  writeFileSync(path('sheets/typed.csv'), 'player,words\nAna,tea\nBen,-\n');
  for (const line of ['tournament print cup', 'tournament handouts cup --only results', 'score cup --format html']) {
    expect(run(`${line} -o -`).stdout).toContain('Dictionary: common and club. Tie-break: most words of 6 letters');
  }
  expect(run('score cup --format html --dict english --tie-break none').stdout).toContain(
    'Dictionary: english. Tie-break: none.',
  );
});

test('the sheets tell the players if only challenged words are looked up', () => {
  const { run } = eventIn({ 'players.txt': 'Ana\nBen\n' });
  run('tournament init cup --players players.txt --legs 1 --check challenged');
  expect(run('tournament print cup -o -').stdout).toContain('A word is looked up only if it is challenged.');
});

describe('printing for individuals', () => {
  function club() {
    const event = eventIn({ 'players.txt': 'Ana\nBen\nCy\nDi\nEd\nFlo\nGus\n' });
    event.run('tournament init cup --players players.txt --rounds 2 --legs 2 --seed a --roll --shared keep');
    return event;
  }
  const codesIn = (page: string) => page.match(/(?<=class="code">)\w+/g)!;

  test('a sheet has its code in every layout and choice of rounds, and no seat or substitute', () => {
    const { run } = club();
    const whole = run('tournament print cup -o -').stdout;
    expect(textOf(whole)).not.toMatch(/seat|Substitute|P1|null/);
    expect(textOf(whole)).toContain('Letters Points 3–4 1 5 2 6 3 7 5 8+ 11');
    expect(textOf(whole)).toContain('A word scores even if a rival has it too.');
    for (const layout of ['round', 'half']) {
      const page = run(`tournament print cup --layout ${layout} --round R2 --spares 3 -o -`).stdout;
      expect(codesIn(page).sort()).toEqual(codesIn(whole).slice(14).sort());
      expect(page.match(/Spare sheet/g)).toHaveLength(3);
      expect(page).not.toContain('Round 1');
    }
    expect(run('tournament print cup --round 3')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/1 and 2/),
    });
  });

  test('the rolled boards go to no pipe unasked', () => {
    const { run, read } = club();
    expect(run('tournament print cup')).toMatchObject({ status: 0, stdout: '' });
    expect(run('tournament print cup -o -').stdout).toBe(read('print.html'));
  });

  test('a blank template loses the rows that a new draw has outdated', () => {
    const { run, read, path } = club();
    run('tournament print cup');
    writeFileSync(path('sheets/typed.csv'), 'round,leg,player,words\n1,1,Ana,-\n');
    expect(run('tournament withdraw cup Gus --from-round 2').stderr).toContain(
      'Next: joggle tournament print cup --round 2\n',
    );
    run('tournament print cup --round 2');
    expect(read('sheets/template.csv').match(/^\d/gm)).toEqual(Array(14).fill('1'));
    expect(read('sheets/template-for-2.csv').match(/^\d/gm)).toEqual(Array(12).fill('2'));
    run('tournament print cup');
    expect(readdirSync(path('sheets')).sort()).toEqual(['template-for-2.csv', 'template.csv', 'typed.csv']);
  });

  test('a template that was typed in stays as it is, with a warning', () => {
    const { run, read, path } = club();
    run('tournament print cup');
    const typed = read('sheets/template.csv').replace('Ana,,', 'Ana,0,-');
    writeFileSync(path('sheets/template.csv'), typed);
    run('tournament withdraw cup Gus --from-round 2');
    expect(run('tournament print cup --round 2').stderr).toContain('its rows for round 2 are out of date');
    expect(read('sheets/template.csv')).toBe(typed);
    expect(existsSync(path('sheets/template-for-2.csv'))).toBe(true);

    const schedule = read('schedule.csv');
    const [stale] = [...typed.matchAll(/^2,1,(\d),,(?!Gus)(\w+),,$/gm)].filter(
      ([, table, player]) => !new RegExp(`^2,1,${table},.*,${player}$`, 'm').test(schedule),
    );
    writeFileSync(path('sheets/template.csv'), typed.replace(stale[0], `${stale[0]}-`));
    const { warnings } = JSON.parse(run('score cup --format json').stdout);
    expect(warnings.filter(({ player, code }) => player === stale[2] && code !== 'sheet-missing')).not.toEqual([]);
  });
});

test('the papers of a Turkish event tell İ from I, in the points and on a board that the organiser typed', () => {
  const { run, path, read } = eventIn({
    'players.txt': 'Ali\nCan\n',
    'tr.txt': 'kız\niz\n',
    'cubes.txt': 'KİZAAA\n'.repeat(16),
  });
  run('build-dict tr.txt --language tr -o tr.dawg');
  run('tournament init cup --players players.txt --legs 1 --roll --dice cubes.txt --dict tr.dawg --letter-points i=3');
  writeFileSync(path('boards.csv'), 'round,leg,table,board\n1,1,1,KIİZ/AAAA/AAAA/AAAA\n');
  run('tournament print cup');
  const text = textOf(read('print.html'));
  expect(text).toContain('Each letter Points İ 3');
  expect(text).toContain('K I İ Z');
});
