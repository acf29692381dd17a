import { shallow } from 'zustand/shallow';
import { growBounds, type Bounds } from '../../../core/base/bounds.ts';
import type { PictureArea } from '../../../core/base/raster.ts';
import type { BuiltLevel } from '../../../core/project/schema/project.ts';
import { LOOK_REACH } from '../../../core/scene/looks/sampling/shader.ts';
import { stoneColors } from '../../../core/scene/tiling/palettes.ts';
import { notifyError } from '../../state/notify.ts';
import { styleIdentity, styleUpdate, type PictureStyle } from './picture-style.ts';
import { Sheet, type Panel } from './sheet.ts';
import { createPictureWorker } from './start-picture-worker.ts';
import { TileAnimator } from './tile-animator.ts';

/** About a frame's work. An edit that changes more is shown blurred first, so that it keeps up with the pointer. */
const PIXELS_A_STEP = 200_000;
/** Drawing panels for the first time also bakes them. */
const PANELS_A_STEP = 2;
/** Panels around the view that are drawn ahead of a pan, and that are kept after one. */
const RINGS_AHEAD = 1;
const RINGS_KEPT = 4;
/** While the zoom changes, the sheets at hand are stretched. */
const ZOOM_REST_MS = 90;
/** The sketch is a quick picture that shows where the sharp one is not ready. It has at most this share of the scale. */
const SKETCH_SCALE = 1 / 3;
const OUTDATED_SHEETS_KEPT = 2;

export interface Sight {
  level: BuiltLevel;
  style: PictureStyle;
  /** The cells in view, and device pixels a cell. */
  cells: Bounds;
  scale: number;
}

const isSameGround = (a: BuiltLevel, b: BuiltLevel): boolean =>
  a.id === b.id && a.width === b.width && a.height === b.height;
const isBlank = (panel: Panel): boolean => !panel.context;
const isStale = (panel: Panel): boolean => panel.stale !== undefined;
const showsTheOldCave = (panel: Panel): boolean => !isBlank(panel) && isStale(panel) && !panel.drafted;

/** Keeps a picture of what is in view up to date. One request is out at a time, so a late answer never replaces a newer. */
export class LivePicture {
  private readonly worker = createPictureWorker();
  private readonly animator = new TileAnimator({
    motionsIn: (areas) => {
      const { style } = this.sight!;
      return this.worker.call(this.marked!, (remote, update) =>
        remote.motions(update, styleUpdate(remote, style), areas),
      );
    },
    draw: (areas) => this.drawAreas(areas),
    wake: () => this.work(),
  });
  private readonly onChange: (busy: boolean) => void;
  private sight: Sight | undefined;
  /** The level that the sheets' stale marks are right for. */
  private marked: BuiltLevel | undefined;
  private sheet!: Sheet;
  private sketch!: Sheet;
  /** From before a zoom or a change of style, oldest first. */
  private outdated: Sheet[] = [];
  private zoomTimer: ReturnType<typeof setTimeout> | undefined;
  private working = false;

  constructor(onChange: (busy: boolean) => void) {
    this.onChange = onChange;
  }

  show(sight: Sight): void {
    const before = this.sight;
    const { level, style, scale } = sight;
    this.sight = sight;
    const sameGround = before && isSameGround(before.level, level);
    if (!sameGround || !shallow(styleIdentity(before.level, before.style), styleIdentity(level, style))) {
      this.outdated = sameGround ? [this.sheet] : [];
      this.sheet = new Sheet(level, scale);
      this.sketch = new Sheet(level, sketchScale(scale));
    } else if (scale !== before.scale) {
      clearTimeout(this.zoomTimer);
      this.zoomTimer = setTimeout(() => this.sharpen(), ZOOM_REST_MS);
    }
    this.work();
  }

  /** Draws in device pixels, with the view's top left at the context's origin. It leaves the origin and the path at the level's. */
  draw(context: CanvasRenderingContext2D): void {
    if (!this.sight) return;
    const { level, style, cells, scale } = this.sight;
    context.translate(Math.round(-cells.minX * scale), Math.round(-cells.minY * scale));
    context.beginPath();
    context.rect(0, 0, Math.round(level.width * scale), Math.round(level.height * scale));
    context.clip();
    const isUnready = this.sheet.scale !== scale || this.sheet.panelsOver(cells).some(isBlank);
    const hasStandIns = isUnready && style.only !== 'front';
    if (hasStandIns) {
      context.fillStyle = style.look === 'ink' && style.view === 'cave' ? 'white' : stoneColors(level.tileset).deepRock;
      context.fill();
      for (const sheet of [this.sketch, ...this.outdated]) sheet.draw(context, cells, scale, true);
    }
    this.sheet.draw(context, cells, scale, hasStandIns);
  }

  stop(): void {
    clearTimeout(this.zoomTimer);
    this.animator.rest();
    this.worker.stop();
  }

  private sharpen(): void {
    const { level, scale } = this.sight!;
    if (scale !== this.sheet.scale) {
      this.outdated = [...this.outdated, this.sheet].slice(-OUTDATED_SHEETS_KEPT);
      this.sheet = new Sheet(level, scale);
    }
    this.work();
  }

  private work(): void {
    const { cells, scale, level } = this.sight!;
    this.onChange(level !== this.marked || scale !== this.sheet.scale || this.sheet.panelsOver(cells).some(isStale));
    if (this.working) return;
    const step = level === this.marked ? this.nextDrawing() : this.followEdit(level);
    if (!step) return;
    this.working = true;
    step.then(
      () => {
        this.working = false;
        this.work();
      },
      (error: Error) => {
        this.working = false;
        this.marked = undefined;
        notifyError(new Error(`The cave could not be drawn: ${error.message}`, { cause: error }));
      },
    );
  }

  private async followEdit(level: BuiltLevel): Promise<void> {
    const { style } = this.sight!;
    const changed = await this.worker.call(level, (remote, update) =>
      remote.update(update, styleUpdate(remote, style)),
    );
    if (changed.length > 0 && this.marked?.id === level.id) this.outdated = [];
    this.marked = level;
    for (const area of changed) {
      for (const sheet of [this.sheet, this.sketch]) sheet.markStale(growBounds(area, LOOK_REACH));
    }
    if (!isSameGround(level, this.sight!.level)) return;
    // Drawing comes before the next edit, or a steady drag would never be seen.
    const { cells } = this.sight!;
    const old = this.sheet.panelsOver(cells).filter(showsTheOldCave);
    if (old.length > 0) await this.drawEdit(old);
    else await this.nextDrawing();
  }

  private drawEdit(panels: Panel[]): Promise<void> {
    const pixels = panels.reduce(
      (sum, { stale }) => sum + (stale!.maxX - stale!.minX) * (stale!.maxY - stale!.minY),
      0,
    );
    return this.drawPanels(this.sheet, panels, Math.ceil(Math.sqrt(pixels / PIXELS_A_STEP)));
  }

  private nextDrawing(): Promise<void> | undefined {
    const { level, cells, scale } = this.sight!;
    const inView = scale === this.sheet.scale ? this.sheet.panelsOver(cells) : undefined;
    if (!inView || inView.some(isBlank)) {
      if (this.sketch.scale !== sketchScale(scale)) {
        this.outdated = [this.sketch, ...this.outdated.slice(1 - OUTDATED_SHEETS_KEPT)];
        this.sketch = new Sheet(level, sketchScale(scale));
      }
      const quick = this.drawSome(this.sketch, this.sketch.panelsOver(cells));
      if (quick || !inView) return quick;
    } else {
      this.outdated = [];
    }
    return (
      this.drawSome(this.sheet, inView) ??
      this.drawSome(this.sheet, this.sheet.panelsOver(cells, RINGS_AHEAD)) ??
      this.animator.step(this.sight!.style, this.sheet, cells)
    );
  }

  private drawSome(sheet: Sheet, panels: Panel[]): Promise<void> | undefined {
    const stale = panels.filter(isStale).slice(0, PANELS_A_STEP);
    if (stale.length === 0) return undefined;
    sheet.keepAround(this.sight!.cells, RINGS_KEPT);
    return this.drawPanels(sheet, stale, 1);
  }

  private async drawPanels(sheet: Sheet, panels: Panel[], coarseness: number): Promise<void> {
    this.animator.forget(panels);
    const areas = panels.map((panel) => sheet.areaFor(panel, coarseness));
    const bitmaps = await this.drawAreas(areas);
    panels.forEach((panel, index) => sheet.mend(panel, areas[index]!, bitmaps[index]!));
  }

  private drawAreas(areas: PictureArea[]): Promise<ImageBitmap[]> {
    const { style } = this.sight!;
    return this.worker.call(this.marked!, (remote, update) =>
      remote.draw(update, styleUpdate(remote, style), areas, this.animator.time),
    );
  }
}

/** A power of two, so that one sketch serves a stretch of zooming. */
function sketchScale(scale: number): number {
  return 2 ** Math.floor(Math.log2(scale * SKETCH_SCALE));
}
