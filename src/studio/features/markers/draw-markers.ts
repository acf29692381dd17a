import { boundsOverlap, type Bounds } from '../../../core/base/bounds.ts';
import { clamp } from '../../../core/base/math.ts';
import { markerBox, offsetIn } from '../../../core/project/marker-geometry.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { fieldValuesOf, markerTypeNamed, itemsIn } from '../../../core/project/marker-types.ts';
import { linksOf } from '../../../core/project/references.ts';
import { type Marker, isRectangle } from '../../../core/project/schema/marker.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { PlacedSprite } from '../../../core/scene/layers/sprites.ts';
import type { Camera } from '../../state/store.ts';
import { INK } from './icons.tsx';
import { drawPicture } from './marker-art.ts';
import { spriteFor } from './sprites.tsx';

export interface MarkerScene {
  markers: readonly Marker[];
  declarations: Pick<Project, 'markerTypes'>;
  levelNames: ReadonlyMap<unknown, string>;
  selection: ReadonlySet<string>;
  /** Ids of the markers that have a broken reference. */
  broken: ReadonlySet<string>;
  icons: ReadonlyMap<string, HTMLImageElement>;
  /** What stands in place of a marker's badge, if anything. */
  pictureOf?: (marker: Marker) => PlacedSprite | undefined;
  camera: Camera;
  viewport: { width: number; height: number };
}

/** A marker in view, with its centre in CSS pixels. */
interface Placed {
  marker: Marker;
  x: number;
  y: number;
}

type Context = CanvasRenderingContext2D;

/** With more than this many markers in view, a detail would be clutter, and slow. */
const MOST = { labels: 150, badges: 1200 };
const LABEL_LENGTH = 32;
const LABEL_HEIGHT = 17;
const MARGIN = 120;
const DOT = 4;
/** In CSS pixels. A smaller picture could not be made out, so the badge stands in. */
const LEAST_PICTURE = 12;
const DANGER = '#e5342b';

function place(marker: Marker, { x, y, zoom }: Camera): Placed {
  return { marker, x: (marker.x - x) * zoom, y: (marker.y - y) * zoom };
}

function placedInView({ markers, camera, viewport }: MarkerScene): Placed[] {
  const [reachX, reachY] = [viewport.width / 2 / camera.zoom, viewport.height / 2 / camera.zoom];
  const margin = MARGIN / camera.zoom;
  return markers
    .filter((marker) => {
      const { x, y, width, height } = markerBox(marker);
      return (
        Math.abs(x - camera.x - reachX) < reachX + margin + width / 2 &&
        Math.abs(y - camera.y - reachY) < reachY + margin + height / 2
      );
    })
    .map((marker) => place(marker, camera));
}

function strokeEdged(context: Context, color: string): void {
  context.strokeStyle = `${INK.dark}b0`;
  context.lineWidth = 3.5;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = 1.5;
  context.stroke();
}

function drawExtents(context: Context, placed: Placed[], { declarations, camera: { zoom } }: MarkerScene): void {
  for (const { marker, x, y } of placed) {
    if (!isRectangle(marker) && !marker.points) continue;
    const { color } = markerTypeNamed(declarations, marker.type);
    const [width, height] = [marker.width * zoom, marker.height * zoom];
    context.beginPath();
    if (!marker.points) context.rect(x - width / 2, y - height / 2, width, height);
    for (const [right, down] of marker.points ?? []) context.lineTo(x + right * zoom, y + down * zoom);
    if (marker.closed) context.closePath();
    context.fillStyle = `${color}${placed.length > MOST.badges ? '80' : '48'}`;
    const isPath = marker.points && !marker.closed;
    if (!isPath) context.fill();
    if (isPath || placed.length <= MOST.badges) strokeEdged(context, color);
  }
}

/** For selected markers: dashed lines to and from those they are linked with, to their points, and the reach of a `radius` field. */
function drawRelations(context: Context, { markers, selection, declarations, camera }: MarkerScene): void {
  if (selection.size === 0 || selection.size > MOST.labels || !markers.some(({ id }) => selection.has(id))) return;
  const byId = new Map<unknown, Marker>(markers.map((marker) => [marker.id, marker]));
  context.setLineDash([6, 6]);
  for (const marker of markers) {
    const selected = selection.has(marker.id);
    const targets = linksOf(declarations, marker).flatMap(({ target }) => byId.get(target) ?? []);
    const linked = selected ? targets : targets.filter(({ id }) => selection.has(id));
    if (!selected && linked.length === 0) continue;
    const { x, y } = place(marker, camera);
    const { radius, ...values } = fieldValuesOf(declarations, marker);
    context.beginPath();
    if (selected && typeof radius === 'number' && radius > 0) context.arc(x, y, radius * camera.zoom, 0, 2 * Math.PI);
    for (const offset of selected ? Object.values(values).flatMap(itemsIn).map(offsetIn) : []) {
      if (!offset) continue;
      const [endX, endY] = [x + offset[0] * camera.zoom, y + offset[1] * camera.zoom];
      context.moveTo(x, y);
      context.lineTo(endX, endY);
      context.rect(endX - 3, endY - 3, 6, 6);
    }
    for (const end of linked.map((target) => place(target, camera))) {
      context.moveTo(x, y);
      context.lineTo(end.x, end.y);
    }
    strokeEdged(context, markerTypeNamed(declarations, marker.type).color);
  }
  context.setLineDash([]);
}

/** One dot for each spot of the screen, so the cost is bounded by the canvas and not by the level. */
function drawDots(context: Context, placed: Placed[], { declarations }: MarkerScene): void {
  const spots = new Map(placed.map((each) => [Math.round(each.x / DOT) * 65_536 + Math.round(each.y / DOT), each]));
  context.fillStyle = INK.dark;
  for (const { x, y } of spots.values()) context.fillRect(Math.round(x) - 3, Math.round(y) - 3, DOT + 2, DOT + 2);
  for (const [type, dots] of Map.groupBy(spots.values(), ({ marker }) => marker.type)) {
    context.fillStyle = markerTypeNamed(declarations, type).color;
    for (const { x, y } of dots) context.fillRect(Math.round(x) - 2, Math.round(y) - 2, DOT, DOT);
  }
}

function drawBadges(context: Context, placed: Placed[], size: number, scene: MarkerScene): void {
  const { camera } = scene;
  const side = Math.round(size * devicePixelRatio);
  const onPixel = (centre: number): number => Math.round(centre * devicePixelRatio - side / 2) / devicePixelRatio;
  for (const { marker, x, y } of placed) {
    const picture = scene.pictureOf?.(marker);
    if (picture && Math.max(picture.width, picture.height) * camera.zoom >= LEAST_PICTURE) {
      context.save();
      context.scale(camera.zoom, camera.zoom);
      context.translate(-camera.x, -camera.y);
      drawPicture(context, picture);
      context.restore();
    } else {
      const sprite = spriteFor(markerTypeNamed(scene.declarations, marker.type), side, scene.icons);
      context.drawImage(sprite, onPixel(x), onPixel(y), side / devicePixelRatio, side / devicePixelRatio);
    }
    if (!scene.broken.has(marker.id)) continue;
    const [cornerX, cornerY] = [x + size * 0.42, y - size * 0.42];
    context.beginPath();
    context.arc(cornerX, cornerY, 6.5, 0, 2 * Math.PI);
    context.fillStyle = DANGER;
    context.fill();
    context.fillStyle = INK.light;
    context.fillText('!', cornerX, cornerY + 0.5);
  }
}

/** Its name, or else a note's text, or else the level that it leads to. */
function captionOf(marker: Marker, { declarations, levelNames }: MarkerScene): string {
  if (marker.name) return marker.name;
  if (hasTrait(marker, 'remark') && typeof marker.fields.text === 'string') return marker.fields.text;
  const leadsTo = linksOf(declarations, marker).find(({ target }) => levelNames.has(target));
  return leadsTo ? `To ${levelNames.get(leadsTo.target)}` : '';
}

/** A caption that would cover another is left out. Those of selected markers go first. */
function drawCaptions(context: Context, placed: Placed[], size: number, scene: MarkerScene): void {
  const rank = ({ marker }: Placed): number => Number(scene.selection.has(marker.id));
  const taken: Bounds[] = [];
  for (const { marker, x, y } of placed.toSorted((a, b) => rank(b) - rank(a))) {
    const whole = captionOf(marker, scene);
    if (!whole) continue;
    const text = whole.length > LABEL_LENGTH ? `${whole.slice(0, LABEL_LENGTH - 1)}…`.toWellFormed() : whole;
    const width = context.measureText(text).width + 10;
    // It stays clear of a small rectangle's edge, and keeps to the badge within a large one.
    const reach = (marker.height * scene.camera.zoom) / 2;
    const top = Math.round(y + Math.max(size / 2, reach < size * 1.5 ? reach : 0) + 2);
    const box = { minX: x - width / 2, minY: top, maxX: x + width / 2, maxY: top + LABEL_HEIGHT };
    if (taken.some((other) => boundsOverlap(other, box))) continue;
    taken.push(box);
    context.beginPath();
    context.roundRect(box.minX, top, width, LABEL_HEIGHT, 5);
    context.fillStyle = `${INK.dark}d8`;
    context.fill();
    context.fillStyle = INK.light;
    context.fillText(text, x, top + 9);
  }
}

/** Draws in CSS pixels from the canvas's top left. */
export function drawMarkers(context: Context, scene: MarkerScene): void {
  const placed = placedInView(scene);
  const size = clamp(Math.round(scene.camera.zoom) * 2, 16, 28);
  context.font = '600 11px "Inter Variable", sans-serif';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  drawExtents(context, placed, scene);
  drawRelations(context, scene);
  if (placed.length > MOST.badges) return drawDots(context, placed, scene);
  if (placed.length <= MOST.labels && scene.camera.zoom >= 4) drawCaptions(context, placed, size, scene);
  drawBadges(context, placed, size, scene);
}
