// A server on loopback is meant for this computer alone. But any site can point its own name at 127.0.0.1, and its pages
// may then read the server's answers. Such a request still has that site's name in its Host header.
import type { IncomingMessage } from 'node:http';
import { Problem } from './problem.ts';

/** The names and addresses that always mean this computer, with an IPv6 address in or out of its brackets. */
const LOOPBACK = /^(?:(?:[\w-]+\.)*localhost\.?|127(?:\.\d+){3}|\[?::1\]?)$/i;

export const isLoopback = (host: string): boolean => LOOPBACK.test(host);

/** Gives the problem with a request's Host header, if it has one. */
export type HostCheck = (request: IncomingMessage) => Problem | undefined;

/** `ownName` is the name that the server was told to listen on. Any port will do, since a tunnel may change it. */
export function onlyThisComputer(ownName: string): HostCheck {
  return ({ headers: { host = 'localhost' } }) => {
    const name = host.replace(/:\d*$/, '');
    if (isLoopback(name) || name.toLowerCase() === ownName.toLowerCase()) return undefined;
    const detail =
      'This server answers only to localhost and 127.0.0.1. Use one of those or, if a proxy is in front, start the server with --trust-proxy.';
    return new Problem('forbidden', detail, 'Host');
  };
}
