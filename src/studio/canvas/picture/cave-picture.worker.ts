import { expose, transfer } from 'comlink';
import { growBounds, type Bounds } from '../../../core/base/bounds.ts';
import type { PictureArea } from '../../../core/base/raster.ts';
import { visibleShapes } from '../../../core/project/layers.ts';
import { isDressed } from '../../../core/project/props.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { drawLevel, isWanted } from '../../../core/scene/draw-level.ts';
import { styleOf } from '../../../core/scene/dressing/prop-layers.ts';
import { motionsIn, type Motion } from '../../../core/scene/layers/motions.ts';
import { tiledScene, type LevelSource } from '../../../core/scene/level-scene.ts';
import { Relighting } from '../../../core/scene/lighting/relighting.ts';
import { gridLinesAlong } from '../../../core/scene/looks/grid-lines.ts';
import { materialPictures } from '../../../core/scene/looks/material-pictures.ts';
import { changedHandCells } from '../../../core/scene/tiling/hand-tiles.ts';
import { tilingFor } from '../../../core/scene/tiling/index.ts';
import { LevelTiler } from '../../../core/scene/tiling/level-tiler.ts';
import { changedPaintings } from '../../../core/scene/tiling/paintings.ts';
import { indexShapes } from '../../../core/terrain/shapes/shape-index.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';
import { drawPainting } from './draw-painting.ts';
import type { LiveProps } from './live-props.ts';
import type { PictureStyle } from './picture-style.ts';

const copy = new LevelCopy();
const styles = new Mirror<PictureStyle>();
const relighting = new Relighting();
let shapeIndex = indexShapes([]);
let props: LiveProps | undefined;

function drawGrid(context: OffscreenCanvasRenderingContext2D, { left, top, width, height, scale }: PictureArea): void {
  const line = (strength: number, ...box: [number, number, number, number]): void => {
    context.fillStyle = `rgb(128 128 128 / ${0.22 * strength})`;
    if (strength > 0) context.fillRect(...box);
  };
  gridLinesAlong(left, width, scale).forEach((strength, x) => line(strength, x, 0, 1, height));
  gridLinesAlong(top, height, scale).forEach((strength, y) => line(strength, 0, y, width, 1));
}

function sourceIn(style: PictureStyle): LevelSource {
  const { cave, level } = copy;
  const tiling = tilingFor(style, level);
  // The canvas and Play paint cities and towers themselves.
  const source = { level, cave: () => cave, tiling, pictureOf: materialPictures(style), fills: () => [] };
  return { ...source, props: props?.source, declarations: style.markerTypes && { markerTypes: style.markerTypes } };
}

function render(style: PictureStyle, area: PictureArea, time: number): ImageBitmap {
  const { view, grid, only } = style;
  const canvas = new OffscreenCanvas(area.width, area.height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  if (view === 'painting') {
    drawPainting(context, (shapeIndex = shapeIndex.after(visibleShapes(copy.level))), style, area);
  } else {
    const look = view === 'tiles' ? view : style.look;
    const { data, width } = drawLevel(sourceIn(style), area, {
      look,
      grid,
      only,
      time,
      unlit: !style.markerTypes,
      onLit: (lights) => relighting.remember(lights),
    });
    context.putImageData(new ImageData(data, width), 0, 0);
  }
  if (view !== 'cave' && grid) drawGrid(context, area);
  return canvas.transferToImageBitmap();
}

/** The areas, in cells, that an update changed. */
interface Changes {
  before: Level;
  ground: Bounds[];
  props: Bounds[];
}

async function apply(update: LevelUpdate, style: Parcel[]): Promise<Changes> {
  const held = copy.cave && copy.level;
  for (const parcel of style) styles.take(parcel);
  const ground = copy.apply(update, styles.value);
  const { level, cave } = copy;
  if (!props && level !== held && isDressed(level)) props = new (await import('./live-props.ts')).LiveProps();
  // The first update changes the whole ground, so nothing else need count as changed.
  return { before: held ?? level, ground, props: props?.follow(level, cave, styles.value, ground) ?? [] };
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Applies an update and answers. That may wait for code to load, and no later update must come in meanwhile. */
function inTurn<Result>(update: LevelUpdate, style: Parcel[], answer: (changes: Changes) => Result): Promise<Result> {
  const turn = lastTurn.then(() => apply(update, style)).then(answer);
  lastTurn = turn;
  return turn;
}

const pictureWorker = {
  /** Gives the areas, in cells, that the update changed, with the tiles and the light that they reach. */
  update: (update: LevelUpdate, style: Parcel[]): Promise<Bounds[]> =>
    inTurn(update, style, ({ before, ground, props }) => {
      const { level, cave } = copy;
      const { view, look, markerTypes } = styles.value;
      const changed = [...ground, ...props];
      const lit = markerTypes
        ? relighting.after(before, sourceIn(styles.value), styleOf(view === 'tiles' ? view : look), changed)
        : [];
      if (view !== 'tiles') return [...changed, ...lit];
      const reach = new LevelTiler(level, tilingFor(styles.value, level), () => cave.materials).reach();
      const byHand = changedHandCells(before.handTiles, level.handTiles, styles.value.sheets);
      return [...ground, ...byHand, ...changedPaintings(before, level)]
        .map((area) => growBounds(area, reach))
        .concat(props, lit);
    }),

  draw: (update: LevelUpdate, style: Parcel[], areas: PictureArea[], time = 0): Promise<ImageBitmap[]> =>
    inTurn(update, style, () => {
      const bitmaps = areas.map((area) => render(styles.value, area, time));
      return transfer(bitmaps, bitmaps);
    }),

  /** The animated tiles in each of some areas of whole cells. */
  motions: (update: LevelUpdate, style: Parcel[], areas: Bounds[]): Promise<Motion[][]> =>
    inTurn(update, style, () => {
      const scene = tiledScene(sourceIn(styles.value));
      const layers = scene.layers.filter((layer) => isWanted(styles.value, layer));
      return areas.map((area) => motionsIn({ ...scene, layers }, area));
    }),
};

export type PictureWorker = typeof pictureWorker;

expose(pictureWorker);
