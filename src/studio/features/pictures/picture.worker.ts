import { expose, transfer } from 'comlink';
import { createPicture, type PictureFile } from '../../../core/editing/pictures/embed.ts';
import { backdropOf, greysOf, type Greys } from '../../../core/editing/pictures/greys.ts';
import type { Size } from '../../../core/editing/pictures/reference.ts';
import {
  readsStrokes,
  suggestedReading,
  tracePicture,
  tracingGrid,
  type Reading,
  type TraceSettings,
} from '../../../core/editing/pictures/trace.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { PointShape, Role } from '../../../core/project/schema/shape.ts';
import { PALETTES } from '../../../core/scene/tiling/palettes.ts';
import { decodePicture, embeddedFile, shrunk, withLongerSide } from './decode.ts';

const SHOWN_SIDE = 4096;
const PREVIEW_SIDE = 720;
/** A pen's line survives shrinking to this many pixels. */
const LINES_SIDE = 1280;
const SAMPLES_A_SQUARE = 4;
const REFERENCE_NAME = 'The reference picture';

export interface TraceSource extends Reading {
  size: Size;
  bitmap: ImageBitmap;
}

export interface TracePreview {
  bitmap: ImageBitmap;
  counts: Partial<Record<Role, number>>;
}

/** The picture being traced, with what was last made from it. */
let source: ImageBitmap;
let sampled: { side: number; greys: Greys } | undefined;
let traced: { key: string; shapes: PointShape[] } | undefined;

function pixelsOf(context: OffscreenCanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function greysWithin(side: number): Greys {
  if (sampled?.side !== side) {
    sampled = { side, greys: greysOf(pixelsOf(shrunk(source, side))) };
  }
  return sampled.greys;
}

function shapesFor(settings: TraceSettings): PointShape[] {
  const key = JSON.stringify(settings);
  if (traced?.key !== key) {
    const { width, height } = tracingGrid(settings.area);
    const side = Math.max(Math.max(width, height) * SAMPLES_A_SQUARE, readsStrokes(settings) ? LINES_SIDE : 0);
    const greys = greysWithin(side);
    traced = { key, shapes: tracePicture(greys, settings) };
  }
  return traced.shapes;
}

function drawShapes(shapes: PointShape[], area: TraceSettings['area']): ImageBitmap {
  const { width, height } = withLongerSide(area, PREVIEW_SIDE);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  const [rock, floor] = [PALETTES[0]!.rock[1]!, PALETTES[0]!.floor[3]!];
  context.fillStyle = rock;
  context.fillRect(0, 0, width, height);
  context.scale(width / area.width, height / area.height);
  context.translate(-area.left, -area.top);
  for (const { role, points } of shapes) {
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    context.fillStyle = role === 'wall' ? rock : floor;
    context.fill();
  }
  return context.canvas.transferToImageBitmap();
}

function drawGreys({ data, width, height }: Greys): Promise<ImageBitmap> {
  const pixels = new Uint32Array(data).map((grey) => 0xff000000 + grey * 0x010101);
  return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height));
}

async function openForTracing(file: PictureFile): Promise<TraceSource> {
  source = await decodePicture(file);
  const size = { width: source.width, height: source.height };
  const greys = greysWithin(LINES_SIDE);
  const bitmap = await drawGreys(greys);
  return transfer({ size, bitmap, ...suggestedReading(greys) }, [bitmap]);
}

const jobs = {
  async embed(file: PictureFile): Promise<{ picture: Picture; size: Size }> {
    const { width, height } = await decodePicture(file);
    return { picture: createPicture(file), size: { width, height } };
  },

  async show(picture: Picture | undefined): Promise<ImageBitmap> {
    const whole = await decodePicture(embeddedFile(REFERENCE_NAME, picture));
    const context = shrunk(whole, SHOWN_SIDE);
    // On their own, dark lines would be lost on the rock, and light ones on the floor.
    const grey = backdropOf(pixelsOf(shrunk(whole, PREVIEW_SIDE)));
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = `rgb(${grey} ${grey} ${grey})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    const bitmap = context.canvas.transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },

  openForTracing,

  openReferenceForTracing: (picture: Picture | undefined) => openForTracing(embeddedFile(REFERENCE_NAME, picture)),

  preview(settings: TraceSettings): TracePreview {
    const shapes = shapesFor(settings);
    const bitmap = drawShapes(shapes, settings.area);
    const counts: TracePreview['counts'] = {};
    for (const { role } of shapes) counts[role] = (counts[role] ?? 0) + 1;
    return transfer({ bitmap, counts }, [bitmap]);
  },

  /** As JSON, which the page reads several times faster than a structured clone. */
  shapes: (settings: TraceSettings): string => JSON.stringify(shapesFor(settings)),
};

export type PictureJobs = typeof jobs;

expose(jobs);
