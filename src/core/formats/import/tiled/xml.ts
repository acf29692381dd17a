// Tiled's XML in the form of its JSON, with numbers and switches still as text.
import { EntityDecoder } from '@nodable/entities';
import { XMLParser } from 'fast-xml-parser';
import { SyntaxValidator } from 'fast-xml-validator';
import { InputError } from '../../../base/errors.ts';

type Element = Record<string, unknown>;

const LAYERS: Element = { layer: 'tilelayer', objectgroup: 'objectgroup', imagelayer: 'imagelayer', group: 'group' };
const LISTS: Element = {
  tileset: 'tilesets',
  tile: 'tiles',
  object: 'objects',
  chunk: 'chunks',
  wangcolor: 'colors',
  wangtile: 'wangtiles',
};
const WRAPPERS = new Set(['properties', 'animation', 'wangsets']);

function formOf(node: Element): [tag: string, form: Element] {
  const tag = Object.keys(node).find((key) => key !== ':@')!;
  const form: Element = { ...(node[':@'] as Element) };
  const add = (key: string, item: Element): void => {
    if (!Array.isArray(form[key])) form[key] = [];
    (form[key] as Element[]).push(item);
  };
  for (const child of node[tag] as Element[]) {
    if ('#text' in child) {
      form[tag === 'property' ? 'value' : tag === 'text' ? 'text' : 'data'] ??= child['#text'];
      continue;
    }
    const [name, inner] = formOf(child);
    if (WRAPPERS.has(tag)) add('items', inner);
    else if (WRAPPERS.has(name)) form[tag === 'property' ? 'value' : name] = inner.items ?? [];
    else if (tag === 'tile' && name === 'objectgroup') form.objectgroup = inner;
    else if (Object.hasOwn(LAYERS, name)) add('layers', { ...inner, type: LAYERS[name] });
    else if (tag !== 'template' && Object.hasOwn(LISTS, name)) add(LISTS[name] as string, inner);
    else if (name === 'data') Object.assign(form, inner);
    else if (name === 'image') Object.assign(form, { image: inner.source, transparentcolor: inner.trans });
    else if (name === 'ellipse' || name === 'point') form[name] = true;
    else if (name !== 'polygon' && name !== 'polyline') form[name] = inner;
    else {
      const pairs = String(inner.points).trim().split(/\s+/);
      form[name] = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
    }
  }
  if ((tag === 'data' || tag === 'chunk') && Array.isArray(form.tiles))
    form.data = form.tiles.map(({ gid = 0 }) => Number(gid));
  return [tag, form];
}

export function readXml(text: string): unknown {
  if (text.includes('<!ENTITY')) throw new InputError('It declares XML entities, which Karst does not expand.');
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    entityDecoder: new EntityDecoder(),
  });
  let nodes: Element[];
  try {
    SyntaxValidator.validate(text);
    nodes = parser.parse(text.replaceAll('\r\n', '\n'));
  } catch (error) {
    throw new InputError(`Its XML is damaged: ${(error as Error).message}`, { cause: error });
  }
  const root = nodes.find((node) => !('#text' in node));
  return root && formOf(root)[1];
}
