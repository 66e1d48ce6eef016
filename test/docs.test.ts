// The manual, checked against the product.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';

const withoutCodeBlocks = (markdown) => markdown.replace(/^ *```[\s\S]*?^ *```/gm, '');

/** The anchors that GitHub gives to a page's headings. A heading that comes again gets a number. */
function anchorsIn(markdown) {
  const anchors = [];
  for (const [, heading] of withoutCodeBlocks(markdown).matchAll(/^#+ (.*)/gm)) {
    const text = heading.replace(/\]\([^)]*\)/g, '').toLowerCase();
    const plain = text.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
    let anchor = plain;
    for (let count = 1; anchors.includes(anchor); count++) anchor = `${plain}-${count}`;
    anchors.push(anchor);
  }
  return anchors;
}

/** The targets of the links and images in `markdown`, which is the text of the file `page`, that lead nowhere. */
function brokenLinks(page, markdown) {
  const prose = withoutCodeBlocks(markdown).replace(/`[^`]*`/g, '');
  const targets = Array.from(prose.matchAll(/\]\(([^)\s]*)[^)]*\)/g), ([, target]) => target);
  return targets.filter((target) => {
    if (/^[a-z]+:/.test(target)) return false;
    const [path, anchor] = target.split('#');
    const file = posix.join(posix.dirname(page), path);
    if (!existsSync(file)) return true;
    return anchor !== undefined && !anchorsIn(path ? readFileSync(file, 'utf8') : markdown).includes(anchor);
  });
}

describe('links', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));

  test.each(['README.md', ...pages.map((name) => `docs/${name}`)])('in %s lead to real files and headings', (page) => {
    expect(brokenLinks(page, readFileSync(page, 'utf8'))).toEqual([]);
  });

  test('that are broken are found, and no others', () => {
    const markdown = [
      '## The `solve(board)` call',
      '## Limits',
      '## Limits',
      '```sh\n# A comment\n[in a block](none.md)\n```',
      '[good](#the-solveboard-call) [good](#limits-1) [good](../LICENSE) [good](rules.md#limits) `[in code](none.md)`',
      '[outside](https://example.org/none.md) [bad](none.md) ![bad](images/none.png) [bad](#a-comment)',
      '[bad, over\ntwo lines](rules.md#none) [`bad`](#limits-2)',
    ].join('\n\n');
    expect(brokenLinks('docs/made-up.md', markdown)).toEqual([
      'none.md',
      'images/none.png',
      '#a-comment',
      'rules.md#none',
      '#limits-2',
    ]);
  });
});
