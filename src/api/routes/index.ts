import { CHECK_ROUTES } from './check.ts';
import { LIST_ROUTES } from './lists.ts';
import { ROLL_ROUTE } from './roll.ts';
import type { ApiRoute } from './route.ts';
import { SCORE_ROUTE } from './score.ts';
import { SOLVE_ROUTES } from './solve.ts';

export const ROUTES: readonly ApiRoute[] = [...SOLVE_ROUTES, SCORE_ROUTE, ROLL_ROUTE, ...CHECK_ROUTES, ...LIST_ROUTES];
