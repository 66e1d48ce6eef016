import { group } from '../flags.ts';
import clock from './clock.ts';
import init from './init.ts';
import print from './print.ts';

export default group('tournament', 'Run a team tournament', [init, print, clock]);
