import type { Drawing, Fill } from '../../../core/generators/kit/drawing.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Pixels {
  width: number;
  height: number;
}

export function paintFills(context: Context, fills: readonly Fill[]): void {
  for (const { color, opacity = 1, polygons } of fills) {
    context.beginPath();
    for (const points of polygons) {
      context.moveTo(points[0]!, points[1]!);
      for (let at = 2; at < points.length; at += 2) context.lineTo(points[at]!, points[at + 1]!);
    }
    Object.assign(context, { fillStyle: color, globalAlpha: opacity });
    context.fill();
  }
}

/** The largest size of the same proportions that fits, and its scale. */
export function fitInto(space: Pixels, { width, height }: Pixels): Pixels & { scale: number } {
  const scale = Math.min(space.width / width, space.height / height);
  return { scale, width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Sizes the context's canvas to the drawing, as large as fits the space. */
export function paintDrawing(context: Context, drawing: Drawing, space: Pixels): void {
  const { width, height } = fitInto(space, drawing);
  // Setting a size, even the same one, makes a new buffer and lays the page out again.
  if (context.canvas.width === width && context.canvas.height === height) context.reset();
  else Object.assign(context.canvas, { width, height });
  context.scale(width / drawing.width, height / drawing.height);
  paintFills(context, drawing.fills);
}
