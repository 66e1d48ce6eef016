// Writes the files that /docs sends to /v1/score as examples. The names in them are made up.
import { writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';

const BOARD = 'TEAR/SOIL/QuIDN/SPEM';
const ROWS = [
  ['board', 'player', 'words'],
  [BOARD, 'Ana', 'tear squid'],
  [BOARD, 'Ben', 'tear soil'],
];

/**
 * Nothing is compressed, since the first file of an .ods must not be.
 * @type {(files: Record<string, string>) => Uint8Array}
 */
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level: 0 });

/** @type {() => Uint8Array} */
function ods() {
  const type = 'application/vnd.oasis.opendocument.spreadsheet';
  const xmlns = (/** @type {string} */ name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`;
  const rows = ROWS.map((row) => {
    const cells = row.map(
      (text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`,
    );
    return `<table:table-row>${cells.join('')}</table:table-row>`;
  });
  return zipOf({
    mimetype: type,
    'META-INF/manifest.xml': `<manifest:manifest ${xmlns('manifest')} manifest:version="1.2">
      <manifest:file-entry manifest:full-path="/" manifest:media-type="${type}"/>
      <manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
    </manifest:manifest>`,
    'content.xml': `<office:document-content ${['office', 'table', 'text'].map(xmlns).join(' ')} office:version="1.2">
      <office:body><office:spreadsheet><table:table table:name="Sheets">
        <table:table-column table:number-columns-repeated="3"/>${rows.join('')}
      </table:table></office:spreadsheet></office:body>
    </office:document-content>`,
  });
}

/** @type {() => Promise<void>} */
export async function buildExamples() {
  await writeWorkbook(ROWS).toFile('dist/web/example.xlsx');
  writeFileSync('dist/web/example.ods', ods());
  const sheets = ROWS.map((row) => `${row.slice(1)}\n`).join('');
  writeFileSync('dist/web/example.zip', zipOf({ 'sheets.csv': sheets, 'boards.csv': `board\n${BOARD}\n` }));
}
