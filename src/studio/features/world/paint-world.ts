import { boundsOfPoints, boundsOverlap, growBounds, overlapOf, type Bounds } from '../../../core/base/bounds.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import type { Camera } from '../../state/store.ts';
import type { Arrow, Board } from './board.ts';
import { paintLevel } from './level-pictures.ts';

type Context = CanvasRenderingContext2D;

const COLORS = {
  chosen: '#f2ad55',
  edge: '#8888',
  faint: '#888',
  fault: '#ff4d42',
  arrow: '#60a5fa',
  plate: '#131211cc',
};
const FONT = '500 12px "Inter Variable", system-ui, sans-serif';
/** CSS pixels of a level that must show for it to carry its name. */
const NAMED_FROM = { width: 56, height: 36 };

/** What the pointer is in the middle of. */
export interface Marks {
  chosen: ReadonlySet<string>;
  gap: Bounds | undefined;
  marquee: Bounds | undefined;
}

/** At the top left of as much of a box as is seen. Like all here, it takes a context whose unit is the cell. */
export function paintName(context: Context, name: string, box: Bounds, seen: Bounds, zoom: number): void {
  const { minX, minY, maxX, maxY } = overlapOf(box, seen);
  const room = (maxX - minX) * zoom - 8;
  if (room < NAMED_FROM.width - 8 || (maxY - minY) * zoom < NAMED_FROM.height) return;
  context.save();
  context.transform(1 / zoom, 0, 0, 1 / zoom, minX, minY);
  context.font = FONT;
  const full = context.measureText(name).width;
  const fitting = Math.floor((name.length * (room - 20)) / full);
  context.fillStyle = COLORS.plate;
  context.beginPath();
  context.roundRect(4, 4, Math.min(room, full + 10), 18, 4);
  context.fill();
  context.fillStyle = '#ece8e1';
  context.fillText(full + 10 <= room ? name : `${name.slice(0, fitting).toWellFormed()}…`, 9, 17, room - 10);
  context.restore();
}

/** One by one, which is several times quicker than as one path. */
function outline(context: Context, boxes: Bounds[], color: string, width: number, dash = 0): void {
  Object.assign(context, { strokeStyle: color, lineWidth: width }).setLineDash(dash ? [dash, dash] : []);
  for (const { minX, minY, maxX, maxY } of boxes) context.strokeRect(minX, minY, maxX - minX, maxY - minY);
  context.setLineDash([]);
}

function tint(context: Context, boxes: Bounds[], color: string, pixel: number): void {
  outline(context, boxes, color, pixel);
  context.fillStyle = `${color}44`;
  for (const { minX, minY, maxX, maxY } of boxes) context.fillRect(minX, minY, maxX - minX, maxY - minY);
}

/** Bowed to one side, so that the two of a pair are both seen. One that leaves the plane is a short stub. */
function arrowPath({ from: [x, y], to, rise }: Arrow, pixel: number): Path2D {
  const path = new Path2D();
  const [endX, endY]: Point = to ?? [x + (rise === 0 ? 16 : 0) * pixel, y - 16 * Math.sign(rise) * pixel];
  const bow = to ? 0.12 : 0;
  const [bendX, bendY] = [(x + endX) / 2 + (endY - y) * bow, (y + endY) / 2 - (endX - x) * bow];
  path.moveTo(x + 2 * pixel, y);
  path.arc(x, y, 2 * pixel, 0, 2 * Math.PI);
  path.moveTo(x, y);
  path.quadraticCurveTo(bendX, bendY, endX, endY);
  for (const turn of [-0.5, 0.5]) {
    const back = Math.atan2(bendY - endY, bendX - endX) + turn;
    path.moveTo(endX, endY);
    path.lineTo(endX + 8 * pixel * Math.cos(back), endY + 8 * pixel * Math.sin(back));
  }
  return path;
}

export function paintWorld(context: Context, project: Project, board: Board, marks: Marks, camera: Camera): void {
  const { x, y, zoom } = camera;
  const [pixel, scale] = [1 / zoom, zoom * devicePixelRatio];
  const seen = { minX: x, minY: y, maxX: x + context.canvas.width / scale, maxY: y + context.canvas.height / scale };
  context.reset();
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  const cards = board.cards.filter(({ box }) => boundsOverlap(box, seen));
  const boxesWhere = (test: (card: Board['cards'][number]) => boolean): Bounds[] =>
    cards.filter(test).map(({ box }) => box);

  outline(
    context,
    board.otherDepths.map(({ box }) => box),
    `${COLORS.faint}4`,
    pixel,
  );
  context.globalAlpha = 0.2;
  for (const card of board.otherDepths) if (boundsOverlap(card.box, seen)) paintLevel(context, project, card, zoom);
  for (const card of cards) {
    context.globalAlpha = card.isPlaced ? 1 : 0.6;
    paintLevel(context, project, card, zoom);
  }
  context.globalAlpha = 1;
  outline(
    context,
    boxesWhere(({ isPlaced }) => isPlaced),
    COLORS.edge,
    pixel,
  );
  outline(
    context,
    boxesWhere(({ isPlaced }) => !isPlaced),
    COLORS.faint,
    1.5 * pixel,
    5 * pixel,
  );
  tint(context, board.overlaps, COLORS.fault, pixel);
  outline(
    context,
    boxesWhere(({ level }) => marks.chosen.has(level.id)),
    COLORS.chosen,
    2 * pixel,
  );

  const arrows = board.arrows
    .filter(({ from, to = from }) => boundsOverlap(growBounds(boundsOfPoints([from, to]), 64 * pixel), seen))
    .map((arrow) => arrowPath(arrow, pixel));
  for (const [strokeStyle, width] of [
    [COLORS.plate, 4],
    [COLORS.arrow, 2],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth: width * pixel });
    for (const arrow of arrows) context.stroke(arrow);
  }

  for (const { level, box, isPlaced } of cards)
    paintName(context, isPlaced ? level.name : `${level.name} · no place yet`, box, seen, zoom);
  if (marks.marquee) tint(context, [marks.marquee], COLORS.chosen, pixel);
  if (marks.gap) {
    outline(context, [marks.gap], COLORS.edge, pixel, 4 * pixel);
    paintName(context, 'Double-click to add a level', marks.gap, seen, zoom);
  }
}
