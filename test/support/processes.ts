// Servers for tests and benchmarks, all on loopback.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/joggle.cjs');

export interface Running {
  url: string;
  /** What it has written to standard output. */
  output(): string;
  /** Sends SIGTERM, and gives the exit status. */
  stop(): Promise<number | null>;
}

export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function running(child: ChildProcess, url: string): Running {
  let output = '';
  child.stdout?.on('data', (data) => {
    output += data;
  });
  const ended = once(child, 'close');
  const kill = (): void => void child.kill();
  process.once('exit', kill);
  return {
    url,
    output: () => output,
    async stop() {
      process.off('exit', kill);
      kill();
      return (await ended)[0];
    },
  };
}

/** Runs Node until it names its address on standard error. */
export function startNode(args: string[], env: Record<string, string> = {}): Promise<Running> {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, JOGGLE_TOKEN: '', ...env } });
  let said = '';
  return new Promise((resolve, reject) => {
    child.once('close', () => reject(new Error(said)));
    child.stderr.on('data', (data) => {
      const known = said.includes('listening on');
      said += data;
      const url = /listening on (\S+)\n/.exec(said)?.[1];
      if (known) process.stderr.write(data);
      else if (url) resolve(running(child, url));
    });
  });
}

export function startServer(flags: string[] = [], env: Record<string, string> = {}): Promise<Running> {
  return startNode([BIN, 'serve', ...flags], { HOST: '', PORT: '0', ...env });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The shipped configuration, with only its addresses changed. */
export async function startNginx([first, second]: Running[]): Promise<Running> {
  const folder = mkdtempSync(join(tmpdir(), 'joggle-nginx-'));
  // Started by root, its workers run as another user.
  chmodSync(folder, 0o755);
  const address = `127.0.0.1:${await freePort()}`;
  const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/127\.0\.0\.1:300([12])/g, (_, which) => new URL((which === '1' ? first : second)!.url).host)
    .replace('listen 8080', `listen ${address}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; events {} http { access_log off; ${temporary.join(' ')}\n${site}}`,
  );
  const flags = ['-p', folder, '-c', 'nginx.conf', '-e', 'errors.log'];
  const child = spawn(findProgram('nginx')!, flags, { stdio: ['ignore', 'ignore', 'inherit'] });
  child.once('close', () => rmSync(folder, { recursive: true, force: true }));
  const nginx = running(child, `http://${address}`);
  for (let tries = 0; tries < 200; tries++) {
    if (await fetch(`${nginx.url}/healthz`).catch(() => sleep(50))) return nginx;
  }
  await nginx.stop();
  throw new Error('nginx did not start.');
}
