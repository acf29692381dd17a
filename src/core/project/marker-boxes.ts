import type { Bounds } from '../base/bounds.ts';
import { isRectangle, type Marker } from './schema/marker.ts';
import type { Project } from './schema/project.ts';

export function boxAround(x: number, y: number, { width, height }: { width: number; height: number }): Bounds {
  return { minX: x - width / 2, minY: y - height / 2, maxX: x + width / 2, maxY: y + height / 2 };
}

/** Where the player picks a marker up or sets it off. A point counts as one cell. */
export function touchBox(marker: Marker): Bounds {
  return boxAround(marker.x, marker.y, isRectangle(marker) ? marker : { width: 1, height: 1 });
}

/** What a shut door blocks. */
export function doorBox({ style }: Pick<Project, 'style'>, door: Marker): Bounds {
  const box = touchBox(door);
  if (style === 'smooth') return box;
  const covered = (min: number, max: number): [number, number] =>
    Math.round(min) < Math.round(max)
      ? [Math.round(min), Math.round(max)]
      : [Math.floor((min + max) / 2), Math.floor((min + max) / 2) + 1];
  const [[minX, maxX], [minY, maxY]] = [covered(box.minX, box.maxX), covered(box.minY, box.maxY)];
  return { minX, minY, maxX, maxY };
}
