import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { quote } from '../core/wording.ts';
import { loadDictionary } from '../disk/dictionary.ts';
import { tell } from '../disk/io.ts';
import type { Served } from '../http/options.ts';
import { command, listFlag, textFlag, usageError, wholeFlag } from './flags.ts';

/** After Ctrl-C, unanswered requests get this long to finish, so that the command ends within a second. */
const CTRL_C_GRACE_MS = 500;

const portFlag = wholeFlag(
  'port',
  'The port to listen on, or 0 for any free one. The default is PORT from the environment, or 3000',
  0,
  65_535,
);

function portFromEnvironment(): number {
  const typed = process.env.PORT || '3000';
  try {
    return portFlag.coerce(typed);
  } catch {
    throw usageError(`PORT can't be ${quote(typed)}. Set it to a whole number from 0 to 65,535.`);
  }
}

function loadDictionaries(pairs: readonly string[]): Record<string, Dictionary> {
  const loaded = new Map<string, Dictionary>();
  for (const pair of pairs) {
    const [, name, file] = /^([\w.-]{1,40})=(.+)$/.exec(pair) ?? [];
    if (!name) {
      throw usageError(`--load can't be ${quote(pair)}. Give a short name, = and a file, as in club=club.dawg.`);
    }
    if (loaded.has(name)) throw usageError(`--load names ${quote(name)} twice. Give each dictionary its own name.`);
    loaded.set(name, loadDictionary(file!, { onWarning: tell }));
  }
  return Object.fromEntries(loaded);
}

function toOrigin(typed: string): string {
  if (typed === '*' || (/^https?:\/\//.test(typed) && URL.canParse(typed))) {
    return typed === '*' ? typed : new URL(typed).origin;
  }
  throw usageError(`--cors can't be ${quote(typed)}. Give an origin, as in https://club.example, or *.`);
}

function logLine({ seconds, ...served }: Served): void {
  process.stdout.write(
    `${JSON.stringify({ time: new Date().toISOString(), ...served, ms: Math.round(seconds * 1e5) / 100 })}\n`,
  );
}

export default command({
  name: 'serve',
  describe: 'Start the HTTP API, the game and its pages',
  flags: {
    host: textFlag(
      'host',
      'The address to listen on. Use 0.0.0.0 to let other machines in. The default is HOST from the environment, or 127.0.0.1',
    ),
    port: portFlag,
    load: listFlag(
      'Offer another dictionary, given as NAME=FILE. Requests then give dictionary=NAME. Repeat it for more',
    ),
    cors: listFlag(
      'A site whose pages may call the API, such as https://club.example, or * for any. Repeat it for more. By default, none may',
    ),
    'rate-limit': wholeFlag(
      'rate-limit',
      'The most /v1 requests a minute from one address. By default there is no limit',
      1,
      1e9,
    ),
    'trust-proxy': {
      type: 'boolean',
      describe:
        "A proxy is in front, so answer to any host name, and take the client's address for --rate-limit from X-Forwarded-For",
    },
    threads: wholeFlag(
      'threads',
      'How many threads work on costly requests. Small requests get as many again. The default is one fewer than the cores, but from 2 to 8',
      1,
      256,
    ),
    queue: wholeFlag(
      'queue',
      'How many costly requests may wait for a thread before more are refused. The default is 64',
      0,
      10_000,
    ),
    log: { type: 'boolean', describe: 'Write a line of JSON for each request to standard output' },
  },
  examples: [
    ['serve', 'Then open http://127.0.0.1:3000'],
    [
      'serve --host 0.0.0.0 --load club=club.dawg',
      'Let other machines in. Set JOGGLE_TOKEN to make the API require that token',
    ],
  ],
  async run(_, flags) {
    const {
      host = process.env.HOST || '127.0.0.1',
      port = portFromEnvironment(),
      rateLimit,
      trustProxy,
      threads,
      queue,
    } = flags;
    const cors = flags.cors?.flatMap((origins) => origins.split(',')).map((origin) => toOrigin(origin.trim()));
    const dictionaries = loadDictionaries(flags.load ?? []);
    const { listen } = await import('../api/serve.ts');
    const options = {
      dictionaries,
      cors,
      rateLimit,
      trustProxy,
      threads,
      queue,
      token: process.env.JOGGLE_TOKEN,
      log: flags.log ? logLine : undefined,
    };
    const server = await listen(host, port, options);
    const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
    tell(`Joggle is listening on ${server.url}`);
    // A service manager sends SIGTERM, and can wait for requests to finish. A person who presses Ctrl-C expects a quick
    // stop.
    if ((await stopped) === 'SIGINT') setTimeout(() => process.exit(), CTRL_C_GRACE_MS).unref();
    await server.stop();
  },
});
