import { boundsOverlap, growBounds, type Bounds } from '../../../core/base/bounds.ts';
import { lazy } from '../../../core/base/lazy.ts';
import { createLabelKind } from '../../../core/editing/objects/label-kind.ts';
import { boundsOf } from '../../../core/editing/objects/object-kind.ts';
import { roughWidth } from '../../../core/project/scenery.ts';
import type { Label } from '../../../core/project/schema/label.ts';
import type { PictureLook } from '../../../core/project/schema/project.ts';
import { HALO_REACH, placedLines, sceneLabel } from '../../../core/scene/labels/labels.ts';

/** Type is set at this many pixels and then scaled. Larger would pick the font's narrower forms for headlines. */
const EM = 14;
const FONT = `600 ${EM}px "Inter Variable", sans-serif`;
/** CSS pixels under which a label is a smudge. */
const LEAST_LEGIBLE = 2;

const TYPE = { font: FONT, textRendering: 'geometricPrecision', lineJoin: 'round' } as const;
const ruler = lazy(() => Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, TYPE));

function measure(line: string): number {
  return typeof OffscreenCanvas === 'undefined' ? roughWidth(line) : ruler().measureText(line).width / EM;
}

export const labelKind = createLabelKind(measure);

const boxes = new WeakMap<Label, Bounds>();

/** Draws in cells. The computer's own fonts stand in for the letters that Inter lacks. */
export function drawLabels(
  context: CanvasRenderingContext2D,
  labels: readonly Label[],
  { look, cells, zoom }: { look: PictureLook; cells: Bounds; zoom: number },
): void {
  for (const stored of labels) {
    const box = boxes.getOrInsertComputed(stored, () => growBounds(boundsOf(labelKind, stored), stored.size ?? 1));
    if (!boundsOverlap(box, cells)) continue;
    const label = sceneLabel(stored, look);
    if (label.size * zoom < LEAST_LEGIBLE) continue;
    context.save();
    context.translate(label.x, label.y);
    context.rotate((label.rotation * Math.PI) / 180);
    context.scale(label.size / EM, label.size / EM);
    const pen = { fillStyle: label.color, strokeStyle: label.halo, lineWidth: 2 * HALO_REACH * EM };
    Object.assign(context, TYPE, pen, { textAlign: label.align, textBaseline: 'alphabetic' });
    const lines = placedLines(label, measure);
    for (const { text, x, y } of lines) context.strokeText(text, x * EM, y * EM);
    for (const { text, x, y } of lines) context.fillText(text, x * EM, y * EM);
    context.restore();
  }
}
