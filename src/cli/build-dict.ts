import { command } from './flags.ts';
export default command({
  name: 'build-dict',
  takes: 'X',
  describe: 'todo',
  flags: {},
  examples: [],
  async run(a) {
    console.log(a);
  },
});
