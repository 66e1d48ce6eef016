import { amount, option } from '../options.ts';

export const SOLVE_OPTIONS = {
  maxSteps: option(
    amount(),
    'Give up on a large board after this many steps of the search. The default is 50 million, and 5,000 more for each cell',
  ),
};
