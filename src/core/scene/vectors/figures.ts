// The language of built-in art. Lengths are sixteenths of a cell, from the middle of the sprite, with y downwards.
import { channelsOf, hexOf, mixColors } from '../../base/color.ts';
import { cos, direction, lerp, sin } from '../../base/math.ts';
import type { PictureLook } from '../../project/schema/project.ts';
import type { Mark } from '../layers/sprites.ts';
import { INK } from '../looks/sampling/shader.ts';

export const UNITS_A_CELL = 16;
/** Straight pieces that stand for the curve around one point. */
const CURVE_STEPS = 5;

/** x0, y0, x1, y1… */
export type Outline = number[];

/** One part of a drawing. Each look draws it in its own way: see `marksOf`. */
export interface Figure {
  kind: 'body' | 'shade' | 'line' | 'rod' | 'glow';
  outlines: Outline[];
  color: string;
  opacity?: number;
  /** Of a line or a rod. */
  width?: number;
  /** The only looks that draw it. */
  looks?: PictureLook[];
}

/** From the bottom up. Without `side`, the top serves both views. */
export interface Drawing {
  top: Figure[];
  side?: Figure[];
}

export function box(left: number, top: number, right: number, bottom: number): Outline {
  return [left, top, right, top, right, bottom, left, bottom];
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Outline {
  const sides = 4 * Math.ceil(2 + Math.sqrt(Math.max(radiusX, radiusY)) * 1.5);
  return Array.from({ length: sides }, (_, side) => (2 * Math.PI * side) / sides).flatMap((angle) => [
    x + radiusX * cos(angle),
    y + radiusY * sin(angle),
  ]);
}

function rounded(points: Outline, isClosed: boolean): Outline {
  const count = points.length / 2;
  const at = (point: number, axis: number): number => points[((point + count) % count) * 2 + axis]!;
  const result: Outline = [];
  for (let point = 0; point < count; point++) {
    const isEnd = !isClosed && (point === 0 || point === count - 1);
    for (let step = 0; step < (isEnd ? 1 : CURVE_STEPS); step++) {
      const share = step / CURVE_STEPS;
      for (const axis of [0, 1]) {
        const corner = at(point, axis);
        const [from, to] = [lerp(at(point - 1, axis), corner, 0.5), lerp(corner, at(point + 1, axis), 0.5)];
        result.push(isEnd ? corner : lerp(lerp(from, corner, share), lerp(corner, to, share), share));
      }
    }
  }
  return result;
}

/** A closed curve within some corners. A corner given twice stays sharp. */
export function blob(...corners: number[]): Outline {
  return rounded(corners, true);
}

/** An open curve from the first point to the last, drawn towards those between. */
export function curve(...points: number[]): Outline {
  return rounded(points, false);
}

/** A thing in its own right, with a dark edge. In Ink it is paper within a line. */
export function body(color: string, ...outlines: Outline[]): Figure {
  return { kind: 'body', color, outlines };
}

/** A facet, a highlight or a shadow, with no edge. Ink leaves it out. */
export function shade(color: string, opacity: number, ...outlines: Outline[]): Figure {
  return { kind: 'shade', color, opacity, outlines };
}

/** A crack, a joint or a thread. In Ink it is black. */
export function line(color: string, width: number, ...outlines: Outline[]): Figure {
  return { kind: 'line', color, width, outlines };
}

/** A body along a line, such as a bone or a root. */
export function rod(color: string, width: number, ...outlines: Outline[]): Figure {
  return { kind: 'rod', color, width, outlines };
}

/** A soft spot, of shadow or of light, that fades towards its edge. Only Stone draws it. */
export function glow(color: string, opacity: number, x: number, y: number, radiusX: number, radiusY = radiusX): Figure {
  const outlines = [1, 0.9, 0.8, 0.7, 0.58].map((share) => oval(x, y, radiusX * share, radiusY * share));
  return { kind: 'glow', color, opacity, outlines };
}

export function only(looks: PictureLook[], figure: Figure): Figure {
  return { ...figure, looks };
}

/** Figures scaled, turned by degrees, and then moved. A negative scale mirrors them from left to right. */
export function placed(figures: Figure[], x: number, y: number, scale = 1, rotation = 0): Figure[] {
  const [c, s] = direction(rotation);
  const size = Math.abs(scale);
  const move = (outline: Outline): Outline =>
    outline.map((value, at) =>
      at % 2 === 0
        ? x + value * scale * c - outline[at + 1]! * size * s
        : y + outline[at - 1]! * scale * s + value * size * c,
    );
  return figures.map((figure) => ({
    ...figure,
    outlines: figure.outlines.map(move),
    width: figure.width === undefined ? undefined : figure.width * size,
  }));
}

const BLACK = hexOf([INK, INK, INK]);
/** How far a body's edge stands out beyond it. */
const EDGES: Record<PictureLook, number> = { stone: 0.45, ink: 0.65, tiles: 1 };
const LEAST_LINES: Record<PictureLook, number> = { stone: 0, ink: 0.26, tiles: 0.9 };

/** Paper, with a wash of the colour where it is vivid and a grey where it is dark. */
function washOf(color: string): string {
  const channels = channelsOf(color);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  return mixColors('#ffffff', color, most < 60 ? 0.85 : most - least > 130 ? 0.35 : 0.06);
}

function marksOfFigure(figure: Figure, look: PictureLook): Mark[] {
  const { kind, color, opacity = 1, width = 0 } = figure;
  const lines = figure.outlines.map((outline) => outline.map((length) => length / UNITS_A_CELL));
  const stroke = (paint: string, units: number, along = lines): Mark => ({
    lines: along,
    color: paint,
    opacity: 1,
    width: units / UNITS_A_CELL,
  });
  const isInk = look === 'ink';
  const [edge, inside] = isInk ? [BLACK, washOf(color)] : [mixColors(color, '#120e18', 0.72), color];
  switch (kind) {
    case 'body': {
      const closed = lines.map((ring) => [...ring, ring[0]!, ring[1]!]);
      return [stroke(edge, 2 * EDGES[look], closed), { lines, color: inside, opacity }];
    }
    case 'rod':
      return [stroke(edge, width + 2 * EDGES[look]), stroke(inside, width)];
    case 'line':
      return [{ ...stroke(isInk ? BLACK : color, Math.max(width, LEAST_LINES[look])), opacity }];
    case 'shade':
      return isInk && !figure.looks ? [] : [{ lines, color, opacity }];
    case 'glow':
      return look === 'stone' ? lines.map((ring) => ({ lines: [ring], color, opacity: opacity / lines.length })) : [];
  }
}

/** A drawing as one look draws it. */
export function marksOf(figures: readonly Figure[], look: PictureLook): Mark[] {
  return figures.filter(({ looks }) => looks?.includes(look) ?? true).flatMap((figure) => marksOfFigure(figure, look));
}
