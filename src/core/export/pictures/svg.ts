import { element, textElement, XML_DECLARATION, type Attributes } from '../xml.ts';

/** A whole SVG file. `attributes` give at least its width and height; `children` come from `element`. */
export function svgDocument(title: string, attributes: Attributes, children: readonly string[]): string {
  const root = { xmlns: 'http://www.w3.org/2000/svg', ...attributes };
  return XML_DECLARATION + element('svg', root, [textElement('title', {}, title), ...children]);
}
