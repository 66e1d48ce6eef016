import { expect, test } from 'vitest';
import { resultKind } from '../../src/codecs/recognise.ts';

test.each([
  'rank,player,team,points,tie-break',
  'rank,player,team,points,tie-break,settled',
  'rank,team,points,matches won,tie-break,stage',
  'rank,team,points,matches won,tie-break,stage,settled',
])('standings under %s are a report, until someone adds a column', (header) => {
  expect(resultKind(`${header}\n1,Ana\n`)).toBe('report');
  expect(resultKind(`${header},prize\n1,Ana\n`)).toBeUndefined();
});
