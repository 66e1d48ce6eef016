import { command } from './flags.ts';
export default command({
  name: 'check',
  takes: 'X',
  describe: 'todo',
  flags: {},
  examples: [],
  async run(a) {
    console.log(a);
  },
});
