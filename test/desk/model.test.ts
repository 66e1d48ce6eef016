// Plays random days at the desk. `MODEL_DAYS=2000` plays more of them, and `MODEL_SEED=7` starts from another.
import { expect, onTestFinished, test } from 'vitest';
import { DESK_ROUTES } from '../../src/desk/server/app.ts';
import { folderWith } from '../support/joggle.ts';
import { actionsOf, KINDS_OF_EVENT, setUp } from '../support/model/actions.ts';
import { Day } from '../support/model/day.ts';

const USUAL_DAYS = KINDS_OF_EVENT.length;
const days = Number(process.env.MODEL_DAYS ?? USUAL_DAYS);
const firstSeed = Number(process.env.MODEL_SEED ?? 1);

const played = new Set<string>();

/** Days that once found a fault. They play the same steps only while the model's actions stay as they are. */
const HARD_DAYS = [1547];

test.each([...Array.from({ length: days }, (_, index) => firstSeed + index), ...HARD_DAYS])(
  'day %i scores as the model does after each step, at the desk, in its folder and in its zip',
  async (seed) => {
    const day = new Day(seed, folderWith());
    onTestFinished(() => day.desk.stop());
    try {
      await day.desk.start();
      await setUp(day, KINDS_OF_EVENT[seed % KINDS_OF_EVENT.length]);
      await day.check();
      for (const action of actionsOf(day)) {
        await action(day);
        await day.check();
      }
      expect(await day.desk.scoresOfZip()).toEqual(day.seen!.scores);
    } catch (error) {
      const again = `To play it again: MODEL_SEED=${seed} MODEL_DAYS=1`;
      throw new Error([error.message, again, ...day.steps].join('\n'), { cause: error });
    } finally {
      for (const route of day.routes) played.add(route);
    }
  },
);

test.runIf(days >= USUAL_DAYS)('those days play every route that may change something', () => {
  const routes = DESK_ROUTES.filter(({ method }) => method !== 'get').map(
    ({ method, path }) => `${method.toUpperCase()} ${path}`,
  );
  expect([...played].sort()).toEqual(routes.sort());
});
