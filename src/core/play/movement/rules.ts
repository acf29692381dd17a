import type { Bounds } from '../../base/bounds.ts';
import { hasTrait, type MarkerTrait } from '../../project/marker-traits.ts';
import { fieldValuesOf } from '../../project/marker-types.ts';
import { type Marker, isRectangle } from '../../project/schema/marker.ts';
import { playerOf } from '../../project/schema/player.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Size } from '../../terrain/grid/chunks.ts';

export type Rules = Pick<Project, 'style' | 'player' | 'markerTypes'>;

export function bodyOf(rules: Rules, { view }: Pick<Level, 'view'>): Size {
  const { width, height } = playerOf(rules);
  return { width, height: view === 'side' ? height : width };
}

export function boxAround(x: number, y: number, { width, height }: Size): Bounds {
  return { minX: x - width / 2, minY: y - height / 2, maxX: x + width / 2, maxY: y + height / 2 };
}

/** Where the player picks a marker up or sets it off. A point counts as one cell. */
export function touchBox(marker: Marker): Bounds {
  return boxAround(marker.x, marker.y, isRectangle(marker) ? marker : { width: 1, height: 1 });
}

function targetOf(rules: Rules, marker: Marker, trait: MarkerTrait, field: string): string | undefined {
  const target = hasTrait(marker, trait) && fieldValuesOf(rules, marker)[field];
  return typeof target === 'string' && target !== '' ? target : undefined;
}

/** The id of the marker that opens a door. */
export function keyOf(rules: Rules, marker: Marker): string | undefined {
  return targetOf(rules, marker, 'barrier', 'key');
}

/** The id of the level that an exit leads to. */
export function destinationOf(rules: Rules, marker: Marker): string | undefined {
  return targetOf(rules, marker, 'exit', 'level');
}

/** What a shut door blocks. */
export function doorBox({ style }: Rules, door: Marker): Bounds {
  const box = touchBox(door);
  if (style === 'smooth') return box;
  const covered = (min: number, max: number): [number, number] =>
    Math.round(min) < Math.round(max)
      ? [Math.round(min), Math.round(max)]
      : [Math.floor((min + max) / 2), Math.floor((min + max) / 2) + 1];
  const [[minX, maxX], [minY, maxY]] = [covered(box.minX, box.maxX), covered(box.minY, box.maxY)];
  return { minX, minY, maxX, maxY };
}
