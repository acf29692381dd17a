import { BrickWall, Route, Shapes, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { direction } from '../../../core/base/math.ts';
import { shifted } from '../../../core/editing/objects/points.ts';
import type { Point, Role } from '../../../core/project/schema/shape.ts';
import { Ring } from '../../canvas/marks.tsx';
import { useHover } from '../../commands/pointer.ts';
import type { Tool } from '../../state/tool.ts';
import { sentenceCase } from '../../widgets/inputs.tsx';
import { drawsPath, useBrushes } from './brushes.ts';
import { BrushOptions } from './BrushOptions.tsx';
import { Draft } from './draft.ts';
import { MODES } from './modes.ts';

function BrushRing({ paints }: { paints: Role }): ReactNode {
  const brush = useBrushes((brushes) => brushes[paints]);
  const { pointer } = useHover();
  return pointer && drawsPath(brush) && <Ring centre={pointer.point} radius={brush.width / 2} />;
}

function placeStarter(draft: Draft, point: Point): void {
  const centre = point.map(Math.round) as Point;
  const around = (degrees: number): Point => shifted(centre, direction(degrees).map((part) => part * 6) as Point);
  if (draft.brush.mode === 'ellipse' || draft.brush.mode === 'rect') draft.showBox(centre, [12, 8]);
  else draft.showPoints((drawsPath(draft.brush) ? [180, 0] : [0, 60, 120, 180, 240, 300]).map(around));
  draft.commit();
}

function paintTool(role: Role, icon: LucideIcon, key: string): Tool {
  return {
    id: role,
    label: sentenceCase(role),
    icon,
    key,
    hint: () => MODES[useBrushes.getState()[role].mode].hint,
    press(pointer) {
      const draft = new Draft(role);
      return MODES[draft.brush.mode].begin(draft, pointer);
    },
    placeAt: (point) => placeStarter(new Draft(role), point),
    Options: () => <BrushOptions paints={role} />,
    Overlay: () => <BrushRing paints={role} />,
  };
}

export const paintTools = [
  paintTool('room', Shapes, 'R'),
  paintTool('passage', Route, 'P'),
  paintTool('wall', BrickWall, 'W'),
];
