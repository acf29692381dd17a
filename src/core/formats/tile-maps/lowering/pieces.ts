import { createRaster, type Raster } from '../../../base/raster.ts';
import type { Point } from '../../../project/schema/shape.ts';
import { hasTile, type TileArt } from '../../../scene/layers/art-sheet.ts';
import { drawTile, keptPicture } from '../../../scene/layers/draw-stacks.ts';
import { artAt, framesOf, type Frame } from '../../../scene/layers/frames.ts';
import type { Scene, StackLayer } from '../../../scene/layers/scene.ts';
import { eachTileOver, type StackedTile } from '../../../scene/layers/stacks.ts';
import { shapeOfTile } from '../../../scene/layers/tile-shapes.ts';
import { wholeLevel } from '../../../terrain/grid/chunks.ts';

/** The part of a placed tile that lies in one cell. */
export interface Piece {
  /** Pieces that are alike are one object, with one number. */
  number: number;
  art: TileArt;
  /** Pixels from the cell's top left to the tile's. */
  left: number;
  top: number;
  opacity: number;
  /** Whether it is all of its tile, and fills the cell just as the sheet has it. */
  isWhole: boolean;
  frames: Frame[] | undefined;
  /** The tile's collision, in pixels from the cell's top left. Only one of its pieces has it. */
  shape: Point[][] | undefined;
}

/** A layer in which nothing sticks out of its cell. */
export interface CutLayer {
  /** An index into `piles` for each cell of the scene, row by row. */
  cells: Uint32Array;
  /** Each from the bottom up. The first is empty. */
  piles: Piece[][];
  /** What is left of the layer's own, in cells. */
  offset: Point;
}

interface Spread {
  right: number;
  down: number;
  piece: Piece;
}

/** Pieces as they look together at a time. */
export function drawPieces(pieces: readonly Piece[], size: number, time: number): Raster {
  const picture = createRaster(size, size);
  for (const { art, left, top, opacity } of pieces)
    drawTile(picture, keptPicture(artAt(art, time), size), left, top, opacity);
  return picture;
}

function isBlank({ art, frames, left, top, opacity }: Piece, size: number): boolean {
  const picture = createRaster(size, size);
  for (const { tile } of frames ?? [art]) drawTile(picture, keptPicture({ ...art, tile }, size), left, top, opacity);
  return picture.data.every((byte) => byte === 0);
}

/** Cuts the tiles of a scene's layers along the edges of its cells. */
export class Cutter {
  readonly #scene: Scene;
  readonly #pieces = new Map<string, Piece | undefined>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** All that it has cut so far. */
  pieces(): Piece[] {
    return [...this.#pieces.values()].filter((piece) => piece !== undefined);
  }

  /** The layer's offset stays its own, unless that would bring into view a piece for which there is no cell. */
  cut(layer: StackLayer, offset: Point = layer.offset): CutLayer {
    const { width, height } = this.#scene;
    const shift: Point = [layer.offset[0] - offset[0], layer.offset[1] - offset[1]];
    const cells = new Uint32Array(width * height);
    // Piles form a tree, in which each leads to those with one more piece.
    const tree: { pile: Piece[]; next?: Map<Piece, number> }[] = [{ pile: [] }];
    const spreads = new WeakMap<StackedTile, Spread[]>();
    const spreadOf = (tile: StackedTile): Spread[] => this.#spread(tile, shift);
    const isInView = (place: number, length: number): boolean => place > -1 && place < length;
    let isShort = false;
    eachTileOver(this.#scene, layer, wholeLevel(this.#scene), (tile, column, row) => {
      for (const { right, down, piece } of spreads.getOrInsertComputed(tile, spreadOf)) {
        const [x, y] = [column + right, row + down];
        if (!isInView(x, width) || !isInView(y, height)) {
          isShort ||= isInView(x + offset[0], width) && isInView(y + offset[1], height);
          continue;
        }
        const under = tree[cells[y * width + x]!]!;
        let index = (under.next ??= new Map()).get(piece);
        if (index === undefined) under.next.set(piece, (index = tree.push({ pile: [...under.pile, piece] }) - 1));
        cells[y * width + x] = index;
      }
    });
    if (isShort) return this.cut(layer, [0, 0]);
    // A pile that was only a step to others is in no cell.
    const isUsed = new Uint8Array(tree.length);
    for (let at = 0; at < cells.length; at++) isUsed[cells[at]!] = 1;
    return { cells, piles: tree.map(({ pile }, index) => (isUsed[index] ? pile : [])), offset };
  }

  #spread(placed: StackedTile, shift: Point): Spread[] {
    const { sheet, tile, flips, quarter, opacity } = placed;
    const size = this.#scene.tileSize;
    const art = { sheet, tile, flips, quarter };
    const { width, height } = keptPicture(art, size);
    const [x, y] = [Math.round((placed.x + shift[0]) * size), Math.round((placed.y + shift[1]) * size)];
    const isOneCell = sheet.tileWidth === sheet.cellSize && sheet.tileHeight === sheet.cellSize;
    const isPlain = isOneCell && quarter === undefined && opacity === 1 && hasTile(sheet, tile);
    // The piece in the tile's own cell has the shape, or else the one at its bottom left.
    const [firstColumn, lastRow] = [Math.floor(x / size), Math.floor((y + height - 1) / size)];
    const [homeColumn, homeRow] = [
      x < size && x + width > 0 ? 0 : firstColumn,
      y < size && y + height > 0 ? 0 : lastRow,
    ];
    const spread: Spread[] = [];
    for (let down = Math.floor(y / size); down <= lastRow; down++) {
      for (let right = firstColumn; right * size < x + width; right++) {
        const [left, top] = [x - right * size, y - down * size];
        const isHome = right === homeColumn && down === homeRow && quarter === undefined;
        const key = [tile, flips, quarter, opacity, left, top, isHome, sheet.id].join();
        const piece = this.#pieces.getOrInsertComputed(key, () => {
          const polygons = isHome ? shapeOfTile({ ...placed, x: left / size, y: top / size }) : undefined;
          const shape = polygons?.map((polygon) =>
            polygon.map(([across, below]): Point => [across * size, below * size]),
          );
          const isWhole = isPlain && left === 0 && top === 0;
          const made = { number: this.#pieces.size, art, left, top, opacity, isWhole, frames: framesOf(art), shape };
          return isWhole || shape || !isBlank(made, size) ? made : undefined;
        });
        if (piece) spread.push({ right, down, piece });
      }
    }
    return spread;
  }
}
