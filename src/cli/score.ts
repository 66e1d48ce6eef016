import { command } from './flags.ts';
export default command({
  name: 'score',
  takes: 'X',
  describe: 'todo',
  flags: {},
  examples: [],
  async run(a) {
    console.log(a);
  },
});
