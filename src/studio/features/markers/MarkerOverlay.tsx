import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { useShallow } from 'zustand/react/shallow';
import { withCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { shownAmong } from '../../../core/project/layers.ts';
import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import { markerPicture } from '../../../core/scene/dressing/marker-pictures.ts';
import { useCamera } from '../../state/camera.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { brokenNow } from './broken.ts';
import { drawMarkers, type MarkerScene } from './draw-markers.ts';
import { useMarkerArt } from './marker-art.ts';
import { useIconImages } from './sprites.tsx';

/** One Konva node for all of the level's markers. */
export function MarkerOverlay(): ReactNode {
  const camera = useCamera();
  const icons = useIconImages();
  const levelNames = useStudio(useShallow(({ project }) => new Map(project.levels.map(({ id, name }) => [id, name]))));
  const { markerTypes, level, style, look, ...scene } = useStudio(
    useShallow((state) => ({
      level: withCopiesExpanded(state.project, currentLevel(state)),
      style: state.project.style,
      look: state.view === 'tiles' ? state.view : state.project.look,
      markerTypes: state.project.markerTypes,
      selection: state.selection,
      viewport: state.viewport,
      broken: brokenNow(state).markerIds,
    })),
  );
  const markers = shownAmong(level, level.markers);
  const declarations = { markerTypes, style };
  // While editing, a badge is easier to find, so only the pictures that the designer chose are shown.
  const artOf = useMarkerArt(
    markerTypes.some(({ sprite }) => sprite),
    look,
    level,
  );
  const pictureOf: MarkerScene['pictureOf'] = (marker) =>
    artOf && markerTypeNamed(declarations, marker.type).sprite ? markerPicture(declarations, marker, artOf) : undefined;
  return (
    <Shape
      x={camera.x}
      y={camera.y}
      scaleX={1 / camera.zoom}
      scaleY={1 / camera.zoom}
      listening={false}
      sceneFunc={({ _context }) =>
        drawMarkers(_context, { ...scene, markers, declarations, pictureOf, levelNames, camera, icons })
      }
    />
  );
}
