import { useEffect, useReducer, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { visibleLabels } from '../../../core/project/scenery.ts';
import { useCamera, viewBounds } from '../../state/camera.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { drawLabels } from './draw-labels.ts';
import { lookOnCanvas, useWriting } from './writing.ts';

/** One Konva node for all of the level's labels. */
export function LabelOverlay(): ReactNode {
  const level = useStudio((state) => builtLevel(state.project, currentLevel(state)));
  const look = useStudio(lookOnCanvas);
  const writtenId = useWriting(({ label }) => label?.id);
  const { zoom } = useCamera();
  // The font comes a script at a time, when a letter of it is first drawn.
  const [, drawAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    document.fonts.addEventListener('loadingdone', drawAgain);
    return () => document.fonts.removeEventListener('loadingdone', drawAgain);
  }, []);
  const labels = visibleLabels(level).filter(({ id }) => id !== writtenId);
  if (labels.length === 0) return null;
  return (
    <Shape
      listening={false}
      sceneFunc={({ _context }) => drawLabels(_context, labels, { look, zoom, cells: viewBounds() })}
    />
  );
}
