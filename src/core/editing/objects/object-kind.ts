import type * as z from 'zod';
import type { Bounds } from '../../base/bounds.ts';
import type { FlipWay, Pose } from '../../generators/placing/pose.ts';
import type { Identified } from '../../project/collections.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point, PointShape } from '../../project/schema/shape.ts';
import { frameBounds, frameCorners, toFrame, type Frame } from './frame.ts';
import type { Replacements } from './lists.ts';

export interface Outline {
  points: Point[];
  closed: boolean;
}

export type { FlipWay };

/**
 * One kind of thing in a level: shapes, markers, the reference picture. From this definition alone it can be selected,
 * moved, resized, turned, flipped, aligned, snapped, duplicated, copied and deleted.
 */
export interface ObjectKind<T extends Identified = Identified> extends Pose<T> {
  /** A singular noun, as the user reads it. It also names the kind on the clipboard. */
  name: string;
  /** Which kind lies on top where they overlap. Shapes are at 0. */
  height: number;
  /** What can be selected, from the bottom up: nothing hidden or locked. */
  objects(level: Level): readonly T[];
  replace(level: Level, replacements: Replacements<T>): Level;
  /** The box that the user sees and sizes, where that differs: smoothing draws a shape inside its frame, and width outside. */
  drawnFrame?(object: T): Frame;
  /** How far it reaches beyond its outline, as a path does by half its width. */
  margin?(object: T): number;
  /** What decides its objects' sizes, besides themselves. */
  sizedBy?(): unknown[];
  keepsProportions?: boolean;
  /** It keeps to the grid, so a nudge of less than a cell would not move it. */
  wholeCells?: boolean;
  /** These four default to the frame's. `distance` is in cells, and negative inside. */
  bounds?(object: T): Bounds;
  area?(object: T): number;
  distance?(object: T, point: Point): number;
  outline?(object: T): Outline;
  /** The boxes whose edges and centres others snap to, where its bounds will not do. */
  landmarks?(object: T): Bounds[] | undefined;
  /** For editing points: the object as a path or a polygon with its id, if it is one, and the way back. */
  line?: { of(object: T): PointShape | undefined; into(object: T, line: PointShape): T };
  /** Present when the kind can be duplicated, copied and pasted. */
  copying?: {
    schema: z.ZodType<T>;
    insert(level: Level, objects: T[], layerId: string | undefined): Level;
    /** Points a copy's references at the copies of their targets. `newIds` maps old ids to new. */
    relink?(copy: T, newIds: ReadonlyMap<string, string>, project: Project): T;
  };
}

/** Objects of any kinds, such as a selection. No batch is empty. */
export type Batches = { kind: ObjectKind; objects: readonly Identified[] }[];

export function boundsOf(kind: ObjectKind, object: Identified): Bounds {
  return kind.bounds?.(object) ?? frameBounds(kind.frame(object));
}

export function drawnFrameOf(kind: ObjectKind, object: Identified): Frame {
  return kind.drawnFrame?.(object) ?? kind.frame(object);
}

export function areaOf(kind: ObjectKind, object: Identified): number {
  const { width, height } = kind.frame(object);
  return kind.area?.(object) ?? width * height;
}

export function outlineOf(kind: ObjectKind, object: Identified): Outline {
  return kind.outline?.(object) ?? { points: frameCorners(kind.frame(object)), closed: true };
}

export function distanceTo(kind: ObjectKind, object: Identified, point: Point): number {
  if (kind.distance) return kind.distance(object, point);
  const frame = kind.frame(object);
  const [along, across] = toFrame(frame, point);
  return Math.max(Math.abs(along) - frame.width / 2, Math.abs(across) - frame.height / 2);
}
