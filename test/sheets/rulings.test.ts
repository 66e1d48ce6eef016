import { expect, test } from 'vitest';
import { readGrids } from '../../src/files/grids/read.ts';
import { readRulings } from '../../src/sheets/rulings.ts';

async function read(text) {
  const remarks = [];
  const grids = await readGrids({ name: 'r.csv', bytes: Buffer.from(text) });
  return { rulings: readRulings('r.csv', grids, (remark) => remarks.push(remark)), remarks };
}

test('the stake of a disputed word is passed over without a remark', async () => {
  const reading = await read('ruling,word,note,Stake\naccept,endo,ours,3');
  expect(reading).toMatchObject({ rulings: [{ word: 'endo', note: 'ours', points: null }], remarks: [] });
});

test('any other column is mentioned, and stays out of the note', async () => {
  const reading = await read('ruling,word,note,judge\naccept,endo,ours,Jo');
  expect(reading).toMatchObject({ rulings: [{ note: 'ours' }], remarks: ['r.csv: The column "judge" is not read.'] });
});
