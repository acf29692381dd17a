import { hexOf } from '../../base/color.ts';
import { pathElement } from '../../base/svg.ts';
import { element } from '../../base/xml.ts';
import { isSolid } from '../../project/materials.ts';
import { GLOW_REACH } from '../../scene/looks/material-shader.ts';
import { inDrawingOrder, type Scheme } from '../../scene/looks/materials/scheme.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { simplifyRegions } from '../../terrain/outlines/simplify.ts';
import { OPEN, ROCK } from '../../terrain/painting/coat.ts';
import type { ExportJob } from '../exporter/format.ts';
import { VECTOR_ART } from './vector-art.ts';
import { edge, openSpace } from './vector-looks.ts';
import { Pen } from './vector-pen.ts';

/** A level's materials as SVG: what goes over its rock, over its floor, and over both. */
export type VectorMaterials = Record<'rock' | 'floor' | 'glows', string[]>;

/** The open part of a mask as the path `id`. */
export function outlinePath(id: string, mask: Mask, tolerance: number): string {
  const rings = simplifyRegions(mask.toMap(), tolerance).flatMap(({ outline, holes }) => [outline, ...holes]);
  return pathElement(rings, 'closed', { id });
}

function repeated(pen: Pen, data: string, width: number, height: number): string[] {
  const image = { width, height, style: 'image-rendering:pixelated', 'xlink:href': `data:image/png;base64,${data}` };
  return [pen.tiled([element('image', image)], width, height), pen.edge(pen.line, 0.05, 0.6)];
}

function backWall(pen: Pen): string[] {
  if (pen.isInk) return [pen.area(pen.tone(1)), pen.strewn('m-.4 0h.8', 3, pen.line, 0.03, 0.2)];
  const shadows = [1.8, 1.2, 0.7, 0.35].map((reach) => edge(pen.tone(0), reach, 0.14));
  return [pen.facets(2, 0.92, 0.12, { stroke: pen.tone(0.7) }), ...shadows];
}

/** The open space shows again, lower down, as a crust on the rock beneath it. */
function ledges(pen: Pen): string[] {
  if (pen.isInk) return [openSpace({ fill: pen.line, y: 0.26 })];
  return [
    [0.3, 0.36],
    [1.08, 0.27],
    [1.75, 0.09],
  ].map(([tone, y]) => openSpace({ fill: pen.tone(tone!), y }));
}

/** What lies `behind` a side view, if anything does, takes the place of its back wall. */
export function vectorMaterials(
  { project, settings }: ExportJob,
  cave: Cave,
  scheme: Scheme,
  behind: string[],
): VectorMaterials {
  const { materials, width, height } = cave;
  const drawn: VectorMaterials = { rock: [], floor: [], glows: [] };
  if (scheme.isSide) {
    drawn.rock.push(...ledges(new Pen('open', scheme, ROCK)));
    drawn.floor.push(...(behind.length > 0 ? behind : backWall(new Pen('open', scheme, OPEN))));
  }

  const draw = (material: number, mask?: Mask): void => {
    const [own, name, picture] = [materials.list[material]!, scheme.artName(material), scheme.picture(material)];
    if (!name && !picture) return;
    const pen = new Pen(`material-${material}`, scheme, material);
    const data = project.pictures.find(({ id }) => id === own.picture)?.data ?? '';
    const art = picture
      ? repeated(pen, data, picture.width / scheme.tileSize, picture.height / scheme.tileSize)
      : VECTOR_ART[name!](pen, cave, material);
    const outline = mask
      ? outlinePath(pen.id, mask, settings.tolerance)
      : element('rect', { id: pen.id, width, height });
    drawn[isSolid(own) ? 'rock' : 'floor'].push(
      element('defs', {}, [outline, element('clipPath', { id: `${pen.id}-clip` }, [pen.area('none')])]),
      element('g', { 'data-material': own.name, 'clip-path': `url(#${pen.id}-clip)` }, art),
    );
    if (pen.isInk || !scheme.art(material)?.glows) return;
    const glow = new Pen(`glow-${material}`, scheme, material);
    drawn.glows.push(
      element('defs', {}, [outlinePath(glow.id, materials.shown([material]), settings.tolerance)]),
      ...[0.7, 0.55, 0.42, 0.3, 0.2, 0.1].map((share) => glow.edge(hexOf(glow.tones.plain), share * GLOW_REACH, 0.07)),
    );
  };
  if (behind.length === 0) draw(OPEN);
  draw(ROCK);
  for (const [material, mask] of inDrawingOrder(materials, wholeLevel(cave))) draw(material, mask);
  return drawn;
}
