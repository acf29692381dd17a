import { expose, transfer } from 'comlink';
import { LEVEL_GENERATORS, loadGenerator, MODEL_GENERATORS } from '../../../core/generators/catalogue.ts';
import type { Recipe } from '../../../core/generators/kit/generator.ts';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { createProject } from '../../../core/project/create.ts';
import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import { isDressed } from '../../../core/project/props.ts';
import type { Level, Look } from '../../../core/project/schema/project.ts';
import { drawLevel } from '../../../core/scene/draw-level.ts';
import { Dressing } from '../../../core/scene/dressing/dressing.ts';
import { loadSpriteArt } from '../../../core/scene/dressing/load-art.ts';
import { tilingOf } from '../../../core/scene/tiling/tiling.ts';
import { Cave } from '../../../core/terrain/cave/cave.ts';
import { fitInto, paintDrawing, type Pixels } from '../../canvas/picture/paint-fills.ts';

export interface PictureRequest {
  generatorId: string;
  recipe: Recipe;
  space: Pixels;
  look: Look;
}

async function buildLevel(generatorId: string, recipe: Recipe, preview: boolean): Promise<Level> {
  return (await loadGenerator(LEVEL_GENERATORS, generatorId))!.plan(recipe).build({ preview });
}

async function paintLevel(
  context: OffscreenCanvasRenderingContext2D,
  level: Level,
  { space, look }: PictureRequest,
): Promise<void> {
  const { scale, width, height } = fitInto(space, level);
  const [project, cave] = [createProject(undefined, level), new Cave(level)];
  const dressing = new Dressing(level, cave, project, 'smooth');
  const props = isDressed(level) ? { dressing: () => dressing, artOf: await loadSpriteArt(project) } : undefined;
  const source = {
    level: builtLevel(project, level),
    cave: () => cave,
    tiling: tilingOf(project, level),
    fills: () => [],
    props,
  };
  const { data } = drawLevel(source, { scale, left: 0, top: 0, width, height }, { look });
  Object.assign(context.canvas, { width, height });
  context.putImageData(new ImageData(data, width), 0, 0);
  const radius = Math.max(space.width, space.height) / 80;
  for (const { type, x, y } of level.markers.filter((marker) => marker.type !== 'light')) {
    context.beginPath();
    context.arc(x * scale, y * scale, radius, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: markerTypeNamed({ markerTypes: [] }, type).color, lineWidth: radius / 2 });
    context.stroke();
    context.fill();
  }
}

const jobs = {
  level: (generatorId: string, recipe: Recipe): Promise<Level> => buildLevel(generatorId, recipe, false),

  async picture(request: PictureRequest): Promise<ImageBitmap> {
    const { generatorId, recipe, space } = request;
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    const model = await loadGenerator(MODEL_GENERATORS, generatorId);
    if (model) paintDrawing(context, model.draw(model.plan(recipe).build()), space);
    else await paintLevel(context, await buildLevel(generatorId, recipe, true), request);
    const bitmap = context.canvas.transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },
};

export type PreviewJobs = typeof jobs;

expose(jobs);
