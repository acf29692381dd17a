import { Circle, Lasso, Pentagon, Ruler, Square, Signature, Waypoints, type LucideIcon } from 'lucide-react';
import type { Role } from '../../../core/project/schema/shape.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import type { PaintMode } from './brushes.ts';
import { clickPoints } from './click-points.tsx';
import type { Draft } from './draft.ts';
import { dragBox } from './drag-box.ts';
import { dragFreehand } from './drag-freehand.ts';
import { dragRun } from './drag-run.ts';

interface Mode {
  label: string;
  icon: LucideIcon;
  hint: string;
  /** Whether a click that is no drag begins or makes a shape. In the other ways, Fill fills the space on a click. */
  takesClicks?: boolean;
  begin(draft: Draft, start: Pointer): Interaction;
}

export const MODES: Record<PaintMode, Mode> = {
  ellipse: {
    label: 'Ellipse',
    icon: Circle,
    hint: 'Drag an ellipse. Shift makes a circle; Alt draws from the centre.',
    begin: dragBox,
  },
  rect: {
    label: 'Rectangle',
    icon: Square,
    hint: 'Drag a rectangle. Shift makes a square; Alt draws from the centre.',
    begin: dragBox,
  },
  polygon: {
    label: 'Polygon',
    icon: Pentagon,
    hint: 'Click each corner, then the first again or Enter. Backspace takes one back.',
    takesClicks: true,
    begin: clickPoints,
  },
  lasso: { label: 'Lasso', icon: Lasso, hint: 'Drag around the area.', begin: dragFreehand },
  stroke: {
    label: 'Freehand',
    icon: Signature,
    hint: 'Drag a stroke. Shift keeps it straight; [ and ] change its width.',
    begin: dragFreehand,
  },
  line: {
    label: 'Point to point',
    icon: Waypoints,
    hint: 'Click each point, then double-click or press Enter. Backspace takes one back.',
    takesClicks: true,
    begin: clickPoints,
  },
  run: {
    label: 'Straight run',
    icon: Ruler,
    hint: 'Drag along a row or a column of cells; [ and ] change the width.',
    takesClicks: true,
    begin: dragRun,
  },
};

export const MODES_OF: Record<Role, PaintMode[]> = {
  room: ['ellipse', 'rect', 'polygon', 'lasso'],
  passage: ['stroke', 'line'],
  wall: ['stroke', 'line', 'ellipse', 'rect', 'polygon', 'lasso'],
  fill: ['stroke', 'line', 'run', 'ellipse', 'rect', 'polygon', 'lasso'],
};
