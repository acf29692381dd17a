import Konva from 'konva';
import { memo, useLayoutEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { Layer, Stage } from 'react-konva';
import { CavePicture } from '../cave/CavePicture.tsx';
import { contributed } from '../feature.ts';
import { useCamera } from '../state/camera.ts';
import { usePreferences } from '../state/preferences.ts';
import { currentLevel, useStudio } from '../state/store.ts';
import { currentTool, useHover } from '../tools/pointer.ts';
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
        <Overlay key={index} />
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
  const camera = useCamera();
  const pixelRatio = useSyncExternalStore(watchPixelRatio, () => devicePixelRatio);
  const stage = useRef<Konva.Stage>(null);

  useLayoutEffect(() => {
    Konva.pixelRatio = pixelRatio;
    for (const layer of stage.current!.getLayers()) layer.getCanvas().setPixelRatio(pixelRatio);
    stage.current!.batchDraw();
  }, [pixelRatio]);

  const { x, y, zoom } = camera;
  return (
    <Stage ref={stage} className="scene" width={width} height={height} listening={false}>
      <Layer listening={false}>
        <CavePicture {...{ project, level, camera, width, height, view, grid }} />
      </Layer>
      <Layer listening={false} x={-x * zoom} y={-y * zoom} scaleX={zoom} scaleY={zoom}>
        <Overlays />
      </Layer>
    </Stage>
  );
}
