import { doorBox } from '../../project/marker-boxes.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { fieldValuesOf, markerTypeNamed } from '../../project/marker-types.ts';
import { isRectangle, type Marker } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import type { PlacedSprite, SpriteArt } from '../layers/sprites.ts';

type Declarations = Pick<Project, 'markerTypes' | 'style'>;

/** Each of these built-in types has a sprite of its own name. */
const PICTURED = new Set(['door', 'key', 'start', 'exit', 'item', 'enemy', 'ability']);

/** Its type's sprite, or else the built-in one. Undefined for a marker that is only a badge. */
function spriteName(project: Declarations, marker: Marker): string | undefined {
  const { sprite } = markerTypeNamed(project, marker.type);
  if (sprite !== undefined || !PICTURED.has(marker.type)) return sprite;
  return hasTrait(marker, 'barrier') && fieldValuesOf(project, marker).key ? 'locked door' : marker.type;
}

/** A door lies across what it blocks, and a type's own sprite fills a rectangle. The rest keep their size. */
export function markerPicture(
  project: Declarations,
  marker: Marker,
  artOf: (sprite: string) => SpriteArt,
): PlacedSprite | undefined {
  const name = spriteName(project, marker);
  if (name === undefined) return undefined;
  const { sprite, color } = markerTypeNamed(project, marker.type);
  const art = artOf(name);
  const { id, x, y } = marker;
  const placed = { id, art, x, y, rotation: 0, flipX: false, flipY: false, opacity: 1, blocks: false };
  if (sprite === undefined && hasTrait(marker, 'barrier')) {
    const { minX, minY, maxX, maxY } = doorBox(project, marker);
    const sides = [maxX - minX, maxY - minY] as const;
    const box = { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width: Math.min(...sides), height: Math.max(...sides) };
    return { ...placed, ...box, rotation: sides[0] > sides[1] ? 90 : 0 };
  }
  const { width, height } = sprite !== undefined && isRectangle(marker) ? marker : art;
  // The built-in key is drawn pale, to take its type's colour.
  return { ...placed, width, height, tint: name === 'key' && sprite === undefined ? color : undefined };
}
