import { expose, transfer } from 'comlink';
import { growBounds, type Bounds } from '../../../core/base/bounds.ts';
import type { PictureArea, Raster } from '../../../core/base/raster.ts';
import { visibleShapes } from '../../../core/project/layers.ts';
import { motionsIn, type Motion } from '../../../core/scene/layers/motions.ts';
import { renderScene } from '../../../core/scene/layers/render-scene.ts';
import type { Scene } from '../../../core/scene/layers/scene.ts';
import { tiledScene } from '../../../core/scene/level-scene.ts';
import { gridLinesAlong } from '../../../core/scene/looks/grid-lines.ts';
import { materialPictures } from '../../../core/scene/looks/material-pictures.ts';
import { renderLook } from '../../../core/scene/looks/render-look.ts';
import { changedHandCells } from '../../../core/scene/tiling/hand-tiles.ts';
import { tilingFor } from '../../../core/scene/tiling/index.ts';
import { LevelTiler } from '../../../core/scene/tiling/level-tiler.ts';
import { indexShapes } from '../../../core/terrain/shapes/shape-index.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';
import { drawPainting } from './draw-painting.ts';
import type { PictureStyle } from './picture-style.ts';

const copy = new LevelCopy();
const styles = new Mirror<PictureStyle>();
let shapeIndex = indexShapes([]);

function drawGrid(context: OffscreenCanvasRenderingContext2D, { left, top, width, height, scale }: PictureArea): void {
  const line = (strength: number, ...box: [number, number, number, number]): void => {
    context.fillStyle = `rgb(128 128 128 / ${0.22 * strength})`;
    if (strength > 0) context.fillRect(...box);
  };
  gridLinesAlong(left, width, scale).forEach((strength, x) => line(strength, x, 0, 1, height));
  gridLinesAlong(top, height, scale).forEach((strength, y) => line(strength, 0, y, width, 1));
}

function sceneIn(style: PictureStyle): Scene {
  const { cave, level } = copy;
  const scene = tiledScene({ level, cave: () => cave, tiling: tilingFor(style, level) });
  return { ...scene, layers: scene.layers.filter(({ inFront }) => style.only !== (inFront ? 'behind' : 'front')) };
}

function render(style: PictureStyle, area: PictureArea, time: number): ImageBitmap {
  const { cave, level } = copy;
  const { look, grid } = style;
  const canvas = new OffscreenCanvas(area.width, area.height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const put = ({ data, width }: Raster): void => context.putImageData(new ImageData(data, width), 0, 0);
  if (style.view === 'cave') put(renderLook(cave, area, { ...level, look, grid, pictureOf: materialPictures(style) }));
  else if (style.view === 'painting')
    drawPainting(context, (shapeIndex = shapeIndex.after(visibleShapes(level))), style, area);
  else put(renderScene(sceneIn(style), area, time));
  if (style.view !== 'cave' && grid) drawGrid(context, area);
  return canvas.transferToImageBitmap();
}

function apply(update: LevelUpdate, style: Parcel[]): Bounds[] {
  for (const parcel of style) styles.take(parcel);
  return copy.apply(update, styles.value);
}

const pictureWorker = {
  /** Gives the areas, in cells, that the update changed, with the tiles that they reach. */
  update(update: LevelUpdate, style: Parcel[]): Bounds[] {
    const before = copy.level;
    const changed = apply(update, style);
    const { level, cave } = copy;
    if (styles.value.view !== 'tiles') return changed;
    const reach = new LevelTiler(level, tilingFor(styles.value, level), () => cave.materials).reach();
    const byHand = changedHandCells(before.handTiles, level.handTiles, styles.value.sheets);
    return [...changed, ...byHand].map((area) => growBounds(area, reach));
  },

  draw(update: LevelUpdate, style: Parcel[], areas: PictureArea[], time = 0): ImageBitmap[] {
    apply(update, style);
    const bitmaps = areas.map((area) => render(styles.value, area, time));
    return transfer(bitmaps, bitmaps);
  },

  /** The animated tiles in each of some areas of whole cells. */
  motions(update: LevelUpdate, style: Parcel[], areas: Bounds[]): Motion[][] {
    apply(update, style);
    const scene = sceneIn(styles.value);
    return areas.map((area) => motionsIn(scene, area));
  },
};

export type PictureWorker = typeof pictureWorker;

expose(pictureWorker);
