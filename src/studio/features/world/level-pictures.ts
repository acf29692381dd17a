// Pictures of whole levels, for wherever many are seen at once. One is drawn at a time, as it is asked for.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Bounds } from '../../../core/base/bounds.ts';
import { clamp } from '../../../core/base/math.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { stoneColors } from '../../../core/scene/tiling/palettes.ts';
import { drawThumbnail } from '../../canvas/picture/thumbnail.ts';

const SIDE = { least: 32, most: 2048 };
const MOST_PIXELS = 48e6;

interface Pictures {
  /** What they show. */
  subject: unknown[];
  level: Level;
  project: Project;
  /** By the pixels of their longer side. Undefined for one that could not be drawn. */
  bitmaps: Map<number, ImageBitmap | undefined>;
  /** Stands in after an edit. */
  outdated: ImageBitmap | undefined;
}

/** Changes as each picture arrives. Whoever draws them must then draw again, which asks for the next. */
export const usePicturesDrawn = create(() => 0);

/** By level and view, the one that was longest unused first. */
const kept = new Map<string, Pictures>();
let isDrawing = false;

export function isDrawingPictures(): boolean {
  return isDrawing;
}

function subjectOf({ levels: _levels, ...art }: Project, { world: _world, name: _name, ...content }: Level): unknown[] {
  return [...Object.values(art), ...Object.values(content)];
}

function largest({ bitmaps, outdated }: Pictures): ImageBitmap | undefined {
  return bitmaps.get(Math.max(...bitmaps.keys())) ?? outdated;
}

function dropOldest(): void {
  let pixels = 0;
  for (const [key, { bitmaps, outdated }] of [...kept].reverse()) {
    if (pixels > MOST_PIXELS) kept.delete(key);
    for (const bitmap of [...bitmaps.values(), outdated]) pixels += bitmap ? bitmap.width * bitmap.height : 0;
  }
}

async function draw(pictures: Pictures, side: number, view: View | undefined): Promise<void> {
  isDrawing = true;
  const drawn = await drawThumbnail(pictures.project, pictures.level, side, view).catch(console.error);
  pictures.bitmaps.set(side, drawn ?? undefined);
  if (drawn) pictures.outdated = undefined;
  isDrawing = false;
  dropOldest();
  usePicturesDrawn.setState((count) => count + 1);
}

type View = Parameters<typeof drawThumbnail>[3];

/** The best that there is so far. `scale` is pixels a cell. */
function pictureOf(project: Project, level: Level, scale: number, view: View): ImageBitmap | undefined {
  const key = `${view} ${level.id}`;
  let pictures = kept.get(key);
  if (pictures?.level !== level || pictures.project !== project) {
    const subject = subjectOf(project, level);
    pictures =
      pictures && shallow(pictures.subject, subject)
        ? Object.assign(pictures, { level, project })
        : { subject, level, project, bitmaps: new Map(), outdated: pictures && largest(pictures) };
  }
  kept.delete(key);
  kept.set(key, pictures);
  const side = clamp(2 ** Math.ceil(Math.log2(scale * Math.max(level.width, level.height))), SIDE.least, SIDE.most);
  if (!pictures.bitmaps.has(side) && !isDrawing) void draw(pictures, side, view);
  return pictures.bitmaps.get(side) ?? largest(pictures);
}

/** Into a box of a context whose unit is the cell, at `zoom` CSS pixels to each. */
export function paintLevel(
  context: CanvasRenderingContext2D,
  project: Project,
  { level, box }: { level: Level; box: Bounds },
  zoom: number,
  view?: View,
): void {
  const picture = pictureOf(project, level, zoom * devicePixelRatio, view);
  if (picture) return context.drawImage(picture, box.minX, box.minY, level.width, level.height);
  context.fillStyle = stoneColors(level.tileset).deepRock;
  context.fillRect(box.minX, box.minY, level.width, level.height);
}
