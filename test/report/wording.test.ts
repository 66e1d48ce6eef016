import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { checklistOf } from '../../src/report/checklist.ts';
import { CONTROLS, withHints } from '../../src/report/hints.ts';
import { BOARD } from '../support/joggle.ts';

/** Only a command can put these right: a port that can't be had, a refused host name, and a Hunspell list. */
const FOR_A_TERMINAL = /^cli\/|^http\/(listen|host)\.ts$|^core\/dictionary\/stems\.ts$/;

function flagsIn(name: string, source: string): string[] {
  const found: string[] = [];
  function visit(node: ts.Node) {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node);
    if (isText && /\s(?:--[a-z]{2}|-o\b)/.test(node.text)) found.push(`${name}: ${node.text}`);
    ts.forEachChild(node, visit);
  }
  if (/\s(?:--[a-z]{2}|-o\b)/.test(source)) visit(ts.createSourceFile(name, source, ts.ScriptTarget.Latest));
  return found;
}

test('no message that a page or the API could show names a flag', () => {
  expect(flagsIn('a.ts', "fail('Add --layout rows.'); // see --help")).toHaveLength(1);
  const names = readdirSync('src', { recursive: true })
    .map((name) => String(name).replaceAll('\\', '/'))
    .filter((name) => /\.tsx?$/.test(name) && !FOR_A_TERMINAL.test(name));
  expect(names.flatMap((name) => flagsIn(name, readFileSync(`src/${name}`, 'utf8')))).toEqual([]);
});

test.each(Object.entries(CONTROLS))('a hint about %s names its control, its field or its flag', (setting, label) => {
  const wording = (front) => withHints('Oh.', [{ when: 'so', setting }], front);
  expect(wording('page')).toBe(`Oh. If so, use "${label}".`);
  expect(wording('api')).toContain(`"${setting}"`);
  expect(wording('command')).toMatch(/ --[a-z-]+\.$/);
});

const checklistFor = (wordsOf: Record<string, string>) =>
  checklistOf(
    score({
      board: BOARD,
      sheets: Object.entries(wordsOf).map(([player, words]) => ({ player, words: words.split(' ') })),
    }),
  );

test('the checklist says which ranks are settled, and has each paper once', () => {
  const { verdict, closeCalls, papers } = checklistFor({
    Ana: 'endosteal episodial',
    Ben: 'squid spend',
    Cy: 'soil denail lnied',
  });
  expect(verdict).toBe('Player rank 1 is settled.');
  expect(closeCalls[0].text).toBe('Second (Ben) leads third (Cy) by 3. Check this sheet: number 1.');
  expect(papers.map(({ title, queries }) => [title, queries.length])).toEqual([['Cy (sheets.2)', 2]]);
});

test('players who are level are said to share their place', () => {
  expect(checklistFor({ Ana: 'tear', Ben: 'soil denail' }).closeCalls[0].text).toMatch(
    /^Ana and Ben share first place\./,
  );
});
