import { ChevronDown, ChevronUp, Maximize, Pencil, Plus } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { levelsIn, overlapsAmong, renameWorld, worldNames } from '../../../core/editing/world/places.ts';
import { counted } from '../../../core/project/names.ts';
import { worldBounds } from '../../../core/project/world.ts';
import { focusCanvas } from '../../commands/focus.ts';
import { cancelGesture, edit } from '../../state/history.ts';
import { currentLevel, NOTHING, studio, useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/inputs.tsx';
import { askForName } from '../../widgets/RenameDialog.tsx';
import { boardOf, type Board } from './board.ts';
import { isDrawingPictures, usePicturesDrawn } from './level-pictures.ts';
import { paintWorld } from './paint-world.ts';
import { attachWorldInput } from './world-input.ts';
import { addLevelBeside, fitWorld, followOpenLevel, placeWaiting, shownCards } from './world-view.ts';
import { showPlane, useWorldView } from './world-view.ts';
import { worldOption } from './WorldSection.tsx';
import './world.css';

function place(): void {
  placeWaiting();
  focusCanvas();
}

function WorldBar(): ReactNode {
  const levels = useStudio(({ project }) => project.levels);
  const plane = useWorldView((view) => view.plane);
  const waiting = levels.filter(({ world }) => !world).length;
  const overlaps = overlapsAmong(levelsIn(levels, plane).map((level) => worldBounds(level)!)).length;
  const names = [...new Set([...worldNames(levels), plane.name])];
  const showWorld = (name: string): void =>
    showPlane({ name, depth: levels.find(({ world }) => world && (world.name ?? '') === name)?.world!.depth ?? 0 });
  const rename = (typed: string): boolean => {
    const renamed = edit('Rename world', (project) => renameWorld(project, plane.name, typed));
    if (renamed) showPlane({ ...plane, name: typed.trim() });
    return renamed;
  };
  const goBy = (step: number) => (): void => showPlane({ ...plane, depth: plane.depth + step });
  return (
    <section className="tool-options world-bar" aria-label="World options">
      <div className="row">
        <Select aria-label="World shown" value={plane.name} options={names.map(worldOption)} onChange={showWorld} />
        <IconButton
          icon={Pencil}
          label="Rename world…"
          onClick={() => askForName({ title: 'Rename world', name: plane.name, rename })}
        />
      </div>
      <div className="row">
        <IconButton icon={ChevronDown} label="Show the depth below" keys="[" onClick={goBy(-1)} />
        <output>Depth {plane.depth}</output>
        <IconButton icon={ChevronUp} label="Show the depth above" keys="]" onClick={goBy(1)} />
      </div>
      <div className="row">
        <IconButton icon={Plus} label="Add level beside" keys="A" onClick={addLevelBeside} />
        <IconButton icon={Maximize} label="Zoom to world" keys="Shift+1" onClick={fitWorld} />
      </div>
      <div className="row world-notices">
        <output>{overlaps > 0 && counted(overlaps, 'overlap')}</output>
        {waiting > 0 && (
          <Button variant="primary" onClick={place}>
            Place {counted(waiting, 'level')}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Draws once a frame at most, and only after a change. Gives back its undoing. */
function keepDrawn(canvas: HTMLCanvasElement): () => void {
  const context = canvas.getContext('2d')!;
  let laidOut: { from: unknown[]; board: Board } | undefined;
  let request = 0;
  const draw = (): void => {
    request = 0;
    const [{ project }, view] = [studio(), useWorldView.getState()];
    const from = [project, view.plane, view.shift];
    if (!laidOut || !shallow(laidOut.from, from)) laidOut = { from, board: boardOf(project, view.plane, shownCards()) };
    const [width, height] = [view.viewport.width, view.viewport.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paintWorld(context, project, laidOut.board, view, view.camera);
    canvas.ariaBusy = String(isDrawingPictures());
  };
  const redraw = (): void => void (request ||= requestAnimationFrame(draw));
  const stops = [useStudio.subscribe(redraw), useWorldView.subscribe(redraw), usePicturesDrawn.subscribe(redraw)];
  redraw();
  return () => {
    cancelAnimationFrame(request);
    for (const stop of stops) stop();
  };
}

function showAfresh(): void {
  useWorldView.setState({ chosen: NOTHING, gap: undefined });
  followOpenLevel();
  fitWorld();
}

export function WorldView(): ReactNode {
  const [box, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const { name, world } = useStudio(currentLevel);

  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void =>
      useWorldView.setState({ viewport: { width: element.clientWidth || 1, height: element.clientHeight || 1 } });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    showAfresh();
    const listening = new AbortController();
    attachWorldInput(element, listening.signal);
    const stopFollowing = useStudio.subscribe((state, before) => {
      if (before.interaction && !state.interaction) useWorldView.setState({ shift: undefined, marquee: undefined });
      if (state.opened !== before.opened) showAfresh();
      else if (currentLevel(state) !== currentLevel(before)) followOpenLevel();
    });
    const stopDrawing = keepDrawn(canvas.current!);
    element.focus();
    return () => {
      cancelGesture();
      observer.disconnect();
      listening.abort();
      stopFollowing();
      stopDrawing();
    };
  }, [box, canvas]);

  return (
    <div className="world-view">
      <WorldBar />
      <div
        ref={box}
        className="world-board"
        role="application"
        aria-label="World view"
        aria-describedby="world-hint"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes the keys itself
        tabIndex={0}
      >
        <canvas ref={canvas} aria-hidden />
      </div>
      <p id="world-hint" className="muted">
        Drag levels together, or use the arrows; Alt+arrows choose one. Double-click or Enter to edit.
      </p>
      <output className="visually-hidden">
        {world ? `${name} at ${world.x}, ${world.y}` : `${name} has no place`}
      </output>
    </div>
  );
}
