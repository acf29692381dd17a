import { element, openTag, textElement, XML_DECLARATION, type Attributes } from '../xml.ts';

/** A whole SVG file, in parts. `attributes` give at least its width and height; `children` come from `element`. */
export function* svgParts(title: string, attributes: Attributes, children: Iterable<string>): Generator<string> {
  yield `${XML_DECLARATION}${openTag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...attributes })}\n`;
  yield textElement('title', {}, title);
  yield* children;
  yield '</svg>\n';
}

export function svgDocument(title: string, attributes: Attributes, children: readonly string[]): string {
  return [...svgParts(title, attributes, children)].join('');
}

/** Each line is x0, y0, x1, y1… */
export function pathElement(
  lines: readonly ArrayLike<number>[],
  shape: 'open' | 'closed',
  attributes: Attributes,
): string {
  const parts = lines.map(
    (line) =>
      `M${Array.from(line, (value) => Math.round(value * 1000) / 1000).join(' ')}${shape === 'closed' ? 'Z' : ''}`,
  );
  return element('path', { ...attributes, d: parts.join('') });
}
