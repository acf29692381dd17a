import { uniteBounds, type Bounds } from '../../../core/base/bounds.ts';
import type { PictureArea } from '../../../core/base/raster.ts';
import { frameAt, hasFrames } from '../../../core/scene/layers/frames.ts';
import type { Motion } from '../../../core/scene/layers/motions.ts';
import type { PictureStyle } from './picture-style.ts';
import type { Panel, Sheet } from './sheet.ts';

/** Pixels a cell. Smaller tiles are too small to be seen moving, and too many to redraw. */
const LEAST_SCALE = 4;
const LEAST_PAUSE_MS = 25;

interface Painter {
  motionsIn(areas: Bounds[]): Promise<Motion[][]>;
  /** Draws parts of a sheet, in its pixels, at the animator's time. */
  draw(areas: PictureArea[]): Promise<ImageBitmap[]>;
  /** Called when the next step is due. */
  wake(): void;
}

/** A motion, with the time until which its panel shows it right. */
type Shown = Motion & { until: number };

/** Plays animated tiles. It redraws only where a frame changes, and sleeps while none is in view. */
export class TileAnimator {
  /** Milliseconds: the moment that the picture shows. */
  time = 0;
  private readonly painter: Painter;
  private readonly shown = new WeakMap<Panel, Shown[]>();
  private stillness: MediaQueryList | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(painter: Painter) {
    this.painter = painter;
  }

  /** For panels in which other tiles may now lie. */
  forget(panels: Panel[]): void {
    for (const panel of panels) this.shown.delete(panel);
  }

  /** The work that is due, if any, for a sheet that is up to date in the `cells` in view. */
  step(style: PictureStyle, sheet: Sheet, cells: Bounds): Promise<void> | undefined {
    this.rest();
    if (!style.sheets?.some(hasFrames) || sheet.scale < LEAST_SCALE) return undefined;
    this.stillness ??= matchMedia('(prefers-reduced-motion: reduce)');
    this.stillness.onchange = () => this.painter.wake();
    if (this.stillness.matches) return undefined;
    const panels = sheet.panelsOver(cells);
    const unknown = panels.filter((panel) => !this.shown.has(panel));
    if (unknown.length > 0) return this.survey(sheet, unknown);

    const inView = (panel: Panel): Shown[] =>
      this.shown
        .get(panel)!
        .filter(
          ({ bounds: { minX, minY, maxX, maxY } }) =>
            minX < cells.maxX && maxX > cells.minX && minY < cells.maxY && maxY > cells.minY,
        );
    const next = Math.min(...panels.flatMap(inView).map(({ until }) => until));
    if (next === Infinity) return undefined;
    const now = Math.floor(performance.now());
    const wait = Math.max(next, this.time + LEAST_PAUSE_MS) - now;
    if (wait > 0) {
      this.timer = setTimeout(() => this.painter.wake(), wait);
      return undefined;
    }
    this.time = now;
    return this.advance(sheet, panels);
  }

  /** Until the next step. */
  rest(): void {
    clearTimeout(this.timer);
    if (this.stillness) this.stillness.onchange = null;
  }

  private async advance(sheet: Sheet, panels: Panel[]): Promise<void> {
    const changes = panels.flatMap((panel) => {
      const due = this.shown.get(panel)!.filter(({ until }) => until <= this.time);
      if (due.length === 0) return [];
      for (const motion of due) motion.until = frameAt(motion.frames, this.time).until;
      const stale = sheet.partOf(panel, due.map(({ bounds }) => bounds).reduce(uniteBounds));
      return { panel, area: sheet.areaFor({ stale }, 1) };
    });
    const bitmaps = await this.painter.draw(changes.map(({ area }) => area));
    changes.forEach(({ panel, area }, index) => sheet.mend(panel, area, bitmaps[index]!));
  }

  private async survey(sheet: Sheet, panels: Panel[]): Promise<void> {
    const found = await this.painter.motionsIn(panels.map((panel) => sheet.cellsOf(panel)));
    panels.forEach((panel, index) =>
      this.shown.set(
        panel,
        found[index]!.map((motion) => ({ ...motion, until: 0 })),
      ),
    );
  }
}
