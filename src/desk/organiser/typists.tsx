// The Typists screen, which gives the typists' link and shows what each typist has done.
import type { JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { compareNames } from '../../core/scorer/names.ts';
import { plural } from '../../core/wording.ts';
import { Card } from '../../web/parts.tsx';
import { LinkField, QrCode } from '../../web/share.tsx';
import { ConfirmButton } from './action.tsx';
import { useDesk } from './context.ts';
import { LongList } from './parts.tsx';
import { type SeatWithStatus, seatsOf } from './seats.ts';

function pileRow([name, seats]: [string, SeatWithStatus[]]): JSX.Element {
  const beingTyped = seats.filter(({ state }) => state === 'being-typed');
  const queried = seats.filter(({ state }) => state === 'queried').length;
  const facts = [
    `${plural(seats.length - beingTyped.length, 'sheet')} typed`,
    queried > 0 && `${queried} queried`,
    beingTyped[0] && `now on that of ${beingTyped[0].player}, ${describeGame(beingTyped[0])}`,
  ];
  return (
    <li key={name}>
      <strong>{name}</strong>
      <small class="facts">{facts.filter(Boolean).join(' · ')}</small>
    </li>
  );
}

export function TypistsScreen(): JSX.Element {
  const desk = useDesk();
  const { typist: link, onLan } = desk.overview.links;
  const taken = seatsOf(desk).filter(({ by }) => by);
  const piles = [...groupBy(taken, ({ by }) => by!)].sort(([a], [b]) => compareNames(a, b));
  async function replaceKey(): Promise<void> {
    await desk.client.json('typist-key', {});
    desk.showDone({ text: 'The old link no longer works. Show your typists the new one.' });
  }
  return (
    <>
      <h1>Typists</h1>
      <div class="halves">
        <Card title="Invite a typist">
          {onLan ? (
            <>
              <p>They join this computer's Wi-Fi, scan the code and give their name.</p>
              <QrCode text={link} />
            </>
          ) : (
            <p class="notice">
              For now, this link works on this computer only. To let phones in, join the room's Wi-Fi. If no QR code
              shows here then, stop the desk and start it again with <code>--lan</code> at the end of its command.
              Nothing will be lost.
            </p>
          )}
          <LinkField key={link} label="The typists' link" link={link} />
          <a href={link} target="_blank" rel="noreferrer">
            Type on this computer
          </a>
        </Card>
        <div class="stack">
          <Card title="Who has typed what">
            {piles.length === 0 && <p class="quiet">Nobody has begun yet.</p>}
            <LongList items={piles} row={pileRow} />
          </Card>
          <Card title="If the link gets into the wrong hands">
            <ConfirmButton ask="Replace the typists' link" yes="Yes, replace it" work={replaceKey}>
              <p>The old link will stop working at once, and every typist will need the new one. Their sheets stay.</p>
            </ConfirmButton>
          </Card>
        </div>
      </div>
    </>
  );
}
