import { channelsOf } from '../../base/color.ts';
import { clamp } from '../../base/math.ts';
import { createRaster, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Level } from '../../project/schema/project.ts';
import { paintPixel, resizePart } from '../layers/pixels.ts';
import type { SceneBackdrop } from '../layers/scenery.ts';
import { blended } from '../layers/sprites.ts';
import { backdropBox, isCrisp } from './backdrops.ts';

const shrunk = new WeakMap<Raster, Map<string, Raster>>();

/** A picture with no more pixels than it covers, so that none is skipped. */
function fitted(picture: Raster, across: number, down: number): Raster {
  const [width, height] = [clamp(Math.ceil(across), 1, picture.width), clamp(Math.ceil(down), 1, picture.height)];
  if (width === picture.width && height === picture.height) return picture;
  return shrunk
    .getOrInsertComputed(picture, () => new Map())
    .getOrInsertComputed(`${width} ${height}`, () =>
      resizePart(picture, [0, 0, picture.width, picture.height], width, height),
    );
}

/** How far through a copy a place is, from 0 to 1, or NaN outside all. */
function shareAlong(place: number, start: number, length: number, repeats: boolean): number {
  const share = (place - start) / length;
  return repeats || Math.floor(share) === 0 ? share - Math.floor(share) : NaN;
}

/** Paints a backdrop as it lies with the camera on the level's centre. */
export function drawBackdrop(
  raster: Raster,
  area: PictureArea,
  backdrop: SceneBackdrop,
  level: Pick<Level, 'tileSize'>,
): void {
  const whole = backdrop.picture();
  if (!whole) return;
  const { scale, left, top } = area;
  const { data, width, height } = fitted(whole, backdrop.width * scale, backdrop.height * scale);
  const source = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const target = new Uint32Array(raster.data.buffer);
  const crisp = isCrisp(backdrop, whole.width, level);
  const { minX, minY } = backdropBox(backdrop);
  const columns = Float64Array.from(
    { length: area.width },
    (_, x) => width * shareAlong((left + x + 0.5) / scale, minX, backdrop.width, backdrop.repeatX),
  );
  for (let y = 0; y < area.height; y++) {
    const v = height * shareAlong((top + y + 0.5) / scale, minY, backdrop.height, backdrop.repeatY);
    for (let x = 0; v >= 0 && x < area.width; x++) {
      const u = columns[x]!;
      if (!(u >= 0)) continue;
      const pixel = crisp ? source[(v | 0) * width + (u | 0)]! : blended(source, width, height, u, v);
      paintPixel(target, y * area.width + x, pixel >>> 0, backdrop.opacity);
    }
  }
}

/** A picture of some backdrops, on a colour or on a clear ground. */
export function drawBackdrops(
  area: PictureArea,
  backdrops: SceneBackdrop[],
  level: Pick<Level, 'tileSize'>,
  color?: string,
): Raster {
  const raster = createRaster(area.width, area.height);
  if (color)
    new Uint32Array(raster.data.buffer).fill(new Uint32Array(Uint8Array.of(...channelsOf(color), 255).buffer)[0]!);
  for (const backdrop of backdrops) drawBackdrop(raster, area, backdrop, level);
  return raster;
}
