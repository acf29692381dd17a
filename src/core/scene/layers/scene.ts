import type { Bounds } from '../../base/bounds.ts';
import type { StripImage } from '../../base/png.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import type { ArtSheet } from './art-sheet.ts';
import type { Scenery } from './scenery.ts';
import type { PlacedSprite } from './sprites.ts';
import type { Stacks } from './stacks.ts';
import type { CellKind, TileSheet } from './tile-sheet.ts';

/**
 * A level, a city or a tower as the canvas draws it and as formats write it. Lengths are in cells.
 * Making one costs nothing: a layer works out its content when it is asked, and only for the area asked.
 */
export interface Scene extends Scenery {
  id: string;
  name: string;
  width: number;
  height: number;
  /** Pixels a cell, in every sheet and picture. */
  tileSize: number;
  /** From the bottom up, except that those `inFront` lie over all the others. Two of one kind never share a name. */
  layers: readonly SceneLayer[];
  markers: readonly SceneMarker[];
}

export type SceneLayer = TileLayer | StackLayer | GridLayer | PictureLayer | SpriteLayer | CollisionLayer | BodyLayer;

interface NamedLayer {
  name: string;
  /** Present in the file, but neither drawn nor solid until the game turns it on. */
  hidden?: boolean;
  /** Over the player and the markers. */
  inFront?: boolean;
  /** From 0 to 1, which is the default. */
  opacity?: number;
  /** It tells a game each cell's material, and is neither art nor collision. */
  dataOnly?: boolean;
}

export interface TileLayer extends NamedLayer {
  kind: 'tiles';
  /** Whether its tiles of a solid kind, and the shapes of tiles, stop the player. Otherwise it is only art. */
  collides?: boolean;
  /** Must be set if any cell has FLIP_DIAGONAL, which some formats must prepare for before they see a cell. */
  turnsTiles?: boolean;
  /** Moves all its tiles. Only a layer made from stacks for an export has it, so `renderScene` does not heed it. */
  offset?: [x: number, y: number];
  /** Throws an InputError if one cannot be used. */
  sheets(): readonly TileSheet[];
  /** A new array for an area of whole cells within the scene, row by row. See cells.ts. */
  cellsIn(area: Bounds): Uint32Array;
}

/** Tiles as rules and hands place them: several to a cell, of any size, shifted and see-through. */
export interface StackLayer extends NamedLayer {
  kind: 'stacks';
  /** That of its layer in the tileset. */
  id: string;
  /** Moves all its tiles. */
  offset: [x: number, y: number];
  /** All that it may use. Throws an InputError if one cannot be used. */
  sheets(): readonly ArtSheet[];
  /** Whole cells by which a tile may stick out of its own, before `offset`. */
  overhang(): number;
  /** The tiles that belong to an area of whole cells within the scene. See `eachTileOver` for those that show in it. */
  stacksIn(area: Bounds): Stacks;
}

/** What each cell is to a game, whatever it looks like. */
export interface GridLayer extends NamedLayer {
  kind: 'grid';
  /** The first is empty space, and is never solid. */
  kinds: readonly CellKind[];
  /** An index into `kinds` for each cell of the scene, row by row. Do not write to it. */
  cells(): Uint8Array;
}

export interface PictureLayer extends NamedLayer {
  kind: 'pictures';
  pictures: readonly PlacedPicture[];
}

/** Pictures that lie anywhere, at any size and angle. */
export interface SpriteLayer extends Pick<NamedLayer, 'name' | 'inFront'> {
  kind: 'sprites';
  /** Those whose boxes touch an area, from the bottom up. */
  spritesIn(area: Bounds): PlacedSprite[];
}

/** A picture small enough for a texture, with its top left corner at x, y. */
export interface PlacedPicture {
  x: number;
  y: number;
  picture: StripImage;
}

/** Outlines that stop the player and cast shadows. */
export interface CollisionLayer extends Pick<NamedLayer, 'name' | 'inFront'> {
  kind: 'collision';
  /** What a game calls them, such as "rock". */
  type: string;
  parts: readonly CollisionPart[];
}

export interface CollisionPart {
  /** Simple, and without holes. */
  polygons(): Ring[];
  /** One of the scene's pictures, which covers the polygons and which an engine may fill them with. */
  skin?: PlacedPicture;
}

/** Stretches of materials that do something to the player. */
export interface BodyLayer extends Pick<NamedLayer, 'name' | 'inFront'> {
  kind: 'bodies';
  /** An area only senses the player. A ledge is solid from above. A gate is solid until the game removes it. */
  role: 'area' | 'ledge' | 'gate';
  bodies(): Body[];
}

export interface Body {
  kind: CellKind;
  /** At least one. Simple, and without holes. */
  polygons: Ring[];
}

/** A rectangle centred on x, y, or a point when it has no width and height. */
export interface SceneMarker {
  id: string;
  type: string;
  name: string;
  color: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Offsets from x, y, for a path. It then has no width or height. */
  points?: readonly Point[];
  /** Its path is a polygon. */
  closed?: boolean;
  /** Its type's. */
  pivot?: Point;
  fields: SceneField[];
}

export type SceneField = { name: string } & (
  | { type: 'text'; value: string; kind?: 'longText' | 'color' }
  /** A place in the scene. */
  | { type: 'point'; value: Point | null }
  /** `blank` is what one of its items would be, for formats that name the type of an empty list. */
  | { type: 'list'; value: SceneField[]; blank: SceneField }
  | { type: 'integer' | 'number'; value: number }
  | { type: 'boolean'; value: boolean }
  /** The id of a marker, with the id and file stem of its scene if that is another one. */
  | { type: 'marker'; value: string | null; elsewhere?: { id: string; stem: string } }
  /** The file stem of another scene. */
  | { type: 'level'; value: string | null }
);

/** Fields as JSON would hold them. */
export function plainValues(fields: readonly SceneField[]): Record<string, unknown> {
  const plain = (field: SceneField): unknown => (field.type === 'list' ? field.value.map(plain) : field.value);
  return Object.fromEntries(fields.map((field) => [field.name, plain(field)]));
}

export function isPoint(marker: Pick<SceneMarker, 'width' | 'height'>): boolean {
  return marker.width === 0 && marker.height === 0;
}

export function layersOf<Kind extends SceneLayer['kind']>(
  { layers }: Scene,
  kind: Kind,
): Extract<SceneLayer, { kind: Kind }>[] {
  return layers.filter((layer): layer is Extract<SceneLayer, { kind: Kind }> => layer.kind === kind);
}

/** The markers, as they take their place among the layers. */
export const MARKER_LAYER = { kind: 'markers', name: 'Markers' } as const;

/** Everything in the order in which it is drawn. */
export function stackOf({ layers }: Pick<Scene, 'layers'>): (SceneLayer | typeof MARKER_LAYER)[] {
  return [...layers.filter(({ inFront }) => !inFront), MARKER_LAYER, ...layers.filter(({ inFront }) => inFront)];
}

/** The sheets of all its tile layers, once each, in the order of their first use. */
export function sheetsOf(scene: Scene): TileSheet[] {
  const sheets = layersOf(scene, 'tiles').flatMap((layer) => layer.sheets());
  return [...new Map(sheets.map((sheet) => [sheet.id, sheet])).values()];
}

export function offsetInPixels(
  { tileSize }: Scene,
  { offset = [0, 0] }: Pick<TileLayer, 'offset'>,
): [x: number, y: number] {
  return [Math.round(offset[0] * tileSize), Math.round(offset[1] * tileSize)];
}

export function picturesOf(scene: Scene): PlacedPicture[] {
  return layersOf(scene, 'pictures').flatMap(({ pictures }) => pictures);
}
