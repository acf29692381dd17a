import type { Cave } from '../cave/cave.ts';
import { ceilingAt, floorAt } from '../heights/channels.ts';
import type { Level } from '../project/schema.ts';

/** The height at which things stand: on the floor, or in a side view midway between the back wall and the front. */
export function elevationAt(cave: Cave, view: Level['view'], { x, y }: { x: number; y: number }): number {
  return view === 'side' ? (floorAt(cave, x, y) + ceilingAt(cave, x, y)) / 2 : floorAt(cave, x, y);
}
