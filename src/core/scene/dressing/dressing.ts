import { boundsOverlap, growBounds, overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';
import { changedItems } from '../../base/list-diff.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import { visibleShapes } from '../../project/layers.ts';
import { propFrame, scatterNamed, turnedBounds, visibleProps, type DressingOwner } from '../../project/props.ts';
import type { Prop } from '../../project/schema/dressing.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Style } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { CROWD_REACH, dressedBounds, isCrowdedOut, offersIn, rivalsOf, type Offer } from './scatter.ts';
import { GROUND_REACH, LARGEST_SCATTERED, SEAT_REACH, Site } from './site.ts';

/** Cells a side of the squares in which scatter is worked out and kept. */
const BLOCK = 16;
/** Cells from where a prop is offered to the farthest that it may cover. */
const COVER_REACH = SEAT_REACH + LARGEST_SCATTERED * Math.SQRT1_2;
/** Cells that scatter keeps from a marker. */
const MARKER_ROOM = 0.75;

interface Block {
  area: Bounds;
  offers: Offer[];
  /** The offers that nothing crowds out. */
  kept?: Offer[];
}

/** A marker wider than a doorway is a zone, which may well be dressed. */
function roomOf({ x, y, width, height }: Marker): Bounds {
  const [across, down] = Math.min(width, height) > 2 ? [0, 0] : [width / 2, height / 2];
  return growBounds({ minX: x - across, minY: y - down, maxX: x + across, maxY: y + down }, MARKER_ROOM);
}

function dressedShapes(level: Level): Shape[] {
  return visibleShapes(level).filter(({ dressing }) => dressing !== undefined);
}

function keyOf(column: number, row: number): number {
  return row * 65536 + column;
}

/** A level's props, placed and scattered. Scatter is worked out where it is asked for, and kept until an edit reaches it. */
export class Dressing {
  readonly project: DressingOwner;
  readonly #style: Style;
  readonly #cave: Cave;
  readonly #blocks = new Map<number, Block>();
  readonly #boxes = new WeakMap<Prop, Bounds>();
  #level: Level;
  #placed: PlaceIndex<Prop>;
  #shapes: PlaceIndex<Shape>;
  #markers: PlaceIndex<Marker>;

  /** The `style` decides whether scatter keeps to the tiles or to the outlines. */
  constructor(level: Level, cave: Cave, project: DressingOwner, style: Style) {
    this.project = project;
    this.#style = style;
    this.#cave = cave;
    this.#level = level;
    this.#placed = new PlaceIndex(visibleProps(level), (prop) => this.#boundsOf(prop));
    this.#shapes = new PlaceIndex(dressedShapes(level), dressedBounds);
    this.#markers = new PlaceIndex(level.markers, roomOf);
  }

  /** All whose boxes touch an area, from the bottom up: the scattered ones, and then the placed. */
  propsIn(area: Bounds): Prop[] {
    return [...this.#scatteredIn(area).map(({ prop }) => prop), ...this.#placed.search(area)];
  }

  /** What one shape's dressing puts in the level. */
  propsOf(shape: Shape): Prop[] {
    const offers = this.#scatteredIn(growBounds(dressedBounds(shape), SEAT_REACH));
    return offers.filter((offer) => offer.shape.id === shape.id).map(({ prop }) => prop);
  }

  /**
   * Takes the level after an edit that kept its view, and the areas in which its cave changed. Gives the props that
   * came or went: all the placed ones, and the scattered ones wherever props had been asked for.
   */
  follow(level: Level, changedGround: readonly Bounds[]): Prop[] {
    const before = this.#level;
    this.#level = level;
    const isRelayered = level.layers !== before.layers;
    const props = isRelayered || level.props !== before.props ? visibleProps(level) : this.#placed.items;
    const shapes = isRelayered ? dressedShapes(level) : this.#shapes.items;
    const movedProps = changedItems(this.#placed.items, props);
    const movedShapes = changedItems(this.#shapes.items, shapes);
    const movedMarkers = changedItems(this.#markers.items, level.markers);
    this.#placed = this.#placed.after(props, movedProps);
    this.#shapes = this.#shapes.after(shapes, movedShapes);
    this.#markers = this.#markers.after(level.markers, movedMarkers);

    const boxes = movedProps.map((prop) => this.#boundsOf(prop));
    const causes = [...changedGround, ...boxes, ...movedShapes.map(dressedBounds), ...movedMarkers.map(roomOf)];
    return [...movedProps, ...this.#resow(causes)];
  }

  #boundsOf(prop: Prop): Bounds {
    return this.#boxes.getOrInsertComputed(prop, () => turnedBounds(propFrame(this.project, this.#level.view, prop)));
  }

  *#blocksNear(area: Bounds, reach: number): Generator<[column: number, row: number]> {
    const { minX, minY, maxX, maxY } = overlapOf(growBounds(area, reach), wholeLevel(this.#level));
    for (let row = Math.floor(minY / BLOCK); row * BLOCK < maxY; row++)
      for (let column = Math.floor(minX / BLOCK); column * BLOCK < maxX; column++) yield [column, row];
  }

  #knownBlocks(areas: readonly Bounds[], reach: number): Map<number, Block> {
    const known = new Map<number, Block>();
    for (const area of areas) {
      for (const place of this.#blocksNear(area, reach)) {
        const block = this.#blocks.get(keyOf(...place));
        if (block) known.set(keyOf(...place), block);
      }
    }
    return known;
  }

  /** Works out again the scatter that some changes reach, and gives what differs. */
  #resow(causes: readonly Bounds[]): Prop[] {
    const shown = [...this.#knownBlocks(causes, GROUND_REACH + CROWD_REACH).values()].filter(({ kept }) => kept);
    const before = new Set(shown.flatMap(({ kept }) => kept!));
    for (const block of shown) block.kept = undefined;
    for (const key of this.#knownBlocks(causes, GROUND_REACH).keys()) this.#blocks.delete(key);
    const after = new Set(shown.flatMap(({ area }) => this.#keptIn(area.minX / BLOCK, area.minY / BLOCK)));
    const differing = Map.groupBy(before.symmetricDifference(after), ({ prop }) => JSON.stringify(prop));
    return [...differing.values()].flatMap((alike) => (alike.length === 1 ? [alike[0]!.prop] : []));
  }

  #scatteredIn(area: Bounds): Offer[] {
    // Blocks with nothing in them are noted too, so that `follow` tells of the first props to come there.
    return this.#blocksNear(area, COVER_REACH)
      .flatMap((place) => this.#keptIn(...place))
      .filter(({ prop }) => boundsOverlap(this.#boundsOf(prop), area))
      .toArray()
      .sort((a, b) => a.y - b.y || a.x - b.x);
  }

  #keptIn(column: number, row: number): Offer[] {
    const block = this.#blockAt(column, row);
    if (block.kept) return block.kept;
    if (block.offers.length === 0) return (block.kept = []);
    const near = growBounds(block.area, CROWD_REACH - SEAT_REACH);
    const others = this.#blocksNear(block.area, CROWD_REACH)
      .flatMap((place) => this.#blockAt(...place).offers)
      .filter(({ x, y }) => boundsOverlap(near, squareAt(x, y, 0)))
      .toArray();
    return (block.kept = block.offers.filter((offer) => !isCrowdedOut(offer, others)));
  }

  #blockAt(column: number, row: number): Block {
    return this.#blocks.getOrInsertComputed(keyOf(column, row), () => {
      const { project } = this;
      const area = squareAt(column * BLOCK, row * BLOCK, BLOCK);
      const shapes = this.#shapes.search(area);
      const site = new Site(this.#cave, this.#level.view, this.#style, area);
      const offers = shapes.flatMap((shape, at) => {
        const scatter = scatterNamed(project, shape.dressing!);
        return scatter ? offersIn(area, { project, shape, scatter, rivals: rivalsOf(shapes, at) }, site) : [];
      });
      return { area, offers: offers.filter((offer) => this.#isFree(offer)) };
    });
  }

  /** Whether a seat is clear of markers and of what was placed by hand. */
  #isFree({ x, y, radius }: Offer): boolean {
    const room = squareAt(x - radius / 2, y - radius / 2, radius);
    return this.#markers.search(room).length === 0 && this.#placed.search(room).length === 0;
  }
}
