import { useLayoutEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useLevelThumbnail } from '../canvas/picture/thumbnail.ts';
import { centreOn, viewBounds } from '../state/camera.ts';
import { usePreferences } from '../state/preferences.ts';
import { committedLevel, committedProject, currentLevel, useStudio, type StudioState } from '../state/store.ts';
import './minimap.css';

/** In CSS pixels. */
const LONGER_SIDE = 160;

function isPartlyOutOfView(state: StudioState): boolean {
  const [{ minX, minY, maxX, maxY }, { width, height }] = [viewBounds(state), currentLevel(state)];
  return minX > 0 || minY > 0 || maxX < width || maxY < height;
}

function ViewBox({ scale }: { scale: number }): ReactNode {
  const { minX, minY, maxX, maxY } = useStudio(useShallow(viewBounds));
  const style = { left: minX * scale, top: minY * scale, width: (maxX - minX) * scale, height: (maxY - minY) * scale };
  return <div className="minimap-view" style={style} />;
}

function LevelMap(): ReactNode {
  const level = useStudio(committedLevel);
  const picture = useLevelThumbnail(useStudio(committedProject), level, 2 * LONGER_SIDE);
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = LONGER_SIDE / Math.max(level.width, level.height);

  useLayoutEffect(() => {
    if (picture) canvas.current!.getContext('2d')!.drawImage(picture, 0, 0);
  }, [picture]);

  const goThere = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    centreOn([(clientX - left) / scale, (clientY - top) / scale]);
  };

  return (
    <figure
      className="minimap"
      aria-label="Minimap"
      style={{ width: level.width * scale, height: level.height * scale }}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        goThere(event);
      }}
      onPointerMove={goThere}
    >
      <canvas ref={canvas} width={picture?.width} height={picture?.height} />
      <ViewBox scale={scale} />
    </figure>
  );
}

/** It keeps out of the way while the whole level is in view. */
export function Minimap(): ReactNode {
  const wanted = usePreferences(({ minimap }) => minimap);
  return useStudio(isPartlyOutOfView) && wanted && <LevelMap />;
}
