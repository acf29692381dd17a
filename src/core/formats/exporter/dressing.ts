// A scene's props, lights, backdrops and labels, as the formats for games take them.
import { rasterPicture } from '../../base/png.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { drawBackdrops } from '../../scene/backdrops/draw-backdrops.ts';
import { layersOf, type Scene, type SpriteLayer } from '../../scene/layers/scene.ts';
import type { Light, SceneBackdrop } from '../../scene/layers/scenery.ts';
import { drawSprite, type PlacedSprite, type SpriteArt } from '../../scene/layers/sprites.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { pngFile, type ExportFile, type Note } from './file.ts';
import { uuid } from './identity.ts';
import { fileStem } from './names.ts';

/** A picture with a file of its own. */
export interface NamedPicture {
  file: ExportFile;
  width: number;
  height: number;
}

export type Colouring = Partial<Pick<PlacedSprite, 'tint' | 'opacity'>>;

const props = new WeakMap<SpriteLayer, PlacedSprite[]>();

/** Of one layer, or of all. The first call bakes the level. */
export function propsOf(scene: Scene, layer?: SpriteLayer): PlacedSprite[] {
  if (!layer) return layersOf(scene, 'sprites').flatMap((each) => propsOf(scene, each));
  return props.getOrInsertComputed(layer, () => layer.spritesIn(wholeLevel(scene)));
}

export function lightsOf(scene: Scene): Light[] {
  return scene.lighting?.lightsIn(wholeLevel(scene)) ?? [];
}

/** Readable, and unlike any other whatever the user has called things. */
function pictureName(name: string, kind: string, ...identity: unknown[]): string {
  return `${fileStem(name.slice(0, 36))}-${uuid(...identity.map(String)).slice(0, 6)}.${kind}.png`;
}

function named(name: string, raster: Raster): NamedPicture {
  return { file: pngFile(name, rasterPicture(raster)), width: raster.width, height: raster.height };
}

function coloured(art: SpriteArt, plain: Raster, { tint, opacity = 1 }: Colouring): Raster {
  if (tint === undefined && opacity === 1) return plain;
  const { width, height } = plain;
  const raster = createRaster(width, height);
  const inPixels = { ...art, width, height, isCrisp: true, marks: undefined, picture: () => plain };
  const place = { x: width / 2, y: height / 2, width, height, rotation: 0, flipX: false, flipY: false };
  const sprite = { id: '', art: inPixels, ...place, tint, opacity, blocks: false };
  drawSprite(raster, { scale: 1, left: 0, top: 0, width, height }, sprite);
  return raster;
}

const spritePictures = new WeakMap<SpriteArt, Map<string, NamedPicture>>();

/** The same object for the same question. A format that cannot colour an object asks for a coloured picture. */
export function spritePicture(art: SpriteArt, tileSize: number, colouring: Colouring = {}): NamedPicture {
  const { tint, opacity = 1 } = colouring;
  return spritePictures
    .getOrInsertComputed(art, () => new Map())
    .getOrInsertComputed(`${tileSize} ${tint} ${opacity}`, (key) =>
      named(pictureName(art.name, 'sprite', art.id, key), coloured(art, art.picture(tileSize), colouring)),
    );
}

/** Those that have a picture. */
export function backdropsOf({ backdrops = [] }: Scene): SceneBackdrop[] {
  return backdrops.filter((backdrop) => backdrop.picture());
}

export function noteLostBackdrops({ name, backdrops = [] }: Scene, note: Note): void {
  for (const backdrop of backdrops.filter((each) => !each.picture()))
    note(`The picture of the backdrop “${backdrop.name}” in “${name}” is missing or damaged, so it is left out.`);
}

/** As the project holds it. */
export function backdropPicture(backdrop: SceneBackdrop): NamedPicture {
  return named(pictureName('Backdrop', 'backdrop', backdrop.pictureId), backdrop.picture()!);
}

/** Backdrops drawn at the scene's scale, over `width` by `height` cells from its top left. */
export function drawnBackdrops(
  scene: Scene,
  name: string,
  backdrops: SceneBackdrop[],
  size: Pick<Scene, 'width' | 'height'>,
): NamedPicture {
  const scale = scene.tileSize;
  const pixels = (cells: number): number => Math.max(1, Math.round(cells * scale));
  const [width, height] = [pixels(size.width), pixels(size.height)];
  const strip = (top: number, rows: number): Raster =>
    drawBackdrops({ scale, left: 0, top, width, height: rows }, backdrops, scene);
  return { file: pngFile(name, { width, height, strip }, scene.id), width, height };
}

/** One copy at the size that it has in the scene, for a format that cannot scale it. */
export function scaledBackdrop(scene: Scene, backdrop: SceneBackdrop): NamedPicture {
  const { id, name, width, height } = backdrop;
  const atOrigin = { ...backdrop, x: width / 2, y: height / 2, opacity: 1, repeatX: true, repeatY: true };
  return drawnBackdrops(scene, pictureName(name, 'backdrop', scene.id, id), [atOrigin], backdrop);
}

/** Each name once. */
export function distinctFiles(files: readonly ExportFile[]): ExportFile[] {
  return [...new Map(files.map((file) => [file.name, file])).values()];
}
