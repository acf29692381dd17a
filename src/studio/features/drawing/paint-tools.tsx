import { BrickWall, PaintBucket, Route, Shapes, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { direction } from '../../../core/base/math.ts';
import { floods } from '../../../core/editing/filling/fill-at.ts';
import { shifted } from '../../../core/editing/objects/points.ts';
import { isSolid } from '../../../core/project/materials.ts';
import type { Point, Role } from '../../../core/project/schema/shape.ts';
import { Ring } from '../../canvas/marks.tsx';
import { dragging, useHover } from '../../commands/pointer.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { sentenceCase } from '../../widgets/inputs.tsx';
import { brushMaterial, pickUpMaterial } from './brush-materials.ts';
import { drawsBox, drawsPath, useBrushes } from './brushes.ts';
import { BrushOptions } from './BrushOptions.tsx';
import { fillSpaceAt } from './click-fill.ts';
import { Draft } from './draft.ts';
import { showRun } from './drag-run.ts';
import { MODES } from './modes.ts';

function BrushRing({ paints }: { paints: Role }): ReactNode {
  const brush = useBrushes((brushes) => brushes[paints]);
  const { isPicking } = useBrushes();
  const { pointer } = useHover();
  return pointer && !isPicking && drawsPath(brush) && <Ring centre={pointer.point} radius={brush.width / 2} />;
}

function placeStarter(draft: Draft, point: Point): void {
  const centre = point.map(Math.round) as Point;
  const around = (degrees: number): Point => shifted(centre, direction(degrees).map((part) => part * 6) as Point);
  if (draft.brush.mode === 'run') showRun(draft, around(180), around(0));
  else if (drawsBox(draft.brush)) draft.showBox(centre, [12, 8]);
  else draft.showPoints((drawsPath(draft.brush) ? [180, 0] : [0, 60, 120, 180, 240, 300]).map(around));
  draft.commit();
}

function hintFor(role: Role): string {
  const { isPicking, [role]: brush } = useBrushes.getState();
  if (isPicking) return 'Click to pick up a material.';
  const { hint, takesClicks } = MODES[brush.mode];
  if (role !== 'fill') return hint;
  const material = brushMaterial(role)!;
  const click = floods(material, currentLevel(studio())) ? 'Click to flood a hollow.' : 'Click to fill a space.';
  return [isSolid(material) && 'A solid changes only rock.', !takesClicks && click, hint].filter(Boolean).join(' ');
}

function press(role: Role, start: Pointer): Interaction {
  const pickUp = (): void => pickUpMaterial(role, start.point);
  if (useBrushes.getState().isPicking) return { move() {}, release: pickUp };
  const draft = new Draft(role);
  const { takesClicks } = MODES[draft.brush.mode];
  const drawing = MODES[draft.brush.mode].begin(draft, start);
  if (takesClicks) return start.alternate ? { move() {}, release: pickUp } : drawing;
  if (!start.alternate && role !== 'fill') return drawing;
  // The press means something else if it turns out to be a click, so nothing is drawn until it has moved.
  const click = start.alternate ? pickUp : (): void => fillSpaceAt(start.point);
  return {
    ...drawing,
    ...dragging(start, { move: (pointer) => drawing.move(pointer), drop: () => void drawing.release(start), click }),
  };
}

function paintTool(role: Role, icon: LucideIcon, key: string): Tool {
  return {
    id: role,
    label: sentenceCase(role),
    icon,
    key,
    hint: () => hintFor(role),
    cursor: () => (useBrushes.getState().isPicking ? 'cell' : 'crosshair'),
    press: (pointer) => press(role, pointer),
    placeAt: (point) => placeStarter(new Draft(role), point),
    Options: () => <BrushOptions paints={role} />,
    Overlay: () => <BrushRing paints={role} />,
  };
}

export const paintTools = [
  paintTool('room', Shapes, 'R'),
  paintTool('passage', Route, 'P'),
  paintTool('wall', BrickWall, 'W'),
  paintTool('fill', PaintBucket, 'F'),
];
