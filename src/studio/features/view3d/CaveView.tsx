import { Footprints, Maximize2, Minimize2, Scan, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Vector3 } from 'three';
import { withCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { runCommand } from '../../commands/registry.ts';
import { viewBounds, viewCentre } from '../../state/camera.ts';
import { notify } from '../../state/notify.ts';
import { currentLevel, studio, useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import type { Viewer } from '../../widgets/three/viewer.ts';
import { ViewerCanvas } from '../../widgets/three/ViewerCanvas.tsx';
import { CaveScene } from './cave-scene.ts';
import { useWalk } from './walk.ts';
import { Walker } from './walker.ts';
import './view3d.css';

/** Where the camera first looks from. North is up, as on the canvas. */
const FROM = { top: new Vector3(0, 1, 0.75), side: new Vector3(0.25, 0.2, 1) };

/** The start marker if it is on the canvas, and otherwise the canvas's middle. */
function walkStart(): Point {
  const { minX, minY, maxX, maxY } = viewBounds();
  const start = withCopiesExpanded(studio().project, currentLevel(studio())).markers.find(
    ({ type, x, y }) => hasTrait({ type }, 'start') && x >= minX && x <= maxX && y >= minY && y <= maxY,
  );
  return start ? [start.x, start.y] : viewCentre();
}

function Hint(): ReactNode {
  const stance = useWalk((walk) => walk.stance);
  if (!stance) return <p className="view3d-hint">Drag to orbit, right-drag to pan, scroll to zoom</p>;
  const [x, y, floor] = [stance.x, stance.y, stance.floor].map((value) => (Math.round(value * 10) / 10 + 0).toFixed(1));
  return (
    <p className="view3d-hint">
      W A S D to walk, drag to look, Esc to leave
      <output aria-label="Walker’s place" aria-live="off">{`${x}, ${y}, floor ${floor} m`}</output>
    </p>
  );
}

function LiveCave({ viewer }: { viewer: Viewer }): ReactNode {
  const project = useStudio((state) => state.project);
  const level = useStudio(currentLevel);
  const opened = useStudio((state) => state.opened);
  const inside = useWalk((walk) => walk.isWalking) && level.view === 'top';
  const scene = useRef<CaveScene>(null);
  const walker = useRef<Walker>(null);

  useEffect(() => {
    const made = new CaveScene(viewer, (busy) => {
      (viewer.controls.domElement as HTMLElement).setAttribute('aria-busy', String(busy));
      if (busy || walker.current?.settle() !== false) return;
      useWalk.setState({ isWalking: false });
      notify('There is no floor to walk on near the middle of the canvas.');
    });
    scene.current = made;
    return () => {
      made.stop();
      useWalk.setState({ isWalking: false });
    };
  }, [viewer]);

  useEffect(() => scene.current!.show({ project, level, inside }), [project, level, inside]);

  useEffect(() => {
    if (!inside) return undefined;
    walker.current = new Walker(viewer, scene.current!.solids, walkStart());
    return () => {
      walker.current!.stop();
      walker.current = null;
    };
  }, [viewer, inside]);

  const matchCanvas = (): void => scene.current!.frame(viewBounds(), FROM[level.view]);
  useEffect(() => scene.current!.frame(viewBounds(), FROM[level.view]), [opened, level.id, level.view]);
  useEffect(
    () =>
      useStudio.subscribe((now, before) => {
        const isElsewhere = now.opened !== before.opened || now.levelId !== before.levelId;
        if (isElsewhere || currentLevel(now).view === 'side') useWalk.setState({ isWalking: false });
        if (now.cameras[now.levelId] !== before.cameras[now.levelId]) scene.current!.follow(viewBounds());
      }),
    [],
  );

  return (
    <>
      <div className="view3d-bar view3d-camera">
        {level.view === 'top' && (
          <IconButton
            icon={Footprints}
            label="Walk inside"
            aria-pressed={inside}
            onClick={() => useWalk.setState({ isWalking: !inside })}
          />
        )}
        <IconButton icon={Scan} label="Look at what the canvas shows" disabled={inside} onClick={matchCanvas} />
      </div>
      <Hint />
    </>
  );
}

export function CaveView(): ReactNode {
  const isAlone = useStudio(({ stage }) => stage?.placement === 'instead');
  return (
    <section className="view3d" aria-label="3D view">
      <ViewerCanvas label="Cave in 3D">{(viewer) => <LiveCave viewer={viewer} />}</ViewerCanvas>
      <div className="view3d-bar view3d-place">
        <IconButton
          icon={isAlone ? Minimize2 : Maximize2}
          label={isAlone ? 'Show the canvas too' : 'Hide the canvas'}
          onClick={() => runCommand(isAlone ? 'view3d.beside' : 'view3d.alone')}
        />
        <IconButton icon={X} label="Close the 3D view" onClick={() => useStudio.setState({ stage: undefined })} />
      </div>
    </section>
  );
}
