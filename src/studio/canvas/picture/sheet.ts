import { growBounds, overlapOf, uniteBounds, type Bounds } from '../../../core/base/bounds.ts';
import { clamp } from '../../../core/base/math.ts';
import type { PictureArea } from '../../../core/base/raster.ts';
import type { Size } from '../../../core/terrain/grid/chunks.ts';

/** The most pixels, and the most cells, along a panel's side: either keeps the work for one to a few milliseconds. */
const PANEL_SIDE = 256;
const LEAST_PANEL_SIDE = 16;

/** One square of a sheet. Its bounds are in the sheet's pixels. */
export interface Panel {
  bounds: Bounds;
  context?: OffscreenCanvasRenderingContext2D;
  /** What has to be drawn, or drawn again. */
  stale: Bounds | undefined;
  /** Its stale part shows the present cave, but blurred. */
  drafted: boolean;
}

function scaledOutward({ minX, minY, maxX, maxY }: Bounds, scale: number): Bounds {
  return {
    minX: Math.floor(minX * scale),
    minY: Math.floor(minY * scale),
    maxX: Math.ceil(maxX * scale),
    maxY: Math.ceil(maxY * scale),
  };
}

/** A level's picture at one scale, kept as panels for as much of it as has been in view. */
export class Sheet {
  /** Pixels a cell. */
  readonly scale: number;
  private readonly whole: Bounds;
  private readonly side: number;
  private readonly panels = new Map<number, Panel>();

  constructor({ width, height }: Size, scale: number) {
    this.scale = scale;
    this.whole = { minX: 0, minY: 0, maxX: Math.ceil(width * scale - 0.01), maxY: Math.ceil(height * scale - 0.01) };
    this.side = clamp(Math.round(PANEL_SIDE * scale), LEAST_PANEL_SIDE, PANEL_SIDE);
  }

  /** The panels over some cells, and `rings` more all round. */
  panelsOver(cells: Bounds, rings = 0): Panel[] {
    const panels: Panel[] = [];
    this.forEachPlace(growBounds(this.pixelsOf(cells), rings * this.side), (key, minX, minY) => {
      const panel = this.panels.getOrInsertComputed(key, () => {
        const bounds = overlapOf({ minX, minY, maxX: minX + this.side, maxY: minY + this.side }, this.whole);
        return { bounds, stale: bounds, drafted: false };
      });
      panels.push(panel);
    });
    return panels;
  }

  /** Frees the panels that are more than `rings` away from some cells. */
  keepAround(cells: Bounds, rings: number): void {
    const near = new Set<number>();
    this.forEachPlace(growBounds(this.pixelsOf(cells), rings * this.side), (key) => near.add(key));
    for (const key of this.panels.keys()) if (!near.has(key)) this.panels.delete(key);
  }

  markStale(cells: Bounds): void {
    for (const panel of this.panels.values()) {
      const part = this.partOf(panel, cells);
      if (part.minX >= part.maxX || part.minY >= part.maxY) continue;
      panel.stale = panel.stale ? uniteBounds(panel.stale, part) : part;
      panel.drafted = false;
    }
  }

  /** The pixels of a panel that some cells can colour. */
  partOf(panel: Panel, cells: Bounds): Bounds {
    return overlapOf(growBounds(this.pixelsOf(cells), 1), panel.bounds);
  }

  /** The whole cells that a panel shows any of. */
  cellsOf({ bounds }: Panel): Bounds {
    return scaledOutward(bounds, 1 / this.scale);
  }

  /** What to ask for to mend a panel, with `coarseness` of the sheet's pixels along each of the answer's. */
  areaFor({ stale }: Pick<Panel, 'stale'>, coarseness: number): PictureArea {
    const [left, top] = [Math.floor(stale!.minX / coarseness), Math.floor(stale!.minY / coarseness)];
    const [right, bottom] = [Math.ceil(stale!.maxX / coarseness), Math.ceil(stale!.maxY / coarseness)];
    return { scale: this.scale / coarseness, left, top, width: right - left, height: bottom - top };
  }

  mend(panel: Panel, area: PictureArea, bitmap: ImageBitmap): void {
    const { minX, minY, maxX, maxY } = panel.bounds;
    const context = (panel.context ??= new OffscreenCanvas(maxX - minX, maxY - minY).getContext('2d')!);
    const coarseness = Math.round(this.scale / area.scale);
    const [left, top] = [area.left * coarseness - minX, area.top * coarseness - minY];
    const box = [left, top, area.width * coarseness, area.height * coarseness] as const;
    context.clearRect(...box);
    context.drawImage(bitmap, ...box);
    bitmap.close();
    panel.drafted = coarseness > 1;
    if (!panel.drafted) panel.stale = undefined;
  }

  /** Draws what there is of some cells, at `scale`, with the level's top left at the context's origin. With `replaces`, nothing shows through it. */
  draw(context: CanvasRenderingContext2D, cells: Bounds, scale: number, replaces = false): void {
    const snap = (pixel: number): number => Math.round((pixel * scale) / this.scale);
    for (const { bounds, context: panel } of this.panels.values()) {
      const { minX, minY, maxX, maxY } = overlapOf(bounds, this.pixelsOf(cells));
      if (!panel || minX >= maxX || minY >= maxY) continue;
      const [left, top] = [snap(bounds.minX), snap(bounds.minY)];
      const box = [left, top, snap(bounds.maxX) - left, snap(bounds.maxY) - top] as const;
      if (replaces) context.clearRect(...box);
      context.drawImage(panel.canvas, ...box);
    }
  }

  private pixelsOf(cells: Bounds): Bounds {
    return scaledOutward(cells, this.scale);
  }

  private forEachPlace(pixels: Bounds, visit: (key: number, minX: number, minY: number) => void): void {
    const { side, whole } = this;
    const { minX, minY, maxX, maxY } = overlapOf(pixels, whole);
    for (let y = minY - (minY % side); y < maxY; y += side) {
      for (let x = minX - (minX % side); x < maxX; x += side) visit(y * whole.maxX + x, x, y);
    }
  }
}
