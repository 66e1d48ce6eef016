// Uses all that release 1 offered, as a program would, and gives what came of it as data. The input is made up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { WebSocket } from 'ws';
import { ROOT, startNode } from './processes.ts';

const BOARD = 'TEAR/SOIL/QuIDN/SPEM';
const WORDS = 'ail dim east lion oil quit quite rail sod soil squid tea tear tie toe tore'.split(' ');
const SHEETS = [
  { player: 'Ana', team: 'Red', words: ['tear', 'squid', 'tear', 'zzzzz', 'te', 'spide'] },
  { player: 'Ben', team: 'Blue', words: ['tear', 'soil', 'oil', 't?a'] },
];
const SHEETS_CSV = `team,player,words\n${SHEETS.map(({ player, team, words }) => `${team},${player},${words.join(' ')}\n`).join('')}`;
const RULINGS = [
  { ruling: 'accept', word: 'spide' },
  { ruling: 'reject', word: 'oil', player: 'Ben' },
  { ruling: 'challenge', word: 'soil' },
  { ruling: 'adjust', team: 'Blue', points: -1.5, note: 'Late' },
];
const RULES = { preset: 'big', minLength: 3, points: { 3: 1, 5: { perLetter: 2 } }, penalty: 1 };
const DICE = ['classic', 'new', 'big', 'deluxe', 'super-big', 'french', 'german', 'dutch'];
const CUBES = '1x2\nAACIOT [TH]EEIOQu\n';
const TEAMS = ['Red', 'Blue', 'Green', 'Gold'].flatMap((team) =>
  [1, 2].map((seat) => `${team},${team} ${'AB'[seat - 1]},P${seat}\n`),
);

const FILES = {
  'words.txt': WORDS.join('\n'),
  'raw.txt': 'Paris\nété\nox\ncat\ndog\nelephant\n',
  'exclude.txt': 'dog\n',
  'rules.json': JSON.stringify(RULES),
  'cubes.txt': CUBES,
  'board.txt': '2 2\nQu I\nT E\n',
  'batch.txt': `QuI/TE\n${BOARD}\n`,
  'sheets.csv': SHEETS_CSV,
  'boards.csv': `round,board\n1,${BOARD}\n`,
  'round.csv': 'round,Who,word\n1,Ana,squid\n1,Ben,oil\n1,Ben,soil\n',
  'rulings.csv': 'ruling,word,player\nreject,oil,\nforfeit,,Ana\n',
  'across.csv': 'Ana,Ben\nsquid,soil\ntear,tear\n',
  'typed/Red/Ana.txt': 'squid\n',
  'typed/Blue/Ben.txt': 'soil\n',
  'teams.csv': `team,player,seat\n${TEAMS.join('')}`,
};

const OWN = '--dict words.txt';
const SCORE = `score sheets.csv --board ${BOARD} ${OWN}`;
const INIT = `--teams teams.csv --seed draw ${OWN}`;
const drawIn = (folder) => ['schedule.csv', 'boards.csv', 'event.json'].map((file) => `${folder}/${file}`);

/** Each is a command, and then the files that it writes. Those in one list run in order. */
const COMMANDS = [
  [[`solve ${BOARD} ${OWN} --rules rules.json --max-steps 100000 --format json`]],
  [[`solve board.txt ${OWN} --min-length 4 --reuse --format csv -o solved.csv`, 'solved.csv']],
  [[`solve --boards batch.txt ${OWN} --totals --threads 1 --format jsonl`]],
  [['solve QuI/TE --dict common --dict words.txt --paths']],
  [['solve AB/C']],
  [['solve QuI/TE --no-such-flag']],
  [[`check squid zzz te --board ${BOARD} ${OWN} --rules big --min-length 3 --reuse --format json`]],
  [
    [
      'check endo --event formats/event-v1 --round 1 --leg 1 --table 1 --player Ana --format csv -o checked.csv',
      'checked.csv',
    ],
  ],
  [['roll --dice cubes.txt --seed a --count 3 --format csv -o rolled.csv', 'rolled.csv']],
  [
    [
      `roll --seed a ${OWN} --rules big --min-length 3 --reuse --min-words 2 --max-words 9 --min-points 2 --max-points 20 --word-length 4 --include tie --max-tries 5000 --format json`,
    ],
  ],
  [['roll --seed a --count 2 --format jsonl']],
  [[`${SCORE} --format json`]],
  ...['players', 'teams', 'words'].map((part) => [[`${SCORE} --show ${part} --format csv`]]),
  [[`${SCORE} --disputed --format csv`]],
  [[`${SCORE} --format html -o report.html`, 'report.html']],
  [[`${SCORE} --format xlsx -o report.xlsx`, 'report.xlsx']],
  [[`score sheets.csv ${OWN} --strict`]],
  [
    [
      `score round.csv --boards boards.csv --rulings rulings.csv --column player=Who ${OWN} --show rulings --format csv`,
    ],
  ],
  [
    [
      `score across.csv --layout columns --board ${BOARD} ${OWN} --rules super-big --min-length 5 --reuse --check challenged --tie-break long-words:5 --penalty value --format csv`,
    ],
  ],
  [[`score typed --team-folders --board ${BOARD} ${OWN} --format csv`]],
  [['score formats/event-v1 --format json']],
  [['score formats/event-v1 --show rounds --format csv']],
  [
    [
      `tournament init seats ${INIT} --pairing seats --legs 1 --name Cup --roll --dice big --rules big --min-length 3 --reuse --check challenged --tie-break none --penalty 1`,
      ...drawIn('seats'),
    ],
    ['tournament print seats -o papers.html', 'papers.html'],
  ],
  [[`tournament init mixer ${INIT} --pairing mixer --rounds 2 --legs 1`, ...drawIn('mixer')]],
  [[`tournament init matches ${INIT} --pairing head-to-head --legs 1 --same-board`, ...drawIn('matches')]],
  [['tournament clock --seconds 1']],
  [
    [
      'build-dict raw.txt -o club.dawg --min-length 3 --max-length 5 --exclude exclude.txt --language fr --keep-capitals --quick',
    ],
    ['dict words club.dawg --format csv -o club.csv', 'club.csv'],
  ],
  [['dict info formats/dictionary-v1.dawg --format json -o info.json', 'info.json']],
  [
    [
      `play --board QuI/TE --seconds 0 --computer beginner --dice new --seed a ${OWN} --rules big --min-length 3 --reuse`,
    ],
  ],
];

/** How far it gets depends on the clock, so only its fields are kept. */
const BEST = `best --size 4x4 --seconds 1 --seed a --dice classic --threads 1 ${OWN} --rules big --min-length 3 --reuse --format json -o best.json`;

/** These hold sentences for people, which may be reworded. */
const PROSE = new Set(['message', 'reason', 'detail', 'summary', 'text', 'tie-break', 'layout']);

/** Which words are queried as typing slips is advice, and may improve. Of other warnings, the codes are kept. */
function dataIn(value) {
  const kept = (key, item) => {
    // In rules this is a setting, and in standings a sentence.
    if (key === 'tieBreak' && /\s/.test(item)) return undefined;
    // An event names its word list by a path, which differs from run to run.
    if (key === 'dictionary' && typeof item === 'string') return basename(item);
    if (key !== 'warnings') return PROSE.has(key) ? undefined : item;
    return Object.fromEntries(item.filter(({ code }) => code !== 'word-mistyped').map(({ code }) => [code, true]));
  };
  return JSON.parse(JSON.stringify(value, kept));
}

/** `form` is a format, an extension or a media type. A CSV table is kept by column, so that more may follow. */
function contentOf(text, form) {
  if (/jsonl/.test(form))
    return text
      .trim()
      .split('\n')
      .map((line) => contentOf(line, 'json'));
  if (/json/.test(form)) return dataIn(JSON.parse(text));
  if (!/csv/.test(form)) return { empty: text === '', html: /^<!doctype html/i.test(text), zip: text.startsWith('PK') };
  const [header = [], ...rows] = parse(text);
  const columns = header.map((name, index) => [
    `${index + 1} ${name}`,
    PROSE.has(name) || name === 'note' || rows.map((row) => row[index]),
  ]);
  return Object.fromEntries(columns);
}

async function useLibrary(joggle, folder, note) {
  const dictionary = joggle.buildDictionary(WORDS);
  const options = { dictionary, rules: RULES };
  const about = (built) => ({
    size: built.size,
    language: built.language,
    words: [...built.words()],
    hasCat: built.has('CAT'),
  });
  const calls = {
    exports: () => Object.fromEntries(Object.entries(joggle).map(([name, value]) => [name, typeof value])),
    parseBoard: () => joggle.parseBoard('Qu[TH]#/[Q]ñA'),
    formatBoard: () =>
      [
        'tear soil qidn spem',
        'Quit Tear',
        'a,b,\nc,d,',
        '2 2\nQu I\nT E',
        'quitabcde',
        { rows: 1, columns: 1, faces: ['th'] },
      ].map(joggle.formatBoard),
    solve: () => joggle.solve(BOARD, { ...options, maxSteps: 100_000 }),
    'solve in english': () => joggle.solve('QuI/TE', { rules: { minLength: 5 } }),
    check: () =>
      ['squid', 'east', 'spide', 'te', 't?a'].map((word) => joggle.check(word, { ...options, board: BOARD })),
    score: () => joggle.score({ board: BOARD, sheets: SHEETS, rulings: RULINGS }, options),
    'score games': () =>
      joggle.score(
        { games: [1, 2].map((leg) => ({ round: 'R1', leg, table: 1, board: BOARD, sheets: SHEETS.slice(0, leg) })) },
        options,
      ).teams,
    roll: () => DICE.map((dice) => joggle.roll({ dice, seed: 'joggle', count: 2 })),
    'roll cubes': () => joggle.roll({ cubes: CUBES, seed: 'a', count: 3 }),
    'roll to order': () =>
      joggle.roll({
        ...options,
        seed: 'a',
        minWords: 2,
        maxWords: 9,
        minPoints: 2,
        maxPoints: 40,
        wordLength: 4,
        include: ['squid'],
        maxTries: 5000,
      }),
    buildDictionary: () =>
      about(
        joggle.buildDictionary(FILES['raw.txt'].split('\n'), {
          language: 'fr',
          minLength: 3,
          maxLength: 5,
          exclude: ['dog'],
          keepCapitals: true,
        }),
      ),
    loadDictionary: () =>
      about(joggle.loadDictionary([join(folder, 'raw.txt'), join(folder, 'exclude.txt')], { onWarning() {} })),
    readDawg: () => about(joggle.readDawg(readFileSync(join(folder, 'formats/dictionary-v1.dawg')))),
    writeDawg: () => about(joggle.readDawg(joggle.writeDawg(dictionary, { quick: true }))),
    async createApp() {
      const logged = [];
      const settings = { token: 't', cors: ['*'], rateLimit: 2, trustProxy: true, threads: 1, queue: 1 };
      const app = joggle.createApp({
        ...settings,
        dictionaries: { club: dictionary },
        log: ({ seconds, ...served }) => logged.push(served),
      });
      for (const token of ['t', 'wrong', 't'])
        await app.request('/v1/check?word=tie&dictionary=club', { headers: { authorization: `Bearer ${token}` } });
      return logged;
    },
    JoggleError: () =>
      [
        () => joggle.parseBoard('AB/C'),
        () => joggle.parseBoard(`${'a'.repeat(257)}/`),
        () => joggle.solve(BOARD, { rules: 'none' }),
        () => joggle.solve(BOARD, { unknown: 1 }),
        () => joggle.roll({ dice: 'none' }),
        () => joggle.roll({ dictionary, minWords: 99, maxTries: 1 }),
        () => joggle.readDawg(new Uint8Array(3)),
        () => joggle.score({ sheets: [{ words: [] }] }),
      ].map((call) => {
        try {
          return call();
        } catch (error) {
          return `${error instanceof joggle.JoggleError && error.name} ${error.code}`;
        }
      }),
  };
  for (const [name, call] of Object.entries(calls)) note(`library: ${name}`, dataIn(await call()));
}

function start(bin, folder, command) {
  const child = spawn(process.execPath, [bin, ...command.split(' ')], {
    cwd: folder,
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  child.stdin.end();
  return child;
}

async function useCommands(bin, folder, note) {
  const read = (file) => contentOf(readFileSync(join(folder, file), 'utf8'), file.split('.').at(-1));
  async function run(command, ...files) {
    const child = start(bin, folder, command);
    const [output, [status]] = await Promise.all([textOf(child.stdout), once(child, 'close')]);
    const format = command.includes(' -o ') ? undefined : /--format (\w+)/.exec(command)?.[1];
    const written = files.filter((file) => existsSync(join(folder, file))).map((file) => [file, read(file)]);
    return { status, output: contentOf(output, format), ...Object.fromEntries(written) };
  }
  async function best() {
    const { status, 'best.json': found = {} } = await run(BEST, 'best.json');
    note(`joggle ${BEST}`, {
      status,
      ...Object.fromEntries(Object.entries(found).map(([field, value]) => [field, typeof value])),
    });
  }
  async function watch() {
    cpSync(join(folder, 'formats/event-v1'), join(folder, 'watched'), { recursive: true });
    const child = start(bin, folder, 'score watched --watch');
    const closed = once(child, 'close');
    child.stdout.resume();
    const isWritten = () => existsSync(join(folder, 'watched/projector.html'));
    while (child.exitCode === null && !child.killed && !isWritten()) await sleep(20);
    note('joggle score watched --watch', { written: isWritten(), running: child.exitCode === null });
    child.kill();
    await closed;
  }
  const inOrder = (commands) => async () => {
    for (const [command, ...files] of commands) note(`joggle ${command}`, await run(command, ...files));
  };
  const jobs = [best, watch, ...COMMANDS.map(inOrder)];
  const work = async () => {
    while (jobs.length > 0) await jobs.shift()();
  };
  await Promise.all([work(), work(), work()]);
}

async function useRoutes(url, note) {
  const post = (body, type = 'application/json', headers = {}) => ({
    method: 'POST',
    headers: { 'content-type': type, ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const upload = new FormData();
  for (const [field, file] of Object.entries({ sheets: 'round.csv', boards: 'boards.csv', rulings: 'rulings.csv' })) {
    upload.append(field, new Blob([FILES[file]]), file);
  }
  const own = 'dictionary=club';
  const settings = { dictionary: 'club', rules: RULES, minLength: 4, reuse: true };
  const game = { board: BOARD, sheets: SHEETS };
  const requests = [
    [`/v1/solve?board=QuI/TE&${own}&rules=big&minLength=3&reuse=true`],
    ['/v1/solve', post({ board: BOARD, ...settings })],
    ['/v1/solve/batch', post({ boards: ['QuI/TE', 'AB/CD'], ...settings })],
    ['/v1/solve/batch?totals=true', post({ boards: [BOARD], ...settings })],
    [`/v1/check?word=squid&board=${BOARD}&${own}`],
    [
      `/v1/roll?dice=new&seed=a&count=2&minWords=1&maxWords=9&minPoints=1&maxPoints=20&wordLength=3&include=tie&maxTries=5000&${own}`,
    ],
    [
      '/v1/score',
      post({
        ...game,
        round: 1,
        leg: 2,
        table: 3,
        rulings: RULINGS,
        ...settings,
        check: 'challenged',
        tieBreak: 'none',
        penalty: 'value',
      }),
    ],
    [`/v1/score?${own}&show=teams`, post({ games: [game, game] }, 'application/json', { accept: 'text/csv' })],
    [
      `/v1/score?${own}&board=${BOARD}&layout=columns&teamFolders=false&format=csv`,
      post(FILES['across.csv'], 'text/csv'),
    ],
    [`/v1/score?${own}&column=player=Who&format=csv`, { method: 'POST', body: upload }],
    ...['html', 'text', 'xlsx'].map((format) => [`/v1/score?${own}&format=${format}`, post(game)]),
    ['/v1/solve?board=AB/C'],
    ['/v1/solve?board=AB/CD&dictionary=none'],
    ['/v1/solve?wrong=1', post({ board: BOARD })],
    ['/v1/solve?_=json', post('{')],
    ['/v1/solve?_=type', post('a', 'image/png')],
    ['/v1/score?_=board', post({ games: [{ board: 'AB/C', sheets: [] }] })],
    ['/v1/dice', { method: 'DELETE' }],
    ...'/v1/none /healthz /metrics /docs / /solve /score /embed.js'.split(' ').map((path) => [path]),
  ];
  for (const [path, request] of requests) {
    const response = await fetch(url + path, request);
    const type = response.headers.get('content-type');
    const countsWarnings = response.headers.has('joggle-warnings') || undefined;
    note(`${request?.method ?? 'GET'} ${path}`, {
      status: response.status,
      type,
      countsWarnings,
      body: contentOf(await response.text(), type),
    });
  }
  const get = async (path) => (await fetch(url + path)).json();
  const byName = (items) => Object.fromEntries(items.map(({ name, note, ...fields }) => [name, fields]));
  const { club, english, common } = byName((await get('/v1/dictionaries')).dictionaries);
  note('GET /v1/dictionaries', { club, english: english.language, common: common.language });
  note('GET /v1/dice', byName((await get('/v1/dice')).dice));
  const operations = Object.entries((await get('/openapi.json')).paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => [`${method} ${path}`, operationId]),
  );
  note('GET /openapi.json', Object.fromEntries(operations));
}

/** One player speaks the protocol, and another joins with the command. */
async function useRoom(url, bin, folder, note) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/rooms/MADEUP`);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  await once(socket, 'open');
  async function until(isWanted) {
    while (!heard.some(isWanted)) await once(socket, 'message', { signal: AbortSignal.timeout(30_000) });
    return heard.find(isWanted);
  }
  const send = (message) => socket.send(JSON.stringify(message));
  const create = {
    board: 'QuI/TE',
    dice: 'new',
    seconds: 2,
    dictionary: 'club',
    rules: 'big',
    minLength: 3,
    reuse: false,
    seed: 'a',
  };
  send({ type: 'join', name: 'Ana', key: 'made-up-key-for-ana', create });
  await until(({ type }) => type === 'room');
  const guest = once(
    start(bin, folder, `play --join ${url}/?room=MADEUP --name Ben --key made-up-key-for-ben`),
    'exit',
  );
  await until(({ view }) => view?.players.length === 2);
  send({ type: 'start' });
  send({ type: 'word', word: 'quite' });
  const answer = await until(({ type }) => type === 'answer');
  const { code, host, games, board, phase } = (await until(({ view }) => view?.games === 1)).view;
  send({ type: 'sheets' });
  const { csv } = await until(({ type }) => type === 'sheets');
  const [guestStatus] = await guest;
  socket.close();
  note('room', {
    answer: dataIn(answer),
    view: { code, host, games, board, phase },
    sheets: contentOf(csv, 'csv'),
    guestStatus,
  });
}

async function useServer(bin, folder, note) {
  const flags = '--host 127.0.0.1 --port 0 --cors * --rate-limit 1000 --trust-proxy --threads 1 --queue 8 --log';
  const server = await startNode([bin, 'serve', ...flags.split(' '), '--load', `club=${join(folder, 'words.txt')}`]);
  try {
    await Promise.all([useRoutes(server.url, note), useRoom(server.url, bin, folder, note)]);
  } finally {
    note(`joggle serve ${flags} --load`, { status: await server.stop() });
  }
}

/** A browser's saved game is read by the pages, which no export reaches, so this goes to the source. */
async function useSavedGame(checkout, note) {
  // In older releases, solo.ts has both of these.
  const files = ['core/play/solo.ts', 'core/play/saved-game.ts', 'play/solo.ts', 'play/saved-game.ts']
    .map((name) => join(checkout, 'src', name))
    .filter(existsSync);
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  const { Solo, toSavedGame } = Object.assign({}, ...modules);
  const solo = new Solo(
    toSavedGame(JSON.parse(readFileSync(join(ROOT, 'fixtures/formats/game-v1.json'), 'utf8')).game)!,
  );
  solo.togglePause(0);
  const { board, found, assisted, clock } = solo.view(0);
  note('saved game', dataIn({ board, found, assisted, clock }));
}

/** By name, what each use of the built checkout in this folder gave. */
export async function observe(checkout) {
  const results = new Map();
  const note = (name, result) => {
    if (results.has(name)) throw new Error(`Two cases are called ${name}.`);
    results.set(name, result);
  };
  const folder = mkdtempSync(join(tmpdir(), 'joggle-released-'));
  try {
    cpSync(join(ROOT, 'fixtures/formats'), join(folder, 'formats'), { recursive: true });
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const bin = join(checkout, 'dist/joggle.cjs');
    await useLibrary(await import(pathToFileURL(join(checkout, 'dist/index.js')).href), folder, note);
    await useSavedGame(checkout, note);
    await Promise.all([useCommands(bin, folder, note), useServer(bin, folder, note)]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return results;
}
