import type { PlaceIndex } from '../../../core/base/place-index.ts';
import { cellsOf, type PictureArea } from '../../../core/base/raster.ts';
import { materialOf, type MaterialOwner } from '../../../core/project/materials.ts';
import type { Role, Shape } from '../../../core/project/schema/shape.ts';
import { shapeOutline, shapeVertices } from '../../../core/terrain/shapes/geometry.ts';

const ROCK = '#23222a';
const PAINT: Record<Role, string> = { room: '#e3c48f', passage: '#6fb7c9', wall: '#9a4f46', fill: '#80808040' };

/** A fill lets what is under it show through. */
function colorOf(project: MaterialOwner, shape: Shape): string {
  const material = shape.role === 'fill' ? materialOf(project, shape) : undefined;
  return material ? `${material.color}b0` : PAINT[shape.role];
}

function drawShape(context: OffscreenCanvasRenderingContext2D, shape: Shape, color: string, scale: number): void {
  context.fillStyle = context.strokeStyle = color;
  if (shape.kind === 'path') {
    // Sides of one width are one stroke, so that a see-through colour is no darker where they meet.
    const strokes = new Map<number, Path2D>();
    shapeVertices(shape).forEach(([x, y, radius], index, vertices) => {
      const [fromX, fromY, fromRadius] = vertices[Math.max(0, index - 1)]!;
      const stroke = strokes.getOrInsertComputed(radius + fromRadius, () => new Path2D());
      stroke.moveTo(fromX, fromY);
      stroke.lineTo(x + 1e-3, y);
    });
    for (const [width, stroke] of strokes) {
      context.lineWidth = width;
      context.stroke(stroke);
    }
    return;
  }
  context.beginPath();
  for (const [x, y] of shapeOutline(shape)) context.lineTo(x, y);
  context.closePath();
  context.fill();
  // A thin edge tells apart shapes of one role that overlap.
  context.strokeStyle = `rgb(0 0 0 / ${Math.min(0.35, scale / 20)})`;
  context.lineWidth = 1 / scale;
  context.stroke();
}

/** The shapes as they were drawn, in a flat colour for each role or fill's material, and without roughness. */
export function drawPainting(
  context: OffscreenCanvasRenderingContext2D,
  shapes: PlaceIndex<Shape>,
  project: MaterialOwner,
  area: PictureArea,
): void {
  context.fillStyle = ROCK;
  context.fillRect(0, 0, area.width, area.height);
  context.setTransform(area.scale, 0, 0, area.scale, -area.left, -area.top);
  context.lineCap = context.lineJoin = 'round';
  for (const shape of shapes.search(cellsOf(area))) drawShape(context, shape, colorOf(project, shape), area.scale);
  context.resetTransform();
}
