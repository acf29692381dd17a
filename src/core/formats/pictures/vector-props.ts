import { inBase64 } from '../../base/bytes.ts';
import { channelsOf } from '../../base/color.ts';
import { rasterPicture } from '../../base/png.ts';
import { pathElement } from '../../base/svg.ts';
import { element, openTag } from '../../base/xml.ts';
import type { Look } from '../../project/schema/project.ts';
import { propLayers } from '../../scene/dressing/prop-layers.ts';
import type { Mark, PlacedSprite, SpriteArt } from '../../scene/layers/sprites.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { embeddedPng, rounded } from '../exporter/file.ts';
import type { ExportedLevel } from '../exporter/format.ts';

function markElement({ lines, color, opacity, width }: Mark): string {
  const shared = { opacity: opacity < 1 ? rounded(opacity) : undefined };
  if (width === undefined) return pathElement(lines, 'closed', { ...shared, fill: color });
  return pathElement(lines, 'open', { ...shared, fill: 'none', stroke: color, 'stroke-width': rounded(width) });
}

function* artDefinition(id: string, art: SpriteArt): Generator<string> {
  const { marks, width, height, isCrisp } = art;
  if (marks) return yield element('g', { id, 'stroke-linecap': 'round' }, marks.map(markElement));
  const style = isCrisp ? 'image-rendering:pixelated' : undefined;
  const box = { id, x: -width / 2, y: -height / 2, width, height, preserveAspectRatio: 'none', style };
  yield `${openTag('image', box).slice(0, -1)} xlink:href="data:image/png;base64,`;
  yield* inBase64(embeddedPng(`The sprite “${art.name}”`, rasterPicture(art.picture(1))).chunks());
  yield '"/>\n';
}

function tintFilter(id: string, tint: string): string {
  const [red, green, blue] = channelsOf(tint).map((channel) => rounded(channel / 255));
  const values = `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`;
  const region = { x: -0.5, y: -0.5, width: 2, height: 2 };
  return element('filter', { id, ...region, 'color-interpolation-filters': 'sRGB' }, [
    element('feColorMatrix', { values }),
  ]);
}

/** Writes sprites as SVG. Each art and tint is defined once, just before its first use. */
export class SpriteWriter {
  readonly #prefix: string;
  readonly #ids = new Map<SpriteArt | string, string>();

  /** Every id that it makes starts with `prefix`. */
  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  *elements(sprite: PlacedSprite): Generator<string> {
    const { art, tint, x, y, rotation, opacity } = sprite;
    const artId = yield* this.#defined(art, (id) => artDefinition(id, art));
    const tintId = tint && (yield* this.#defined(tint, (id) => [tintFilter(id, tint)]));
    const across = rounded(((sprite.flipX ? -1 : 1) * sprite.width) / art.width);
    const down = rounded(((sprite.flipY ? -1 : 1) * sprite.height) / art.height);
    yield element('use', {
      'xlink:href': `#${artId}`,
      transform: `translate(${x} ${y}) rotate(${rotation}) scale(${across} ${down})`,
      filter: tintId && `url(#${tintId})`,
      opacity: opacity < 1 ? opacity : undefined,
    });
  }

  *#defined(key: SpriteArt | string, define: (id: string) => Iterable<string>): Generator<string, string> {
    if (!this.#ids.has(key)) {
      this.#ids.set(key, `${this.#prefix}-${this.#ids.size + 1}`);
      yield '<defs>\n';
      yield* define(this.#ids.get(key)!);
      yield '</defs>\n';
    }
    return this.#ids.get(key)!;
  }
}

export function* vectorProps(exported: ExportedLevel, look: Look): Generator<string> {
  const writer = new SpriteWriter('prop');
  for (const layer of propLayers(exported, look)) {
    yield `${openTag('g', { id: layer.inFront ? 'front-props' : 'props' })}\n`;
    for (const sprite of layer.spritesIn(wholeLevel(exported.level))) yield* writer.elements(sprite);
    yield '</g>\n';
  }
}
