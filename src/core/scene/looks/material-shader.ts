import { growBounds } from '../../base/bounds.ts';
import { lazy } from '../../base/lazy.ts';
import { saturate } from '../../base/math.ts';
import { cellsOf, type PictureArea } from '../../base/raster.ts';
import { isSolid } from '../../project/materials.ts';
import type { MaterialMap } from '../../terrain/materials/material-map.ts';
import { OPEN, ROCK } from '../../terrain/painting/coat.ts';
import { inDrawingOrder, type Scheme } from './materials/scheme.ts';
import { EdgeField } from './sampling/edge-field.ts';
import { Grain, GRAIN_REACH } from './sampling/grain.ts';
import { LOOK_REACH, type Color, type LookDefinition, type PixelRow } from './sampling/shader.ts';
import { Spot, SURROUND, type Art } from './sampling/spot.ts';

type RowShader = (row: PixelRow) => void;

/** Cells that a glow spills. */
export const GLOW_REACH = 2.8;

/** Paints one material over a row: on its own side of the walls, within its edge, and around that. */
function paintRows(
  spot: Spot,
  art: Art,
  isInRock: boolean,
  look: LookDefinition,
  scheme: Scheme,
  edges: Float32Array,
): RowShader {
  const { scale, own, walls } = spot;
  const paint = art[scheme.look];
  const around = scheme.look === 'stone' ? art.around : undefined;
  // A material laps half a pixel over its edge, so that no floor shows between two that meet.
  const reach = around ? SURROUND : 1 / scale;
  return ({ y, xs, distances, gridLines, pixels }) => {
    if (own !== walls) own.along(xs, y, edges);
    else edges.fill(-LOOK_REACH);
    spot.y = y;
    for (let column = 0; column < xs.length; column++) {
      const edge = edges[column]!;
      if (edge >= reach) continue;
      const rock = distances[column]!;
      const side = saturate(0.5 + (isInRock ? rock : -rock) * scale);
      if (side === 0) continue;
      const at = column * 4;
      const cover = saturate(1 - edge * scale);
      spot.x = xs[column]!;
      spot.rock = rock;
      spot.edge = edge;
      if (around && cover < 1) {
        spot.read(pixels, at);
        around(spot);
        spot.write(pixels, at, side);
      }
      if (cover === 0) continue;
      spot.light = isInRock ? 1 : look.floorLight(spot, gridLines[column]!);
      spot.read(pixels, at);
      paint(spot);
      spot.write(pixels, at, side * cover);
    }
  };
}

/** Lights what lies around a glowing material. Surfaces give back the light in their own colours, through a thin haze. */
function glowRows(source: EdgeField, color: Color, scale: number, edges: Float32Array): RowShader {
  return ({ y, xs, distances, pixels }) => {
    source.along(xs, y, edges);
    for (let column = 0; column < xs.length; column++) {
      const edge = edges[column]!;
      if (edge <= 0 || edge >= GLOW_REACH) continue;
      const nearness = 1 - edge / GLOW_REACH;
      const glow = nearness * nearness * saturate(edge * scale) * saturate(1 - distances[column]! / 1.6);
      for (let channel = 0, at = column * 4; channel < 3; channel++, at++) {
        const light = color[channel]! / 255;
        pixels[at]! += glow * (pixels[at]! * (0.75 * light - 0.6) + 88 * light);
      }
    }
  };
}

/** Draws a level's materials over rows of its plain cave. There is nothing to do for a top view without any. */
export function materialShader(
  materials: MaterialMap,
  picture: PictureArea,
  walls: EdgeField,
  look: LookDefinition,
  scheme: Scheme,
  drawsPlainFloor: boolean,
): RowShader | undefined {
  const { scale } = picture;
  const area = growBounds(cellsOf(picture), 0.5);
  const measured = growBounds(cellsOf(picture), LOOK_REACH);
  const edges = new Float32Array(picture.width);
  const coats: RowShader[] = [];
  const glows: RowShader[] = [];

  const add = (material: number, own: EdgeField): void => {
    const art = scheme.art(material);
    if (!art) return;
    const tones = scheme.tones(material);
    const grain = lazy(() => new Grain(materials.shapesIn(growBounds(area, GRAIN_REACH), material), area));
    const spot = new Spot({ area, scale, isSide: scheme.isSide, walls, own, tones, grain });
    coats.push(paintRows(spot, art, isSolid(materials.list[material]!), look, scheme, edges));
    if (!art.glows || scheme.look !== 'stone') return;
    glows.push(
      glowRows(new EdgeField(materials.shown([material]), measured, walls.density), tones.plain, scale, edges),
    );
  };
  // Plain floor and rock have no edge but the walls.
  if (drawsPlainFloor) add(OPEN, walls);
  add(ROCK, walls);
  for (const [material, mask] of inDrawingOrder(materials, measured)) {
    const own = new EdgeField(mask, measured, walls.density);
    if (!own.isAllRock) add(material, own);
  }
  const shaders = [...coats, ...glows];
  return shaders.length > 0 ? (row) => shaders.forEach((shade) => shade(row)) : undefined;
}
