/** At the start of a CSV file, this tells Excel that the text is UTF-8. Without it, Excel garbles any letter past ASCII. */
export const BYTE_ORDER_MARK = '\ufeff';

/** For a file that a page offers to save: adds the mark if it is CSV, and leaves anything else as it is. */
export async function markedIfCsv(name: string, content: Blob): Promise<Blob> {
  if (!/\.csv$/i.test(name)) return content;
  return new Blob([BYTE_ORDER_MARK, (await content.text()).replace(/^\ufeff/, '')], { type: content.type });
}
