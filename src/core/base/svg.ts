import { element, openTag, textElement, XML_DECLARATION, type Attributes } from './xml.ts';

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

/** After its first point, a line is steps in thousandths: they are short, and so often alike that they print quickly. */
function lineData(line: ArrayLike<number>): string {
  const rounded = (at: number): number => Math.round(line[at]! * 1000);
  let data = `M${rounded(0) / 1000} ${rounded(1) / 1000}l`;
  for (let at = 2; at < line.length; at++) {
    const step = rounded(at) - rounded(at - 2);
    data += at === 2 || step < 0 ? step / 1000 : ` ${step / 1000}`;
  }
  return data;
}

/** Each line is x0, y0, x1, y1… */
export function pathElement(
  lines: readonly ArrayLike<number>[],
  shape: 'open' | 'closed',
  attributes: Attributes,
): string {
  const end = shape === 'closed' ? 'Z' : '';
  return element('path', { ...attributes, d: lines.map((line) => lineData(line) + end).join('') });
}
