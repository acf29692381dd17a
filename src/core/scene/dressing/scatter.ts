// Where a shape's dressing puts its props. Each cell of a lattice that is pinned to the shape offers a place, and rolls
// for it with the shape's seed. Whether a prop stays there depends only on what lies near it.
import { boundsOfPoints, growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import { hash } from '../../base/hash.ts';
import { direction, ease, hypot, lerp } from '../../base/math.ts';
import { roundStored } from '../../project/create.ts';
import { spriteNamed, spriteSize, type DressingOwner } from '../../project/props.ts';
import type { Prop, Scatter, ScatterPart } from '../../project/schema/dressing.ts';
import { opensRock, type Point, type Shape } from '../../project/schema/shape.ts';
import type { Field } from '../../terrain/shapes/field-types.ts';
import { distanceAt, fieldOf } from '../../terrain/shapes/field.ts';
import { roughnessOrigin } from '../../terrain/shapes/geometry.ts';
import { keptBounds } from '../../terrain/shapes/shape-index.ts';
import { LARGEST_SCATTERED, SEAT_REACH, type Seat, type Site } from './site.ts';

/** Cells from a place that is offered to the farthest one whose prop could be in its prop's way. */
export const CROWD_REACH = LARGEST_SCATTERED + 2 * SEAT_REACH;
/** Cells across a patch, where props gather in patches, and how many times as dense its middle is. */
const PATCH = 4.5;
const PATCH_DENSITY = 3;
/** Roughness moves an edge by up to this many cells. */
const ROUGHEST = 1.5;

export interface Offer extends Seat {
  shape: Shape;
  prop: Prop;
  /** Of two that are in each other's way, the higher stays. */
  rank: number;
}

/** Cells beyond its drawn edge to which a shape's dressing spreads. That of a wall or a pool grows around it. */
function spreadOf(shape: Shape): number {
  return ROUGHEST * shape.roughness + (opensRock(shape) ? 0 : 1.25);
}

export function dressedBounds(shape: Shape): Bounds {
  return growBounds(keptBounds(shape), spreadOf(shape));
}

const fields = new WeakMap<Shape, Field>();

/** Cells from a point to a shape's drawn edge; negative inside. */
function distanceTo(shape: Shape, [x, y]: Point): number {
  return distanceAt(fields.getOrInsertComputed(shape, fieldOf), x, y);
}

/** From 0 to 1, and alike in neighbouring cells. */
function patchAt(column: number, row: number, salt: number): number {
  const [u, v] = [column / PATCH, row / PATCH];
  const [left, top] = [Math.floor(u), Math.floor(v)];
  const along = (line: number): number => lerp(hash(left, line, salt), hash(left + 1, line, salt), ease(u - left));
  return lerp(along(top), along(top + 1), ease(v - top));
}

function isLucky({ density, clumping }: ScatterPart, column: number, row: number, salt: number): boolean {
  const luck = hash(column, row, salt);
  if (luck >= PATCH_DENSITY * density) return false;
  return luck < density * lerp(1, PATCH_DENSITY * ease((patchAt(column, row, salt + 1) - 0.45) * 3.2), clumping);
}

/** Between a shape's own cells and the level's. */
function latticeOf(shape: Shape): Record<'toLevel' | 'toShape', (point: Point) => Point> {
  const [originX, originY] = roughnessOrigin(shape);
  const [c, s] = direction(shape.rotation);
  const [across, down] = [shape.mirrored ? -1 : 1, shape.flipped ? -1 : 1];
  return {
    toLevel: ([u, v]) => [originX + u * across * c - v * down * s, originY + u * across * s + v * down * c],
    toShape: ([x, y]) => [
      ((x - originX) * c + (y - originY) * s) * across,
      ((y - originY) * c - (x - originX) * s) * down,
    ],
  };
}

/** Where dressed shapes overlap, a room's dressing wins over a passage's, and otherwise the later one's. */
export function rivalsOf(shapes: readonly Shape[], place: number): Shape[] {
  const { role } = shapes[place]!;
  if (!opensRock({ role })) return [];
  return shapes.filter((other, at) => (other.role === role ? at > place : other.role === 'room'));
}

/** One shape's dressing, but for the ground that its `rivals` dress. */
export interface Sowing {
  project: DressingOwner;
  shape: Shape;
  scatter: Scatter;
  rivals: readonly Shape[];
}

/** The props that the ground has a seat for, of those offered in an area. Some may be in each other's way. */
export function offersIn(area: Bounds, { project, shape, scatter, rivals }: Sowing, site: Site): Offer[] {
  const { minX, minY, maxX, maxY } = overlapOf(area, dressedBounds(shape));
  const { toLevel, toShape } = latticeOf(shape);
  const cells = boundsOfPoints([minX, maxX].flatMap((x) => [toShape([x, minY]), toShape([x, maxY])]));
  const seed = Math.floor(hash(shape.seed, shape.dressingSeed ?? 0, 16) * 2 ** 24);

  const offerAt = (part: ScatterPart, column: number, row: number, salt: number): Offer | undefined => {
    const roll = (question: number): number => hash(column, row, salt + question);
    const from = toLevel([column + roll(2), row + roll(3)]);
    const isHere = from[0] >= area.minX && from[0] < area.maxX && from[1] >= area.minY && from[1] < area.maxY;
    if (!isHere || distanceTo(shape, from) > spreadOf(shape)) return undefined;
    if (rivals.some((other) => distanceTo(other, from) <= spreadOf(other))) return undefined;
    const name = part.sprites[Math.floor(roll(4) * part.sprites.length)]!;
    const sprite = spriteNamed(project, name);
    const [width, height] = spriteSize(sprite, site.view);
    const scale = roundStored(Math.min(lerp(...part.scale, roll(5)), LARGEST_SCATTERED / Math.max(width, height)));
    const seat = site.seatFor(from, part.where, width * scale, height * scale, sprite);
    if (!seat) return undefined;
    const turnsFreely = sprite?.turns && site.view === 'top';
    const rotation = site.evenTurn(turnsFreely ? shape.rotation + roll(6) * 360 : seat.rotation);
    const prop: Prop = {
      id: `${shape.id}:${column}:${row}:${salt - seed}`,
      sprite: name,
      x: roundStored(seat.x),
      y: roundStored(seat.y),
      ...(rotation !== 0 && { rotation }),
      ...(roll(7) < 0.5 && { flipX: true }),
      ...(scale !== 1 && { scaleX: scale, scaleY: scale }),
      ...(part.tint && { tint: part.tint }),
      ...(sprite?.blocks && { blocks: false }),
    };
    return { ...seat, shape, prop, rank: seat.radius + roll(8) / 4 };
  };

  const offers: Offer[] = [];
  scatter.parts.forEach((part, place) => {
    if (part.sprites.length === 0 || (part.view ?? site.view) !== site.view) return;
    const salt = seed + place * 16;
    for (let row = Math.floor(cells.minY); row <= cells.maxY; row++) {
      for (let column = Math.floor(cells.minX); column <= cells.maxX; column++) {
        const offer = isLucky(part, column, row, salt) && offerAt(part, column, row, salt);
        if (offer) offers.push(offer);
      }
    }
  });
  return offers;
}

export function isCrowdedOut(offer: Offer, others: readonly Offer[]): boolean {
  return others.some(
    ({ x, y, radius, rank }) => rank > offer.rank && hypot(x - offer.x, y - offer.y) < 0.8 * (radius + offer.radius),
  );
}
