import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { useShallow } from 'zustand/react/shallow';
import { withCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { useCamera } from '../../state/camera.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { brokenNow } from './broken.ts';
import { drawMarkers } from './draw-markers.ts';
import { useIconImages } from './sprites.tsx';

/** One Konva node for all of the level's markers. */
export function MarkerOverlay(): ReactNode {
  const camera = useCamera();
  const icons = useIconImages();
  const levelNames = useStudio(useShallow(({ project }) => new Map(project.levels.map(({ id, name }) => [id, name]))));
  const { markerTypes, ...scene } = useStudio(
    useShallow((state) => ({
      markers: withCopiesExpanded(state.project, currentLevel(state)).markers,
      markerTypes: state.project.markerTypes,
      selection: state.selection,
      viewport: state.viewport,
      broken: brokenNow(state).markerIds,
    })),
  );
  return (
    <Shape
      x={camera.x}
      y={camera.y}
      scaleX={1 / camera.zoom}
      scaleY={1 / camera.zoom}
      listening={false}
      sceneFunc={({ _context }) =>
        drawMarkers(_context, { ...scene, declarations: { markerTypes }, levelNames, camera, icons })
      }
    />
  );
}
