import type { Bounds } from '../../../base/bounds.ts';
import { lerp, saturate } from '../../../base/math.ts';
import type { EdgeField } from './edge-field.ts';
import type { Grain } from './grain.ts';
import { mottling } from './mottling.ts';
import { INK, PAPER, type Color, type Place } from './shader.ts';
import { Stones } from './stones.ts';

/** A material's colour with its deepest shadow, its highlight, and how it glows: brightly, and as it dies down. */
export type Tones = Record<'dark' | 'plain' | 'bright' | 'hot' | 'ember', Color>;

/** What is the same for one material over a whole picture. */
export interface Setting {
  area: Bounds;
  scale: number;
  isSide: boolean;
  walls: EdgeField;
  /** The distance to the material's own edge, negative within it. */
  own: EdgeField;
  tones: Tones;
  grain: () => Grain;
}

const INK_COLOR = [INK, INK, INK];
/** Over less than this, a field's slope shows the steps between its nodes. */
const SLOPE_STEP = 0.375;

/**
 * One pixel of one material: where it is, and its colour so far. Every painter reads and paints through this, and
 * lengths are in cells. A painter may look no further than `LOOK_REACH` from it, or pictures would not fit together.
 */
export class Spot implements Place {
  x = 0.5;
  y = 0.5;
  /** The distances to the walls, positive in rock, and to the material's edge, negative within it. */
  rock = 0.5;
  edge = 0.5;
  /** What shadows and the grid leave of the light. */
  light = 0.5;
  red = 0.5;
  green = 0.5;
  blue = 0.5;
  readonly scale: number;
  /** Fine marks fade, from 1 to 0, as they shrink towards a pixel. */
  readonly detail: number;
  readonly isSide: boolean;
  readonly walls: EdgeField;
  readonly own: EdgeField;
  readonly tones: Tones;
  private readonly setting: Setting;
  private readonly mottling = mottling();
  private readonly stoneSets: { size: number; stones: Stones }[] = [];

  constructor(setting: Setting) {
    this.setting = setting;
    this.scale = setting.scale;
    this.detail = saturate((setting.scale - 3) / 9);
    this.isSide = setting.isSide;
    this.walls = setting.walls;
    this.own = setting.own;
    this.tones = setting.tones;
  }

  /** How far it is to the nearest shore, be that a wall or the material's edge. */
  get depth(): number {
    return -Math.max(this.edge, this.rock);
  }

  /** Which way the material's shape runs here. */
  grain(): Grain {
    return this.setting.grain().find(this.x, this.y);
  }

  /** Noise from about -1 to 1, in patches of about 16 / `fineness` cells. It is turned, so that no grid shows in it. */
  noise(fineness: number, right = 0, down = 0): number {
    const x = this.x + right;
    const y = this.y + down;
    return this.mottling.at((x * 0.86 + y * 0.51) * fineness, (y * 0.86 - x * 0.51) * fineness);
  }

  /** The same noise in any coordinates, for streaks and grain. */
  noiseAt(u: number, v: number): number {
    return this.mottling.at(u, v);
  }

  /** The level broken into stones of a size. They may be looked for up to half a cell from the spot. */
  stones(size: number): Stones {
    for (const set of this.stoneSets) if (set.size === size) return set.stones;
    this.stoneSets.push({ size, stones: new Stones(this.setting.area, size, this.walls) });
    return this.stones(size);
  }

  /** A measure that runs along a field's nearest outline, and stays the same straight out from it. */
  alongOutline(field: EdgeField, distance: number): number {
    const { x, y } = this;
    const slopeX = (field.at(x + SLOPE_STEP, y) - field.at(x - SLOPE_STEP, y)) / (2 * SLOPE_STEP);
    const slopeY = (field.at(x, y + SLOPE_STEP) - field.at(x, y - SLOPE_STEP)) / (2 * SLOPE_STEP);
    // The choice changes away from 45 degrees, where many walls run.
    return Math.abs(slopeY) > 0.8 * Math.abs(slopeX) ? x - distance * slopeX : y - distance * slopeY;
  }

  /** How far it is in a direction to where a field's outline is crossed, up to `most`. */
  reach(field: EdgeField, right: number, down: number, most: number): number {
    const { x, y } = this;
    let before = field.at(x, y);
    const side = Math.sign(before);
    before *= side;
    for (let gone = 0; gone < most;) {
      const step = Math.max(before, 0.25);
      if (gone + before >= most) break;
      const after = side * field.at(x + right * (gone + step), y + down * (gone + step));
      if (after <= 0) return Math.min(most, gone + (step * before) / (before - after));
      gone += step;
      before = after;
    }
    return most;
  }

  /** The share of the pixel in which a distance is negative. */
  within(distance: number): number {
    return saturate(0.5 - distance * this.scale);
  }

  /** The share of the pixel that a line covers, at a distance from its middle. */
  line(distance: number, width: number): number {
    const pixels = width * this.scale;
    return Math.min(pixels, saturate(pixels / 2 + 0.5 - Math.abs(distance) * this.scale));
  }

  /** Starts from a pixel's colour. */
  read(pixels: Uint8ClampedArray, at: number): void {
    this.red = pixels[at]!;
    this.green = pixels[at + 1]!;
    this.blue = pixels[at + 2]!;
  }

  write(pixels: Uint8ClampedArray, at: number, share: number): void {
    pixels[at] = lerp(pixels[at]!, this.red, share);
    pixels[at + 1] = lerp(pixels[at + 1]!, this.green, share);
    pixels[at + 2] = lerp(pixels[at + 2]!, this.blue, share);
  }

  mix(color: Color, share: number): void {
    this.red += (color[0]! - this.red) * share;
    this.green += (color[1]! - this.green) * share;
    this.blue += (color[2]! - this.blue) * share;
  }

  darken(share: number): void {
    this.red *= 1 - share;
    this.green *= 1 - share;
    this.blue *= 1 - 0.85 * share;
  }

  /** Lays on the material: 0 is its deepest shadow, 1 its colour and 2 its highlight. */
  paint(tone: number, share = 1): void {
    const { dark, plain, bright } = this.tones;
    const lit = tone * this.light;
    const end = lit < 1 ? dark : bright;
    const toEnd = Math.min(1, Math.abs(lit - 1));
    this.red += (lerp(plain[0]!, end[0]!, toEnd) - this.red) * share;
    this.green += (lerp(plain[1]!, end[1]!, toEnd) - this.green) * share;
    this.blue += (lerp(plain[2]!, end[2]!, toEnd) - this.blue) * share;
  }

  /** Lays on paper, washed with some of the material's colour. */
  wash(strength: number, share = 1): void {
    const { light } = this;
    const { plain } = this.tones;
    this.red += (lerp(PAPER, plain[0]!, strength) * light - this.red) * share;
    this.green += (lerp(PAPER, plain[1]!, strength) * light - this.green) * share;
    this.blue += (lerp(PAPER, plain[2]!, strength) * light - this.blue) * share;
  }

  ink(share: number): void {
    if (share > 0) this.mix(INK_COLOR, share);
  }
}

export type Painter = (spot: Spot) => void;

/** How a material is drawn. Each painter serves both views. */
export interface Art {
  stone: Painter;
  ink: Painter;
  /** In Stone, what it does to the floor within `SURROUND` of its edge. */
  around?: Painter;
  /** Whether it lights its surroundings in Stone. */
  glows?: boolean;
  /** The strength of its wash in Ink, as it looks from afar. */
  wash: number;
}

export const SURROUND = 0.6;

/** The distance to the nearest of lines that are `spacing` apart. */
export function toNearest(place: number, spacing: number): number {
  return Math.abs(place - Math.round(place / spacing) * spacing);
}
