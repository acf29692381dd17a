import { direction } from '../../base/math.ts';
import type { TurnedBox } from '../../project/props.ts';
import { backdropBox } from '../../scene/backdrops/backdrops.ts';
import { FLIP_X, FLIP_Y } from '../../scene/layers/cells.ts';
import type { Scene } from '../../scene/layers/scene.ts';
import type { Light, SceneBackdrop, SceneLabel } from '../../scene/layers/scenery.ts';
import type { PlacedSprite } from '../../scene/layers/sprites.ts';
import { labelMarker } from '../exporter/dressing-markers.ts';
import { backdropsOf, propsOf, scaledBackdrop, spritePicture } from '../exporter/dressing.ts';
import { rounded, type ExportFile, type Note } from '../exporter/file.ts';
import { KARST_ID } from '../exporter/identity.ts';
import { uniqueNames } from '../exporter/names.ts';
import type { LayerContent, TiledObject, TiledProperty, TiledTileset } from './tiled-types.ts';

type Unnumbered = Omit<TiledObject, 'id'>;

/** Tiled cuts text off at its box, and its font is not Karst's. */
const TEXT_ROOM = 1.7;

/** Tiled writes the opacity first. */
export function colorProperty(name: string, color: string): TiledProperty {
  return { name, type: 'color', value: color.replace('#', '#ff') };
}

function ownId(id: string): TiledProperty {
  return { name: KARST_ID, type: 'string', value: id };
}

/** Tiled turns a tile about its bottom left corner, and anything else about its top left. */
function placed(box: TurnedBox, corner: 'top' | 'bottom', tileSize: number): Omit<Unnumbered, 'name' | 'type'> {
  const { x, y, width, height, rotation } = box;
  const [c, s] = direction(rotation);
  const [across, down] = [-width / 2, corner === 'top' ? -height / 2 : height / 2];
  return {
    x: rounded((x + across * c - down * s) * tileSize),
    y: rounded((y + across * s + down * c) * tileSize),
    width: rounded(width * tileSize),
    height: rounded(height * tileSize),
    rotation: rounded(rotation),
    visible: true,
  };
}

/** One tile each, since loaders know those better than collections. Tiled cannot tint an object, so a tint is a picture. */
export function spriteTilesets(scene: Scene, earlier: readonly TiledTileset[]): TiledTileset[] {
  const pictures = [
    ...new Map(propsOf(scene).map((prop) => [spritePicture(prop.art, scene.tileSize, prop), prop.art.name])),
  ];
  const names = uniqueNames([...earlier.map(({ name }) => name), ...pictures.map(([, name]) => name)], ' ');
  const first = earlier.reduce((count, { tilecount }) => count + tilecount, 1);
  return pictures.map(([{ file, width, height }], index) => ({
    firstgid: first + index,
    name: names[earlier.length + index]!,
    tilewidth: width,
    tileheight: height,
    tilecount: 1,
    columns: 1,
    margin: 0,
    spacing: 0,
    image: file.name,
    imagewidth: width,
    imageheight: height,
    tiles: [],
    wangsets: [],
  }));
}

/** `tileIds` are by the names of pictures. */
export function propObject(prop: PlacedSprite, tileSize: number, tileIds: ReadonlyMap<string, number>): Unnumbered {
  const tile = tileIds.get(spritePicture(prop.art, tileSize, prop).file.name)!;
  return {
    name: prop.art.name,
    type: 'prop',
    gid: (tile | (prop.flipX ? FLIP_X : 0) | (prop.flipY ? FLIP_Y : 0)) >>> 0,
    ...placed(prop, 'bottom', tileSize),
    properties: [{ name: 'blocks', type: 'bool', value: prop.blocks }, ownId(prop.id)],
  };
}

export function lightObject({ id, x, y, radius, color, strength, source }: Light, tileSize: number): Unnumbered {
  return {
    name: source,
    type: 'point_light',
    ...placed({ x, y, width: 0, height: 0, rotation: 0 }, 'top', tileSize),
    point: true,
    properties: [
      { name: 'radius', type: 'float', value: rounded(radius * tileSize) },
      colorProperty('color', color),
      { name: 'strength', type: 'float', value: rounded(strength) },
      ownId(id),
    ],
  };
}

export function labelObject(label: SceneLabel, tileSize: number): Unnumbered {
  const { x, y, width, height } = labelMarker(label);
  const { rotation, align, color } = label;
  // The room is added on the side that the text does not keep to.
  const shift = ({ left: 1, center: 0, right: -1 }[align] * width * (TEXT_ROOM - 1)) / 2;
  const [c, s] = direction(rotation);
  const box = { x: x + shift * c, y: y + shift * s, width: width * TEXT_ROOM, height: height * TEXT_ROOM, rotation };
  const pixelsize = Math.max(1, Math.round(label.size * tileSize));
  return {
    name: '',
    type: 'label',
    ...placed(box, 'top', tileSize),
    text: { text: label.lines.join('\n'), fontfamily: 'sans-serif', pixelsize, color, halign: align, valign: 'center' },
    properties: [ownId(label.id)],
  };
}

export function backdropContent(scene: Scene, backdrop: SceneBackdrop): LayerContent {
  const { file, width, height } = scaledBackdrop(scene, backdrop);
  const { minX, minY } = backdropBox(backdrop);
  return {
    type: 'imagelayer',
    image: file.name,
    imagewidth: width,
    imageheight: height,
    offsetx: rounded(minX * scene.tileSize),
    offsety: rounded(minY * scene.tileSize),
    parallaxx: backdrop.parallaxX,
    parallaxy: backdrop.parallaxY,
    repeatx: backdrop.repeatX,
    repeaty: backdrop.repeatY,
  };
}

export function noteUnlit({ name, lighting }: Scene, note: Note): void {
  if (lighting)
    note(`Tiled draws no light, so the lights of “${name}” are points, and its ambient light is a property.`);
}

export function dressingFiles(scene: Scene): ExportFile[] {
  return [
    ...propsOf(scene).map((prop) => spritePicture(prop.art, scene.tileSize, prop).file),
    ...backdropsOf(scene).map((backdrop) => scaledBackdrop(scene, backdrop).file),
  ];
}
