import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { printable } from '../core/wording.ts';
import type { Invitation } from '../desk/server/serve.ts';
import { tell } from '../disk/io.ts';
import { joinLines } from '../report/text.ts';
import { isEvent } from '../tournament/disk/settings.ts';
import { command, textFlag, usageError, wholeFlag } from './flags.ts';
import { withOutput } from './output.ts';

/** Long enough for a save that is under way, and short enough for Ctrl-C to end the command within a second. */
const GRACE_MS = 500;

/** If the current folder holds other files, a new event gets a folder of its own, so that the two are not mixed up. */
function defaultFolder(): string {
  return isEvent('.') || readdirSync('.').every((name) => name.startsWith('.')) ? '.' : 'event';
}

/** The QR code has fixed colours whatever the terminal's theme, since a phone reads it only as dark on light. */
function qrLines(link: string, styled: boolean): string[] {
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return styled ? lines.map((line) => `\x1b[97;40m${line}\x1b[0m`) : lines;
}

function linesForTypists({ link, onLan, otherAddresses }: Invitation, styled: boolean, askedForLan: boolean): string[] {
  if (!onLan) {
    return [
      askedForLan
        ? 'This computer is on no network. Join one, and a QR code will show here.'
        : "To let the room's phones in, start it with --lan.",
    ];
  }
  const others = otherAddresses[0]
    ? [`If phones can't reach that address, try ${otherAddresses.join(' or ')} with --host.`]
    : [];
  return [`Typists on this network scan this code, for ${new URL(link).origin}`, ...qrLines(link, styled), ...others];
}

export default command({
  name: 'desk',
  takes: '[FOLDER]',
  describe: 'Run an event from a browser, with typists on their phones',
  flags: {
    lan: { type: 'boolean', describe: "Let the room's phones in, and show the address as a QR code" },
    host: textFlag('host', 'The address to listen on. The default is 127.0.0.1, which only this computer can reach'),
    port: wholeFlag('port', 'The port to listen on, or 0 for any free one. The default is 3000', 0, 65_535),
    'trust-proxy': { type: 'boolean', describe: 'A proxy on this computer is in front, so answer to any host name' },
  },
  examples: [
    ['desk finals --lan', 'Set up or carry on the event in the folder finals'],
    ['desk', 'The event in this folder, or else one in a folder called event'],
  ],
  async run(args, { lan = false, host = lan ? '0.0.0.0' : '127.0.0.1', port = 3000, trustProxy }) {
    if (args.length > 1) throw usageError('Name one folder for the event, as in joggle desk finals.');
    const folder = args[0] ?? defaultFolder();
    const keys = {
      organiser: process.env.JOGGLE_ORGANISER_KEY || undefined,
      typist: process.env.JOGGLE_TYPIST_KEY || undefined,
    };
    const invite = (opening: string[], invitation: Invitation): Promise<void> =>
      withOutput(undefined, [], ({ write, screen }) =>
        write(joinLines([...opening, '', ...linesForTypists(invitation, screen.styled, lan)])),
      );
    const { serveDesk } = await import('../desk/server/serve.ts');
    const desk = await serveDesk(folder, { host, port, trustProxy }, keys, (moved) =>
      invite(['', 'The network has changed.'], moved),
    );
    const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
    const name = resolve(folder) === resolve() ? 'this folder' : folder;
    await invite(
      [printable(`The desk for ${name} is open. The organiser's link is:`), '', `  ${desk.organiserLink}`],
      desk.invitation(),
    );
    tell(`Joggle is listening on ${desk.url}`);
    await stopped;
    await desk.stop(GRACE_MS);
  },
});
