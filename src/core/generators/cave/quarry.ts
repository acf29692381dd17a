import { clamp, lerp } from '../../base/math.ts';
import { roundStored } from '../../project/create.ts';
import type { BoxShape, Point, Role, Shape } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import { between, distance } from './plane.ts';

/** A point on a passage's centre line, and its width there. */
export interface Station {
  at: Point;
  width: number;
}

/** What sets one cave apart from the next, beyond its layout. */
export interface Geology {
  /** The angle along which the rock splits. */
  strike: number;
  /** From 0, all water-worn curves, to 1, all fractures. */
  fracture: number;
  /** How likely a room is to be masonry, against about 8 for the other kinds together. */
  built: number;
  /** Cells across an ordinary passage. */
  bore: number;
  /** The open share at which offshoots stop. */
  openEnough: number;
  roughness: number;
  winding: number;
}

/** Rock left at the level's edge: one whole cell, after the roughest edge has taken its share. */
export const RIM = 2;
/** Cells across the tightest squeeze. */
export const NARROWEST = 1.6;

const coarse = (value: number): number => roundStored(Math.round(value * 20) / 20);
const stored = ([x, y]: Point): Point => [coarse(x), coarse(y)];

/** Collects the cave's shapes, and keeps a coarse map of who opened what, so that later digging can keep clear. */
export class Quarry {
  readonly shapes: Shape[] = [];
  readonly width: number;
  readonly height: number;
  readonly geology: Geology;
  readonly #ids: Dice;
  readonly #pitch: number;
  readonly #columns: number;
  readonly #owners: Int32Array;
  #opened = 0;

  constructor(dice: Dice, width: number, height: number, geology: Geology) {
    this.width = width;
    this.height = height;
    this.geology = geology;
    this.#ids = dice.stream('shapes');
    this.#pitch = geology.bore / 3.5;
    this.#columns = Math.ceil(width / this.#pitch);
    this.#owners = new Int32Array(this.#columns * Math.ceil(height / this.#pitch));
  }

  get openShare(): number {
    return this.#opened / this.#owners.length;
  }

  get hasRockToSpare(): boolean {
    return this.openShare < this.geology.openEnough;
  }

  newId(): string {
    return Array.from({ length: 10 }, () => this.#ids.whole(0, 35).toString(36)).join('');
  }

  /** The nearest place where a disc keeps off the rim. */
  inside([x, y]: Point, radius: number): Point {
    const within = (value: number, side: number): number => {
      const inset = Math.min(RIM + radius, side / 2);
      return clamp(value, inset, side - inset);
    };
    return [within(x, this.width), within(y, this.height)];
  }

  /** Whether a disc touches nothing open, apart from what the given owners opened. */
  isClear(at: Point, radius: number, ...owners: number[]): boolean {
    let clear = true;
    this.#visitDisc(at, radius, (cell) => {
      const owner = this.#owners[cell]!;
      if (owner !== 0 && !owners.includes(owner)) clear = false;
    });
    return clear;
  }

  /** An owner is any whole number but 0. */
  digPolygon(owner: number, points: Point[], smoothing: number): Shape {
    this.#markPolygon(owner, points);
    return this.#add({ ...this.#common('room'), kind: 'polygon', points: points.map(stored), smoothing });
  }

  digPath(owner: number, role: Role, stations: Station[], smoothing: number): Shape {
    for (const { at, width } of this.along(stations)) this.#visitDisc(at, width / 2, (cell) => this.#open(cell, owner));
    return this.#addPath(role, stations, smoothing);
  }

  /** A passage with straight, even sides, for a way through what is open already. */
  clearPath(points: Point[], width: number): void {
    this.#add({ ...this.#common('passage'), kind: 'path', points, width, smoothing: 0, roughness: 0 });
  }

  /** Masonry: upright, on whole cells and never rough. */
  digVault(owner: number, left: number, top: number, width: number, height: number): Shape {
    const [right, bottom] = [left + width, top + height];
    this.#markPolygon(owner, [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ]);
    return this.#add({
      ...this.#common('room'),
      kind: 'rect',
      x: left + width / 2,
      y: top + height / 2,
      width,
      height,
      roughness: 0,
    });
  }

  raiseColumn([x, y]: Point, side: number): void {
    this.#add({ ...this.#common('wall'), kind: 'rect', x, y, width: side, height: side, roughness: 0 });
  }

  raisePillar(at: Point, length: number, breadth: number, angle: number): void {
    const [x, y] = stored(at);
    const size = {
      width: coarse(length),
      height: coarse(breadth),
      rotation: Math.round((angle * 180) / Math.PI) % 180 || 0,
    };
    this.#add({ ...this.#common('wall'), kind: 'ellipse', x, y, ...size });
  }

  raiseIsland(points: Point[]): void {
    this.#add({ ...this.#common('wall'), kind: 'polygon', points: points.map(stored), smoothing: 0.8 });
  }

  raiseRidge(stations: Station[]): void {
    this.#addPath('wall', stations, 1);
  }

  fillBox(material: string, { x, y, width, height }: Pick<BoxShape, 'x' | 'y' | 'width' | 'height'>): void {
    this.#add({ ...this.#common('fill'), kind: 'rect', x, y, width, height, roughness: 0, material });
  }

  fillPolygon(material: string, points: Point[]): void {
    this.#add({ ...this.#common('fill'), kind: 'polygon', points: points.map(stored), smoothing: 1, material });
  }

  /** Its banks are smoother than the rock, so that it keeps close to its stations. */
  fillPath(material: string, stations: Station[]): void {
    Object.assign(this.#addPath('fill', stations, 1), { material, roughness: Math.min(0.3, this.geology.roughness) });
  }

  /** The same line, with stations close enough together to stand for it. */
  along(stations: Station[]): Station[] {
    return stations.flatMap((from, index) => {
      const to = stations[index + 1];
      if (!to) return [from];
      const count = Math.ceil(distance(from.at, to.at) / Math.max(this.#pitch, Math.min(from.width, to.width) / 2));
      return Array.from({ length: count }, (_, part) => ({
        at: between(from.at, to.at, part / count),
        width: lerp(from.width, to.width, part / count),
      }));
    });
  }

  #common(role: Role): Pick<Shape, 'id' | 'role' | 'rotation' | 'roughness' | 'seed' | 'mirrored'> {
    const { roughness } = this.geology;
    return { id: this.newId(), role, rotation: 0, roughness, seed: this.#ids.whole(0, 99_999), mirrored: false };
  }

  #addPath(role: Role, stations: Station[], smoothing: number): Shape {
    const width = coarse(Math.max(...stations.map((station) => station.width)));
    const pressures = stations.map((station) => Math.min(1, Math.ceil((station.width / width) * 100) / 100));
    const points = stations.map(({ at }) => stored(at));
    return this.#add({ ...this.#common(role), kind: 'path', points, width, pressures, smoothing });
  }

  #add(shape: Shape): Shape {
    this.shapes.push(shape);
    return shape;
  }

  #open(cell: number, owner: number): void {
    if (this.#owners[cell] !== 0) return;
    this.#owners[cell] = owner;
    this.#opened++;
  }

  #visitRows(top: number, bottom: number, spansAt: (y: number) => number[], visit: (cell: number) => void): void {
    const cellAt = (value: number, count: number): number => clamp(Math.round(value / this.#pitch), 0, count);
    const rows = this.#owners.length / this.#columns;
    for (let row = cellAt(top, rows), lastRow = cellAt(bottom, rows); row < lastRow; row++) {
      const spans = spansAt((row + 0.5) * this.#pitch);
      for (let span = 0; span < spans.length; span += 2) {
        const end = cellAt(spans[span + 1]!, this.#columns);
        for (let column = cellAt(spans[span]!, this.#columns); column < end; column++)
          visit(row * this.#columns + column);
      }
    }
  }

  #visitDisc([x, y]: Point, radius: number, visit: (cell: number) => void): void {
    const spanAt = (level: number): number[] => {
      const half = Math.sqrt(Math.max(0, radius * radius - (level - y) * (level - y)));
      return [x - half, x + half];
    };
    this.#visitRows(y - radius, y + radius, spanAt, visit);
  }

  #markPolygon(owner: number, points: Point[]): void {
    const crossingsAt = (y: number): number[] => {
      const crossings: number[] = [];
      points.forEach(([x0, y0], index) => {
        const [x1, y1] = points.at(index - 1)!;
        if (y0 < y !== y1 < y) crossings.push(lerp(x0, x1, (y - y0) / (y1 - y0)));
      });
      return crossings.sort((a, b) => a - b);
    };
    const ys = points.map(([, y]) => y);
    this.#visitRows(Math.min(...ys), Math.max(...ys), crossingsAt, (cell) => this.#open(cell, owner));
  }
}
