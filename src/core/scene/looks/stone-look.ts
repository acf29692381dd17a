import type { Bounds } from '../../base/bounds.ts';
import { channelsOf, mixColors } from '../../base/color.ts';
import { lerp, ease, saturate } from '../../base/math.ts';
import type { StoneColors } from '../tiling/palettes.ts';
import type { EdgeField } from './sampling/edge-field.ts';
import { mottling } from './sampling/mottling.ts';
import { LIGHT_X, LIGHT_Y, type Color, type LookDefinition, type PixelRow, type Shader } from './sampling/shader.ts';
import { Stones } from './sampling/stones.ts';

/** Cells into the rock that light still reaches. */
const LIT_DEPTH = 2.3;
const PEBBLE_SPACING = 0.62;
/** In cells: a stone, the dark line along the rock's edge, and the shadow that a wall casts. */
export const STONE_SIZE = 1.05;
export const EDGE_WIDTH = 0.075;
export const SHADOW_LENGTH = 0.5;

/** How bright a stone is in full light. */
export function stoneLight(tone: number): number {
  return 0.62 + 0.32 * tone;
}

/** What is left of `light` at a depth in the rock. `reach` dims it further. */
export function lightAtDepth(light: number, depth: number, reach = 1): number {
  const fade = saturate(1 - depth / 2) * reach;
  return light * fade * Math.sqrt(fade);
}

/** How bright the floor is. `openness` runs from 0 at a wall to 1 far from any. */
export function openFloorLight(openness: number): number {
  return 0.66 + 0.26 * openness * (2 - openness);
}

/** What is left of `light` on the floor within a cell of a wall. `grain` roughens the shadow's edge. */
function shadedByWall(light: number, walls: EdgeField, x: number, y: number, distance: number, grain: number): number {
  const shadow = ease(walls.at(x + SHADOW_LENGTH * LIGHT_X, y + SHADOW_LENGTH * LIGHT_Y) * 3.2 + 0.65 + 0.3 * grain);
  const corner = saturate(1 + distance * 2.2);
  return light * (1 - 0.42 * shadow) * (1 - 0.34 * corner * corner);
}

/** A floor lit from within, ringed by boulders that fall away into the dark. */
class StoneShader implements Shader {
  private readonly mottling = mottling();
  private readonly colors: Color[];
  /** A whole pixel of the rock that no light reaches, which is most of a level. */
  private readonly dark: number;
  private readonly field: EdgeField;
  private readonly stones: Stones;
  private readonly pebbles: Stones;
  private readonly scale: number;
  /** Fine lines and pebbles fade as they shrink towards a pixel. */
  private readonly detail: number;

  constructor(
    field: EdgeField,
    area: Bounds,
    scale: number,
    { deepRock, litRock, shadedFloor, litFloor }: StoneColors,
  ) {
    this.colors = [deepRock, litRock, shadedFloor, litFloor].map(channelsOf);
    this.dark = new Int32Array(Uint8Array.of(...this.colors[0]!, 255).buffer)[0]!;
    this.field = field;
    this.scale = scale;
    this.detail = saturate((scale - 4) / 8);
    this.stones = new Stones(area, STONE_SIZE, field);
    this.pebbles = new Stones(area, PEBBLE_SPACING, field);
  }

  shade({ y, xs, distances, gridLines, pixels }: PixelRow): void {
    const { scale } = this;
    const [deepRock, litRock, shadedFloor, litFloor] = this.colors as [Color, Color, Color, Color];
    const packed = new Int32Array(pixels.buffer, pixels.byteOffset, xs.length);
    const lineWidth = Math.max(EDGE_WIDTH, 0.6 / scale);
    for (let column = 0; column < xs.length; column++) {
      const x = xs[column]!;
      const distance = distances[column]!;
      if (distance >= LIT_DEPTH && gridLines[column] === 0) {
        packed[column] = this.dark;
        continue;
      }
      const floorShare = saturate(0.5 - distance * scale);
      let red = 0;
      let green = 0;
      let blue = 0;
      if (floorShare > 0) {
        const light = this.floorLight(x, y, distance) * (1 - 0.15 * gridLines[column]!);
        red = floorShare * lerp(shadedFloor[0]!, litFloor[0]!, light);
        green = floorShare * lerp(shadedFloor[1]!, litFloor[1]!, light);
        blue = floorShare * lerp(shadedFloor[2]!, litFloor[2]!, light);
      }
      if (floorShare < 1) {
        const lit =
          distance < LIT_DEPTH ? this.rockLight(x, y, distance) * saturate((distance - lineWidth) * scale + 0.5) : 0;
        const light = lit + 0.05 * gridLines[column]! * saturate(distance - 1);
        red += (1 - floorShare) * lerp(deepRock[0]!, litRock[0]!, light);
        green += (1 - floorShare) * lerp(deepRock[1]!, litRock[1]!, light);
        blue += (1 - floorShare) * lerp(deepRock[2]!, litRock[2]!, light);
      }
      pixels[column * 4] = red;
      pixels[column * 4 + 1] = green;
      pixels[column * 4 + 2] = blue;
    }
  }

  private floorLight(x: number, y: number, distance: number): number {
    const { mottling, pebbles, scale, detail } = this;
    const patches = mottling.at(x * 1.7 + y * 0.6, y * 1.7 - x * 0.6);
    const sand = mottling.at(x * 13 - y * 9, y * 13 + x * 9);
    let light = openFloorLight(saturate(-distance / 3)) + 0.075 * patches + 0.05 * detail * sand;
    if (distance < -2.5) return light;

    const pebble = pebbles.inSquare(x, y);
    const size = pebbles.tone[pebble]! - 0.8 + 0.13 * pebbles.depth[pebble]!;
    if (size > 0 && detail > 0) light += detail * this.pebbleLight(pebble, x, y, 0.05 + 0.6 * size, scale);
    if (distance < -1) return light;

    return shadedByWall(light, this.field, x, y, distance, sand);
  }

  private pebbleLight(pebble: number, x: number, y: number, radius: number, scale: number): number {
    // Kept near the middle of its square, as only that square draws it.
    const dx = x - lerp(this.pebbles.x[pebble]!, (Math.floor(x / PEBBLE_SPACING) + 0.5) * PEBBLE_SPACING, 0.6);
    const dy = y - lerp(this.pebbles.y[pebble]!, (Math.floor(y / PEBBLE_SPACING) + 0.5) * PEBBLE_SPACING, 0.6);
    const lean = this.pebbles.grain[pebble]! - 0.5;
    const within = (u: number, v: number): number =>
      saturate((radius - Math.sqrt(u * u + v * v * 1.3 + 2 * lean * u * v)) * scale + 0.5);
    const top = within(dx, dy);
    const shadow = within(dx + 0.045 * LIGHT_X, dy + 0.045 * LIGHT_Y);
    return top * (-0.1 + (0.22 * (dx * LIGHT_X + dy * LIGHT_Y)) / radius) - 0.36 * shadow * (1 - top);
  }

  private rockLight(x: number, y: number, distance: number): number {
    const { stones, scale, detail } = this;
    const grit = this.mottling.at(x * 11 + y * 7, y * 11 - x * 7);
    const stone = stones.find(x + 0.05 * grit, y - 0.04 * grit);
    const depth = 0.55 * Math.max(0, stones.depth[stone]!) + 0.45 * distance;
    const facing = stones.borderX * LIGHT_X + stones.borderY * LIGHT_Y;
    const bevel = saturate((0.15 - stones.toBorder) * scale * 0.5 + 0.5);
    const dome = (x - stones.x[stone]!) * LIGHT_X + (y - stones.y[stone]!) * LIGHT_Y;
    const crack = saturate((0.028 - stones.toBorder) * scale + 0.5);
    let light = stoneLight(stones.tone[stone]!) + 0.16 * dome + detail * (0.2 * bevel * facing + 0.09 * grit);
    if (distance < 0.3) {
      const slope = (distance - this.field.at(x + 0.1 * LIGHT_X, y + 0.1 * LIGHT_Y)) * 10;
      light += 0.26 * slope * saturate((0.22 - distance) * scale * 0.5 + 0.5);
    }
    return lightAtDepth(light, depth, saturate((LIT_DEPTH - distance) * 2)) * (1 - (0.35 + 0.45 * detail) * crack);
  }
}

export const stoneLook: LookDefinition = {
  heightTints: { low: [-0.66, -0.6, -0.36], high: [0.22, 0.32, 0.58], relief: 0.3, contour: 0.42 },
  farColors: ({ deepRock, litRock, shadedFloor, litFloor }) => ({
    floor: channelsOf(mixColors(shadedFloor, litFloor, 0.86)),
    shadow: channelsOf(mixColors(shadedFloor, litFloor, 0.42)),
    rim: channelsOf(mixColors(deepRock, litRock, 0.46)),
    rock: channelsOf(deepRock),
  }),
  floorLight: ({ walls, x, y, rock }, gridLine) =>
    (rock < -1 ? 1 : shadedByWall(1, walls, x, y, rock, 0)) * (1 - 0.15 * gridLine),
  createShader: (...settings) => new StoneShader(...settings),
};
