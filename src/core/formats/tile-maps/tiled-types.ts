// A map in Tiled's own terms and key names. TMJ and TMX are two spellings of it.

export interface TiledProperty {
  name: string;
  type: 'string' | 'int' | 'float' | 'bool' | 'object' | 'file' | 'color';
  value: string | number | boolean;
}

export interface TiledObject {
  id: number;
  name: string;
  type: string;
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
  visible: true;
  /** A tile, with its flips. */
  gid?: number;
  text?: { text: string; fontfamily: string; pixelsize: number; color: string; halign: string; valign: string };
  point?: true;
  polygon?: { x: number; y: number }[];
  polyline?: { x: number; y: number }[];
  properties?: TiledProperty[];
}

export type TiledLayer = {
  id: number;
  name: string;
  x: 0;
  y: 0;
  opacity: number;
  visible: boolean;
  properties?: TiledProperty[];
} & LayerContent;
export type LayerContent =
  | { type: 'tilelayer'; width: number; height: number; data: Uint32Array; offsetx?: number; offsety?: number }
  | {
      type: 'imagelayer';
      image: string;
      imagewidth: number;
      imageheight: number;
      offsetx: number;
      offsety: number;
      parallaxx?: number;
      parallaxy?: number;
      repeatx?: boolean;
      repeaty?: boolean;
    }
  | { type: 'objectgroup'; draworder: 'topdown' | 'index'; objects: TiledObject[] };

export interface TiledWangSet {
  name: string;
  type: 'mixed';
  tile: number;
  colors: { name: string; color: string; tile: number; probability: 1 }[];
  wangtiles: { tileid: number; wangid: number[] }[];
}

export interface TiledTile {
  id: number;
  type?: string;
  properties?: TiledProperty[];
  objectgroup?: { objects: TiledObject[] };
  animation?: { tileid: number; duration: number }[];
}

export interface TiledTileset {
  firstgid: number;
  name: string;
  tilewidth: number;
  tileheight: number;
  tilecount: number;
  columns: number;
  margin: number;
  spacing: number;
  image: string;
  imagewidth: number;
  imageheight: number;
  tiles: TiledTile[];
  wangsets: TiledWangSet[];
}

export interface TiledMap {
  version: '1.8';
  orientation: 'orthogonal';
  renderorder: 'right-down';
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  backgroundcolor?: string;
  parallaxoriginx?: number;
  parallaxoriginy?: number;
  properties?: TiledProperty[];
  nextlayerid: number;
  nextobjectid: number;
  tilesets: TiledTileset[];
  layers: TiledLayer[];
}
