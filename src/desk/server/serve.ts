// Starts a desk on a port, and keeps its links at the address by which phones can reach it.
import os, { type NetworkInterfaceInfo } from 'node:os';
import { isLoopback } from '../../http/host.ts';
import { type Address, EVERY_ADDRESS, type Listening, listenWith } from '../../http/listen.ts';
import type { Role } from '../protocol.ts';
import { buildDeskApp } from './app.ts';
import { Desk } from './desk.ts';

/** What Linux and macOS call the adapters of virtual machines, containers and VPNs. No phone is on those. */
const VIRTUAL_ON_UNIX = /^(?:docker|br-|veth|virbr|vbox|vmnet|tun|tap|utun|wg|zt|ppp)/;
const VIRTUAL_ON_WINDOWS =
  /virtual|vmware|vethernet|hyper-v|vpn|\btap\b|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|cloudflare|bluetooth/i;
/** Windows may call such an adapter just "Ethernet 2". These are the makers' prefixes of VirtualBox and VMware hosts. */
const VIRTUAL_HARDWARE = /^(?:0a:00:27|00:50:56:c0)/i;
const WI_FI = /^(?:wl|wi-?fi|wireless)/i;

/** The lower this is, the likelier the room's phones are on the adapter's network. */
function doubtOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  // A computer gives itself an address in 169.254 when no router has given it one.
  if (address.startsWith('169.254.')) return 4;
  if (VIRTUAL_ON_UNIX.test(name) || VIRTUAL_ON_WINDOWS.test(name) || VIRTUAL_HARDWARE.test(mac)) return 3;
  if (WI_FI.test(name)) return 0;
  return /^(?:192\.168|10)\./.test(address) ? 1 : 2;
}

/** The addresses of these adapters, the likeliest to be on the room's network first. */
export function lanAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((each) => ({ address: each.address, doubt: doubtOf(name, each) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** How typists reach the desk at present. */
export interface Invitation {
  link: string;
  onLan: boolean;
  /** This computer's other addresses, in case the room's network is not the first. */
  otherAddresses: string[];
}

export interface RunningDesk extends Listening {
  /** For this computer. */
  organiserLink: string;
  invitation(): Invitation;
}

const CHECK_NETWORK_EVERY_MS = 2_000;

/** `onMove` is called when the computer joins or leaves a network, and the typists' link changes with it. */
export async function serveDesk(
  folder: string,
  listenAt: Address,
  keys: Partial<Record<Role, string>>,
  onMove?: (invitation: Invitation) => void,
): Promise<RunningDesk> {
  const desk = await Desk.start(folder, keys);
  const server = await listenWith(buildDeskApp(desk), listenAt).catch((error) => {
    desk.stop();
    throw error;
  });
  const { host } = listenAt;
  const listensEverywhere = EVERY_ADDRESS.includes(host);
  const urlAt = (address: string): string => `http://${address}:${new URL(server.url).port || 80}`;
  const url = listensEverywhere ? urlAt('127.0.0.1') : server.url;
  let otherAddresses: string[] = [];
  const invitation = (): Invitation => ({ link: desk.linkFor('typist'), onLan: desk.address.onLan, otherAddresses });

  function findAddress(): Desk['address'] {
    if (!listensEverywhere) return { url, onLan: !isLoopback(host) };
    const [forPhones, ...others] = lanAddresses(os.networkInterfaces());
    otherAddresses = others;
    return forPhones ? { url: urlAt(forPhones), onLan: true } : { url, onLan: false };
  }
  desk.address = findAddress();
  const timer = setInterval(() => {
    const address = findAddress();
    if (address.url === desk.address.url) return;
    desk.address = address;
    desk.changed();
    onMove?.(invitation());
  }, CHECK_NETWORK_EVERY_MS);

  return {
    url,
    organiserLink: desk.linkFor('organiser', url),
    invitation,
    async stop(withinMs) {
      clearInterval(timer);
      // Answer the requests that are waiting for a change, so that stopping has to wait only for saves.
      desk.updates.publish();
      await server.stop(withinMs);
      desk.stop();
    },
  };
}
