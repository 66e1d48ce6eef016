import { printable } from '../../core/wording.ts';
import type { CsvLine } from '../../files/csv.ts';

/** Markup that is safe as it stands. Anything else that goes into `html` is escaped. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Html | string | number | null | undefined | false | readonly Part[];

function render(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(render).join('');
  return part === false ? '' : printable(String(part ?? '')).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(template: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(
    template.reduce((text, piece, index) => text + render(parts[index - 1]) + piece.replace(/\n\s+/g, '\n')),
  );
}

/** A whole page. It is self-contained, and its security policy forbids it to load anything. */
export function page(title: string, css: string, body: Html, head?: Html): string {
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
    ${head}<title>${title}</title>
    <style>${new Html(css)}</style>
    </head>
    <body>${body}</body>
    </html>
  `.text;
}

export function list(items: readonly Part[], className?: string): Html | false {
  const attribute = className && html` class="${className}"`;
  return items.length > 0 && html`<ul${attribute}>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** The first row is the header. Columns of numbers are set to the right, and a page keeps the points in sight. */
export function table([header = [], ...rows]: readonly CsvLine[]): Html {
  const classes = header.map(
    (heading, column) =>
      rows.some((row) => typeof row[column] === 'number') && html` class="number${heading === 'Points' && ' total'}"`,
  );
  return html`<table>
    <thead><tr>${header.map((cell, column) => html`<th scope="col"${classes[column]}>${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td${classes[column]}>${cell}</td>`)}</tr>\n`)}</tbody>
  </table>`;
}
