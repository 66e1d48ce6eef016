import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BOARD, folderWith, joggle } from '../support/joggle.ts';
import { TMUX } from '../support/needs.ts';
import { BIN, startServer } from '../support/processes.ts';

describe('piped', () => {
  test('a game reads words to the end of input, then gives the lists and the scores as plain text', () => {
    const { stdout } = joggle(['play', '--board', BOARD, '--computer', 'perfect'], { input: 'Squid\r\nsquid zebra\n' });
    expect(stdout).toContain('squid: 2 points\nsquid: you already have it\nzebra is not on the board');
    expect(stdout).toMatch(/squid\(shared\).*Missed, common.*denial.*Missed, obscure.*You: 0 points.*Computer wins/s);
    expect(stdout).not.toContain('\x1b');
  });

  test('hints and the count of the words left skip a rude word, unless --rude asks for it', () => {
    const play = (...flags) =>
      joggle(['play', '--board', 'C/R/A/P', ...flags], { input: 'arc par rap ? /left' }).stdout;
    expect(play()).toContain('rap: 1 point\nNo words are left to find.\n');
    expect(play('--rude')).toMatch(
      /Hint: 4 letters, starting C\n1 word left, 1 of them common\. By length: 1 with 4 letters.* {2}crap\n/s,
    );
  });

  test('it ends with its time, though the input stays open', async () => {
    const game = spawn(process.execPath, [BIN, 'play', '--board', BOARD, '--seconds', '2']);
    game.stdin.write('tear\n');
    expect(await text(game.stdout)).toContain('You scored 1 point');
  });
});

describe.skipIf(!TMUX)('in a pseudo-terminal', () => {
  function terminal(command, env = '') {
    const socket = join(folderWith(), 'tmux');
    const tmux = (...args) => execFileSync(TMUX, ['-u', '-f', '/dev/null', '-S', socket, ...args]).toString();
    const run = `NO_COLOR=${env} "${process.execPath}" "${BIN}" ${command}`;
    const script = `trap : INT; old=$(stty -g); ${run}; echo "status $?"; [ "$old" = "$(stty -g)" ] && echo restored; sleep 100`;
    tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-c', script);
    onTestFinished(() => void tmux('kill-server'));
    const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
    return {
      tmux,
      screen,
      press: (...keys) => tmux('send-keys', ...keys),
      shows: (pattern) => expect.poll(screen).toMatch(pattern),
    };
  }

  test('a whole game: typing under a live clock, paths, and lists that scroll', async () => {
    const { press, shows, screen } = terminal(`play --board ${BOARD}`);
    await shows(/T +E +A +R/);
    press('squ');
    await shows(/> squ_/);
    const [clock] = /\d:\d\d/.exec(screen());
    await expect.poll(screen).not.toContain(clock);
    press('id', 'Enter');
    await shows(/S1 .*Qu2 +I3 +D4.*squid: 2 points/s);
    press('zebra', 'Enter');
    await shows(/zebra is not on the board/);
    press('C-r');
    await shows(/S +Qu +S +T/);
    press('C-p');
    await shows(/Paused/);
    expect(screen()).not.toContain('Qu');
    press('C-p', 'Escape');
    await shows(/You scored 2 points.*Missed, common.*\d+ below/s);
    press('Tab');
    await shows(/[A-Z]1 .*> \w+ \d|> \w+ \d.*[A-Z]1 /s);
    press('End');
    await shows(/\d+ above/);
    press('Escape');
    await shows(/You scored 2 points\.\nstatus 0\nrestored/);
  });

  test.each([
    ['', true],
    ['1', false],
  ])('with NO_COLOR=%s, styles are %s; and Ctrl-C restores the terminal', async (noColor, styled) => {
    const { press, shows, screen, tmux } = terminal(`play --board ${BOARD}`, noColor);
    const modes = () => tmux('display-message', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim();
    await shows(/T +E +A +R/);
    expect([screen('-e').includes('\x1b['), modes()]).toEqual([styled, '1 0 0']);
    press('C-c');
    await shows(/status 130\nrestored/);
    expect(modes()).toBe('0 1 1');
  });

  test("a room's result is still shown after its server stops", async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const { press, shows } = terminal(`play --join ${server.url} --name 'Ana Li' --board ${BOARD} --seconds 2`);
    await shows(/You are the host/);
    press('C-n');
    await shows(/Standings after 1 game/);
    await server.stop();
    await shows(/You scored 0 points\.\n.*The server has stopped.*status 1/s);
  });

  test("in a room's game, Esc asks before it leaves", async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const { press, shows } = terminal(`play --join ${server.url} --board ${BOARD}`);
    await shows(/You are the host/);
    press('C-n');
    await shows(/T +E +A +R/);
    for (const [key, screen] of [
      ['Escape', /The game will go on without you\. Press Esc again to leave/],
      ['t', /^(?!.*again).*> t_/s],
      ['Escape', /Press Esc again/],
      ['Escape', /To come back.*status 0/s],
    ]) {
      press(key);
      await shows(screen);
    }
  });

  test('roll draws a grid, with M underlined', async () => {
    const { shows, screen } = terminal('roll --seed joggle --dice super-big --count 2');
    await shows(/ {2}H {2}M {2}Z.*status 0/s);
    expect(screen('-e')).toContain('\x1b[4mM');
  });

  test('the tournament clock has large digits, and pauses', async () => {
    const { press, shows } = terminal('tournament clock');
    await shows(/█{6}/);
    press('Space');
    await shows(/Paused/);
    press('q');
    await shows(/status 0\nrestored/);
  });

  test('best shows its progress, and Ctrl-C gives the best so far', async () => {
    const { press, shows } = terminal('best --seconds 100 --threads 1');
    await shows(/s left, [\d,]+ tries/);
    press('C-c');
    await shows(/\d+ points\nThis is the best found.*status 0/s);
  });
});
