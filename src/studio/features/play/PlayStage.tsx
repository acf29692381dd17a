import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Layer, Shape, Stage } from 'react-konva';
import type { Nearby } from '../../../core/editing/world/crossing.ts';
import { placedFills } from '../../../core/generators/placing/placed.ts';
import type { Game } from '../../../core/play/movement/game.ts';
import type { Visit } from '../../../core/play/movement/visit.ts';
import { hasPropsInFront } from '../../../core/project/props.ts';
import { visibleBackdrops } from '../../../core/project/scenery.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { layersOfTileset } from '../../../core/scene/tiling/tiling.ts';
import { CavePicture } from '../../canvas/picture/CavePicture.tsx';
import { focusedTextField, popupIsOpen } from '../../commands/focus.ts';
import { shortcutsFor } from '../../commands/keys.ts';
import { notifyError } from '../../state/notify.ts';
import { studio, useStudio } from '../../state/store.ts';
import { useMarkerArt } from '../markers/marker-art.ts';
import { useIconImages } from '../markers/sprites.tsx';
import { drawCaver, drawFixtures } from './draw-actors.ts';
import { Follower, type Shot } from './follower.ts';
import './play.css';
import { Hud } from './Hud.tsx';
import { Keypad } from './keypad.ts';
import { Playthrough } from './playthrough.ts';

interface Sight {
  visit: Visit;
  shot: Shot;
  viewport: { width: number; height: number };
}

/** Most levels have none, and are spared a second picture. */
function hasTilesInFront({ tilesets }: Project, { tileset, handTiles = [] }: Level): boolean {
  // Hand tiles outlive a change of tileset, on the built-in layers.
  const layers = [...layersOfTileset(tilesets.find(({ id }) => id === tileset)), ...layersOfTileset(undefined)];
  return layers.some(
    ({ id, inFront, groups }) => inFront && (groups.length > 0 || handTiles.some(({ layer }) => layer === id)),
  );
}

/** An open door stops no light. It stays as a marker of no type, so that the scatter around it stays too. */
function withDoorsOpen(level: Level, { opened }: Game): Level {
  if (!level.markers.some((marker) => opened.has(marker))) return level;
  return { ...level, markers: level.markers.map((marker) => (opened.has(marker) ? { ...marker, type: '' } : marker)) };
}

/** One level: what lies behind the player, with its doors and markers, or what lies in front. */
function LevelPicture({
  visit: { game },
  shot,
  viewport,
  level: built,
  box,
  only,
}: Sight & Nearby & { only: 'behind' | 'front' }): ReactNode {
  const icons = useIconImages();
  const { project } = game;
  const view = project.style === 'tiles' ? 'tiles' : 'cave';
  const artOf = useMarkerArt(only === 'behind', view === 'tiles' ? view : project.look, built);
  const stored = project.levels.find(({ id }) => id === built.id)!;
  const buildings = useMemo(() => (view === 'cave' ? placedFills(project, stored) : []), [view, project, stored]);
  const hasFront = useMemo(
    () =>
      (view === 'tiles' && hasTilesInFront(project, built)) ||
      hasPropsInFront(project, built) ||
      visibleBackdrops(built).some(({ inFront }) => inFront),
    [view, project, built],
  );
  // oxlint-disable-next-line react/exhaustive-deps -- the set is changed in place, and only grows
  const level = useMemo(() => withDoorsOpen(built, game), [built, game, game.opened.size]);
  const camera = { ...shot.camera, x: shot.camera.x - box.minX, y: shot.camera.y - box.minY };
  const picture = <CavePicture {...{ project, view, ...viewport, level, camera, only }} grid={false} />;
  if (only === 'front') return hasFront && picture;
  return (
    <>
      {picture}
      <Shape
        sceneFunc={({ _context }) => drawFixtures(_context, game, built, { camera, icons, viewport, buildings, artOf })}
      />
    </>
  );
}

/** A level keeps its picture as the player walks into it or out of it. */
function Picture(sight: Sight): ReactNode {
  const { visit, shot, viewport } = sight;
  const levels = (only: 'behind' | 'front'): ReactNode =>
    shot.levels.map((each) => <LevelPicture key={each.level.id} {...sight} {...each} only={only} />);
  return (
    <Stage {...viewport} listening={false}>
      <Layer listening={false}>
        {levels('behind')}
        <Shape sceneFunc={({ _context }) => drawCaver(_context, visit, shot)} />
        {levels('front')}
      </Layer>
    </Stage>
  );
}

function listenToKeys(playthrough: Playthrough, keypad: Keypad, stop: () => void, signal: AbortSignal): void {
  const actions: Record<string, (() => void) | undefined> = { Escape: stop, R: () => playthrough.restart() };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || popupIsOpen()) return;
    if ((focusedTextField() && event.key !== 'Escape') || event.ctrlKey || event.metaKey) return;
    const action = actions[shortcutsFor(event)[0] ?? ''];
    if (action || (playthrough.phase !== 'finished' && keypad.take(event))) event.preventDefault();
    if (!event.repeat) action?.();
  };
  // Before the panels, whose lists and tabs would take the arrows.
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  addEventListener('keyup', (event) => keypad.take(event) && event.preventDefault(), { signal, capture: true });
  addEventListener('blur', () => keypad.releaseAll(), { signal });
}

export function PlayStage({ from, onStop }: { from: Point | undefined; onStop: () => void }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<{ playthrough: Playthrough; sight: Sight | undefined }>();

  useEffect(() => {
    const element = box.current!;
    const { project, levelId } = studio();
    const playthrough = new Playthrough(project, { levelId, entrance: from }, (error) => {
      notifyError(error);
      onStop();
    });
    const keypad = new Keypad();
    const listening = new AbortController();
    listenToKeys(playthrough, keypad, onStop, listening.signal);
    element.focus();

    const unsubscribe = useStudio.subscribe((state, before) => {
      if (state.opened !== before.opened || state.levelId !== before.levelId) onStop();
      else if (state.project !== before.project) playthrough.follow(state.project);
    });

    let follower: Follower | undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      playthrough.advance(keypad.read(), seconds);
      const { visit } = playthrough;
      if (visit && visit !== follower?.visit) follower = new Follower(visit, follower);
      const viewport = { width: Math.max(1, element.clientWidth), height: Math.max(1, element.clientHeight) };
      const sight = follower && { visit: follower.visit, shot: follower.shoot(seconds, viewport), viewport };
      flushSync(() => setFrame({ playthrough, sight }));
    });

    return () => {
      cancelAnimationFrame(request);
      unsubscribe();
      listening.abort();
      playthrough.stop();
    };
  }, [from, onStop]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes the keys itself
    <div ref={box} className="play-stage" role="application" aria-label="Play" tabIndex={0}>
      {frame?.sight && <Picture {...frame.sight} />}
      {frame && <Hud playthrough={frame.playthrough} onStop={onStop} />}
    </div>
  );
}
