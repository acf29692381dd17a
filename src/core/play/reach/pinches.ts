import { boundsOfPoints, growBounds } from '../../base/bounds.ts';
import { hypot, lerp } from '../../base/math.ts';
import { visibleShapes } from '../../project/layers.ts';
import type { PathShape, Point } from '../../project/schema/shape.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { shapeVertices } from '../../terrain/shapes/geometry.ts';
import { gapFrom } from '../ground/gaps.ts';
import type { Found, Spans, Window } from '../ground/spans.ts';
import type { Exploration } from './exploration.ts';

/** Cells. A way round that stays this close to a passage is only a step aside, as round a pillar. */
const SIDESTEP = 6;

/** Points at most `step` apart along the part of a path's centre line that lies in the level. */
function centreLine(path: PathShape, level: Size, step: number): Point[] {
  const vertices = shapeVertices(path);
  const points: Point[] = [];
  for (let index = 1; index < vertices.length; index++) {
    const [[fromX, fromY], [toX, toY]] = [vertices[index - 1]!, vertices[index]!];
    let [first, last] = [0, 1];
    for (const [from, change, size] of [
      [fromX, toX - fromX || 1e-9, level.width],
      [fromY, toY - fromY || 1e-9, level.height],
    ] as const) {
      first = Math.max(first, Math.min(-from / change, (size - from) / change));
      last = Math.min(last, Math.max(-from / change, (size - from) / change));
    }
    const steps = Math.ceil(((last - first) * hypot(toX - fromX, toY - fromY)) / step);
    for (let count = 0; steps > 0 && count <= steps; count++) {
      const share = lerp(first, last, count / steps);
      points.push([lerp(fromX, toX, share), lerp(fromY, toY, share)]);
    }
  }
  return points;
}

/** The spans that join a first one within a window. It stops early on coming to `goal`. */
function floodWithin(spans: Spans, first: Found, window: Window, goal: number): Map<number, Found> {
  const found = new Map([[first.span, first]]);
  const add = (span: number, row: number): unknown => found.has(span) || found.set(span, { span, row });
  for (const { span, row } of found.values()) {
    if (span === goal) break;
    const left = Math.max(spans.lefts[span]!, window.left);
    const right = Math.min(spans.rights[span]!, window.right);
    if (row > window.top) spans.forEachInRow(row - 1, left, right, add);
    if (row + 1 < window.bottom) spans.forEachInRow(row + 1, left, right, add);
  }
  return found;
}

/** The spot, if open ground joins the two ends of a stretch of passage and the player must go a long way round. */
function pinchIn(
  { spaces, footing, reached, body, hindrances }: Exploration,
  stretch: Point[],
  width: number,
): Point | undefined {
  // A passage that runs into lava is barred, and not pinched.
  if (hindrances.some((each) => stretch.some((point) => each.spans.at(...point) >= 0))) return;
  const { spans, partOf } = footing;
  const reach = width / 2 + Math.max(body.width, body.height);
  const [from, to] = [stretch[0]!, stretch.at(-1)!].map((end) =>
    spans.nearest(end, spans.windowOf(growBounds(boundsOfPoints([end]), spans.at(...end) < 0 ? reach : 0.01))),
  );
  if (!from || !to || partOf[from.span] !== partOf[to.span] || !reached.footing.has(partOf[from.span]!)) return;
  const window = spans.windowOf(growBounds(boundsOfPoints(stretch), reach + SIDESTEP));
  const near = floodWithin(spans, from, window, to.span);
  if (near.has(to.span)) return;
  const far = floodWithin(spans, to, window, from.span);
  return gapFrom(spaces, spans, near.values(), (span) => far.has(span), window)?.middle;
}

/** The places where a drawn passage is open, but not to the player, and that cut nothing off. */
export function pinchesInPassages(exploration: Exploration): Point[] {
  const { level, footing, body } = exploration;
  // Such a player goes wherever the tiles are open.
  if (footing.spans.rowsACell === 1 && Math.max(body.width, body.height) <= 1) return [];
  const pinches: Point[] = [];
  for (const shape of visibleShapes(level)) {
    if (shape.role !== 'passage' || shape.kind !== 'path') continue;
    const line = centreLine(shape, level, Math.min(body.width, body.height));
    const fits = line.map(([x, y]) => footing.spans.at(x, y) >= 0);
    for (let first = fits.indexOf(false); first >= 0;) {
      const clear = fits.indexOf(true, first);
      const end = clear < 0 ? line.length : clear + 1;
      const pinch = pinchIn(exploration, line.slice(Math.max(0, first - 1), end), shape.width);
      if (pinch && !pinches.some(([x, y]) => hypot(x - pinch[0], y - pinch[1]) < 2)) pinches.push(pinch);
      first = fits.indexOf(false, end);
    }
  }
  return pinches;
}
