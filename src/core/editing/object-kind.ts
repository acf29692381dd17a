import type * as z from 'zod';
import type { Level, Project } from '../project/schema.ts';
import type { Point } from '../project/shape-schema.ts';
import type { Bounds } from '../shapes/bounds.ts';
import type { Frame } from './frame.ts';
import type { Identified, Replacements } from './lists.ts';

/**
 * One kind of thing in a level: shapes, markers, the reference picture. From this definition alone it can be selected,
 * moved, resized, turned, flipped, aligned, snapped, duplicated, copied and deleted.
 */
export interface ObjectKind<T extends Identified = Identified> {
  /** A singular noun, as the user reads it. It also names the kind on the clipboard. */
  name: string;
  /** Where kinds overlap, a click takes the highest. Shapes are at 0. */
  height: number;
  /** What can be selected, from the bottom up: nothing hidden or locked. */
  objects(level: Level): readonly T[];
  replace(level: Level, replacements: Replacements<T>): Level;
  /** A frame with no size is a point, which is picked within a fixed reach on screen and has no handles. */
  frame(object: T): Frame;
  /** The object fitted to a new frame, with what it stores rounded. */
  withFrame(object: T, frame: Frame): T;
  rotates?: boolean;
  keepsProportions?: boolean;
  /** Left to right, about its own centre. */
  mirror?(object: T): T;
  /** These three default to the frame's. `distance` is in cells, and negative inside. */
  bounds?(object: T): Bounds;
  distance?(object: T, point: Point): number;
  outline?(object: T): { points: Point[]; closed: boolean };
  /** Present when the kind can be duplicated, copied and pasted. */
  copying?: {
    schema: z.ZodType<T>;
    insert(level: Level, objects: T[], layerId: string | undefined): Level;
    /** Points a copy's references at the copies of their targets. `newIds` maps old ids to new. */
    relink?(copy: T, newIds: ReadonlyMap<string, string>, project: Project): T;
  };
}
