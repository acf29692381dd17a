import { growBounds } from '../../base/bounds.ts';
import { lerp, saturate } from '../../base/math.ts';
import { cellsOf, createRaster, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Look } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { OPEN } from '../../terrain/painting/coat.ts';
import { paintDistantLook } from './distant-look.ts';
import { gridLinesAlong } from './grid-lines.ts';
import { heightShader, tintDistantHeights } from './height-shading.ts';
import { inkLook } from './ink-look.ts';
import { materialShader } from './material-shader.ts';
import { Scheme, type SchemeOptions } from './materials/scheme.ts';
import { paintMiddleLook } from './middle-look.ts';
import { EdgeField } from './sampling/edge-field.ts';
import { LOOK_REACH, WALL_WIDTH, type LookDefinition, type PixelRow } from './sampling/shader.ts';
import { stoneLook } from './stone-look.ts';

const LOOK_DEFINITIONS: Record<Look, LookDefinition> = { stone: stoneLook, ink: inkLook };

/** Pixels a cell below which stones and hatching are too fine to see, and below which outlines are too. */
const LEAST_DETAILED_SCALE = 4.5;
const LEAST_OUTLINED_SCALE = 1.5;

export interface LookOptions extends SchemeOptions {
  grid: boolean;
  /** A flat grey, from 0 to 255, in place of the plain floor or back wall. */
  air?: number;
}

function paintAir({ xs, distances, gridLines, pixels }: PixelRow, grey: number, margin: number, scale: number): void {
  for (let column = 0; column < xs.length; column++) {
    const share = saturate(0.5 - (distances[column]! + margin) * scale);
    const shade = lerp(grey, 128, 0.2 * gridLines[column]!);
    for (let at = column * 4; share > 0 && at < column * 4 + 3; at++) pixels[at] = lerp(pixels[at]!, shade, share);
  }
}

/** Draws part of a level's smooth cave. Pictures of neighbouring areas fit together. */
export function renderLook(cave: Cave, area: PictureArea, options: LookOptions): Raster {
  const look = LOOK_DEFINITIONS[options.look];
  const { air } = options;
  const scheme = new Scheme(cave.materials, options);
  const raster = createRaster(area.width, area.height);
  raster.data.fill(255);
  if (area.scale < LEAST_DETAILED_SCALE) {
    const plain = look.farColors(scheme.stone);
    const paint = area.scale < LEAST_OUTLINED_SCALE ? paintDistantLook : paintMiddleLook;
    const clear = air === undefined ? undefined : { floor: [air, air, air], shadow: [air, air, air] };
    paint(
      cave,
      area,
      (material) => ({ ...scheme.farColors(material, plain), ...(material === OPEN && clear) }),
      raster,
    );
    tintDistantHeights(cave, area, look.heightTints, raster);
    return raster;
  }

  const { scale, left, top, width, height } = area;
  const cells = cellsOf(area);
  const field = new EdgeField(cave, growBounds(cells, LOOK_REACH), scale >= 10 ? 4 : 2);
  const shader = look.createShader(field, cells, scale, scheme.stone);
  const shadeMaterials = materialShader(cave.materials, area, field, look, scheme, air === undefined);
  const shadeHeights = heightShader(cave, area, look.heightTints);
  const uprightLines = options.grid ? gridLinesAlong(left, width, scale) : new Float32Array(width);
  const levelLines = options.grid ? gridLinesAlong(top, height, scale) : new Float32Array(height);
  const row: PixelRow = {
    y: 0,
    xs: Float64Array.from({ length: width }, (_, column) => (left + column + 0.5) / scale),
    distances: new Float32Array(width),
    gridLines: uprightLines,
    pixels: raster.data,
  };
  for (let line = 0; line < height; line++) {
    row.y = (top + line + 0.5) / scale;
    field.along(row.xs, row.y, row.distances);
    row.gridLines = levelLines[line] ? new Float32Array(width).fill(levelLines[line]!) : uprightLines;
    row.pixels = raster.data.subarray(line * width * 4);
    shader.shade(row);
    if (air !== undefined) paintAir(row, air, options.look === 'ink' ? WALL_WIDTH / 2 : 0, scale);
    shadeMaterials?.(row);
    shadeHeights?.(row);
  }
  return raster;
}
