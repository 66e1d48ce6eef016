import { expect, test } from 'vitest';
import { isReport } from '../../src/sheets/recognise.ts';

const isOwn = (text: string) => isReport(Buffer.from(text));

test.each([
  'rank,player,team,points,tie-break',
  'rank,player,team,points,tie-break,settled',
  'rank,team,points,matches won,tie-break,stage',
  'rank,team,points,matches won,tie-break,stage,settled',
])('standings under %s are a report, until someone adds a column', async (header) => {
  expect(await isOwn(`${header}\n1,Ana\n`)).toBe(true);
  expect(await isOwn(`${header},prize\n1,Ana\n`)).toBe(false);
});

test.each([
  '{"results":[{"club":"Ours","won":3}]}',
  'Notes\n\nRulings\n- accept zax\n',
  'Warnings\n- Ben was late\n',
  'Last year\n  1. Ana: 30 points\n  2. Ben: 20 points\n',
  '{"name":"Ana","words":12}',
  `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<title>Us</title>\n<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`,
])("a club's own %j is no report", async (text) => {
  expect(await isOwn(text)).toBe(false);
});
