import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../src/core/dictionary/builder.ts';
import { checksumOf } from '../../src/core/dictionary/dawg/file.ts';
import { graphWithout } from '../../src/core/dictionary/subtract.ts';
import { ENGLISH } from '../../src/core/letters/alphabet.ts';
import { earlierList, readSource } from '../../src/disk/dictionary.ts';
import { createApp, loadDictionary, roll } from '../../src/index.ts';
import { toKeptGame } from '../../src/play/web/kept-game.ts';
import { dictionaryOfEvent } from '../../src/tournament/disk/dictionary.ts';
import { folderWith, joggle, joggleJson } from '../support/joggle.ts';

const [english, common] = [loadDictionary('english'), loadDictionary('common')];
const [english1, common1] = [earlierList('english-1')!, earlierList('common-1')!];

test('taking words out of a graph gives the graph of the rest', () => {
  const lists = fc.array(fc.stringMatching(/^[abñz]{1,5}$/), { minLength: 1, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(lists, lists, lists, (kept, others, strangers) => {
      const removed = [...others, ...strangers].filter((word) => !kept.includes(word));
      expect(graphWithout(buildGraph([...kept, ...others], ENGLISH), removed, ENGLISH)).toEqual(
        buildGraph(kept, ENGLISH),
      );
    }),
  );
});

test('english has clipped words and their inflections, but no true abbreviations', () => {
  const clipped = 'app bio bot bro bros max tech intro admin vlog vlogging'.split(' ');
  expect(clipped.filter((word) => !english.has(word) || english1.has(word))).toEqual([]);
  expect(['approx', 'etc', 'dept', 'emf'].filter((word) => english.has(word))).toEqual([]);
  expect(['online', 'laptop', 'app'].filter((word) => !common.has(word))).toEqual([]);
});

test.each([
  ['english', english, english1],
  ['common', common, common1],
])('%s differs from its earlier edition by exactly the listed words', (name, current, earlier) => {
  const added = readFileSync(`dict/${name}-added.txt`, 'utf8').replace(/#.*/g, '').trim().split(/\s+/);
  expect(added.filter((word) => !current.has(word))).toEqual([]);
  expect(current.size - earlier.size).toBe(added.length);
});

// The sizes, checksums and boards from here on were recorded from release 1.
test('the earlier lists are those of release 1', () => {
  expect([english1.size, checksumOf(english1)]).toEqual([254_873, '2c6b6527']);
  expect([common1.size, checksumOf(common1)]).toEqual([40_236, '227032be']);
});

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

  test('comes again from the command, with the list that the manual says to build', () => {
    const file = join(folderWith(), 'earlier.dawg');
    joggle(['build-dict', 'english', '--exclude', 'dict/english-added.txt', '-o', file]);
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
