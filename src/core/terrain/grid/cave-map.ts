/** x0, y0, x1, y1… in cells, to a thousandth. The first point is not repeated. */
export type Ring = Float64Array;

/** One connected open space. On screen the outline runs clockwise and the holes anticlockwise. */
export interface Region {
  outline: Ring;
  holes: Ring[];
}

export interface TileGrid {
  width: number;
  height: number;
  /** Row-major: 1 for rock, 0 for open. */
  tiles: Uint8Array;
}

export interface CaveMap extends TileGrid {
  regions: Region[];
}

export interface MaterialGrid {
  /** Names. The first two are `floor` and `rock`. */
  materials: string[];
  /** Row-major: each cell's material, as a place in `materials`. */
  cells: Uint8Array;
}

export interface BakedCave extends CaveMap, MaterialGrid {}
