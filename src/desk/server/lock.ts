import { rmSync, statSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorAt } from '../../core/errors.ts';
import { onFile } from '../../disk/io.ts';

/**
 * On Linux and Windows, a socket can have a name without having a file. Elsewhere it is a file, which a desk that is
 * killed leaves behind.
 */
function socketFor(folder: string): { address: string; isFile: boolean } {
  const { dev, ino } = onFile(folder, () => statSync(folder, { bigint: true }));
  const name = `joggle-desk-${dev}-${ino}`;
  if (process.platform === 'linux') return { address: `\0${name}`, isFile: false };
  if (process.platform === 'win32') return { address: `\\\\.\\pipe\\${name}`, isFile: false };
  return { address: join(tmpdir(), name), isFile: true };
}

function listenOn(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error),
    );
    server.listen(address, () => resolve(server));
  });
}

function hasListener(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => resolve(Boolean(socket.destroy())));
    socket.once('error', () => resolve(false));
  });
}

export function isDeskRunningOn(folder: string): Promise<boolean> {
  return hasListener(socketFor(folder).address);
}

/**
 * Makes this the only desk on the folder, and gives a function that releases the lock. The lock is a local socket named
 * after the folder. The operating system frees a socket however the process ends, whereas a lock file would remain
 * after a crash.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const { address, isFile } = socketFor(folder);
  let server = await listenOn(address);
  if (!server && isFile && !(await hasListener(address))) {
    rmSync(address, { force: true });
    server = await listenOn(address);
  }
  if (!server)
    throw errorAt(folder, 'bad-file', 'A desk is already running on this folder. Use that one, or stop it first.');
  return () => void server.close();
}
