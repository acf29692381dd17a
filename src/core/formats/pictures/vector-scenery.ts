import { inBase64 } from '../../base/bytes.ts';
import { createRaster } from '../../base/raster.ts';
import { element } from '../../base/xml.ts';
import { hasClearAir, isDark } from '../../project/scenery.ts';
import { backdropBox, backgroundOf, isCrisp, sceneBackdrops } from '../../scene/backdrops/backdrops.ts';
import { LightMap } from '../../scene/lighting/light-map.ts';
import { embeddedPng } from '../exporter/file.ts';
import type { ExportedLevel, ExportJob } from '../exporter/format.ts';

/** Light is soft, so a picture of it needs few pixels: this many a cell, or fewer in a large level. */
const LIGHT_SCALE = 8;
const LIGHT_SIDE = 4096;

/** Each of the two blends reads one range of the gain, and leaves the picture alone in the other. */
const LIGHT_BLENDS = [
  { id: 'darkness', mode: 'multiply', shade: (gain: number) => gain },
  { id: 'brightness', mode: 'color-dodge', shade: (gain: number) => 1 - 1 / Math.max(gain, 1) },
];

/** What lies behind a level's clear air, or in front of the level. */
export function backdropElements(
  { project }: ExportJob,
  { level, pictureOf }: ExportedLevel,
  inFront: boolean,
): string[] {
  const whole = { width: level.width, height: level.height };
  if (!inFront && !hasClearAir(level)) return [];
  const pictures = sceneBackdrops(level, pictureOf).flatMap((backdrop, place) => {
    const picture = backdrop.inFront === inFront && backdrop.picture();
    if (!picture) return [];
    const { width, height, repeatX, repeatY, opacity } = backdrop;
    const { minX: x, minY: y } = backdropBox(backdrop);
    const { data } = project.pictures.find(({ id }) => id === backdrop.pictureId)!;
    const image = element('image', {
      width,
      height,
      preserveAspectRatio: 'none',
      style: isCrisp(backdrop, picture.width, level) ? 'image-rendering:pixelated' : undefined,
      'xlink:href': `data:image/png;base64,${data}`,
    });
    const id = `backdrop-${place}`;
    return [
      element('pattern', { id, x, y, width, height, patternUnits: 'userSpaceOnUse' }, [image]),
      element('rect', {
        ...(repeatX ? { width: whole.width } : { x, width }),
        ...(repeatY ? { height: whole.height } : { y, height }),
        fill: `url(#${id})`,
        opacity,
      }),
    ];
  });
  return inFront ? pictures : [element('rect', { ...whole, fill: backgroundOf(level) }), ...pictures];
}

/** A dark level's light, as pictures that blend with the vectors under them. */
export function* lightElements(exported: ExportedLevel): Generator<string> {
  const { level } = exported;
  if (!isDark(level)) return;
  const scale = Math.min(LIGHT_SCALE, Math.floor(LIGHT_SIDE / Math.max(level.width, level.height)));
  const width = level.width * scale;
  for (const { id, mode, shade } of LIGHT_BLENDS) {
    const file = embeddedPng(`The light of “${level.name}”`, {
      width,
      height: level.height * scale,
      opaque: true,
      strip(top, height) {
        const raster = createRaster(width, height);
        new LightMap(exported, 'smooth', { scale, left: 0, top, width, height }).eachRow((row, gains) => {
          for (let at = 0; at < width * 4; at++)
            raster.data[row * width * 4 + at] = at % 4 === 3 ? 255 : 255 * shade(gains[at - (at >> 2)]!);
        });
        return raster;
      },
    });
    yield `<image id="${id}" width="${level.width}" height="${level.height}" style="mix-blend-mode:${mode}" xlink:href="data:image/png;base64,`;
    yield* inBase64(file.chunks());
    yield '"/>\n';
  }
}
