// Starts a desk on a port, and keeps its links at the address by which phones can reach it.
import os from 'node:os';
import { isLoopback } from '../../http/host.ts';
import { type Address, EVERY_ADDRESS, type Listening, listenWith } from '../../http/listen.ts';
import type { Role } from '../protocol.ts';
import { buildDeskApp } from './app.ts';
import { Desk } from './desk.ts';
import { lanAddresses } from './network.ts';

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
