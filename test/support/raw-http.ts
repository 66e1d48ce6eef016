// Requests that `fetch` can't make, since it chooses the Host header, tidies the path and unpacks the answer.
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';

export function rawGet(url: string, path: string, headers = {}) {
  return new Promise((resolve, reject) => {
    get(url, { path, headers, agent: false })
      .on('response', async (answer) =>
        resolve({ status: answer.statusCode, headers: answer.headers, body: await buffer(answer) }),
      )
      .on('upgrade', (answer, socket) => {
        socket.destroy();
        resolve({ status: answer.statusCode });
      })
      .on('error', reject);
  });
}

const HANDSHAKE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

/** The answer to a room's handshake. */
export const askToJoin = (url: string, headers = {}) => rawGet(url, '/v1/rooms/ROOM', { ...HANDSHAKE, ...headers });
