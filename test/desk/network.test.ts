// The desk on a laptop in a hall. Every adapter here is made up, and only loopback is ever connected to.

import { once } from 'node:events';
import { chmodSync, cpSync, statSync } from 'node:fs';
import { type AddressInfo, createServer, Server } from 'node:net';
import os from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Keys } from '../../src/desk/server/keys.ts';
import { lanAddresses, serveDesk } from '../../src/desk/server/serve.ts';
import { accessTo, KEYS } from '../support/desk.ts';
import { eventFolder } from '../support/desk-event.ts';
import { folderWith } from '../support/joggle.ts';
import { UNIX } from '../support/needs.ts';
import { ROOT } from '../support/processes.ts';

const adapter = (address: string, mac = '02:00:00:00:00:01') => [
  { address, mac, family: 'IPv4' as const, internal: false, netmask: '255.255.255.0', cidr: null },
];

test.each([
  ['VirtualBox Host-Only Network'],
  ['Ethernet 2', '0a:00:27:00:00:0c'],
  ['VMware Network Adapter VMnet8'],
  ['vEthernet (Default Switch)'],
  ['vEthernet (WSL (Hyper-V firewall))'],
  ['OpenVPN TAP-Windows6'],
  ['ProtonVPN'],
  ['NordLynx'],
  ['ZeroTier One [0123456789abcdef]'],
  ['docker0'],
  ['utun3'],
])('the adapter %s comes after a real one', (name, mac?) => {
  for (const real of ['Wi-Fi', 'Ethernet', 'en0']) {
    const adapters = { [name]: adapter('192.168.56.1', mac), [real]: adapter('172.20.10.2') };
    expect(lanAddresses(adapters)).toEqual(['172.20.10.2', '192.168.56.1']);
  }
});

test.each(['Wi-Fi', 'WiFi 2', 'WLAN', 'wlp3s0'])(
  '%s comes before an unknown adapter, once it has an address',
  (name) => {
    expect(lanAddresses({ Office: adapter('10.8.0.2'), [name]: adapter('172.20.10.2') })[0]).toBe('172.20.10.2');
    expect(lanAddresses({ [name]: adapter('169.254.3.4'), Office: adapter('10.8.0.2') })[0]).toBe('10.8.0.2');
  },
);

/** Windows lets every address and loopback share a port. Here, a second address of loopback stands for them all. */
function listenAsOnWindows() {
  const { listen } = Server.prototype;
  const spy = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (this: Server, ...args) {
    return listen.apply(this, args.map((arg) => (arg === '0.0.0.0' ? '127.0.0.2' : arg)) as typeof args);
  });
  onTestFinished(() => spy.mockRestore());
}

const HAS_SECOND_LOOPBACK = process.platform !== 'darwin';

test.skipIf(!HAS_SECOND_LOOPBACK)("the typists' link follows a change of network", async () => {
  listenAsOnWindows();
  const adapters = vi.spyOn(os, 'networkInterfaces').mockReturnValue({});
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const onMove = vi.fn();
  const desk = await serveDesk(eventFolder(), { host: '0.0.0.0', port: 0 }, KEYS, onMove);
  onTestFinished(async () => {
    await desk.stop(0);
    adapters.mockRestore();
    vi.useRealTimers();
  });
  const { port } = new URL(desk.url);
  const links = async () => (await accessTo(`http://127.0.0.2:${port}`).organiser('GET', 'overview')).body.links;
  expect((await links()).onLan).toBe(false);
  for (const address of ['192.0.2.7', '198.51.100.9']) {
    adapters.mockReturnValue({ 'Wi-Fi': adapter(address) });
    vi.advanceTimersByTime(5_000);
    const link = `http://${address}:${port}/type#key=${KEYS.typist}`;
    expect(await links()).toMatchObject({ typist: link, onLan: true });
    expect(onMove).toHaveBeenLastCalledWith({ link, onLan: true, otherAddresses: [] });
  }
  expect(onMove).toHaveBeenCalledTimes(2);
});

test('a desk for the whole network refuses a port that is taken on loopback', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  listenAsOnWindows();
  const { port } = other.address() as AddressInfo;
  await expect(serveDesk(eventFolder(), { host: '0.0.0.0', port }, KEYS)).rejects.toThrow(`Port ${port} is in use`);
});

test.skipIf(!UNIX)("the keys' file is its owner's alone, whether it is new or was left open to others", () => {
  const [fresh, old] = [folderWith(), folderWith()];
  cpSync(join(ROOT, 'fixtures/formats/desk-v1'), join(old, '.desk'), { recursive: true });
  chmodSync(join(old, '.desk'), 0o755);
  chmodSync(join(old, '.desk/keys.json'), 0o644);
  for (const folder of [fresh, old]) {
    new Keys(folder, {});
    const modes = ['.desk', '.desk/keys.json'].map((name) => statSync(join(folder, name)).mode & 0o777);
    expect(modes).toEqual([0o700, 0o600]);
  }
});
