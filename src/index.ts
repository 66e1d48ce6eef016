export { parseBoard } from './core/parse-board.ts';
