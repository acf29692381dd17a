import { growBounds, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { COLLECTIONS, itemsOf, withContents } from '../../project/collections.ts';
import { roundStored } from '../../project/create.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { drawnBounds } from '../../terrain/shapes/geometry.ts';
import { frameBounds } from '../objects/frame.ts';
import { uprightFrame } from '../objects/marker-kind.ts';

/** Cells of rock that fitting leaves round the drawing: more than the roughest edge strays. */
const FIT_MARGIN = 2;

/**
 * Gives the level new edges, in whole cells from its present top left. Everything in it shifts with the origin, and
 * what ends up outside is kept.
 */
export function resizeLevel(level: Level, { minX, minY, maxX, maxY }: Bounds): Level {
  const [width, height] = [maxX - minX, maxY - minY];
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.levelSide) {
    throw new InputError(`A level has 1 to ${LIMITS.levelSide} cells a side, and this would be ${width} × ${height}.`);
  }
  if (minX === 0 && minY === 0) return { ...level, width, height };
  const shift = ([x, y]: Point): Point => [roundStored(x - minX), roundStored(y - minY)];
  const origin = shift(level.tileOrigin ?? [0, 0]);
  const tileOrigin = origin.some((cells) => cells !== 0) ? origin : undefined;
  const world = level.world && { ...level.world, x: level.world.x + minX, y: level.world.y + minY };
  return withContents({ ...level, width, height, tileOrigin, world }, (items, collection) =>
    items.map((item) => collection.shifted(item, shift)),
  );
}

/** The edges for a new size. `anchor` is the share of the change, 0 to 1, that the left and the top take. */
export function anchoredEdges(level: Level, width: number, height: number, [left, top]: Point): Bounds {
  const minX = Math.trunc((level.width - width) * left) + 0;
  const minY = Math.trunc((level.height - height) * top) + 0;
  return { minX, minY, maxX: minX + width, maxY: minY + height };
}

/** The edges that hold every shape and marker, hidden ones too. Undefined for an empty level. */
export function fittedEdges(level: Level): Bounds | undefined {
  const all = [
    ...level.layers.flatMap(({ shapes }) => shapes.map(drawnBounds)),
    ...COLLECTIONS.flatMap((each) => (each.box ? itemsOf(each, level).map(each.box) : [])).map((box) =>
      frameBounds(uprightFrame(box)),
    ),
  ];
  if (all.length === 0) return undefined;
  const { minX, minY, maxX, maxY } = growBounds(all.reduce(uniteBounds), FIT_MARGIN);
  const [down, up] = [(at: number) => Math.floor(roundStored(at)), (at: number) => Math.ceil(roundStored(at))];
  return { minX: down(minX), minY: down(minY), maxX: up(maxX), maxY: up(maxY) };
}
