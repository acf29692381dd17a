import { hexOf } from '../../base/color.ts';
import { hash } from '../../base/hash.ts';
import { lerp, saturate } from '../../base/math.ts';
import { pathElement } from '../../base/svg.ts';
import { element, type Attributes } from '../../base/xml.ts';
import type { Scheme } from '../../scene/looks/materials/scheme.ts';
import { INK, PAPER } from '../../scene/looks/sampling/shader.ts';
import type { Tones } from '../../scene/looks/sampling/spot.ts';

/** Cells after which a pattern repeats. */
const REPEAT = 6;

/** Writes the SVG of one material, in cells. Its outline is defined beforehand, as the path `id`. */
export class Pen {
  readonly id: string;
  readonly isSide: boolean;
  readonly isInk: boolean;
  readonly tones: Tones;
  /** The colour of joints and outlines. */
  readonly line: string;
  private readonly wash: number;
  private definitions = 0;

  constructor(id: string, scheme: Scheme, material: number) {
    this.id = id;
    this.isSide = scheme.isSide;
    this.isInk = scheme.look === 'ink';
    this.tones = scheme.tones(material);
    this.wash = scheme.art(material)?.wash ?? 0;
    this.line = this.isInk ? hexOf([INK, INK, INK]) : this.tone(0.3);
  }

  /** As `Spot.paint` takes it: 0 is the material's deepest shadow, 1 its colour and 2 its highlight. In Ink, a wash. */
  tone(tone: number): string {
    const { dark, plain, bright } = this.tones;
    if (this.isInk) return hexOf(plain.map((part) => lerp(PAPER, part, saturate(this.wash * (2 - tone)))));
    return hexOf(plain.map((part, at) => lerp(part, (tone < 1 ? dark : bright)[at]!, Math.abs(tone - 1))));
  }

  area(fill: string, attributes: Attributes = {}): string {
    return element('use', { 'xlink:href': `#${this.id}`, fill, ...attributes });
  }

  /** A band that reaches to both sides of the material's outline. */
  edge(color: string, reach: number, opacity?: number): string {
    return this.area('none', { stroke: color, 'stroke-width': reach * 2, 'stroke-opacity': opacity });
  }

  strokes(lines: number[][], color: string, width: number, opacity?: number): string {
    return pathElement(lines, 'open', {
      fill: 'none',
      stroke: color,
      'stroke-width': width,
      'stroke-opacity': opacity,
    });
  }

  /** The material's area, filled with a repeating tile. */
  tiled(tile: string[], width = REPEAT, height = width): string {
    const id = this.nextId();
    return element('pattern', { id, width, height, patternUnits: 'userSpaceOnUse' }, tile) + this.area(`url(#${id})`);
  }

  /** The band of the material that is within `depth` of its top. */
  top(color: string, depth: number): string {
    const id = this.nextId();
    const mask = element('mask', { id }, [this.area('#ffffff'), this.area('#000000', { y: depth })]);
    return mask + this.area(color, { mask: `url(#${id})` });
  }

  /** Blocks of about one tone. Each course is `shift` of a block further along than the last. */
  blocks(width: number, height: number, shift: number, tone: number, jointOpacity = 1): string {
    const columns = REPEAT / width;
    const blocks = grid(columns + 1, REPEAT / height, (column, row) =>
      element('rect', {
        x: (column - (row % 2) * shift) * width,
        y: row * height,
        width,
        height,
        fill: this.tone(tone + 0.26 * (hash(column % columns, row, 1) - 0.5)),
      }),
    );
    return this.tiled([
      element('g', { stroke: this.line, 'stroke-width': 0.05, 'stroke-opacity': jointOpacity }, blocks),
    ]);
  }

  /** Uneven six-sided stones, `across` to a repeat. That is an even number. */
  facets(across: number, tone: number, spread: number, joints: Attributes): string {
    const size = REPEAT / across;
    const corner = (column: number, row: number): number[] => {
      const jitter = (salt: number): number =>
        hash((column + 4 * across) % (2 * across), (row + across) % across, salt) - 0.5;
      return [
        (column / 2 + 0.35 * jitter(2)) * size,
        (row + 0.4 * jitter(3) + ((column + row) & 1 ? -0.14 : 0.14)) * size,
      ];
    };
    const facets = grid(across + 2, across + 2, (place, line) => {
      const [column, row] = [2 * place - 3 + (line & 1), line - 1];
      const corners = [0, 1, 2].map((step) => corner(column + step, row));
      corners.push(...[2, 1, 0].map((step) => corner(column + step, row + 1)));
      const fill = this.tone(tone + spread * (hash(place % across, line % across, 4) - 0.5));
      return pathElement([corners.flat()], 'closed', { fill });
    });
    return this.tiled([element('g', { 'stroke-width': 0.05, ...joints }, facets)]);
  }

  /** A mark, as path data that starts from its middle, strewn `across` to a repeat. */
  strewn(mark: string, across: number, color: string, width: number, opacity?: number): string {
    const place = (cell: number, chance: number): string =>
      (((cell + 0.25 + 0.5 * chance) * REPEAT) / across).toFixed(2);
    const marks = grid(across, across, (column, row) =>
      hash(column, row, 5) < 0.25
        ? ''
        : `M${place(column, hash(column, row, 6))} ${place(row, hash(column, row, 7))}${mark}`,
    );
    const style = {
      fill: 'none',
      stroke: color,
      'stroke-width': width,
      'stroke-opacity': opacity,
      'stroke-linecap': 'round',
    };
    return this.tiled([element('path', { ...style, d: marks.join('') })]);
  }

  private nextId(): string {
    return `${this.id}-${++this.definitions}`;
  }
}

function grid(columns: number, rows: number, draw: (column: number, row: number) => string): string[] {
  return Array.from({ length: columns * rows }, (_, at) => draw(at % columns, Math.floor(at / columns)));
}
