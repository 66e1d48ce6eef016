// Workbooks written by hand, so that a test can hold exactly the XML that it is about.
import { strToU8, zipSync } from 'fflate';

export function zipped(parts, level = 1) {
  const entries = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: new Date(2020, 0, 1) }));
}

/** The styles that a cell may name with `s`: 1 is struck through, 2 and 3 are dates, and 4 is a number of days. */
const XLSX_STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d\\-mmm h:mm"/>
  <numFmt numFmtId="165" formatCode="0.0 &quot;days&quot;"/></numFmts>
  <fonts><font><strike val="0"/></font><font><strike/></font></fonts><cellStyleXfs><xf fontId="1"/></cellStyleXfs>
  <cellXfs><xf/><xf fontId="1"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`;

/** The parts of an .xlsx file with these rows in a tab called Tab. `outline` and `tabs` go into its main part. */
export function xlsxParts(rows, { texts = '', outline = '', tabs = '', columns = '', after = '' } = {}) {
  return {
    'xl/workbook.xml': `<workbook>${outline}<sheets>${tabs}<sheet name="Tab" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="x/worksheet" Target="worksheets/1.xml"/>
      <Relationship Id="chart" Type="x/chartsheet" Target="chartsheets/1.xml"/>
      <Relationship Id="t" Type="x/sharedStrings" Target="/xl/texts.xml"/></Relationships>`,
    'xl/worksheets/1.xml': `<worksheet><cols>${columns}</cols><sheetData>${rows}</sheetData>${after}</worksheet>`,
    'xl/texts.xml': `<sst>${texts}</sst>`,
    'xl/styles.xml': XLSX_STYLES,
  };
}

export const xlsx = (rows, options) => zipped(xlsxParts(rows, options));
export const xlsxCell = (text, attributes = '') => `<c t="inlineStr" ${attributes}><is><t>${text}</t></is></c>`;

/** A row of texts. A cell that starts with < is XML already. */
export function xlsxRow(cells, attributes = '') {
  return `<row ${attributes}>${cells.map((cell) => (cell.startsWith('<') ? cell : xlsxCell(cell))).join('')}</row>`;
}

const lineThrough = (style) => `<style:text-properties style:text-line-through-style="${style}"/>`;

/** The parts of an .ods file with these rows in a tab called Tab. Its styles are out, child, in and hidden. */
export function odsParts(rows, tabAttributes = '') {
  return {
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'styles.xml': `<office:document-styles><style:style style:name="out" style:family="table-cell">
      ${lineThrough('solid')}</style:style></office:document-styles>`,
    'content.xml': `<office:document-content><office:automatic-styles>
      <style:style style:name="child" style:family="table-cell" style:parent-style-name="out"/>
      <style:style style:name="out" style:family="text"><style:text-properties style:text-line-through-type="single"/></style:style>
      <style:style style:name="in" style:family="text">${lineThrough('none')}</style:style>
      <style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/></style:style>
      </office:automatic-styles><office:body><office:spreadsheet>
      <table:table table:name="Tab" ${tabAttributes}>${rows}</table:table>
      </office:spreadsheet></office:body></office:document-content>`,
  };
}

export const ods = (rows, tabAttributes) => zipped(odsParts(rows, tabAttributes));
export const odsRow = (cells, attributes = '') => `<table:table-row ${attributes}>${cells}</table:table-row>`;

export function odsCell(text, attributes = '') {
  return `<table:table-cell ${attributes}>${text === '' ? '' : `<text:p>${text}</text:p>`}</table:table-cell>`;
}
