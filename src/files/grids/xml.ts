// The XML inside a workbook, read as it is unpacked.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { SaxesParser } from 'saxes';
import { JoggleError } from '../../core/errors.ts';
import { pastLimit } from './grid.ts';

/** Spreadsheets nest their elements about 10 deep. */
const MAX_DEPTH = 100;
/** The most characters between two tags, since the parser holds them all at once. Excel's longest cell has 32,767. */
const MAX_BETWEEN_TAGS = 1_000_000;
/** How many bytes the parser is given between two checks of that limit. */
const STEP_BYTES = 65_536;

export type Attributes = Readonly<Record<string, string>>;

/** Elements are named without their prefix, which each writer chooses for itself. */
export interface XmlListener {
  /** Return `'skip'` to be told nothing more of this element: neither its contents nor its end. */
  open(name: string, attributes: Attributes, parent: string | undefined): 'skip' | undefined;
  text?(text: string, parent: string | undefined): void;
  close?(name: string): void;
}

export function damagedWorkbook(): JoggleError {
  return new JoggleError(
    'bad-file',
    'The workbook is damaged, or has a password. Open it, and save it again as .xlsx, .ods or CSV.',
  );
}

/** An attribute's value, whatever its prefix. */
export function attribute(attributes: Attributes, name: string): string | undefined {
  for (const key in attributes) {
    if (key.endsWith(name) && (key.length === name.length || key[key.length - name.length - 1] === ':')) {
      return attributes[key];
    }
  }
  return undefined;
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

function decoderFor(start: Uint8Array): (bytes?: Uint8Array) => string {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw damagedWorkbook();
    }
  };
}

/** No entity that a document defines is expanded, and nothing outside it is fetched: saxes does neither. */
export function readXml(pieces: Iterable<Uint8Array>, listener: XmlListener): void {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({ xmlns: false, position: false });
  const path: string[] = [];
  let skippedDepth = 0;
  let sinceLastTag = 0;
  const onText = (text: string): void => {
    if (skippedDepth === 0) listener.text?.(text, path.at(-1));
  };
  parser.on('error', () => {
    throw damagedWorkbook();
  });
  parser.on('opentag', (tag) => {
    sinceLastTag = 0;
    if (path.length + skippedDepth >= MAX_DEPTH) throw pastLimit(MAX_DEPTH, 'levels of XML');
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (skippedDepth > 0 || listener.open(name, tag.attributes, path.at(-1)) === 'skip') skippedDepth++;
    else path.push(name);
    // The parser keeps every open tag, and their attributes could add up to the whole document.
    if (!tag.isSelfClosing) tag.attributes = {};
  });
  parser.on('closetag', () => {
    if (skippedDepth > 0) skippedDepth--;
    else {
      const name = path.pop()!;
      listener.close?.(name);
    }
  });
  parser.on('text', onText);
  parser.on('cdata', onText);

  let decode: ReturnType<typeof decoderFor> | undefined;
  for (const piece of pieces) {
    for (let start = 0; start < piece.length; start += STEP_BYTES) {
      const isFirst = decode === undefined;
      decode ??= decoderFor(piece);
      const text = decode(piece.subarray(start, start + STEP_BYTES));
      sinceLastTag += text.length;
      parser.write(isFirst ? text.trimStart() : text);
      if (sinceLastTag > MAX_BETWEEN_TAGS) throw pastLimit(MAX_BETWEEN_TAGS, 'characters in a cell');
    }
  }
  // An empty part is allowed, and holds nothing.
  if (decode) parser.write(decode()).close();
}
