import { command } from './flags.ts';
export default command({
  name: 'solve',
  takes: 'X',
  describe: 'todo',
  flags: {},
  examples: [],
  async run(a) {
    console.log(a);
  },
});
