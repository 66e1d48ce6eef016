import { expect, test } from 'vitest';
import { BOARD, folderWith, joggleJson } from '../support/joggle.ts';

test.each([
  ['words,written', 'tear,soil', 'rail,1', 'Put it with the other words, or type the count in digits.'],
  ['written,words', 'soil,tear', '1,rail', 'Move the words one cell to the right.'],
])('under the header %s, a word in place of the count sets its sheet aside', (header, ana, ben, remedy) => {
  const folder = folderWith({ 'pile.csv': `player,${header}\nAna,${ana}\nBen,${ben}\n` });
  const { warnings } = joggleJson(['score', folder, '--board', BOARD]);
  expect(warnings.map(({ message }) => message)).toEqual([
    `The sheet of Ana (pile.csv:2) is set aside. "soil" is under "written", which holds numbers. ${remedy}`,
  ]);
});
