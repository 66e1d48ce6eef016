import { pastLimit } from './grid.ts';
import { MAX_STYLES } from './grid-builder.ts';
import { type Attributes, attribute } from './xml.ts';

interface Style {
  parent?: string;
  isStruck?: boolean;
  isHidden?: boolean;
}

/** Real styles inherit from only a few others. The limit also stops a loop of styles that inherit from each other. */
const MAX_ANCESTORS = 20;

/** What the styles of an .ods file say about the meaning of its cells and tabs. */
export class OdsStyles {
  readonly #styles = new Map<string, Style>();
  #current: Style = {};

  /** Takes note of an XML element, if it is part of a style. */
  readElement(name: string, attributes: Attributes, parent: string | undefined): void {
    if (name === 'style') {
      this.#current = { parent: attribute(attributes, 'parent-style-name') };
      this.#styles.set(`${attribute(attributes, 'family')} ${attribute(attributes, 'name')}`, this.#current);
      if (this.#styles.size > MAX_STYLES) throw pastLimit(MAX_STYLES, 'styles');
    } else if (parent === 'style' && name === 'text-properties') {
      // LibreOffice may write either one without the other.
      const line = ['style', 'type'].flatMap((aspect) => attribute(attributes, `text-line-through-${aspect}`) ?? []);
      if (line.length > 0) this.#current.isStruck = !line.includes('none');
    } else if (parent === 'style' && name === 'table-properties') {
      this.#current.isHidden = attribute(attributes, 'display') === 'false';
    }
  }

  /** Gives `undefined` if neither the style nor any that it inherits from says whether text is struck through. */
  isStruck(family: 'table-cell' | 'paragraph' | 'text', name: string | undefined): boolean | undefined {
    for (let next = name, left = MAX_ANCESTORS; next !== undefined && left > 0; left--) {
      const style = this.#styles.get(`${family} ${next}`);
      if (style?.isStruck !== undefined) return style.isStruck;
      next = style?.parent;
    }
    return undefined;
  }

  hidesTab(name: string | undefined): boolean {
    return this.#styles.get(`table ${name}`)?.isHidden ?? false;
  }
}
