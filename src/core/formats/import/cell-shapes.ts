// Turns a grid of materials into shapes that bake to exactly the same cells.
import { InputError } from '../../base/errors.ts';
import { createId } from '../../project/create.ts';
import { isSolid } from '../../project/materials.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { PLAIN_BEHAVIOURS, type Material } from '../../project/schema/material.ts';
import { shapeSchema, type Point, type Role, type Shape } from '../../project/schema/shape.ts';

export interface CellGrid {
  width: number;
  height: number;
  /** Row by row, each a place in `materials`. */
  cells: ArrayLike<number>;
  materials: readonly Material[];
}

/** In a painting, a cell in which another painting shows. */
const UNSEEN = '';

/** Clockwise from east: the step, and the cell that is ahead on the right of a corner. */
const HEADINGS = [
  { step: [1, 0], right: [0, 0] },
  { step: [0, 1], right: [-1, 0] },
  { step: [-1, 0], right: [-1, -1] },
  { step: [0, -1], right: [0, -1] },
] as const;

/** Goes clockwise round an area from the top left corner of its first cell. Holes are inside the outline. */
function outlineFrom([startX, startY]: Point, has: (x: number, y: number) => boolean): Point[] {
  const corners: Point[] = [[startX, startY]];
  for (let x = startX + 1, y = startY, heading = 0; x !== startX || y !== startY;) {
    const isAhead = (side: number): boolean => has(x + HEADINGS[side]!.right[0], y + HEADINGS[side]!.right[1]);
    const left = (heading + 3) % 4;
    const next = !isAhead(heading) ? (heading + 1) % 4 : isAhead(left) ? left : heading;
    if (next !== heading) corners.push([x, y]);
    heading = next;
    x += HEADINGS[heading]!.step[0];
    y += HEADINGS[heading]!.step[1];
  }
  return corners;
}

/**
 * The areas of one paint, each before those that lie in its holes. `paints` has the paint of each material, and
 * `ground` is what shows where nothing is painted.
 */
function* areasOf({ width, height, cells }: CellGrid, paints: string[], ground: string): Generator<[string, Point[]]> {
  const shown = paints.map((paint) => paint || ground);
  if (shown.every((paint) => paint === ground)) return;
  const areas = new Int32Array(width * height);
  /** Summed along a row, how many outlines a cell is in. */
  const entries = new Int8Array((width + 1) * height);

  /** Numbers the area of a cell, and tells whether any of it is seen. */
  const flood = (first: number, paint: string): boolean => {
    let isSeen = false;
    const waiting: number[] = [];
    const reach = (at: number): void => {
      if (areas[at] !== 0 || shown[cells[at]!] !== paint) return;
      areas[at] = first + 1;
      waiting.push(at);
    };
    for (let at: number | undefined = first; at !== undefined; at = waiting.pop()) {
      isSeen ||= paints[cells[at]!] !== UNSEEN;
      if (at % width > 0) reach(at - 1);
      if (at % width < width - 1) reach(at + 1);
      if (at >= width) reach(at - width);
      if (at + width < areas.length) reach(at + width);
    }
    areas[first] = first + 1;
    return isSeen;
  };

  for (let y = 0; y < height; y++) {
    for (let x = 0, depth = 0; x < width; depth += entries[y * (width + 1) + x++]!) {
      const first = y * width + x;
      if (areas[first] !== 0) continue;
      const paint = shown[cells[first]!]!;
      const isCovered = depth + entries[y * (width + 1) + x]! > 0;
      if (!flood(first, paint) || (paint === ground && !isCovered)) continue;
      const outline = outlineFrom([x, y], (u, v) => u >= 0 && u < width && areas[v * width + u] === first + 1);
      outline.forEach(([column, from], at) => {
        const to = outline[(at + 1) % outline.length]![1];
        for (let row = Math.min(from, to); row < Math.max(from, to); row++) {
          entries[row * (width + 1) + column]! += Math.sign(from - to);
        }
      });
      yield [paint, outline];
    }
  }
}

function shapeOf(points: Point[], role: Role, material?: string): Shape {
  const [[left, top], , [right, bottom]] = points as [Point, Point, Point];
  const box = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  const form = points.length === 4 ? { kind: 'rect', ...box } : { kind: 'polygon', points };
  return shapeSchema.parse({ id: createId(), role, ...form, ...(material && { material }) });
}

function* shapesIn(grid: CellGrid): Generator<Shape> {
  const roles = grid.materials.map((material) => (isSolid(material) ? 'wall' : 'room'));
  for (const [role, outline] of areasOf(grid, roles, 'wall')) yield shapeOf(outline, role as Role);
  for (const [plain, behaviour] of PLAIN_BEHAVIOURS) {
    const paints = grid.materials.map((each) => (isSolid(each) === (behaviour === 'solid') ? each.name : UNSEEN));
    for (const [material, outline] of areasOf(grid, paints, plain)) yield shapeOf(outline, 'fill', material);
  }
}

/** Rooms and walls for what is open and what is solid, and then a fill for each stretch of a material. */
export function shapesOfCells(grid: CellGrid): Shape[] {
  const shapes = shapesIn(grid)
    .take(LIMITS.shapes + 1)
    .toArray();
  if (shapes.length <= LIMITS.shapes) return shapes;
  throw new InputError(`Its cells make more shapes than the ${LIMITS.shapes.toLocaleString('en')} of a project.`);
}
