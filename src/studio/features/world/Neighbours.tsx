import type Konva from 'konva';
import { useMemo, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import { boundsOverlap } from '../../../core/base/bounds.ts';
import { levelsAround } from '../../../core/editing/world/crossing.ts';
import { useHover } from '../../commands/pointer.ts';
import { useCamera, viewBounds } from '../../state/camera.ts';
import { committedLevel, committedProject, useStudio } from '../../state/store.ts';
import { neighbourAt } from './entering.ts';
import { paintLevel, usePicturesDrawn } from './level-pictures.ts';
import { paintName } from './paint-world.ts';

const OPACITY = { resting: 0.45, pointed: 0.7 };

/** The levels around the open one, dimmed. */
export function Neighbours(): ReactNode {
  const [project, level] = [useStudio(committedProject), useStudio(committedLevel)];
  const view = useStudio((state) => state.view);
  const around = useMemo(() => levelsAround(project.levels, level), [project, level]);
  const { zoom } = useCamera();
  const pointed = useHover(({ pointer }) => pointer && neighbourAt(pointer.point)?.level);
  const isDrawing = useStudio(({ interaction }) => interaction !== undefined);
  usePicturesDrawn();
  const draw = ({ _context: context }: Konva.Context): void => {
    const seen = viewBounds();
    context.save();
    // One that overlaps the open level must not cover it.
    context.beginPath();
    context.rect(seen.minX, seen.minY, seen.maxX - seen.minX, seen.maxY - seen.minY);
    context.rect(0, 0, level.width, level.height);
    context.clip('evenodd');
    for (const nearby of around.filter(({ box }) => boundsOverlap(box, seen))) {
      const isPointed = nearby.level === pointed && !isDrawing;
      context.globalAlpha = isPointed ? OPACITY.pointed : OPACITY.resting;
      paintLevel(context, project, nearby, zoom, view);
      Object.assign(context, { globalAlpha: 1, strokeStyle: '#8888', lineWidth: 1 / zoom });
      context.strokeRect(nearby.box.minX, nearby.box.minY, nearby.level.width, nearby.level.height);
      if (isPointed) paintName(context, nearby.level.name, nearby.box, seen, zoom);
    }
    context.restore();
  };
  return <Shape sceneFunc={draw} />;
}
