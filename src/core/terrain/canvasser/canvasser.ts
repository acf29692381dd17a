import { cos, lerp } from '../../base/math.ts';
import { SAMPLES_A_CELL } from '../grid/lattice.ts';
import {
  BLUE,
  GREEN,
  RED,
  bitmapSource,
  type Bitmap,
  type Channel,
  type SampleArea,
  type SampleSource,
} from './source.ts';
import { blindSurvey, type Survey } from './survey.ts';

export interface CanvasserOptions {
  /** Multiplies every result. Default 1. */
  amplitude?: number;
  /** Pixels for each unit of x. Default 1. */
  scaleX?: number;
  /** Pixels for each unit of y. Default: `scaleX`. */
  scaleY?: number;
  /** What lies past the last pixel. Default `wrap`. */
  edges?: 'wrap' | 'clamp';
  /** Default `cosine`, which is flat at each pixel. Outlines traced through it look stepped, so they use `linear`. */
  blend?: 'cosine' | 'linear';
  /** Puts each pixel's value at its centre, as a canvas shows it, and not at its top left corner. Default false. */
  centered?: boolean;
}

/** The part of a 2D canvas context that a canvasser needs. */
export interface ReadableContext {
  readonly canvas: { readonly width: number; readonly height: number };
  getImageData(x: number, y: number, width: number, height: number): Bitmap;
}

/** Reads a drawing as a smooth function, the way 2D noise is read. After Chris Gauthier's canvasser. */
export class Canvasser {
  static readonly RED = RED;
  static readonly GREEN = GREEN;
  static readonly BLUE = BLUE;

  private readonly source: SampleSource;
  private readonly options: Required<CanvasserOptions>;

  constructor(source: Bitmap | SampleSource, options: CanvasserOptions = {}) {
    const { amplitude = 1, scaleX = 1, scaleY = scaleX, edges = 'wrap', blend = 'cosine', centered = false } = options;
    this.source = 'sample' in source ? source : bitmapSource(source);
    this.options = { amplitude, scaleX, scaleY, edges, blend, centered };
  }

  /** Reads what the context holds now: all of it, or an area in pixels. Later drawing does not change the result. */
  static fromContext(
    context: ReadableContext,
    options?: CanvasserOptions,
    area?: { x: number; y: number; width: number; height: number },
  ): Canvasser {
    const { x, y, width, height } = area ?? { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height };
    return new Canvasser(context.getImageData(x, y, width, height), options);
  }

  /** The channel's value at any real x and y. Negative coordinates mirror. */
  get(channel: Channel, x: number, y: number): number {
    const { source, options } = this;
    const shift = options.centered ? 0.5 : 0;
    const pixelX = options.scaleX * Math.abs(x) - shift;
    const pixelY = options.scaleY * Math.abs(y) - shift;
    const column = Math.floor(pixelX);
    const row = Math.floor(pixelY);
    const left = this.inside(column, source.width);
    const right = this.inside(column + 1, source.width);
    const top = this.inside(row, source.height);
    const bottom = this.inside(row + 1, source.height);
    const across = this.weight(pixelX - column);
    const upper = lerp(source.sample(channel, left, top), source.sample(channel, right, top), across);
    const lower = lerp(source.sample(channel, left, bottom), source.sample(channel, right, bottom), across);
    return options.amplitude * lerp(upper, lower, this.weight(pixelY - row));
  }

  /**
   * `get` at the centres of a grid of squares, `density` of them to the unit, written to `out` with rows `stride`
   * apart. Where the whole area has one value, it may return that and write nothing.
   */
  getGrid(channel: Channel, density: number, area: SampleArea, out: Float32Array, stride: number): number | undefined {
    const { source } = this;
    const inSource =
      area.column >= 0 &&
      area.row >= 0 &&
      area.column + area.columns <= source.width &&
      area.row + area.rows <= source.height;
    if (source.read && inSource && this.readsPixels(density)) return source.read(channel, area, out, stride);
    for (let row = 0; row < area.rows; row++) {
      for (let column = 0; column < area.columns; column++) {
        out[row * stride + column] = this.get(
          channel,
          (area.column + column + 0.5) / density,
          (area.row + row + 0.5) / density,
        );
      }
    }
    return undefined;
  }

  /** The red channel over one chunk of cells, for following its edges. */
  survey(chunkColumn: number, chunkRow: number): Survey {
    if (this.source.survey && this.readsPixels(SAMPLES_A_CELL)) return this.source.survey(chunkColumn, chunkRow);
    return blindSurvey(chunkColumn, chunkRow, (x, y) => this.get(RED, x, y));
  }

  /** Whether `get` on a grid of this density gives the source's own values. */
  private readsPixels(density: number): boolean {
    const { centered, scaleX, scaleY, amplitude } = this.options;
    return centered && scaleX === density && scaleY === density && amplitude === 1;
  }

  private inside(pixel: number, size: number): number {
    return this.options.edges === 'wrap' ? ((pixel % size) + size) % size : Math.max(0, Math.min(pixel, size - 1));
  }

  private weight(fraction: number): number {
    return this.options.blend === 'linear' ? fraction : (1 - cos(Math.PI * fraction)) / 2;
  }
}
