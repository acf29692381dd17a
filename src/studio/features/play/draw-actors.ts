import type { Fill } from '../../../core/generators/kit/drawing.ts';
import type { Game } from '../../../core/play/movement/game.ts';
import { doorBox } from '../../../core/play/movement/rules.ts';
import type { Visit } from '../../../core/play/movement/visit.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import { visibleLabels } from '../../../core/project/scenery.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { markerPicture } from '../../../core/scene/dressing/marker-pictures.ts';
import { paintFills } from '../../canvas/picture/paint-fills.ts';
import { NOTHING, type Camera } from '../../state/store.ts';
import { drawLabels } from '../labels/draw-labels.ts';
import { drawMarkers, type MarkerScene } from '../markers/draw-markers.ts';
import { INK } from '../markers/icons.tsx';
import { drawPicture, type MarkerArt } from '../markers/marker-art.ts';
import type { Shot } from './follower.ts';

type Context = CanvasRenderingContext2D;

const PLAYER = { coat: '#38b6ff', helmet: '#ffd23f', lamp: '#ffe9a8' };
const RIPPLE_MS = 900;

/** An open door is a faint patch where it stood. */
function drawDoors(context: Context, game: Game, level: Level, artOf: MarkerArt | undefined): void {
  const { color } = markerTypeNamed(game.project, 'door');
  for (const marker of level.markers.filter((each) => hasTrait(each, 'barrier'))) {
    const { minX, minY, maxX, maxY } = doorBox(game.project, marker);
    const isOpen = game.opened.has(marker);
    context.fillStyle = `${color}${isOpen ? '28' : 'd8'}`;
    if (artOf && !isOpen) drawPicture(context, markerPicture(game.project, marker, artOf)!);
    else context.fillRect(minX, minY, maxX - minX, maxY - minY);
  }
}

/** Rings that spread from a player who wades. */
function drawRipples(context: Context, { body, motion }: Visit, { x, y, camera }: Shot): void {
  if (motion.stance !== 'wading') return;
  for (const lag of [0, 0.5]) {
    const age = (performance.now() / RIPPLE_MS + lag) % 1;
    context.beginPath();
    context.arc(x, y, body.width * (0.6 + 0.7 * age), 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: '#fff', globalAlpha: 0.7 * (1 - age), lineWidth: 2 / camera.zoom }).stroke();
  }
}

/** A caver who fills the box that collides. */
function drawPlayer(context: Context, { body: { width, height } }: Visit, { x, y, gaze, camera }: Shot): void {
  const reach = 3 + Math.max(width, height);
  const glow = context.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, `${PLAYER.lamp}70`);
  glow.addColorStop(1, `${PLAYER.lamp}00`);
  context.fillStyle = glow;
  context.globalCompositeOperation = 'overlay';
  context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  context.globalCompositeOperation = 'source-over';

  const [left, top, unit] = [x - width / 2, y - height / 2, Math.min(width, height)];
  const outline = new Path2D();
  outline.roundRect(left, top, width, height, [unit * 0.35, unit * 0.35, unit * 0.15, unit * 0.15]);
  Object.assign(context, { strokeStyle: INK.dark, lineWidth: 4 / camera.zoom }).stroke(outline);
  context.clip(outline);
  Object.assign(context, { fillStyle: PLAYER.coat }).fill(outline);
  Object.assign(context, { fillStyle: PLAYER.helmet }).fillRect(left, top, width, unit * 0.3);
  context.beginPath();
  for (const side of [-1, 1]) {
    const [eyeX, eyeY] = [x + unit * (side * 0.17 + gaze[0] * 0.17), top + unit * (0.56 + gaze[1] * 0.12)];
    context.roundRect(eyeX - unit * 0.07, eyeY - unit * 0.13, unit * 0.14, unit * 0.26, unit);
  }
  Object.assign(context, { fillStyle: INK.dark }).fill();
}

function inCells(context: Context, camera: Camera, draw: () => void): void {
  context.save();
  context.scale(camera.zoom, camera.zoom);
  context.translate(-camera.x, -camera.y);
  draw();
  context.restore();
}

export function drawCaver(context: Context, visit: Visit, shot: Shot): void {
  for (const draw of [drawRipples, drawPlayer]) inCells(context, shot.camera, () => draw(context, visit, shot));
}

/** A level's buildings, doors and markers, in CSS pixels from the stage's top left. */
export function drawFixtures(
  context: Context,
  game: Game,
  level: Level,
  {
    buildings,
    artOf,
    ...scene
  }: Pick<MarkerScene, 'camera' | 'icons' | 'viewport'> & { buildings: Fill[]; artOf?: MarkerArt },
): void {
  const { camera } = scene;
  inCells(context, camera, () => {
    context.beginPath();
    context.rect(0, 0, level.width, level.height);
    context.clip();
    paintFills(context, buildings);
  });
  inCells(context, camera, () => drawDoors(context, game, level, artOf));
  drawMarkers(context, {
    ...scene,
    markers: level.markers.filter(
      (marker) => !hasTrait(marker, 'unseen') && !hasTrait(marker, 'barrier') && !game.held.has(marker),
    ),
    pictureOf: (marker) => artOf && markerPicture(game.project, marker, artOf),
    declarations: game.project,
    levelNames: new Map(game.levels.map(({ id, name }) => [id, name])),
    selection: NOTHING,
    broken: NOTHING,
  });
  const { width, height } = scene.viewport;
  const cells = {
    minX: camera.x,
    minY: camera.y,
    maxX: camera.x + width / camera.zoom,
    maxY: camera.y + height / camera.zoom,
  };
  const look = game.project.style === 'tiles' ? 'tiles' : game.project.look;
  inCells(context, camera, () => drawLabels(context, visibleLabels(level), { look, cells, zoom: camera.zoom }));
}
