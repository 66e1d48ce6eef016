import type { JSX } from 'preact';
import { STANDINGS_KINDS } from '../core/scorer/standings.ts';
import { capitalised } from '../core/wording.ts';
import { standingsNotes, standingsTable } from '../report/score-tables.ts';

type RankedScores = Parameters<typeof standingsTable>[0];

function StandingsTable({ scores, kind }: { scores: RankedScores; kind: 'teams' | 'players' }): JSX.Element | null {
  if (scores[kind].length === 0) return null;
  const title = capitalised(kind);
  const [header, ...rows] = standingsTable(scores, kind);
  const columnClasses = header!.map((heading, column) => {
    if (heading === 'Points') return 'number total';
    return rows.some((row) => typeof row[column] === 'number') ? 'number' : undefined;
  });
  return (
    <section class="card standings" aria-label={title}>
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the table may scroll sideways, and a keyboard needs the focus on it to scroll */}
      <div class="sideways" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {header!.map((cell, column) => (
                <th key={column} scope="col" class={columnClasses[column]}>
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column} class={columnClasses[column]}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {standingsNotes(scores).map((note) => (
        <p key={note}>
          <small>{note}</small>
        </p>
      ))}
    </section>
  );
}

/** The teams, if there are any, and then the players. */
export function Standings({ scores }: { scores: RankedScores }): JSX.Element {
  return (
    <>
      {STANDINGS_KINDS.map((kind) => (
        <StandingsTable key={kind} scores={scores} kind={kind} />
      ))}
    </>
  );
}
