import { expect, test } from 'vitest';
import { parseBoard } from '../../src/core/board/parse-board.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { labelsOf } from '../../src/core/scorer/labels.ts';
import { toRuling } from '../../src/core/scorer/rulings.ts';
import { toScores } from '../../src/report/findings/warnings.ts';
import { apply } from '../../src/tournament/edits.ts';
import { BOARD } from '../support/joggle.ts';
import { scored, smallEvent } from '../support/small-events.ts';

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** An edit of one game, or with `anywhere` perhaps a ruling that holds for many. */
function madeUpEdit({ sheets, rulings }, random, anywhere) {
  const sheet = pick(sheets, random);
  const [game, who, source] = [labelsOf(sheet), { player: sheet.player, team: sheet.team }, 'test'];
  const kind = pick(['put-sheet', 'put-sheet', 'put-board', 'add-ruling', 'add-ruling'], random);
  if (kind === 'put-board')
    return { kind, game, board: random(2) ? pick(sheets, random).board : parseBoard(BOARD), source };
  if (kind === 'put-sheet') {
    const words = pick([sheet, pick(sheets, random)], random).words.filter(() => random(5) > 0);
    return { kind, game, who, words, written: pick([undefined, 7], random), source };
  }
  const word = pick(sheet.words, random).typed;
  const calls = rulings.some((ruling) => ruling.word === word) ? [] : ['accept', 'reject'];
  const what = pick(
    [
      ...[...calls, 'confirm'].map((ruling) => ({ ruling, word })),
      { ruling: 'forfeit' },
      { ruling: 'adjust', points: 2 },
    ],
    random,
  );
  const labels = anywhere ? pick([game, { round: game.round }, {}], random) : game;
  return { kind, ruling: toRuling({ ...what, ...labels, ...pick([who, { team: who.team }], random), source }) };
}

const asJson = (result) => JSON.stringify(toScores(result, 'library'));

test('after any edits, scoring again gives what scoring afresh does, and changes neither event nor earlier result', () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = seededRandom(`again ${seed}`);
    let event = frozen(smallEvent(random));
    let result = scored(event);
    for (let edits = 0; edits < 6; edits++) {
      const [before, jsonBefore] = [result, asJson(result)];
      event = frozen(apply(event, madeUpEdit(event, random, true)));
      result = scored(event, before);
      expect(asJson(result)).toBe(asJson(scored(event)));
      expect(asJson(before)).toBe(jsonBefore);
    }
  }
});

test('an edit of one game judges no other', () => {
  const counts = [];
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(`one game ${seed}`);
    const event = smallEvent(random);
    const before = scored(event);
    const verdictsBefore = new Set(before.judged.map(({ sheets }) => sheets));
    const judgedAgain = (after) => after.judged.filter(({ sheets }) => !verdictsBefore.has(sheets)).length;
    expect(judgedAgain(scored({ ...event }, before))).toBe(0);
    for (let edits = 0; edits < 3; edits++) {
      counts.push(judgedAgain(scored(apply(event, madeUpEdit(event, random, false)), before)));
    }
  }
  // An adjustment changes no verdict, so it needs none.
  expect(new Set(counts)).toEqual(new Set([0, 1]));
});
