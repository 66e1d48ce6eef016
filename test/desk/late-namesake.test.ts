import { expect, test } from 'vitest';
import { deskOn, eventFolder } from '../support/desk-event.ts';

test("a file's sheet and ruling stay with their team, when a late entry takes a name that it had for a while", async () => {
  const desk = await deskOn(eventFolder());
  const { number } = await desk.ok('POST', 'rename', { team: 'Red', to: 'Gold' });
  await desk.ok('POST', 'undo', { number });
  const asked = { do: 'redraw', entering: { team: 'Gold', players: 'Eve Ng\nFlo Oz' }, fromRound: 1 };
  const { change, fingerprint } = await desk.ok('POST', 'change-preview', { change: asked });
  await desk.ok('POST', 'change', { change, fingerprint });

  desk.write('sheets/pile.csv', 'round,leg,table,team,player,words\n1,1,1,Red,Ana Li,tear squid\n');
  desk.write('rulings.csv', 'ruling,team,points\nadjust,Red,10\n');
  const { teams } = await desk.scores();
  expect(Object.fromEntries(teams.map(({ team, points }) => [team, points]))).toEqual({ Red: 13, Blue: 0, Gold: 0 });
});
