import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { Camera } from '../../state/store.ts';
import { LivePicture } from './live-picture.ts';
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
}

/** The level's picture, for a layer with no transform. The stage is `aria-busy` until all that is in view is sharp. */
export function CavePicture({ project, level, camera, width, height, view, grid, only }: CavePictureProps): ReactNode {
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
    const { x, y, zoom } = camera;
    picture.current!.show({
      level: builtLevel(project, level),
      style: { ...pictureStyle(project, level, view, grid), only },
      cells: { minX: x, minY: y, maxX: x + width / zoom, maxY: y + height / zoom },
      scale: zoom * devicePixelRatio,
    });
  });

  const draw = ({ _context: context }: Konva.Context): void => {
    context.save();
    context.resetTransform();
    picture.current?.draw(context);
    context.restore();
  };
  return <Shape ref={node} sceneFunc={draw} listening={false} perfectDrawEnabled={false} />;
}
