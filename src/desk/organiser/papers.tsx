// The Print screen: papers to print, and files to download.

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { roundTitle } from '../../core/scorer/labels.ts';
import type { Handout } from '../../report/html/handouts.ts';
import type { SheetLayout } from '../../report/html/papers.ts';
import { Choice, download, valuesOf } from '../../web/fields.tsx';
import { Card } from '../../web/parts.tsx';
import { withQuery } from '../web/client.ts';
import { ActionButton, ActionForm } from './action.tsx';
import { useDesk } from './context.ts';
import { NumberField } from './parts.tsx';
import { namedIn, PersonPicker } from './pickers.tsx';

/**
 * Prints a page that has been fetched. A plain link would not do, as it can't send the key. The frame runs no script.
 */
async function print(page: Blob): Promise<void> {
  document.querySelector('iframe.printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { className: 'printed', title: 'The page to print' });
  frame.setAttribute('sandbox', 'allow-same-origin allow-modals');
  frame.srcdoc = await page.text();
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
    document.body.append(frame);
  });
  frame.contentWindow!.print();
}

interface PrintableProps {
  title: string;
  about: string;
  /** What the buttons call the page, such as "the report". */
  what: string;
  file: string;
  /** The fields of the request, if they are not just those of the form. */
  queryFor?(values: Record<string, string>): Record<string, string | null>;
  children: ComponentChildren;
}

/** A page that can be printed or downloaded, with the fields that choose what it holds. */
function Printable({ title, about, what, file, queryFor = (values) => values, children }: PrintableProps): JSX.Element {
  const { client } = useDesk();
  const fields = useRef<HTMLDivElement>(null);
  const fetchPage = (): Promise<Blob> =>
    client.file(withQuery(`download/${file}`, queryFor(valuesOf(fields.current!.closest('form')!))));
  const downloadButton = (
    <ActionButton work={async () => download(file, await fetchPage())}>Download {what}</ActionButton>
  );
  return (
    <Card title={title}>
      <p class="quiet">{about}</p>
      <ActionForm submit={`Print ${what}`} work={async () => print(await fetchPage())} beside={downloadButton}>
        <div ref={fields} class="fields">
          {children}
        </div>
      </ActionForm>
    </Card>
  );
}

const LAYOUTS: Record<SheetLayout, string> = {
  page: 'One to a page',
  half: 'Two to a page',
  round: "A player's round on a page",
};

function PapersForTheDay({ round = '' }: { round?: string }): JSX.Element {
  const rounds = new Set(useDesk().event.seats.flatMap((seat) => seat.round ?? []));
  const choices = Array.from(rounds, (label) => [label, roundTitle(label)] as const);
  return (
    <Printable
      title="Papers for the day"
      about="The schedule, and a sheet for each player in each game, with its short code."
      what="the papers"
      file="print.html"
    >
      <Choice label="Which rounds" name="round" value={round} choices={[['', 'All that are drawn'], ...choices]} />
      <Choice label="Word sheets" name="layout" value="page" choices={Object.entries(LAYOUTS)} />
      <NumberField label="Spare sheets, with no name" name="spares" min={0} placeholder="0" />
    </Printable>
  );
}

const HANDOUTS: Record<Handout, string> = {
  results: 'The results, to sign',
  awards: 'The awards',
  certificates: 'Certificates',
  teams: 'A page for each team',
  slips: 'A slip for each player',
};

function Handouts(): JSX.Element {
  const { individuals } = useDesk().event;
  const choices = Object.entries(HANDOUTS).filter(([handout]) => !individuals || handout !== 'teams');
  return (
    <Printable
      title="Handouts"
      about="The results and awards, and a slip for each player with every word's verdict."
      what="the handouts"
      file="handouts.html"
    >
      <Choice label="Which handouts" name="only" value="" choices={[['', 'All but certificates'], ...choices]} />
    </Printable>
  );
}

function Report(): JSX.Element {
  return (
    <Printable
      title="The report"
      about="The standings as they are now, and every word's verdict, on one page for any browser."
      what="the report"
      file="report.html"
      queryFor={(values) => (values.who ? { ...namedIn(values) } : {})}
    >
      <PersonPicker label="Whose report" orElse="Everyone's" />
    </Printable>
  );
}

/** `round` is one that has just been drawn, and so is the likeliest to be printed. */
export function PapersScreen({ round }: { round?: string }): JSX.Element {
  const { client, overview, goTo } = useDesk();
  const downloader = (name: string) => async () => download(name, await client.file(`download/${name}`));
  const isNew = overview.seats.every(({ state }) => state === 'missing');
  return (
    <>
      <h1>Print and save</h1>
      {isNew && (
        <section class="card settled" aria-label="What to do next">
          <h2>The event is ready.</h2>
          <p>Print the papers for the tables. Then let your typists in.</p>
          <div class="buttons">
            <button type="button" onClick={() => goTo({ screen: 'typists' })}>
              Invite the typists
            </button>
          </div>
        </section>
      )}
      <div class="halves">
        <PapersForTheDay round={round} />
        <Handouts />
        <Report />
        <Card title="The results">
          <p class="quiet">The standings and every word's verdict, as a workbook for Excel or any other spreadsheet.</p>
          <div class="buttons">
            <ActionButton work={downloader('results.xlsx')}>Download the results</ActionButton>
          </div>
        </Card>
        <Card title="The sheets">
          <p class="quiet">
            The typed sheets as CSV, with no rulings. A forfeited sheet is empty. If you type more in a spreadsheet,
            turn off its AutoComplete, which can turn play into plays.
          </p>
          <div class="buttons">
            <ActionButton work={downloader('sheets.csv')}>Download the sheets</ActionButton>
          </div>
        </Card>
        <Card title="The whole event">
          <p class="quiet">
            A zip to keep or pass on, which Joggle can score again. It holds none of the desk's links.
          </p>
          <div class="buttons">
            <ActionButton work={downloader('event.zip')}>Download the event</ActionButton>
          </div>
        </Card>
      </div>
    </>
  );
}
