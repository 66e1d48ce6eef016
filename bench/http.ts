// How many requests the HTTP API answers, how long they wait, and how much memory the server takes.
// npm run bench:http [-- --against DIR], where DIR holds another build of Joggle to compare with
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Board, formatBoard, MAX_SIDE } from '../src/core/board/board.ts';
import { best, sum } from '../src/core/collections.ts';
import { diceNamed, rollBoard } from '../src/core/dice/dice.ts';
import { seededRandom } from '../src/core/random.ts';
import { madeUpGames } from '../test/support/made-up.ts';
import { NGINX } from '../test/support/needs.ts';
import { startNginx, startNode, startServer } from '../test/support/processes.ts';
import { describeLoad, type Load, load } from './load.ts';
import { atLeast, atMost, Figures, type Target, whole } from './table.ts';

const BUSY = { connections: 32, duration: 5 };
const RUNS = 3;

const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
// npm runs a script in the project's folder, wherever the command was typed.
const otherBuild = against && resolve(process.env.INIT_CWD ?? '.', against, 'dist/joggle.cjs');
if (otherBuild && !existsSync(otherBuild)) {
  console.error(`There is no ${otherBuild}. Run npm ci in ${against}, which builds it.`);
  process.exit(1);
}

const [dice, random] = [diceNamed('classic'), seededRandom('bench')];
const roll = (): Board => rollBoard(dice, random);

/** Boards that are rolled in advance, so that rolling does not slow the client. None is sent twice. */
const stock: string[] = [];
function stockUp(count: number): void {
  while (stock.length < count) stock.push(formatBoard(roll()));
}
const newBoard = (): string => stock.pop() ?? formatBoard(roll());
const oneBoard = (): string => `{"board":"${newBoard()}"}`;

const figures = new Figures();
const server = await startServer();
const echo = await startNode(['bench/echo.js']);
const solveUrl = `${server.url}/v1/solve`;
/** A server that answered nothing has failed too. */
const noFailure = ({ failed, requests }: Load): Target => ({ text: 'none failed', met: failed === 0 && requests > 0 });
const withNoFailure = (target: Target, ...loads: Load[]): Target => ({
  text: `${target.text}, none failed`,
  met: target.met && loads.every((run) => noFailure(run).met),
});

/**
 * Runs each load several times, in rotation, so that a slow spell of the machine affects them all alike. For each, it
 * gives the fastest run, with the failures of all its runs.
 */
async function bestRuns(...loads: (() => Promise<Load>)[]): Promise<Load[]> {
  const runs = loads.map((): Load[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, sendLoad] of loads.entries()) {
      stockUp(300_000);
      runs[index]!.push(await sendLoad());
    }
  }
  return runs.map((ofOneLoad) => ({
    ...best(ofOneLoad, ({ rate }) => rate)!,
    failed: sum(ofOneLoad.map(({ failed }) => failed)),
  }));
}

async function rates(): Promise<void> {
  const games = madeUpGames(500, 21, random).map(({ board, sheets }) => JSON.stringify({ board, sheets }));
  const batch = (count: number, totals: boolean) => () =>
    JSON.stringify({ boards: Array.from({ length: count }, newBoard), totals });
  const [bare, solve, score, ...batches] = (await bestRuns(
    () => load(`${echo.url}/v1/solve`, oneBoard, BUSY),
    () => load(solveUrl, oneBoard, BUSY),
    () => load(`${server.url}/v1/score`, () => games[random(games.length)]!, BUSY),
    () => load(`${solveUrl}/batch`, batch(100, false), BUSY),
    () => load(`${solveUrl}/batch`, batch(100, true), BUSY),
  )) as [Load, Load, Load, ...Load[]];
  const share = ({ rate }: Load): number => (100 * rate) / bare.rate;
  figures.add('A bare Hono route that echoes its JSON', '100%', describeLoad(bare));
  figures.add(
    '`POST /v1/solve`, all words and paths',
    `${share(solve).toFixed(0)}%`,
    describeLoad(solve),
    noFailure(solve),
  );
  figures.add(
    '`POST /v1/score`, four sheets of 21 words',
    `${share(score).toFixed(1)}%`,
    describeLoad(score),
    withNoFailure(atLeast(share(score), 10, '%'), score),
  );
  const labels = ['A batch of 100 boards, with words', 'A batch of 100 boards, totals only'];
  for (const [index, run] of batches.entries()) {
    figures.add(labels[index]!, `${share(run).toFixed(1)}%`, describeLoad(run), noFailure(run));
  }
}

/** Both servers are new, so that neither has had longer to warm up. */
async function againstBuild(command: string): Promise<void> {
  const servers = [await startServer(), await startNode([command, 'serve'], { HOST: '', PORT: '0' })];
  const loads = servers.map(
    ({ url }) =>
      () =>
        load(`${url}/v1/solve`, oneBoard, BUSY),
  );
  const [ours, theirs] = (await bestRuns(...loads)) as [Load, Load];
  await Promise.all(servers.map(({ stop }) => stop()));
  const ratio = ours.rate / theirs.rate;
  figures.add(
    '`POST /v1/solve`, against the build in `--against`',
    `${ratio.toFixed(2)}× its rate`,
    `${whole(ours.rate)} a second against ${whole(theirs.rate)}`,
    withNoFailure(atLeast(ratio, 0.9), ours, theirs),
  );
}

async function besideLargeBoards(): Promise<void> {
  const faces = Array.from({ length: (MAX_SIDE * MAX_SIDE) / 16 }, roll).flatMap((board) => board.faces);
  const body = JSON.stringify({ board: formatBoard({ rows: MAX_SIDE, columns: MAX_SIDE, faces }) });
  const small = (): Promise<Load> => load(solveUrl, oneBoard, { connections: 4, duration: 10 });
  stockUp(300_000);
  const quiet = await small();
  let large = 0;
  let sending = true;
  async function sendLarge(): Promise<void> {
    for (; sending; large++) {
      const response = await fetch(solveUrl, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
      if (!response.ok) throw new Error(await response.text());
      await response.body!.pipeTo(new WritableStream());
    }
  }
  const [loaded] = await Promise.all([
    small().finally(() => {
      sending = false;
    }),
    sendLarge(),
  ]);
  const ratio = loaded.p99 / quiet.p99;
  const detail = `${loaded.p99.toFixed(1)} ms against ${quiet.p99.toFixed(1)}, with ${large} large boards in 10 s`;
  figures.add(
    'p99 time to solve a small board while another client sends 256 by 256 boards',
    `${ratio.toFixed(1)}× the time without that client`,
    detail,
    withNoFailure(atMost(ratio, 5), loaded),
  );
}

async function memory(): Promise<void> {
  const fresh = await startServer();
  const sizes: number[] = [];
  const loads: Load[] = [];
  for (let part = 0; part < 5; part++) {
    loads.push(await load(`${fresh.url}/v1/solve`, oneBoard, { connections: BUSY.connections, amount: 100_000 }));
    const metrics = await (await fetch(`${fresh.url}/metrics`)).text();
    sizes.push(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 1e6);
  }
  await fresh.stop();
  const ratio = sizes.at(-1)! / sizes[0]!;
  const work = `Memory after ${whole(sum(loads.map(({ requests }) => requests)))} requests`;
  figures.add(
    work,
    `${ratio.toFixed(2)}× that after 100,000`,
    `${sizes.map(whole).join(', ')} MB`,
    withNoFailure(atMost(ratio, 1.2), ...loads),
  );
}

async function replicas(): Promise<void> {
  const both = [await startServer(), await startServer()];
  const nginx = await startNginx(both);
  const [run] = await Promise.all([
    load(`${nginx.url}/v1/solve`, oneBoard, { ...BUSY, duration: 8 }),
    sleep(4000).then(both[0]!.stop),
  ]);
  await Promise.all([nginx.stop(), both[1]!.stop()]);
  figures.add(
    'Stopping one of two replicas behind nginx',
    `${run.failed} of ${whole(run.requests)} failed`,
    describeLoad(run),
    noFailure(run),
  );
}

await rates();
await besideLargeBoards();
await Promise.all([server.stop(), echo.stop()]);
if (otherBuild) await againstBuild(otherBuild);
await memory();
if (NGINX) await replicas();
else console.log('Skipped the replicas. Install nginx (apt install nginx).');
figures.write('http', `npm run bench:http${otherBuild ? ' -- --against DIR' : ''}`);
