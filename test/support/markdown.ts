// Reads the parts of a page of the manual that a test can check.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const BLOCK = /^( *)```(\w*)\n([\s\S]*?)^ *```/gm;

export const proseOf = (markdown: string) => markdown.replace(BLOCK, '');

/** What is in backticks, outside the blocks of code. */
export const spansIn = (markdown: string) =>
  Array.from(proseOf(markdown).matchAll(/`([^`]+)`/g), ([, span]) => span!.replace(/\n */g, ' '));

/** Each block of code. Its `file` is the last that the paragraph before it names. */
export function blocksIn(markdown: string) {
  return Array.from(markdown.matchAll(BLOCK), ({ 1: indent, 2: language, 3: code, index }) => {
    const paragraph = markdown.slice(0, index).trimEnd().split('\n\n').at(-1)!;
    const file = spansIn(paragraph).findLast((span) => /^[\w/-]+\.\w+$/.test(span));
    return { language, file, code: code!.replace(new RegExp(`^${indent}`, 'gm'), '') };
  });
}

/** The anchors that GitHub gives to a page's headings. A heading that comes again gets a number. */
function anchorsIn(markdown: string) {
  const anchors: string[] = [];
  for (const [, heading] of proseOf(markdown).matchAll(/^#+ (.*)/gm)) {
    const text = heading!.replace(/\]\([^)]*\)/g, '').toLowerCase();
    const plain = text.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
    let anchor = plain;
    for (let count = 1; anchors.includes(anchor); count++) anchor = `${plain}-${count}`;
    anchors.push(anchor);
  }
  return anchors;
}

/** The targets of the links and images in `markdown`, which is the text of the file `page`, that lead nowhere. */
export function brokenLinks(markdown: string, page: string) {
  const prose = proseOf(markdown).replace(/`[^`]*`/g, '');
  const targets = Array.from(prose.matchAll(/\]\(([^)\s]*)[^)]*\)/g), ([, target]) => target!);
  return targets.filter((target) => {
    if (/^[a-z]+:/.test(target)) return false;
    const [path, anchor] = target.split('#');
    const file = posix.join(posix.dirname(page), path!);
    if (!existsSync(file)) return true;
    return anchor !== undefined && !anchorsIn(path ? readFileSync(file, 'utf8') : markdown).includes(anchor);
  });
}
