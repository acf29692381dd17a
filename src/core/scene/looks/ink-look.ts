import type { Bounds } from '../../base/bounds.ts';
import { direction, lerp, saturate } from '../../base/math.ts';
import type { EdgeField } from './sampling/edge-field.ts';
import {
  INK,
  PAPER,
  WALL_WIDTH,
  type Color,
  type LookDefinition,
  type PixelRow,
  type Shader,
} from './sampling/shader.ts';
import { Stones } from './sampling/stones.ts';

/** In cells: a bundle of strokes, the gap between its strokes, and how far into the rock bundles go. */
export const BUNDLE_SIZE = 0.72;
export const STROKE_SPACING = 0.185;
const HATCH_DEPTH = 0.95;
export const STROKE_WIDTH = 0.045;

/** How far a wall's shadow falls to the right and down, and how much ink it has. */
export const SHADOW = { x: 0.2, y: 0.26, ink: 0.13 };

const HATCH_NORMALS = Array.from({ length: 16 }, (_, step) => direction((step * 180) / 16 + 5));

/** The grey of paper with a share of ink on it. */
export function inked(share: number): number {
  return lerp(PAPER, INK, share);
}

/** A bundle is drawn if it is no deeper in the rock than this, which gives the hatching a ragged edge. */
export function hatchedDepth(tone: number): number {
  return HATCH_DEPTH * (0.75 + 0.4 * tone);
}

/** The direction across a bundle's strokes. */
export function hatchNormal(grain: number): readonly [number, number] {
  return HATCH_NORMALS[Math.floor(grain * HATCH_NORMALS.length)]!;
}

/** The ink of a wall's shadow and of the grid. */
function floorInk(walls: EdgeField, x: number, y: number, distance: number, scale: number, gridLine: number): number {
  const shadow = distance > -0.5 ? saturate(walls.at(x - SHADOW.x, y - SHADOW.y) * scale + 0.5) : 0;
  return SHADOW.ink * shadow + 0.24 * gridLine;
}

/** A heavy wall line, backed by bundles of short parallel strokes, on white. */
class InkShader implements Shader {
  private readonly field: EdgeField;
  private readonly bundles: Stones;
  private readonly scale: number;

  constructor(field: EdgeField, area: Bounds, scale: number) {
    this.field = field;
    this.scale = scale;
    this.bundles = new Stones(area, BUNDLE_SIZE, field);
  }

  shade({ y, xs, distances, gridLines, pixels }: PixelRow): void {
    const { scale } = this;
    const wallWidth = Math.max(WALL_WIDTH, 1 / scale);
    for (let column = 0; column < xs.length; column++) {
      const x = xs[column]!;
      const distance = distances[column]!;
      let ink = saturate(distance * scale + 0.5) * saturate((wallWidth - distance) * scale + 0.5);
      if (distance < 0) {
        ink = Math.max(ink, floorInk(this.field, x, y, distance, scale, gridLines[column]!));
      } else if (distance < HATCH_DEPTH + 1.2) {
        ink = Math.max(ink, this.hatching(x, y));
      }
      pixels[column * 4] = pixels[column * 4 + 1] = pixels[column * 4 + 2] = inked(ink);
    }
  }

  private hatching(x: number, y: number): number {
    const { bundles, scale } = this;
    const bundle = bundles.find(x, y);
    if (bundles.depth[bundle]! > hatchedDepth(bundles.tone[bundle]!)) return 0;
    const normal = hatchNormal(bundles.grain[bundle]!);
    const strokes = ((x - bundles.x[bundle]!) * normal[0] + (y - bundles.y[bundle]!) * normal[1]) / STROKE_SPACING;
    const toStroke = Math.abs(strokes - Math.round(strokes)) * STROKE_SPACING * scale;
    const width = STROKE_WIDTH * scale;
    const sharp =
      Math.min(width, 1, Math.max(0, width / 2 + 0.5 - toStroke)) * saturate((bundles.toBorder - 0.01) * scale + 0.5);
    // Strokes closer than two pixels would shimmer, so they blend into their average grey.
    return lerp(STROKE_WIDTH / STROKE_SPACING, sharp, saturate(STROKE_SPACING * scale - 1.2));
  }
}

const grey = (level: number): Color => [level, level, level];

export const inkLook: LookDefinition = {
  heightTints: { low: [-0.26, -0.26, -0.26], high: [0, 0, 0], relief: 0.12, contour: 0.62 },
  farColors: () => ({ floor: grey(PAPER), shadow: grey(235), rim: grey(90), rock: grey(PAPER) }),
  floorLight: ({ walls, x, y, rock, scale }, gridLine) => inked(floorInk(walls, x, y, rock, scale, gridLine)) / PAPER,
  createShader: (field, area, scale) => new InkShader(field, area, scale),
};
