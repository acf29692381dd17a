import { Type } from 'lucide-react';
import { distanceTo } from '../../../core/editing/objects/object-kind.ts';
import { roundPoint, createId } from '../../../core/project/create.ts';
import type { Label } from '../../../core/project/schema/label.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { select } from '../../state/selection.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Tool } from '../../state/tool.ts';
import { dragToMove } from '../selecting/drags.tsx';
import { labelKind } from './draw-labels.ts';
import { startWriting } from './writing.ts';

function labelAt(point: Point): Label | undefined {
  return labelKind.objects(currentLevel(studio())).findLast((label) => distanceTo(labelKind, label, point) <= 0);
}

/** It takes after the level's latest label, so that a map's labels match. */
function writeAt(point: Point): void {
  const [x, y] = roundPoint(point);
  const { size, color, align } = currentLevel(studio()).labels?.at(-1) ?? {};
  select([]);
  startWriting({ id: createId(), text: '', x, y, size, color, align });
}

export const labelTool: Tool = {
  id: 'label',
  label: 'Label',
  icon: Type,
  key: 'L',
  hint: () => 'Click and type. Shift+Enter starts a new line. Click a label to change it, or drag it.',
  cursor: () => 'text',
  press({ point, snap, ...rest }) {
    const label = labelAt(point);
    if (!label) {
      const place = snap ? (point.map((value) => Math.round(value * 2) / 2) as Point) : point;
      return { move() {}, release: () => writeAt(place) };
    }
    return dragToMove([{ kind: labelKind, objects: [label] }], { point, snap, ...rest }, () => {
      select([label.id]);
      startWriting(label);
    });
  },
  placeAt: writeAt,
};
