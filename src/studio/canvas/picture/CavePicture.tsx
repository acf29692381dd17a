import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { isDark } from '../../../core/project/scenery.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { Camera } from '../../state/store.ts';
import { LivePicture } from './live-picture.ts';
import { paintBackdrops } from './paint-backdrops.ts';
import { pictureStyle, type PictureStyle } from './picture-style.ts';

interface CavePictureProps {
  project: Project;
  level: Level;
  camera: Camera;
  /** The stage's size, in CSS pixels. */
  width: number;
  height: number;
  view: PictureStyle['view'];
  grid: boolean;
  only?: PictureStyle['only'];
  /** As by day, however dark the level is. */
  unlit?: boolean;
}

/** The level's picture, for a layer with no transform. The stage is `aria-busy` until all that is in view is sharp. */
export function CavePicture(props: CavePictureProps): ReactNode {
  const { project, level, camera, width, height, view, grid, only, unlit } = props;
  const { x, y, zoom } = camera;
  const cells = { minX: x, minY: y, maxX: x + width / zoom, maxY: y + height / zoom };
  const scale = zoom * devicePixelRatio;
  const node = useRef<Konva.Shape>(null);
  const picture = useRef<LivePicture>(null);

  useLayoutEffect(() => {
    const live = new LivePicture((busy) => {
      node.current?.getStage()?.container().setAttribute('aria-busy', String(busy));
      node.current?.getLayer()?.batchDraw();
    });
    picture.current = live;
    return () => live.stop();
  }, []);

  useLayoutEffect(() => {
    const markerTypes = isDark(level) && !unlit && view !== 'painting' ? project.markerTypes : undefined;
    picture.current!.show({
      level: builtLevel(project, level),
      style: { ...pictureStyle(project, level, view, grid), only, markerTypes },
      cells,
      scale,
    });
  });

  const draw = ({ _context: context }: Konva.Context): void => {
    context.save();
    context.resetTransform();
    picture.current?.draw(context);
    const sight = { project, level, cells, scale, onReady: () => node.current?.getLayer()?.batchDraw() };
    if (picture.current && view !== 'painting') {
      if (only !== 'front') paintBackdrops(context, sight, false);
      if (only !== 'behind') paintBackdrops(context, sight, true);
    }
    context.restore();
  };
  return <Shape ref={node} sceneFunc={draw} listening={false} perfectDrawEnabled={false} />;
}
