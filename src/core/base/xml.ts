export type Attributes = Record<string, string | number | undefined>;

/** XML 1.0 cannot hold these, even as references. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export function fitsXml(text: string): boolean {
  return text.search(FORBIDDEN) < 0;
}

function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, '\ufffd').replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributeText(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escapeXml(String(value))}"`))
    .join('');
}

export function openTag(name: string, attributes: Attributes = {}): string {
  return `<${name}${attributeText(attributes)}>`;
}

/** `children` are markup: pass text through `textElement`. */
export function element(name: string, attributes: Attributes = {}, children: readonly string[] = []): string {
  if (children.length === 0) return `<${name}${attributeText(attributes)}/>\n`;
  return `${openTag(name, attributes)}\n${children.join('')}</${name}>\n`;
}

export function textElement(name: string, attributes: Attributes, text: string): string {
  return `${openTag(name, attributes)}${escapeXml(text)}</${name}>\n`;
}
