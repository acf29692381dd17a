import { InputError } from '../../base/errors.ts';
import { lazy } from '../../base/lazy.ts';
import type { PictureArea, Raster } from '../../base/raster.ts';
import { paintOnRaster, type Fill } from '../../generators/kit/drawing.ts';
import { hasClearAir } from '../../project/scenery.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level, Look } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { BLOCK_CELLS, simplifyRegions } from '../../terrain/outlines/simplify.ts';
import type { CollisionPart, SceneLayer } from '../layers/scene.ts';
import type { PictureOf } from '../looks/materials/scheme.ts';
import { renderLook } from '../looks/render-look.ts';
import { withSlabs } from './flat-floors.ts';
import { joinRectangles, rockPolygons } from './rock-polygons.ts';

/** The largest texture that every graphics card takes. */
const PICTURE_SIDE = 4096;

export interface SmoothSource {
  level: Level;
  cave: () => Cave;
  /** What its cities and towers paint over the stone and ink looks. */
  fills: () => Fill[];
  pictureOf?: PictureOf;
}

/** From one picture on black and the same on white, the picture on a clear ground. */
function matted(onBlack: Raster, { data: onWhite }: Raster): Raster {
  const { data } = onBlack;
  for (let at = 0; at < data.length; at += 4) {
    const through = Math.max(
      0,
      onWhite[at]! - data[at]!,
      onWhite[at + 1]! - data[at + 1]!,
      onWhite[at + 2]! - data[at + 2]!,
    );
    data[at + 3] = 255 - through;
    if (through > 0) for (let channel = 0; channel < 3; channel++) data[at + channel]! *= 255 / (255 - through);
  }
  return onBlack;
}

/** Part of the smooth cave, with the level's cities and towers over it. */
export function drawSmooth(source: SmoothSource, area: PictureArea, look: Look, grid: boolean): Raster {
  const { level, cave, fills, pictureOf } = source;
  const draw = (air?: number): Raster =>
    paintOnRaster(
      renderLook(cave(), area, { ...level, look, grid, pictureOf, air }),
      fills(),
      area.scale,
      area.top,
      area.left,
    );
  return hasClearAir(level) ? matted(draw(0), draw(255)) : draw();
}

/** A level's picture, in pieces where it is large, and the rock within each: all that is not `clear`. */
export function smoothLayers(
  source: SmoothSource,
  look: Look,
  tolerance: number,
  clear: () => Mask = source.cave,
): SceneLayer[] {
  const { level } = source;
  const { width, height, tileSize } = level;
  if (width * height * tileSize * tileSize > LIMITS.exportedPixels) {
    throw new InputError(
      `The smooth picture of “${level.name}” would be ${width * tileSize} by ${height * tileSize} pixels, and the limit is 1 gigapixel. Choose a smaller tile size, or the tiles style.`,
    );
  }
  const blocksAcross = Math.floor(PICTURE_SIDE / tileSize / BLOCK_CELLS);
  const side = blocksAcross * BLOCK_CELLS;
  const outlines = lazy(() => {
    const map = clear().toMap();
    const regions = simplifyRegions(map, tolerance);
    const isRock = (x: number, y: number): boolean => map.tiles[Math.floor(y) * width + Math.floor(x)] === 1;
    return level.view === 'side' ? withSlabs(regions, isRock) : { regions, slabs: [] };
  });
  const blocks = lazy(() => rockPolygons({ width, height, regions: outlines().regions }));
  // A slab that runs from one picture into the next has no skin.
  const slabsBy = lazy(() =>
    Map.groupBy(outlines().slabs, ([left, top, right]) => {
      const [x, y] = [left!, top!].map((cells) => Math.floor(cells / side) * side);
      return right! <= x! + side ? `${x} ${y}` : undefined;
    }),
  );

  const parts: Required<CollisionPart>[] = [];
  for (let y = 0; y < height; y += side) {
    for (let x = 0; x < width; x += side) {
      const area = { scale: tileSize, left: x * tileSize, width: Math.min(side, width - x) * tileSize };
      const picture = {
        opaque: !hasClearAir(level),
        width: area.width,
        height: Math.min(side, height - y) * tileSize,
        strip: (top: number, rows: number) =>
          drawSmooth(source, { ...area, top: y * tileSize + top, height: rows }, look, false),
      };
      parts.push({
        skin: { x, y, picture },
        polygons: () =>
          blocks()
            .slice(y / BLOCK_CELLS, (y + side) / BLOCK_CELLS)
            .flatMap((row) => joinRectangles(row.slice(x / BLOCK_CELLS, (x + side) / BLOCK_CELLS).flat()))
            .concat(slabsBy().get(`${x} ${y}`) ?? []),
      });
    }
  }
  return [
    { kind: 'pictures', name: 'Picture', pictures: parts.map(({ skin }) => skin) },
    {
      kind: 'collision',
      name: 'Rock',
      type: 'rock',
      parts: [...parts, { polygons: () => slabsBy().get(undefined) ?? [] }],
    },
  ];
}
