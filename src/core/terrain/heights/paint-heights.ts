import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { ease } from '../../base/math.ts';
import { DEFAULT_HEADROOM } from '../../project/schema/heights.ts';
import { opensRock, shapesRock, type Shape } from '../../project/schema/shape.ts';
import { CHUNK, SAMPLES_A_CELL } from '../grid/lattice.ts';
import type { Field } from '../shapes/field-types.ts';
import { distanceAt } from '../shapes/field.ts';
import { Probe } from '../shapes/probe.ts';
import { keptBounds } from '../shapes/shape-index.ts';
import { toChannel, type Surface } from './channels.ts';
import { isRamp } from './ramp.ts';
import { holds, keptField, type Relief } from './relief.ts';

/** Heights change slowly, so they are painted at every other sample, and the samples between are blended. */
export const NODE_SPACING = 2 / SAMPLES_A_CELL;
const FIRST_NODE = 0.5 / SAMPLES_A_CELL;
export const NODES = CHUNK / NODE_SPACING;

/** Cells past its drawn edge that a shape's heights carry: over the roughest bulge, with room to measure a slope. */
export const HEIGHT_REACH = 3;
/** Half the width of the slope between one floor and another painted over it. */
const FEATHER = 0.6;
const BLOCK = 4 * NODE_SPACING;
const BLOCKS = CHUNK / BLOCK;

/** One surface of a chunk: its nodes row by row, or the value that they share. */
export type Nodes = Float32Array | number;

export interface ChunkHeights {
  floor: Nodes;
  ceiling: Nodes;
}

export const PLAIN_HEIGHTS = { floor: toChannel(0), ceiling: toChannel(DEFAULT_HEADROOM) };

/** Weighted sums of floors and ceilings. */
class Sums {
  readonly floor = new Float64Array(NODES * NODES);
  readonly ceiling = new Float64Array(NODES * NODES);
  readonly weight = new Float64Array(NODES * NODES);

  clear(): void {
    for (const values of [this.floor, this.ceiling, this.weight]) values.fill(0);
  }

  /** Keeps a share of what is there, and adds to it. */
  mix(node: number, kept: number, weight: number, floor: number, ceiling: number): void {
    this.floor[node] = this.floor[node]! * kept + weight * floor;
    this.ceiling[node] = this.ceiling[node]! * kept + weight * ceiling;
    this.weight[node] = this.weight[node]! * kept + weight;
  }
}

function fieldIn(shape: Shape, { minX, minY }: Bounds): Field {
  return keptField(shape).near(minX + CHUNK / 2, minY + CHUNK / 2, CHUNK * Math.SQRT1_2 + HEIGHT_REACH + 1);
}

/**
 * The places of the shapes that leave no trace of earlier ones wherever they cover them. Ceilings add up, so such a
 * shape's is the highest so far. A later wall would let what is under it show through again.
 */
function eclipsingPlaces(relief: Relief, shapes: readonly Shape[]): number[] {
  let places: number[] = [];
  let highest = -Infinity;
  for (const [place, shape] of shapes.entries()) {
    if (!opensRock(shape)) {
      places = [];
      continue;
    }
    const floor = isRamp(shape) ? relief.rampOf(shape).floors.reduce((a, b) => Math.max(a, b)) : (shape.floor ?? 0);
    const ceiling = floor + (shape.headroom ?? DEFAULT_HEADROOM);
    if (ceiling >= highest && place > 0 && !isRamp(shape)) places.push(place);
    highest = Math.max(highest, ceiling);
  }
  return places;
}

/** The sloping passages before a place in the list that end in a room, at its floor. */
function rampsInto(relief: Relief, room: Shape, shapes: readonly Shape[], place: number): Shape[] {
  if (!opensRock(room) || isRamp(room)) return [];
  return shapes.filter(
    (shape, at) =>
      at < place && isRamp(shape) && relief.rampOf(shape).slopesTo(room.floor ?? 0, (x, y) => holds(room, x, y)),
  );
}

export class HeightPainter {
  /** Each shape painted over those before it. Its weight is how much of a node is covered. */
  private readonly coats = new Sums();
  /** What shows through at the edges: the heights of the nearest shapes, so that a floor stays flat up to its wall. */
  private readonly ground = new Sums();
  /** A block of 4 x 4 nodes. */
  private readonly probe = new Probe(16);
  /** The middle of each block. */
  private readonly middles = new Probe(BLOCKS * BLOCKS);

  /** Heights mean nothing deep in the rock: there they are whatever is cheapest. */
  paint(relief: Relief, column: number, row: number): ChunkHeights {
    const area = { minX: column * CHUNK, minY: row * CHUNK, maxX: (column + 1) * CHUNK, maxY: (row + 1) * CHUNK };
    const shapes = relief.index.search(growBounds(area, HEIGHT_REACH)).filter(shapesRock);
    const openings = shapes.filter(opensRock);
    if (openings.length === 0) return PLAIN_HEIGHTS;
    const floors = new Set(
      openings.map((shape) => {
        const ramp = isRamp(shape) ? relief.rampOf(shape) : undefined;
        return ramp?.isFlat === false ? undefined : (ramp?.floors[0] ?? shape.floor ?? 0);
      }),
    );
    const headrooms = new Set(openings.map(({ headroom = DEFAULT_HEADROOM }) => headroom));
    const [[floor], [headroom]] = [floors, headrooms];
    const flatFloor = floors.size === 1 && floor !== undefined ? Math.fround(toChannel(floor)) : undefined;
    if (flatFloor !== undefined && headrooms.size === 1) {
      return { floor: flatFloor, ceiling: Math.fround(toChannel(floor! + headroom!)) };
    }

    this.coats.clear();
    this.ground.clear();
    const lowest = this.lowestToPaint(relief, shapes, area);
    shapes.forEach((shape, place) => {
      const showsIn = (block: number): boolean => place >= lowest[block]!;
      this.paintShape(relief, shape, area, showsIn);
      // A ramp reaches into the rooms at its ends, whichever was drawn first.
      for (const passage of rampsInto(relief, shape, shapes, place))
        this.paintShape(relief, passage, area, showsIn, fieldIn(shape, area));
    });
    return { floor: flatFloor ?? this.resolve('floor'), ceiling: this.resolve('ceiling') };
  }

  /** For each block, the place of the first shape that matters there, so that a deep pile of rooms costs little more than one. */
  private lowestToPaint(relief: Relief, shapes: readonly Shape[], area: Bounds): Int32Array {
    const { middles } = this;
    const lowest = new Int32Array(BLOCKS * BLOCKS);
    middles.count = 0;
    middles.addSquare(area.minX + BLOCK / 2, area.minY + BLOCK / 2, BLOCKS, BLOCK);
    for (const place of eclipsingPlaces(relief, shapes)) {
      fieldIn(shapes[place]!, area).measure(middles);
      for (let block = 0; block < lowest.length; block++) {
        if (middles.distances[block]! < -BLOCK * Math.SQRT1_2 - FEATHER) lowest[block] = place;
      }
    }
    return lowest;
  }

  private open(node: number, distance: number, floor: number, ownCeiling: number, isExact: boolean): void {
    // Open spaces add up: a low passage through a hall leaves the hall its ceiling.
    const above = Math.max(0, this.coats.ceiling[node]! - ownCeiling * this.coats.weight[node]!);
    const ceiling = isExact ? ownCeiling : ownCeiling + above;
    const cover = ease(0.5 - distance / (2 * FEATHER));
    const outside = Math.max(0, distance);
    const nearness = (HEIGHT_REACH - outside) / (outside + 0.25);
    this.coats.mix(node, 1 - cover, cover, floor, ceiling);
    this.ground.mix(node, 1, nearness * nearness * nearness * nearness, floor, ceiling);
  }

  /** Deep inside a wall, what was there is forgotten, so a tunnel cut through it later has heights of its own. */
  private fill(node: number, depth: number): void {
    const kept = 1 - ease(depth);
    this.coats.mix(node, kept, 0, 0, 0);
    this.ground.mix(node, Math.max(kept, 1e-6), 0, 0, 0);
  }

  private paintShape(
    relief: Relief,
    shape: Shape,
    area: Bounds,
    showsIn: (block: number) => boolean,
    within?: Field,
  ): void {
    const { probe } = this;
    const [centreX, centreY] = [area.minX + CHUNK / 2, area.minY + CHUNK / 2];
    const field = fieldIn(shape, area);
    const bounds = growBounds(keptBounds(shape), HEIGHT_REACH);
    const ramp = isRamp(shape) ? relief.rampOf(shape) : undefined;
    const stations = ramp?.isFlat === false ? ramp.stationsNear(centreX, centreY, CHUNK * Math.SQRT1_2) : undefined;
    const flatFloor = ramp?.floors[0] ?? shape.floor ?? 0;
    const headroom = shape.headroom ?? DEFAULT_HEADROOM;
    const setsCeiling = shape.role === 'room' && shape.headroom !== undefined;

    for (let row = 0, block = 0; row < NODES; row += 4) {
      for (let column = 0; column < NODES; column += 4, block++) {
        if (!showsIn(block)) continue;
        const x = area.minX + FIRST_NODE + column * NODE_SPACING;
        const y = area.minY + FIRST_NODE + row * NODE_SPACING;
        if (!boundsOverlap(bounds, { minX: x, minY: y, maxX: x + BLOCK, maxY: y + BLOCK })) continue;
        let near: number[] | undefined;
        probe.count = 0;
        probe.addSquare(x, y, 4, NODE_SPACING);
        field.measure(probe);
        for (let point = 0; point < 16; point++) {
          let distance = probe.distances[point]!;
          if (within && distance < FEATHER)
            distance = Math.max(distance, distanceAt(within, probe.xs[point]!, probe.ys[point]!) - 2 * FEATHER);
          if (distance >= (within ? FEATHER : HEIGHT_REACH)) continue;
          const node = (row + (point >> 2)) * NODES + column + (point & 3);
          if (shape.role === 'wall') {
            if (distance < 0) this.fill(node, -distance - 1.5 * shape.roughness - FEATHER);
            continue;
          }
          let floor = flatFloor;
          if (ramp && stations) {
            near ??= ramp.stationsNear(x + BLOCK / 2, y + BLOCK / 2, BLOCK * Math.SQRT1_2, stations);
            floor = ramp.floorAt(probe.xs[point]!, probe.ys[point]!, near);
          }
          this.open(node, distance, floor, floor + headroom, setsCeiling);
        }
      }
    }
  }

  private resolve(surface: Surface): Float32Array {
    const nodes = new Float32Array(NODES * NODES).fill(PLAIN_HEIGHTS[surface]);
    const [painted, under] = [this.coats[surface], this.ground[surface]];
    for (let node = 0; node < nodes.length; node++) {
      if (this.ground.weight[node] === 0) continue;
      nodes[node] = toChannel(
        painted[node]! + ((1 - this.coats.weight[node]!) * under[node]!) / this.ground.weight[node]!,
      );
    }
    return nodes;
  }
}
