import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bagOf, letterCounts } from '../../src/core/dice/letter-bag.ts';
import { buildGraph } from '../../src/core/dictionary/builder.ts';
import { EDITIONS } from '../../src/core/dictionary/built-in.ts';
import { checksumOf } from '../../src/core/dictionary/dawg/file.ts';
import { toggleWords } from '../../src/core/dictionary/toggle.ts';
import { ENGLISH } from '../../src/core/letters/alphabet.ts';
import { earlierEdition, earlierList, readSource } from '../../src/disk/dictionary.ts';
import { createApp, loadDictionary, roll } from '../../src/index.ts';
import { toKeptGame } from '../../src/play/web/kept-game.ts';
import { dictionaryOfEvent } from '../../src/tournament/disk/dictionary.ts';
import { folderWith, joggle, joggleJson } from '../support/joggle.ts';

const [english, common] = [loadDictionary('english'), loadDictionary('common')];
const [english1, common1] = [earlierList('english-1')!, earlierList('common-1')!];

test('toggling words in a graph gives the graph of the words that are left and added', () => {
  const lists = fc.array(fc.stringMatching(/^[abñz]{1,5}$/), { minLength: 1, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(lists, lists, (words, toggled) => {
      const left = new Set([...words, 'c']);
      const graph = buildGraph(left, ENGLISH);
      for (const word of toggled) if (!left.delete(word)) left.add(word);
      expect(toggleWords(graph, toggled, ENGLISH)).toEqual(buildGraph(left, ENGLISH));
    }),
  );
});

test('english has no names or abbreviations, and keeps their namesakes that have an ordinary sense', () => {
  const names = 'dora sophia gregory gregories niagara niagaras popeye accra emma paul spain spained russia ssh sle';
  expect(names.split(' ').filter((word) => english.has(word) || !earlierEdition('english', 2).has(word))).toEqual([]);
  const words = 'china turkey bob john japan mark laser radar google wellington cwm nth brr hmm mix xi wifi covid';
  expect(words.split(' ').filter((word) => !english.has(word))).toEqual([]);
});

test('english has every word of common', () => {
  expect([...common.words()].filter((word) => !english.has(word))).toEqual([]);
});

test("common has changed only in words that edition 2 of english lacks, so an old event's queries are the same", () => {
  const [english2, common2] = [earlierEdition('english', 2), earlierEdition('common', 2)];
  expect([...common.words()].filter((word) => english2.has(word))).toEqual([...common2.words()]);
});

test('english has clipped words and their inflections, but no true abbreviations', () => {
  const clipped = 'app bio bot bro bros max tech intro admin vlog vlogging'.split(' ');
  expect(clipped.filter((word) => !english.has(word) || english1.has(word))).toEqual([]);
  expect(['approx', 'etc', 'dept', 'emf'].filter((word) => english.has(word))).toEqual([]);
  expect(['online', 'laptop', 'app'].filter((word) => !common.has(word))).toEqual([]);
});

describe.each([
  ['english', english, ['2c6b6527', '94798319']],
  ['common', common, ['227032be', '28ef9be9']],
])('%s', (name, current, released) => {
  test('comes out as each release had it', () => {
    expect(released.map((_, index) => checksumOf(earlierEdition(name, index + 1)))).toEqual(released);
    expect(EDITIONS.map((checksums) => checksums[name])).toEqual([...released, checksumOf(current)]);
  });

  test('draws letters as its edition 2 did', () => {
    expect([...bagOf(current)]).toEqual([...letterCounts(earlierEdition(name, 2))]);
  });
});

// The boards were recorded from release 1.
describe('a filtered roll of release 1', () => {
  const boards = 'FSEM/MNTL/CLTX/LVZT SRTU/NHDT/LCSO/SGFE IPLZ/IDTO/BBPH/LVKM RFDU/GMVE/ABPF/YTQuO'.split(' ');
  const options = { seed: 'finals', count: 4, maxPoints: 40 };

  test('comes again under the earlier list, and not under the new one', () => {
    expect(roll({ ...options, dictionary: english1 }).boards).toEqual(boards);
    expect(roll(options).boards).not.toEqual(boards);
    expect(roll({ seed: 'finals', count: 144, minWords: 60, dictionary: common1 }).boards.at(-1)).toBe(
      'WQuLP/OOON/HRTP/FOEK',
    );
  });

  test("comes again from the command, with a list that is built from the editions' changes", () => {
    const file = join(folderWith(), 'earlier.dawg');
    const removed = readFileSync('dict/english-removed.txt', 'utf8').replace(/#.*/g, '').replaceAll(' ', '\n');
    joggle(['build-dict', 'english', '-', '--exclude', 'dict/english-added.txt', '-o', file], { input: removed });
    const line = 'roll --seed finals --count 4 --max-points 40 --dict';
    expect(joggleJson([...line.split(' '), file]).boards).toEqual(boards);
  });
});

test('no front lets an earlier list be chosen', async () => {
  expect(() => loadDictionary('english-1')).toThrow('There is no dictionary or file "english-1"');
  const { stderr } = joggle(['score', 'fixtures/formats/event-v1', '--dict', 'common-1']);
  expect(stderr).toContain('There is no dictionary or file "common-1"');
  const response = await createApp().request('/v1/roll?maxPoints=40&dictionary=english-1');
  expect((await response.json()).code).toBe('unknown-dictionary');
});

test('a saved game that named an earlier list keeps its words, and the next game takes the current list', () => {
  const stored = JSON.parse(readFileSync('fixtures/formats/game-v3.json', 'utf8'));
  const { game, options } = toKeptGame({ ...stored, options: { dictionary: 'common-1' } })!;
  expect([game, options]).toEqual([stored.game, { dictionary: 'common' }]);
});

describe("an event's dictionary", () => {
  const chosen = (dictionary, dictionaryChecksum) => {
    const { findings, dictionary: words } = dictionaryOfEvent({ dictionary, dictionaryChecksum }, readSource, () => {});
    return { changed: findings[0], hasApp: words.has('app') };
  };

  test('is the edition that its checksum names', () => {
    expect(chosen(['english'], '2c6b6527')).toEqual({ hasApp: false });
    expect(chosen(['common'], '227032be')).toEqual({ hasApp: false });
    expect(chosen(['english'], checksumOf(english))).toEqual({ hasApp: true });
    expect(chosen(['english'], undefined)).toEqual({ hasApp: true });
  });

  test('is the earlier list that it names, with or without a checksum', () => {
    expect(chosen(['english-1'], '2c6b6527')).toEqual({ hasApp: false });
    expect(chosen(['common-1'], undefined)).toEqual({ hasApp: false });
  });

  test('is so in a union too, unless another part has changed', () => {
    const folder = folderWith({ 'same.txt': 'zzyzx', 'other.txt': 'zzyzxes' });
    const [same, other] = [join(folder, 'same.txt'), join(folder, 'other.txt')];
    expect(chosen(['common', same], '11bfebb8')).toEqual({ hasApp: false });
    expect(chosen(['common', other], '11bfebb8').changed).toMatchObject({ expected: '11bfebb8' });
  });

  test('is edition 2 in an old event whose checksum is missing or fits none', () => {
    const hasDora = (formatVersion, dictionaryChecksum) =>
      dictionaryOfEvent(
        { dictionary: ['english'], dictionaryChecksum, formatVersion },
        readSource,
        () => {},
      ).dictionary.has('dora');
    expect([hasDora(1), hasDora(2), hasDora(2, 'other'), hasDora(3, '94798319')]).toEqual([true, true, true, true]);
    expect([hasDora(3), hasDora(3, 'other'), hasDora(2, checksumOf(english))]).toEqual([false, false, false]);
  });

  test('scores dora in an event that release 2 stored, and not in a new one', async () => {
    const scoredIn = ({ games }) =>
      games[0].sheets.flatMap(({ words }) => words.flatMap(({ word, verdict }) => (verdict === 'scored' ? word : [])));
    const old = 'fixtures/formats/event-v2-names';
    const body = new FormData();
    for (const name of ['event.json', 'players.csv', 'schedule.csv', 'boards.csv', 'sheets/round-1.csv']) {
      body.append('sheets', new Blob([readFileSync(join(old, name))]), `cup/${name}`);
    }
    const uploaded = await createApp().request('/v1/score', { method: 'POST', body });
    expect(scoredIn(await uploaded.json())).toEqual(['dora', 'ssh', 'tea']);

    const fresh = join(folderWith(), 'cup');
    joggle(['tournament', 'init', fresh, '--players', join(old, 'players.csv'), '--rounds', '1', '--legs', '1']);
    for (const name of ['boards.csv', 'sheets']) cpSync(join(old, name), join(fresh, name), { recursive: true });
    expect(scoredIn(joggleJson(['score', fresh])).sort()).toEqual(['tea', 'wifi']);
  });

  test("is found for a room's sheets by their checksum", () => {
    const sheets = (checksum) => `player,words,joggle rules\nAna,dora,"dictionary: english, checksum: ${checksum}"\n`;
    const pointsUnder = (checksum) =>
      joggleJson(['score', '-', '--board', 'DO/AR'], { input: sheets(checksum) }).players[0].points;
    expect(['94798319', checksumOf(english)].map(pointsUnder)).toEqual([1, 0]);
  });

  test('keeps its verdicts without a warning, until the checksum is replaced', () => {
    const checkUnder = (dictionaryChecksum) => {
      const folder = folderWith({
        'event.json': JSON.stringify({ formatVersion: 1, dictionary: 'english', dictionaryChecksum }),
        'teams.csv': 'team,player,seat\nRed,Ana,P1\nBlue,Ben,P1\n',
        'schedule.csv': 'round,leg,table,seat,team,player\n1,1,1,P1,Red,Ana\n1,1,1,P1,Blue,Ben\n',
      });
      const { stdout, stderr } = joggle(['check', 'app', '--event', folder]);
      expect(stderr).not.toMatch(/checksum/);
      return stdout;
    };
    expect(checkUnder('2c6b6527')).toMatch(/app: not/);
    expect(checkUnder(checksumOf(english))).toMatch(/app: a word/);
  });
});
