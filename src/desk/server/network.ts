// Which of this computer's addresses the room's phones can reach.
import type { NetworkInterfaceInfo } from 'node:os';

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
