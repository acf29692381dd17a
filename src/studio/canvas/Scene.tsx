import Konva from 'konva';
import { memo, useLayoutEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { Layer, Rect, Stage } from 'react-konva';
import { currentTool, useHover } from '../commands/pointer.ts';
import { useCamera } from '../state/camera.ts';
import { contributed } from '../state/feature.ts';
import { usePreferences } from '../state/preferences.ts';
import { currentLevel, useStudio } from '../state/store.ts';
import { Guarded } from '../widgets/Guarded.tsx';
import { CavePicture } from './picture/CavePicture.tsx';
import { SelectionOutlines, SnapGuides } from './SelectionOutlines.tsx';

function watchPixelRatio(onChange: () => void): () => void {
  let query: MediaQueryList;
  const listen = (): void => {
    query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.onchange = () => {
      listen();
      onChange();
    };
  };
  listen();
  return () => (query.onchange = null);
}

function InteractionOverlay(): ReactNode {
  const interaction = useStudio((state) => state.interaction);
  // An interaction keeps its state to itself, so look again after every event.
  useHover();
  useStudio((state) => state.project);
  return (
    interaction && (
      <>
        <SnapGuides />
        {interaction.Overlay && <interaction.Overlay />}
      </>
    )
  );
}

const Overlays = memo(function Overlays(): ReactNode {
  const { Overlay: ToolOverlay } = useStudio(currentTool);
  return (
    <>
      {contributed('overlays').map((Overlay, index) => (
        <Guarded key={index} name="A part of the canvas" floating>
          <Overlay />
        </Guarded>
      ))}
      <SelectionOutlines />
      {ToolOverlay && <ToolOverlay />}
      <InteractionOverlay />
    </>
  );
});

export function Scene(): ReactNode {
  const project = useStudio((state) => state.project);
  const level = useStudio(currentLevel);
  const view = useStudio((state) => state.view);
  const { width, height } = useStudio((state) => state.viewport);
  const grid = usePreferences((preferences) => preferences.grid);
  const unlit = usePreferences((preferences) => !preferences.darkness);
  const camera = useCamera();
  const pixelRatio = useSyncExternalStore(watchPixelRatio, () => devicePixelRatio);
  const stage = useRef<Konva.Stage>(null);

  useLayoutEffect(() => {
    Konva.pixelRatio = pixelRatio;
    for (const layer of stage.current!.getLayers()) layer.getCanvas().setPixelRatio(pixelRatio);
    stage.current!.batchDraw();
  }, [pixelRatio]);

  const { x, y, zoom } = camera;
  const pixel = 1 / zoom;
  return (
    <Stage ref={stage} className="scene" width={width} height={height} listening={false}>
      <Layer listening={false}>
        <Guarded name="The picture of the cave" floating>
          <CavePicture {...{ project, level, camera, width, height, view, grid, unlit }} />
        </Guarded>
      </Layer>
      <Layer listening={false} x={-x * zoom} y={-y * zoom} scaleX={zoom} scaleY={zoom}>
        <Rect
          x={-pixel / 2}
          y={-pixel / 2}
          width={level.width + pixel}
          height={level.height + pixel}
          stroke="#8888"
          strokeWidth={pixel}
        />
        <Guarded name="The selection" floating>
          <Overlays />
        </Guarded>
      </Layer>
    </Stage>
  );
}
